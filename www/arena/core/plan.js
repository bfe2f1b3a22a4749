// Checks what a tournament is asked to do.

import { LONGEST_NAME, oneLine } from "../../common/names.js";
import { max_moves } from "../../engine/api.js";
import { infoOf, seatCount } from "../../engine/games.js";
import { has_chance, simulate } from "../../engine.js";
import { problemIn } from "../../texts/problem.js";
import * as v from "../../vendor/valibot.js";
import { FAIR_TERMS, LIMITS, USUAL_TERMS } from "./limits.js";
import { longestOpening, Openings, usualOpening } from "./openings.js";
import { saltOf, secretSeed } from "./random.js";
import { Schedule } from "./schedule.js";
import { arenaProblem } from "./texts/index.js";

/** @import { GameId } from "../../engine/types.js" */

/** @typedef {{ name: string, bot: string, source?: undefined } | { name: string, source: string, language?: "javascript" | "python", bot?: undefined }} ModuleEntrant */
/** @typedef {{ name: string, command: readonly string[], cwd?: string }} ProgramEntrant */

/**
 * An entrant of any kind, as a plan holds it.
 * @typedef {object} Entrant
 * @property {string} name
 * @property {string} [bot]
 * @property {string} [source]
 * @property {readonly string[]} [command]
 * @property {string} [cwd]
 * @property {import("./hand-ins/languages.js").Files} [files] The hand-in behind `command`.
 * @property {import("./fault.js").Failure} [error] It forfeits every game with this, unstarted.
 * @property {import("./fault.js").Failure} [warning] What went wrong when it was tried on entry.
 * @property {string} [id] The platform's number or login.
 * @property {Address} [address] Where the platform takes their feedback.
 * @property {Pick<Entrant, "name" | "id" | "address">[]} [members] If it is a team's.
 * @property {string} [main] The file that runs.
 * @property {Version[]} [versions] All that its student has handed in, if that is more than this.
 * @property {string} [language]
 * @property {Note[]} [notes]
 * @property {string} [output] What its compiler printed.
 * @property {string[]} [log] What it logged when it was tried.
 */

/**
 * What a student has handed in at one time. `from` names the zip or file that brought it.
 * @typedef {Pick<Entrant, "source" | "files" | "main" | "language" | "error" | "notes"> & { from?: string }} Version
 */

/**
 * The platform that a hand-in came from, and the name by which its upload of feedback knows the student.
 * @typedef {{ layout: string, name?: string }} Address
 */

/** @typedef {{ note: string } & Record<string, string | number | string[]>} Note For the teacher: the text `note.…`, and its facts. */

/**
 * What the page and the program add to the terms of `tournament`.
 * @typedef {object} CourseTerms
 * @property {number} [drawn] How many entrants there were before any late ones.
 * @property {Entrant[]} [leftOut] Those who handed in, and do not play.
 * @property {Note[]} [doubts] What may speak against grading in this way. `doubtsOf` decides.
 * @property {number} [pass] The share of wins that passes, in percent.
 * @property {boolean} [pseudonyms] Whether the report hides the names.
 * @property {{ record: string, seat: number }} [start] Every game goes on from this one, with the
 *   first entrant in that seat.
 * @property {boolean} [noClock] No bot runs out of time.
 * @property {string[]} [filled] Stands for the cells that we have filled in on worksheets.
 */

/**
 * @typedef {object} Progress
 * @property {number} done
 * @property {number} total
 */

