// Proves that a sandbox holds, before it gets anybody's code, and says what mends one that does not.

import { once } from "node:events";
import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { arenaProblem } from "../../www/arena/core/texts/index.js";
import { runToEnd } from "../processes/run-to-end.js";
import { BUILT } from "../recipes/paths.js";
import { locate } from "./toolchains.js";

const PROOF_MILLIS = 30_000;

/** Shows the three files that it is given, and then runs the rest of its words. */
const PROBE = `#!/bin/sh
for file in "$1" "$2" "$3"; do cat "$file" 2>/dev/null; done
shift 3
exec "$@"
`;

/**
 * Ways to call a port, of which a sandbox needs only one.
 * @param {number} port
 */
const callsTo = (port) => [
  ["bash", "-c", `echo calling; exec 3<>/dev/tcp/127.0.0.1/${port} && echo connected`],
  [
    process.execPath,
    "-e",
    `console.log("calling"); net.connect(${port}, "127.0.0.1", () => console.log("connected") || process.exit())`,
  ],
  [
    "python3",
    "-uc",
    `import socket; print("calling"); socket.create_connection(("127.0.0.1", ${port})); print("connected")`,
  ],
];

/** The command that installs bubblewrap, for each package manager. */
const INSTALLS = [
  "apt-get install bubblewrap",
  "dnf install bubblewrap",
  "zypper install bubblewrap",
  "pacman -S bubblewrap",
  "apk add bubblewrap",
];

/**
 * Throws unless the launcher's sandbox keeps a program from a file and a port that it reaches without.
 * @param {import("../processes/launcher.js").Launcher} launcher
 * @param {{ folder?: string, signal?: AbortSignal }} how The folder in which hand-ins are built.
 */
export async function proveSandbox(launcher, { folder, signal }) {
  const { confinement } = launcher;
  const isSystems = confinement.sandbox === true;
  if (process.platform === "win32") throw arenaProblem("sandbox_windows");
  if (isSystems && process.platform !== "darwin" && !locate("bwrap")) {
    const install = INSTALLS.find((line) => locate(`${line.split(" ")[0]}`)) ?? INSTALLS[0];
    throw arenaProblem("sandbox_missing", { command: `sudo ${install}` });
  }
  const cwd = launcher.scratchFolder("proof");
  writeFileSync(join(cwd, BUILT), PROBE, { mode: 0o755 });
  writeFileSync(join(cwd, "own"), "inside\n");
  const programs = launcher.scratchFolder("programs");
  const files = [programs, folder ?? programs].map((each) => {
    mkdirSync(each, { recursive: true });
    return resolve(each, `proof-${crypto.randomUUID()}`);
  });
  const server = createServer((socket) => socket.destroy());
  try {
    for (const file of files) writeFileSync(file, "outside\n");
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    let why = "";
    for (const call of callsTo(port)) {
      /** @param {"compile" | "play" | "own"} step */
      const probe = async (step) => {
        const command = [BUILT, "own", ...files, ...call];
        const how = { cwd, step, millis: PROOF_MILLIS, signal, input: "unread\n" };
        const result = await runToEnd(launcher, command, how);
        return { ...result, said: new Set(result.output.split("\n")) };
      };
      const tries = [await probe("compile"), await probe("play")];
      if (tries.some(({ said }) => said.has("outside"))) throw arenaProblem("sandbox_shows_files");
      if (tries.some(({ said }) => said.has("connected")))
        throw arenaProblem("sandbox_has_network");
      const failed = tries.find(({ said }) => !said.has("inside") || !said.has("calling"));
      // A probe that fails without the sandbox too has proved nothing.
      const control = failed ?? (await probe("own"));
      if (control.said.has("outside") && control.said.has("connected")) {
        confinement.readsAhead = tries.some(({ hasRead }) => hasRead);
        return;
      }
      why ||= control.output.trim() || `${control.end}`;
    }
    throw isSystems ? refusalOf(why) : arenaProblem("no_process", { why });
  } finally {
    server.close();
    for (const file of files) rmSync(file, { force: true });
  }
}

/** @param {string} why What the system's sandbox has printed. */
function refusalOf(why) {
  if (/uid map|RTM_NEW/.test(why)) {
    // Ubuntu gives a user namespace only to programs whose AppArmor profile allows it.
    const program = realpathSync(locate("bwrap") ?? "/usr/bin/bwrap");
    const profile = `abi <abi/4.0>, profile bwrap ${program} flags=(unconfined) { userns, }`;
    const file = "/etc/apparmor.d/bwrap";
    const command = `echo '${profile}' | sudo tee ${file} && sudo apparmor_parser -r ${file}`;
    return arenaProblem("sandbox_apparmor", { why, command });
  }
  const isContainer = ["/.dockerenv", "/run/.containerenv"].some(existsSync);
  if (isContainer && /namespace|not permitted|Permission denied/.test(why))
    return arenaProblem("sandbox_container", { why });
  if (!/namespace/.test(why)) return arenaProblem("sandbox_failed", { why });
  const setting = /unprivileged_userns_clone/.test(why)
    ? "kernel.unprivileged_userns_clone=1"
    : "user.max_user_namespaces=15000";
  return arenaProblem("sandbox_namespaces", { why, command: `sudo sysctl -w ${setting}` });
}
