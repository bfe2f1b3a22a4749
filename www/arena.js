// The entry point `spieltisch/arena`: a tournament of bots, in a browser or in Node.

import { browserRunner } from "./arena/browser/runner.js";
import { checkSetup } from "./arena/core/plan.js";
import { runTournament } from "./arena/core/run.js";
import { arenaProblem } from "./arena/core/texts/index.js";
import init from "./engine.js";

export { ARENA_POLICY } from "./arena/browser/policy.js";

/** @typedef {import("./arena/core/plan.js").ModuleEntrant} Entrant */
/** @typedef {import("./arena/core/plan.js").ProgramEntrant} ProgramEntrant */
/** @typedef {import("./arena/core/plan.js").TournamentSetup} TournamentSetup */
/** @typedef {import("./arena/core/play.js").PlayedGame} PlayedGame */
/** @typedef {import("./arena/core/standings.js").Standing} Standing */
/** @typedef {import("./arena/core/run.js").TournamentResult} TournamentResult */

/** It lies in the package beside `www`, and so in no site and no bundle. */
const NODE_RUNNER = "../cli/processes/runner.js";

/**
 * Plays every entrant against every other, and resolves to the standings and all games.
 * @param {TournamentSetup} setup
 * @returns {Promise<TournamentResult>}
 */
export async function tournament(setup) {
  await init();
  const { plan, control } = checkSetup(setup);
  const runner = await runnerFor(plan, control);
  try {
    return await runTournament(plan, runner, control);
  } finally {
    await runner.close?.();
  }
}

/**
 * @param {import("./arena/core/plan.js").Plan} plan
 * @param {{ sandbox?: string | boolean, signal?: AbortSignal }} control
 */
async function runnerFor(plan, control) {
  if (globalThis.document) {
    const hasCommand = plan.entrants.some(({ command }) => command);
    if (hasCommand || typeof control.sandbox === "string") throw arenaProblem("needs_node");
    return browserRunner();
  }
  if (!globalThis.process?.getBuiltinModule) throw arenaProblem("no_page");
  /** @type {{ provenRunner(...given: unknown[]): Promise<import("./arena/core/types.js").Runner> }} */
  const node = await import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_RUNNER).catch(() => {
    throw arenaProblem("no_runner");
  });
  return node.provenRunner(plan, control);
}
