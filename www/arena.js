// The entry point `spieltisch/arena`: a tournament of bots in a browser.

import { checkSetup } from "./arena/plan.js";
import { runTournament } from "./arena/run.js";
import { arenaProblem } from "./arena/texts.js";
import init from "./engine.js";

export { ARENA_POLICY } from "./arena/sandbox/policy.js";

/** @typedef {import("./arena/plan.js").Entrant} Entrant */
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
  if (!globalThis.document) throw arenaProblem("no_page");
  return runTournament(plan, control);
}