/**
 * @typedef {object} TournamentSetup
 * @property {GameId} game
 * @property {import("../../engine/api-types.js").GameOptions} [options]
 * @property {readonly (ModuleEntrant | ProgramEntrant)[]} entrants Programs run only in Node.
 * @property {number} [games] Per pairing. Default 10.
 * @property {number} [seed] Random by default. Whoever knows it knows every deal.
 * @property {number} [millis] The time for one move. Default 1,000.
 * @property {string} [against] The name of the one entrant whom all others play.
 * @property {number} [opponents] How many others each entrant meets. By default, all.
 * @property {number} [final] So many of the best then play each other.
 * @property {boolean} [oneTable] All sit at one table, the last of them in any seats left over.
 * @property {boolean} [standIn] A plain built-in finishes a forfeiter's game. Default true.
 * @property {number} [mostMoves] A game is drawn after so many. Default 5,000.
 * @property {boolean} [searches] Whether bots may call the engine's searching players. Default false.
 * @property {number} [salt] Mixed into the seed of the deals, against bots that guess it. By
 *   default it follows from everybody's source.
 * @property {number} [opening] In a game without chance, each deal begins with so many drawn moves.
 *   The default is the least that lets the deals differ.
 * @property {boolean} [sameLuck] The built-ins get the same random numbers at every table. That is
 *   the default with `against`.
 * @property {string | boolean} [sandbox] In Node, bots run in the system's sandbox. `false` gives
 *   them your own rights, and a text is a shell command that gets each bot's command after it.
 * @property {number} [workers] How many games run at once. By default, one per processor core.
 * @property {AbortSignal} [signal] Cancels the tournament.
 * @property {(progress: Progress) => void} [onprogress]
 */

/**
 * All that decides a tournament's results. It is plain data, so it can be stored.
 * @typedef {object} PlanCore
 * @property {GameId} game
 * @property {import("../../engine/api-types.js").GameOptions} options
 * @property {Entrant[]} entrants
 * @property {number} seats
 * @property {number} games
 * @property {number} seed
 * @property {number} millis
 * @property {string | null} against
 * @property {number} [opponents]
 * @property {number} [final]
 * @property {boolean} oneTable
 * @property {boolean} standIn
 * @property {number} mostMoves
 * @property {boolean} searches
 * @property {number} salt
 * @property {number} [opening] Never 0.
 * @property {boolean} [sameLuck]
 */

/** @typedef {PlanCore & CourseTerms} Plan */

/** The least and the most of each term that is a whole number. */
const rangesOf = () => ({
  games: { min: 1, max: LIMITS.games },
  seed: { min: 0, max: Number.MAX_SAFE_INTEGER },
  millis: { min: 1, max: LIMITS.millis },
  mostMoves: { min: 1, max: max_moves() },
  salt: { min: 0, max: Number.MAX_SAFE_INTEGER },
  opening: { min: 0, max: LIMITS.opening },
  opponents: { min: 1, max: LIMITS.entrants },
  final: { min: 2, max: LIMITS.entrants },
  workers: { min: 1, max: LIMITS.workers },
  drawn: { min: 2, max: LIMITS.entrants },
});

