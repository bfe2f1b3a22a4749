// The entry point `spieltisch/arena`: a tournament of bots, in a browser or in Node.

import { checkSetup } from "./arena/plan.js";
import { runTournament } from "./arena/run.js";
import { browserRunner } from "./arena/sandbox/sandbox.js";
import { arenaProblem } from "./arena/texts.js";
import init from "./engine.js";

export { ARENA_POLICY } from "./arena/sandbox/policy.js";

/** @typedef {import("./arena/plan.js").Entrant} Entrant */
/** @typedef {import("./arena/plan.js").ProgramEntrant} ProgramEntrant */
/** @typedef {import("./arena/plan.js").TournamentSetup} TournamentSetup */
/** @typedef {import("./arena/play.js").PlayedGame} PlayedGame */
/** @typedef {import("./arena/standings.js").Standing} Standing */
/** @typedef {import("./arena/run.js").TournamentResult} TournamentResult */

/**
 * Plays every entrant against every other, and resolves to the standings and all games.
 * @param {TournamentSetup} setup
 * @returns {Promise<TournamentResult>}
 */
export async function tournament(setup) {
  await init();
  const { plan, control } = checkSetup(setup);
  const runner = await runnerFor(plan, control.sandbox);
  try {
    return await runTournament(plan, runner, control);
  } finally {
    await runner.close?.();
  }
}

/**
 * @param {import("./arena/plan.js").Plan} plan
 * @param {string | undefined} sandbox
 */
async function runnerFor({ entrants }, sandbox) {
  if (globalThis.document) {
    if (sandbox || entrants.some(({ command }) => command)) throw arenaProblem("needs_node");
    return browserRunner();
  }
  if (!globalThis.process?.getBuiltinModule) throw arenaProblem("no_page");
  return (await import("./arena/processes/runner.js")).processRunner(sandbox);
}
