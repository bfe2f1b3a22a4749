// tournament.json: a tournament with its results, and all that is needed to run it again.

import { migrateJson } from "../../../storage/migrations/tournaments.js";
import { problemIn } from "../../../texts/problem.js";
import * as v from "../../../vendor/valibot.js";
import { checkPlan } from "../plan.js";
import { forfeitsIn, winnersIn } from "../play.js";
import { COURSE_TERMS, ENTRANT, PLAYED_GAME } from "../schemas.js";
import { arenaProblem } from "../texts/index.js";
import { summaryOf } from "./summary.js";

/** @import { Entrant, Plan } from "../plan.js" */
/** @import { PlayedGame } from "../play.js" */

/**
 * @typedef {object} Results
 * @property {Plan} plan
 * @property {import("../types.js").Games} games
 * @property {string} [date]
 * @property {boolean} [unfinished]
 */

const VERSION = 2;
export const MOST_FILE_BYTES = 500 << 20;

/** After this line, each line is one game. So a file of any size can be read piece by piece. */
export const GAMES_LINE = '"games": [';

const NEWER_FILE = v.object({ version: v.pipe(v.number(), v.minValue(VERSION + 1)) });

/** The program writes a hand-in's files to the disk under these paths. */
const LEAVES_FOLDER = /(^|\/)\.\.(\/|$)|^\/|\\|\0/;

/** @type {(bot: Omit<Entrant, "name">) => boolean} */
function staysInFolder({ files = {}, main = "", versions = [] }) {
  const paths = [main, ...Object.keys(files)];
  return !paths.some((path) => LEAVES_FOLDER.test(path)) && versions.every(staysInFolder);
}

const BOT = v.pipe(
  v.omit(ENTRANT, ["name"]),
  v.check((bot) => staysInFolder(bot)),
);

const TERMS = v.pipe(
  COURSE_TERMS,
  v.check(({ leftOut = [] }) => leftOut.every(staysInFolder)),
);

/** A file may lack its bots and terms. Its results open all the same. */
const FILE = v.object({
  version: v.picklist([1, VERSION]),
  date: v.optional(v.string()),
  unfinished: v.optional(v.boolean()),
  game: v.unknown(),
  options: v.unknown(),
  seed: v.number(),
  millis: v.number(),
  terms: v.optional(TERMS),
  entrants: v.array(v.string()),
  bots: v.optional(v.array(BOT)),
  games: v.array(PLAYED_GAME),
});

/**
 * A file must not name a command to run.
 * @template {object} T
 * @param {T & Pick<Entrant, "command" | "cwd">} entrant
 */
export const withoutCommand = ({ command, cwd, ...entrant }) => entrant;

/**
 * All of the file but its standings and games.
 * @param {Omit<Results, "games">} results
 */
export function headOf({ plan, date, unfinished }) {
  const { game, options, seed, millis, entrants, seats, ...terms } = plan;
  return {
    version: VERSION,
    date,
    unfinished: unfinished || undefined,
    game,
    options,
    seed,
    millis,
    terms,
    entrants: entrants.map(({ name }) => name),
    bots: entrants.map(withoutCommand),
  };
}

/**
 * The file's text in pieces, since there may be a million games.
 * @param {Results} results
 */
export function* tournamentJson(results) {
  const { bots, ...head } = headOf(results);
  const start = JSON.stringify({ ...head, standings: summaryOf(results).rows, bots }, null, 2);
  yield `${start.slice(0, -"\n}".length)},\n${GAMES_LINE}`;
  let comma = "";
  for (const game of results.games) {
    yield `${comma}\n${JSON.stringify(game)}`;
    comma = ",";
  }
  yield "\n]}\n";
}

/**
 * @param {unknown} game
 * @param {Plan} plan
 * @returns {game is PlayedGame}
 */
export function isGameOf(game, plan) {
  return v.is(PLAYED_GAME, game) && fits(game, plan);
}

/**
 * @param {PlayedGame} game
 * @param {Plan} plan
 */
function fits(game, { entrants, seats }) {
  const forfeiters = forfeitsIn(game).map(({ seat }) => seat);
  const named = [...winnersIn(game), ...(game.retries ?? []), ...forfeiters];
  return (
    game.entrants.length === seats &&
    game.entrants.every((entrant) => entrant < entrants.length) &&
    named.every((seat) => seat < seats)
  );
}

/**
 * @param {string} text
 * @returns {unknown} Undefined if it is no whole JSON.
 */
export function jsonIn(text) {
  try {
    return migrateJson(text);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} text
 * @returns {Results & { games: PlayedGame[] }}
 */
export function resultsIn(text) {
  const file = jsonIn(text);
  if (file === undefined) throw arenaProblem("not_results");
  if (v.is(NEWER_FILE, file)) throw arenaProblem("results_version");
  // Parsing would put the fields into another order, and so give an unfinished run another name.
  if (!v.is(FILE, file)) {
    const [issue] = v.safeParse(FILE, file, { abortEarly: true }).issues ?? [];
    throw wrongField((issue && v.getDotPath(issue)) ?? "version");
  }
  const plan = planIn(file);
  const wrong = file.games.findIndex((game) => !fits(game, plan));
  if (wrong >= 0) throw wrongField(`games.${wrong}`);
  const { games, date = "", unfinished = false } = file;
  return { plan, games, unfinished, date: Date.parse(date) ? date : undefined };
}

/** @param {string} field */
export const wrongField = (field) => arenaProblem("results_field", { field });

/** @param {v.InferInput<typeof FILE>} file */
function planIn({ terms, game, options, seed, millis, entrants: names, bots = [] }) {
  const entrants = names.map((name, index) => ({ ...withoutCommand(bots[index] ?? {}), name }));
  const leftOut = terms?.leftOut?.map(withoutCommand);
  try {
    return checkPlan({ ...terms, game, options, seed, millis, entrants, leftOut });
  } catch (error) {
    throw problemIn(error).reason === "unknown_game" ? error : wrongField("terms");
  }
}

/**
 * Whether a plan holds its bots, and not only their names.
 * @param {Plan} plan
 */
export function canRunAgain({ entrants }) {
  return entrants.every(
    ({ bot, source, files, error }) => (bot ?? source ?? files ?? error) !== undefined,
  );
}
