// Where bots run in Node: each in a process.

import { Launcher } from "./launcher.js";
import { NodeWorker } from "./node-worker.js";
import { ProgramBot } from "./program-bot.js";
import { RemoteLane } from "./remote-lane.js";

/**
 * @param {string} [sandbox] A shell command, which gets each bot's command after it.
 * @returns {Required<import("../types.js").Runner> & { launcher: Launcher }}
 */
export function processRunner(sandbox) {
  const launcher = new Launcher(sandbox);
  /** @type {RemoteLane[]} */
  const lanes = [];
  return {
    launcher,
    cores: process.getBuiltinModule("node:os").availableParallelism(),
    sandbox: () => new NodeWorker(launcher),
    program: (onlog) => new ProgramBot(launcher, onlog),
    lane(plan) {
      if (!plan.entrants.some(({ command }) => command)) return undefined;
      lanes.push(new RemoteLane(plan, sandbox));
      return lanes.at(-1);
    },
    async close() {
      await Promise.all([launcher.close(), ...lanes.map(({ ended }) => ended)]);
    },
  };
}
