// tournament.json: a tournament with its results, and all that is needed to run it again.

import { REASONS } from "../fault.js";
import { checkPlan } from "../plan.js";
import { forfeitsIn } from "../play.js";
import { standings } from "../standings.js";
import { arenaProblem } from "../texts.js";

/** @import { Entrant, Plan } from "../plan.js" */
/** @import { PlayedGame } from "../play.js" */

/** @typedef {{ plan: Plan, games: PlayedGame[], date?: string, sandboxed?: boolean }} Results */

const VERSION = 1;
export const MOST_FILE_BYTES = 500 << 20;

/** @param {Results} results */
export function fileOf({ plan, games, date, sandboxed }) {
  const { game, options, seed, millis, entrants, seats, ...terms } = plan;
  const names = entrants.map(({ name }) => name);
  const bots = entrants.map(({ command, cwd, ...bot }) => bot);
  const results = { standings: standings(plan, games), games };
  const head = {
    version: VERSION,
    date,
    sandboxed,
    game,
    options,
    seed,
    millis,
    terms,
    entrants: names,
  };
  return JSON.stringify({ ...head, ...results, bots }, null, 2);
}

/** @param {unknown} failure */
function isFailure(failure) {
  const { reason, message, line } = Object(failure);
  return REASONS.includes(reason) && typeof message === "string" && !(line instanceof Object);
}

/** @param {Entrant} bot */
function isBot({ files = {}, flaw, warning }) {
  const staysInside = (/** @type {string} */ path) => !/(^|\/)\.\.(\/|$)|^\/|\\|\0/.test(path);
  const isFile = (/** @type {unknown} */ file) =>
    typeof file === "string" || typeof Object(file).base64 === "string";
  return (
    Object.entries(files).every(([path, file]) => staysInside(path) && isFile(file)) &&
    [flaw, warning].every((each) => each === undefined || isFailure(each))
  );
}

/**
 * @param {PlayedGame} game
 * @param {Plan} plan
 */
export function isGameOf(game, { entrants, seats }) {
  const isSeat = (/** @type {number} */ seat) => Number.isInteger(seat) && seat in game.entrants;
  return (
    typeof game.record === "string" &&
    Number.isInteger(game.deal) &&
    game.entrants.length === seats &&
    game.entrants.every((entrant) => Number.isInteger(entrant) && entrant in entrants) &&
    (game.winner === null || isSeat(game.winner)) &&
    (game.retries ?? []).every(isSeat) &&
    forfeitsIn(game).every((forfeit) => isFailure(forfeit) && isSeat(forfeit.seat))
  );
}

/**
 * A file of the first release has no bots and no terms. Its results open all the same.
 * @param {string} text
 * @returns {Results}
 */
export function resultsIn(text) {
  try {
    const { version, date, sandboxed, game, options, seed, millis, terms, entrants, games, bots } =
      JSON.parse(text);
    if (version > VERSION) throw arenaProblem("results_version");
    /** @type {Entrant[]} */
    const entered = entrants.map((/** @type {string} */ name, /** @type {number} */ index) => {
      const { bot, source, files, flaw, warning } = bots?.[index] ?? {};
      return { name, bot, source, files, flaw, warning };
    });
    const plan = checkPlan({ ...terms, game, options, seed, millis, entrants: entered });
    const isWhole = (/** @type {PlayedGame} */ each) => isGameOf(each, plan);
    if (version === VERSION && entered.every(isBot) && games.every(isWhole))
      return {
        plan,
        games,
        sandboxed: sandboxed === true,
        date: Date.parse(date) ? String(date) : undefined,
      };
  } catch (error) {
    if (["results_version", "unknown_game"].includes(Object(error).reason)) throw error;
  }
  throw arenaProblem("not_results");
}

/**
 * Whether a plan holds its bots, and not only their names.
 * @param {Plan} plan
 */
export function canRunAgain({ entrants }) {
  return entrants.every(
    ({ bot, source, files, flaw }) => (bot ?? source ?? files ?? flaw) !== undefined,
  );
}
