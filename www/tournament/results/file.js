// tournament.json: a tournament with its results, and all that is needed to run it again.

import { REASONS } from "../fault.js";
import { checkPlan } from "../plan.js";
import { forfeitsIn } from "../play.js";
import { standings } from "../standings.js";
import { arenaProblem } from "../texts.js";

/** @import { Entrant, Plan } from "../plan.js" */
/** @import { PlayedGame } from "../play.js" */

/** @typedef {{ plan: Plan, games: PlayedGame[], date?: string, sandboxed?: boolean, unfinished?: boolean }} Results */

const VERSION = 1;
export const MOST_FILE_BYTES = 500 << 20;

/** @param {Results} results */
export function fileOf({ plan, games, date, sandboxed, unfinished }) {
  const { game, options, seed, millis, entrants, seats, ...terms } = plan;
  const names = entrants.map(({ name }) => name);
  const bots = entrants.map(({ command, cwd, ...bot }) => bot);
  const results = { standings: standings(plan, games), games };
  const head = {
    version: VERSION,
    date,
    sandboxed,
    unfinished: unfinished || undefined,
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

/** @param {unknown} text */
const isText = (text) => typeof text === "string";

/** @param {import("../plan.js").Note} note */
const isNote = (note) =>
  isText(note.note) &&
  Object.values(note)
    .flat()
    .every((fact) => typeof fact !== "object");

/** @param {Entrant} bot */
function isBot({ name, files = {}, flaw, warning, notes = [], members = [], log = [], ...more }) {
  const { id = "", main = "", language = "", output = "" } = more;
  const people = members.flatMap((each) => [each.name, each.id ?? ""]);
  const staysInside = (/** @type {string} */ path) => !/(^|\/)\.\.(\/|$)|^\/|\\|\0/.test(path);
  const isFile = (/** @type {unknown} */ file) =>
    typeof file === "string" || typeof Object(file).base64 === "string";
  return (
    [name, id, main, language, output, ...people, ...log].every(isText) &&
    notes.every(isNote) &&
    staysInside(main) &&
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
    (game.partners ?? []).every(isSeat) &&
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
    const { version, date, sandboxed, unfinished, terms, entrants, games, bots, ...head } =
      JSON.parse(text);
    const { game, options, seed, millis } = head;
    if (version > VERSION) throw arenaProblem("results_version");
    /** @type {Entrant[]} */
    const entered = entrants.map((/** @type {string} */ name, /** @type {number} */ index) => {
      // A file must not name a command to run.
      const { command, cwd, ...bot } = bots?.[index] ?? {};
      return { ...bot, name };
    });
    const plan = checkPlan({ ...terms, game, options, seed, millis, entrants: entered });
    const isWhole = (/** @type {PlayedGame} */ each) => isGameOf(each, plan);
    const isSound =
      [...entered, ...(plan.leftOut ?? [])].every(isBot) && (plan.doubts ?? []).every(isNote);
    if (version === VERSION && isSound && games.every(isWhole))
      return {
        plan,
        games,
        sandboxed: sandboxed === true,
        unfinished: unfinished === true,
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
