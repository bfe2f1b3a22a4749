#!/bin/sh
# A sandbox for hand-ins on Linux, with bubblewrap (on Debian: apt-get install bubblewrap).
#
#     npx spieltisch tournament hand-ins.zip --game uno --sandbox ./sandbox.sh
#
# It needs bubblewrap 0.7 or later. On Ubuntu 24.04, AppArmor must allow bwrap to make user namespaces.
#
# It is started in a bot's folder, with the bot's or the compiler's command as its arguments. That
# command sees the system's programs and this folder: no other files, processes or network.

# A bot that could write to its folder could note a deal for the return game.
if [ "$SPIELTISCH_STEP" = compile ]; then access=--bind; else access=--ro-bind; fi

set -- "$access" "$PWD" /bot --chdir /bot -- "$@"

# Where compilers and interpreters are. Add yours if they are elsewhere.
for folder in /usr /bin /lib /lib64 /opt /etc/alternatives /etc/java* /etc/ld.so.cache \
  ~/.cargo/bin ~/.rustup ~/.pyenv ~/.nvm ~/.sdkman; do
  set -- --ro-bind-try "$folder" "$folder" "$@"
done

# At most 2 GiB of data for each process.
ulimit -d 2097152

exec env -i HOME="$HOME" PATH="$PATH" LANG=C.UTF-8 PYTHONUTF8=1 PYTHONHASHSEED=0 \
  JAVA_TOOL_OPTIONS=-Xmx1g \
  bwrap --unshare-all --cap-drop ALL --die-with-parent --new-session \
  --proc /proc --dev /dev --size 268435456 --tmpfs /tmp "$@"
