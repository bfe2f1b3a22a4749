// Where bots run in Node: each in a process.

import { availableParallelism } from "node:os";
import { isPythonSource } from "../../www/arena/core/hand-ins/languages.js";
import { proveSandbox } from "../sandbox/proof.js";
import { BuiltInBot } from "./built-in-bot.js";
import { Launcher } from "./launcher.js";
import { NodeWorker } from "./node-worker.js";
import { ProgramBot } from "./program-bot.js";
import { RemoteSlot } from "./remote-slot.js";

/**
 * @param {import("../sandbox/index.js").Confinement} [confinement] Without it, there is no sandbox.
 * @returns {Required<import("../../www/arena/core/types.js").Runner> & { launcher: Launcher }}
 */
export function processRunner(confinement = {}) {
  const launcher = new Launcher(confinement);
  /** @type {RemoteSlot[]} */
  const slots = [];
  return {
    launcher,
    cores: availableParallelism(),
    sandbox: () => new NodeWorker(launcher),
    program: (onlog) => new ProgramBot(launcher, onlog),
    builtIn: () => new BuiltInBot(),
    slot(plan) {
      const isScript = (/** @type {typeof plan.entrants[number]} */ each) =>
        !each.command && !each.bot && !isPythonSource(each);
      if (plan.entrants.every(isScript)) return undefined;
      const slot = new RemoteSlot(plan, confinement);
      slots.push(slot);
      return slot;
    },
    async close() {
      // The slots first, since their bots may be running in the launcher's folder.
      await Promise.all(slots.map(({ ended }) => ended));
      await launcher.close();
    },
  };
}

/**
 * The runner of the function `tournament`. Rejects if an entrant needs a sandbox and none holds.
 * @param {import("../../www/arena/core/plan.js").Plan} plan
 * @param {{ sandbox?: string | boolean, signal?: AbortSignal }} control
 */
export async function provenRunner({ entrants }, { sandbox, signal }) {
  const isNeeded = sandbox !== false && entrants.some(({ bot }) => !bot);
  const runner = processRunner({ sandbox: isNeeded && (sandbox || true), trustsCommands: true });
  try {
    if (isNeeded) await proveSandbox(runner.launcher, { signal });
    return runner;
  } catch (error) {
    await runner.close();
    throw error;
  }
}