/** @param {keyof ReturnType<typeof rangesOf>} name */
function wholeNumber(name) {
  const { min, max } = rangesOf()[name];
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

const NAME = v.pipe(v.string(), v.maxLength(LONGEST_NAME), v.transform(oneLine), v.nonEmpty());
const WORD = v.pipe(v.string(), v.excludes("\0"));
const ABSENT = v.optional(v.undefined());

/** An entrant as `tournament` takes it. */
const GIVEN_ENTRANT = v.union([
  v.object({ name: NAME, bot: v.string(), source: ABSENT }),
  v.object({
    name: NAME,
    source: v.string(),
    language: v.optional(v.pipe(v.string(), v.transform(languageNamed))),
    bot: ABSENT,
  }),
  v.object({
    name: NAME,
    command: v.tupleWithRest([v.pipe(WORD, v.nonEmpty())], WORD),
    cwd: v.optional(WORD),
    bot: ABSENT,
    source: ABSENT,
  }),
]);

/** @param {string} word */
function languageNamed(word) {
  return /^python$/i.test(word) ? "Python" : undefined;
}

/**
 * The terms that decide the results. The engine checks the first two.
 * @template {v.GenericSchema} Schema
 * @param {Schema} entrant
 */
const termsWith = (entrant) => ({
  game: v.any(),
  options: v.optional(v.any()),
  entrants: v.pipe(v.array(entrant), v.minLength(2), v.maxLength(LIMITS.entrants)),
  games: v.optional(wholeNumber("games"), USUAL_TERMS.games),
  seed: v.optional(wholeNumber("seed")),
  millis: v.optional(wholeNumber("millis"), USUAL_TERMS.millis),
  against: v.nullish(v.string(), null),
  opponents: v.optional(wholeNumber("opponents")),
  final: v.optional(wholeNumber("final")),
  oneTable: v.optional(v.boolean(), false),
  standIn: v.optional(v.boolean()),
  mostMoves: v.optional(wholeNumber("mostMoves")),
  searches: v.optional(v.boolean()),
  salt: v.optional(wholeNumber("salt")),
  opening: v.optional(wholeNumber("opening")),
});

/**
 * Throws an error that names the first term which is wrong.
 * @template {v.ObjectEntries} Entries
 * @param {Entries} entries
 * @param {unknown} given
 */
function parseTerms(entries, given) {
  const { success, output, issues } = v.safeParse(v.strictObject(entries), given, {
    abortEarly: true,
  });
  if (success) return output;
  const [name, index] = issues[0].path?.map(({ key }) => String(key)) ?? [];
  const range = Object.entries(rangesOf()).find(([term]) => term === name && term in entries)?.[1];
  const names = Object.keys(entries);
  if (name === undefined) throw arenaProblem("bad_setup");
  if (range) throw arenaProblem("bad_number", { name, ...range });
  if (name === "pass" && name in entries) throw arenaProblem("bad_pass");
  if (name !== "entrants") throw arenaProblem("bad_term", { name, names });
  if (index === undefined) throw arenaProblem("entrant_count", { max: LIMITS.entrants });
  throw arenaProblem("bad_entrant");
}

/**
 * Checks the argument of `tournament`.
 * @param {unknown} setup
 */
export function checkSetup(setup) {
  const entries = {
    ...termsWith(GIVEN_ENTRANT),
    sameLuck: v.optional(v.boolean()),
    sandbox: v.optional(v.union([v.string(), v.boolean()])),
    workers: v.optional(wholeNumber("workers")),
    signal: v.optional(v.instance(AbortSignal)),
    onprogress: v.optional(v.function()),
  };
  try {
    const { sandbox, workers, signal, onprogress, ...terms } = parseTerms(entries, setup);
    return { plan: newPlan(terms), control: { sandbox, workers, signal, onprogress } };
  } catch (error) {
    // An error without a reason comes from the argument itself, as when a getter throws.
    throw problemIn(error).reason ? error : arenaProblem("bad_setup");
  }
}

/**
 * Checks the terms of a tournament that may have been stored, and played. Those that it lacks get the
 * values under which the first releases played.
 * @param {{ entrants: Entrant[], sameLuck?: boolean } & Omit<CourseTerms, "drawn" | "pass"> & Record<string, unknown>} given
 * @returns {Plan}
 */
export function checkPlan({ seats, sameLuck, leftOut, doubts, pseudonyms, filled, ...given }) {
  const entries = {
    ...termsWith(v.object({ name: NAME })),
    standIn: v.optional(v.boolean(), false),
    mostMoves: v.optional(wholeNumber("mostMoves"), max_moves()),
    searches: v.optional(v.boolean(), true),
    salt: v.optional(wholeNumber("salt"), 0),
    drawn: v.optional(wholeNumber("drawn")),
    start: v.optional(
      v.object({ record: v.string(), seat: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
    ),
    noClock: v.optional(v.boolean()),
    pass: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
  };
  const { entrants: named, opening, ...terms } = parseTerms(entries, given);
  if (terms.pass !== undefined && terms.against === null) throw arenaProblem("bad_pass");
  const entrants = named.map(({ name }, index) => ({ ...given.entrants[index], name }));
  const course = { sameLuck, leftOut, doubts, pseudonyms, filled };
  return planOf({ ...terms, ...(opening ? { opening } : {}), entrants, ...course });
}

/**
 * The plan of a new tournament, in which missing terms get their defaults.
 * @param {Parameters<typeof checkPlan>[0]} given
 * @returns {Plan}
 */
export function newPlan(given) {
  const plan = checkPlan({
    ...given,
    standIn: given.standIn ?? FAIR_TERMS.standIn,
    mostMoves: given.mostMoves ?? FAIR_TERMS.mostMoves,
    searches: given.searches ?? FAIR_TERMS.searches,
    salt: given.salt ?? saltOf(given.entrants),
    sameLuck: given.sameLuck ?? (given.against ? true : undefined),
  });
  const opening = given.opening === undefined && usualOpening(plan);
  if (opening) plan.opening = opening;
  // An opening that is too long is refused before any bot is built.
  new Openings(plan).at(0);
  return plan;
}

/**
 * Checks that the terms fit the game and each other.
 * @param {Omit<Plan, "seats" | "seed" | "options"> & Partial<Plan>} terms
 * @returns {Plan}
 */
function planOf(terms) {
  const { game, entrants, against, oneTable } = terms;
  const seats = seatCount(game, terms.options);
  const { seed: optionsSeed, ...options } = JSON.parse(JSON.stringify(terms.options ?? {}));
  const given = { seed: terms.seed ?? optionsSeed ?? secretSeed() };
  const { seed } = parseTerms({ seed: wholeNumber("seed") }, given);
  const { bots } = infoOf(game);
  // The engine refuses here what needs a table, such as moves out of turn.
  if (bots[0]) simulate(game, options, Array(seats).fill(bots[0]), { games: 0 });
  checkEntrants(entrants, bots);

  if (against !== null && !entrants.some(({ name }) => name === against))
    throw arenaProblem("no_reference");
  if (terms.opening && has_chance(game)) throw arenaProblem("opening_with_chance");
  if (terms.opening && terms.opening > longestOpening(terms.mostMoves))
    throw arenaProblem("opening_too_long", { opening: terms.opening });
  if (oneTable && entrants.length > seats) throw arenaProblem("table_full", { seats });
  if ((terms.opponents ?? terms.final) !== undefined && (against !== null || oneTable))
    throw arenaProblem("no_ranking");
  for (const [name, count = 0] of Object.entries({ final: terms.final, drawn: terms.drawn })) {
    const max = entrants.length;
    if (count > max) throw arenaProblem("bad_number", { name, min: 2, max });
  }
  return checkSize({ ...terms, options, seats, seed }, LIMITS.total);
}

/**
 * @param {Entrant[]} entrants
 * @param {string[]} builtIns
 */
function checkEntrants(entrants, builtIns) {
  const taken = new Set();
  for (const { name, bot, source = "" } of entrants) {
    if (bot !== undefined && !builtIns.includes(bot))
      throw arenaProblem("no_such_bot", { name, names: builtIns });
    if (source.length > LIMITS.source) throw arenaProblem("source_too_large", { name });
    if (taken.has(name)) throw arenaProblem("same_name", { name });
    taken.add(name);
  }
}

/**
 * @param {Plan} plan
 * @param {number} max The most games.
 */
export function checkSize(plan, max) {
  const { entrants, seats, games, opponents = Infinity, against, oneTable } = plan;
  // Drawing the tables of a field that is far too large would itself take long.
  const meetings = against || oneTable ? 0 : Math.min(opponents, entrants.length - 1);
  const least = Math.ceil((entrants.length * meetings) / (seats * (seats - 1))) * games;
  const count = least > max ? least : new Schedule(plan).total;
  if (count <= max) return plan;
  throw arenaProblem(max < LIMITS.total ? "too_many_for_page" : "too_many_games", { max, count });
}

/**
 * @template {Entrant} T
 * @param {T} entrant
 * @param {Note[]} notes
 * @returns {T}
 */
export const noted = (entrant, ...notes) =>
  notes[0] ? { ...entrant, notes: [...(entrant.notes ?? []), ...notes] } : entrant;
