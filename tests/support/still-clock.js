// Time for the program and for bots' workers, which does not depend on the machine's load.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A worker times its bot's moves by this clock, on which each reading takes 0.01 ms. */
export const COUNTING_CLOCK = "{ let readings = 0; performance.now = () => readings++ / 100; }";

/** Every wait of a second or more is a deadline for a bot or a compiler. */
export const NO_DEADLINES = `const { setTimeout } = globalThis;
globalThis.setTimeout = (then, millis, ...rest) => millis >= 1000 ? undefined : setTimeout(then, millis, ...rest);`;

/** The sandbox passes no variable on, so there the clock goes into the text of a bot's worker. */
export const clockedSpawn = (spawn, clock) =>
  function (options) {
    const args = options.args.map((word) => word.replace(/^(?=\(async function work)/, clock));
    return spawn.call(this, { ...options, args });
  };
const CLOCKED_WORKERS = `{ const { prototype } = process.getBuiltinModule("child_process").ChildProcess;
prototype.spawn = (${clockedSpawn})(prototype.spawn, ${JSON.stringify(COUNTING_CLOCK)}); }`;

/** For `NODE_OPTIONS`, by which it reaches every process of Node that a tournament starts. */
export const STILL_CLOCK = `--import=data:text/javascript,${encodeURIComponent(COUNTING_CLOCK + NO_DEADLINES + CLOCKED_WORKERS)}`;

/** Changes a copy of `www/`, so that no deadline passes for the bots on its page. */
export function stopClockIn(www) {
  for (const [path, code] of [
    ["arena/core/deadline.js", "const setTimeout = () => {};"],
    ["arena/core/sandbox/worker.js", COUNTING_CLOCK],
  ])
    writeFileSync(join(www, path), code + readFileSync(join(www, path), "utf8"));
}
