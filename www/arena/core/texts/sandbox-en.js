// The program's sandbox: why there is none, and what a bot did that it forbids.

const OR_WITHOUT = "--no-sandbox (in code, sandbox: false) runs the bots with your own rights.";

export const en = {
  "error.sandbox_missing": `The bots need a sandbox, and bubblewrap is not installed. Install it:\n\n    {command}\n\n${OR_WITHOUT}`,
  "error.sandbox_apparmor": `The bots' sandbox does not start: {why}\nOn Ubuntu 24.04 and later, AppArmor must allow it once:\n\n    {command}\n\n${OR_WITHOUT}`,
  "error.sandbox_namespaces": `The bots' sandbox does not start: {why}\nThis system has switched user namespaces off. Switch them on:\n\n    {command}\n\n${OR_WITHOUT}`,
  "error.sandbox_container": `The bots' sandbox does not start: {why}\nThis container forbids a sandbox inside it. Start the container with:\n\n    --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined\n\n${OR_WITHOUT}`,
  "error.sandbox_windows": `Windows has no sandbox for the bots. Run this in WSL, which “wsl --install” sets up. Bots in JavaScript and Python also play safely in the arena on the page.\n${OR_WITHOUT}`,
  "error.sandbox_failed": `The bots' sandbox does not start: {why}\nMend that, or name another one with --sandbox COMMAND. Bots in JavaScript and Python also play safely in the arena on the page.\n${OR_WITHOUT}`,
  "error.sandbox_shows_files": `The sandbox does not hold: a program in it has read a file outside its folder. Use the system's own bubblewrap or sandbox-exec, without --sandbox COMMAND.\n${OR_WITHOUT}`,
  "error.sandbox_has_network": `The sandbox does not hold: a program in it has reached a network port of this machine. Use the system's own bubblewrap or sandbox-exec, without --sandbox COMMAND.\n${OR_WITHOUT}`,
  "error.run_on_windows":
    '{name} has a file “run”, which Windows cannot start, so no hand-in was judged. Run this in WSL, or leave that hand-in out with --exclude "{name}".',
  "cli.rights":
    "The bots run with your own rights, and can read and change your files. See --sandbox.",
  "cli.not_shown":
    "{folder} is in PYTHONPATH, but the bots cannot import from it, since it holds your own files too. Give their modules a folder of their own.",
  "advice.show":
    "If it is installed, the sandbox may hide a folder that it needs. Name that in the variable SPIELTISCH_SHOW.",
  "advice.sandbox":
    "If it is installed, your sandbox hides it. Let your command show its folder, or leave --sandbox out.",
  "error.diagnosis.memory": "It took more than 2 GiB of memory, and was stopped.",
  "error.diagnosis.disk": "It wrote more than 512 MiB of files, and was stopped.",
  "error.diagnosis.processes": "It had more than 256 processes and threads, and was stopped.",
  "error.diagnosis.large_compile":
    "Its compiler was stopped, since it took too much memory or disk, or printed too much.",
  "error.diagnosis.slow_start":
    "It ran out of time before it read any input. A bot has five seconds to start.",
};
