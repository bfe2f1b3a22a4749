// The entry point `spieltisch/arena`: a tournament of bots, in a browser or in Node.

import init from "./engine.js";
import { checkSetup } from "./tournament/plan.js";
import { runTournament } from "./tournament/run.js";
import { browserRunner } from "./tournament/sandbox/sandbox.js";
import { arenaProblem } from "./tournament/texts.js";

export { ARENA_POLICY } from "./tournament/sandbox/policy.js";

/** @typedef {import("./tournament/plan.js").ModuleEntrant} Entrant */
/** @typedef {import("./tournament/plan.js").ProgramEntrant} ProgramEntrant */
/** @typedef {import("./tournament/plan.js").TournamentSetup} TournamentSetup */
/** @typedef {import("./tournament/play.js").PlayedGame} PlayedGame */
/** @typedef {import("./tournament/standings.js").Standing} Standing */
/** @typedef {import("./tournament/run.js").TournamentResult} TournamentResult */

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
  const runner = await runnerFor(plan, control.sandbox);
  try {
    return await runTournament(plan, runner, control);
  } finally {
    await runner.close?.();
  }
}

/**
 * @param {import("./tournament/plan.js").Plan} plan
 * @param {string | undefined} sandbox
 */
async function runnerFor({ entrants }, sandbox) {
  if (globalThis.document) {
    if (sandbox || entrants.some(({ command }) => command)) throw arenaProblem("needs_node");
    return browserRunner();
  }
  if (!globalThis.process?.getBuiltinModule) throw arenaProblem("no_page");
  /** @type {{ processRunner(sandbox?: string): import("./tournament/types.js").Runner }} */
  const node = await import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_RUNNER).catch(() => {
    throw arenaProblem("no_runner");
  });
  return node.processRunner(sandbox);
}
