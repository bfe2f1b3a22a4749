// What `spieltisch tournament` is asked to play: a new tournament, or more of a past one.

import { isDeepStrictEqual } from "node:util";
import { withoutVerdict } from "../www/arena/core/entry.js";
import { LIMITS } from "../www/arena/core/limits.js";
import { checkPlan, newPlan } from "../www/arena/core/plan.js";
import { canRunAgain } from "../www/arena/core/results/file.js";
import { isDownload } from "../www/arena/core/roster/admit.js";
import { checkFinished, fieldOf, rosterOf, withRoster } from "../www/arena/core/roster/seating.js";
import { hasNote, keyOf, withoutNotes } from "../www/arena/core/roster/versions.js";
import { Schedule } from "../www/arena/core/schedule.js";
import { arenaProblem } from "../www/arena/core/texts/index.js";
import { admitted, deliveriesNamed, withReference } from "./field.js";
import { gameAndOptions } from "./game.js";
import { checkSameCourse, earlierResults } from "./results/earlier.js";
import { readResults } from "./results/read.js";
import { secretSalt } from "./secret.js";
import { fail } from "./shell.js";
import { withTeachersWord } from "./teachers-word.js";
import { remark } from "./terminal.js";
import { termsIn } from "./terms.js";

/** @import { Entrant, Plan } from "../www/arena/core/plan.js" */
/** @import { Change, Delivery } from "../www/arena/core/roster/admit.js" */
/** @import { Texts } from "../www/texts/index.js" */
/** @import { ResultsFile } from "./results/read.js" */

/** @typedef {import("./flags.js").TournamentFlags & { out: string }} Flags */

/**
 * @typedef {object} Task
 * @property {Plan} plan
 * @property {Change[]} changes What the hand-ins have done to a roster that was there.
 * @property {("seed" | "opening")[]} open The terms that the command has left to the program.
 * @property {ResultsFile} [before] The results that it goes on from, unless they lie in `past`.
 * @property {import("../www/arena/core/run.js").PastGames} [past]
 */

/**
 * @param {string | undefined} file A tournament.json.
 * @param {string[]} words The other entrants.
 * @param {Flags} flags
 * @param {Texts} texts
 * @returns {Promise<Task>}
 */
export async function taskIn(file, words, flags, texts) {
  if (words.length > LIMITS.entrants + 1)
    throw arenaProblem("entrant_count", { max: LIMITS.entrants });
  const results = file === undefined ? undefined : readResults(file);
  if (results && !canRunAgain(results.plan)) throw arenaProblem("no_bots_inside");
  if (!file || !results || flags.game) return newTask(results?.plan, words, flags, texts);
  if (flags.option || flags.against)
    fail("A tournament.json brings its own options and reference. With --game, only its students.");

  const deliveries = await deliveriesNamed(words, results.plan.game, flags, texts);
  if (!deliveries[0] && !flags.keepGames && !flags.use && !flags.include)
    return { plan: repeated(results.plan, flags), changes: [], open: [] };
  if (flags.shard) fail("--shard does not go with late hand-ins.");
  const { final, ...otherTerms } = termsIn(flags);
  if (Object.keys(otherTerms).length > 0)
    fail("The games that stay were played under the old terms, so those cannot change.");
  if (!flags.sameCourse) checkSameCourse(deliveries, results.plan, file, texts);
  return extended(results, deliveries, flags, texts);
}

/**
 * @param {Plan | undefined} named The tournament whose students enter.
 * @param {string[]} words
 * @param {Flags} flags
 * @param {Texts} texts
 * @returns {Promise<Task>}
 */
async function newTask(named, words, flags, texts) {
  if (flags.keepGames) fail("--keep-games needs a tournament.json, and no --game.");
  const { game, options } = gameAndOptions(flags.game, flags.option);
  /** @type {Task["open"]} */
  const open = flags.seed === undefined && !("seed" in options) ? ["seed"] : [];
  if (flags.shard && open[0])
    fail("--shard needs --seed, so that all parts play the same tournament.");
  if (flags.opening === undefined) open.push("opening");

  const others = words.filter((each) => each !== flags.against);
  const deliveries = await deliveriesNamed(others, game, flags, texts);
  const earlier = named || flags.shard ? undefined : earlierResults(deliveries, flags, texts);
  if (earlier?.goesOn) remark(texts.get("cli.same_course", { file: earlier.file }));
  const known = studentsOf(earlier?.goesOn ? earlier.plan : named);

  // Two bots of one name are two entrants, unless a file follows the download of its student.
  const downloads = deliveries.filter(isDownload);
  const downloaded = new Set(downloads.flatMap(({ entrants }) => entrants.map(({ name }) => name)));
  /** @type {(student: Entrant, delivery: Delivery) => boolean} */
  const isNamed = ({ name }, { layout }) =>
    known.some((each) => each.name === name) || (layout === "one" && downloaded.has(name));
  const { students: all, changes } = admitted(known, deliveries, { isNamed }, flags, texts);
  const { students, against } = await withReference(all, flags.against, game, flags.out);
  const field = fieldOf(withTeachersWord(students, flags));
  if (field.entrants.length === 1)
    fail(
      `Only one bot was found: ${field.entrants[0]?.name}. Each student needs a folder or a file.`,
    );
  const { filled } = named ?? earlier?.plan ?? {};
  // With new deals, the same hand-in would get another grade.
  const luck = earlier && open.includes("seed") && { seed: earlier.plan.seed };
  const grading = against && { against, salt: secretSalt(texts), filled, ...luck };
  const plan = newPlan({ ...termsIn(flags), game, options, ...field, ...grading });
  if (earlier?.goesOn && hasSameTerms(plan, earlier.plan, open)) {
    const { before, ...task } = extended(readResults(earlier.file), deliveries, flags, texts);
    return earlier.isPresent ? { ...task, before } : task;
  }
  return { plan, open, changes: changes.filter(({ effect }) => known[0] || effect !== "added") };
}

/** @type {(plan: Plan, other: Plan, open: string[]) => boolean} */
function hasSameTerms(plan, other, open) {
  /** @param {Plan} each */
  const termsOf = ({
    entrants,
    leftOut,
    drawn,
    doubts,
    pass,
    pseudonyms,
    filled,
    salt,
    ...terms
  }) => {
    const own = entrants.filter(({ name, bot }) => bot || name === terms.against).map(keyOf);
    const given = Object.entries(terms).filter(([name, value]) => !open.includes(name) && value);
    return { ...Object.fromEntries(given), own };
  };
  return isDeepStrictEqual(termsOf(plan), termsOf(other));
}

/**
 * Without the built-ins and the teacher's own reference, and to be tried anew.
 * @param {Plan | undefined} plan
 */
function studentsOf(plan) {
  const isStudent = (/** @type {Entrant} */ each) =>
    !each.bot && (each.name !== plan?.against || hasNote(each, "reference"));
  const students = plan ? rosterOf(plan).filter(isStudent) : [];
  return students.map((each) => withoutNotes(withoutVerdict(each), "reference"));
}

/**
 * A past tournament with further hand-ins, the teacher's word or a final. Its other games stay.
 * @param {ResultsFile} before
 * @param {Delivery[]} deliveries
 * @param {Flags} flags
 * @param {Texts} texts
 * @returns {Task}
 */
function extended(before, deliveries, flags, texts) {
  checkFinished(before);
  const { plan, games } = before;
  const rules = { against: plan.against, asks: true };
  const { students, changes } = admitted(rosterOf(plan), deliveries, rules, flags, texts);
  // What could not run on the page may run here.
  const all = students.map((each, place) => (plan.entrants[place] ? each : withoutVerdict(each)));
  const { plan: next, stays } = withRoster(plan, withTeachersWord(all, flags));
  const { final = plan.final } = flags;
  const { firstRound } = new Schedule(plan);
  const isKept = (/** @type {number} */ number) =>
    number < games.length && stays(number) && (number < firstRound || final === plan.final);
  if (games.length > firstRound && !stays(firstRound)) remark(texts.get("cli.final_again"));
  const past = { games, stays: isKept };
  return { plan: checkPlan({ ...next, final }), changes, open: [], before, past };
}

/**
 * A past tournament, to be played from its beginning.
 * @param {Plan} plan
 * @param {Flags} flags
 */
function repeated(plan, flags) {
  // A compiler that was missing then may be there now. A file that has played stays the main one.
  const untried = (/** @type {Entrant} */ { warning, log, ...entrant }) =>
    entrant.error ? withoutVerdict(entrant) : entrant;
  const students = withTeachersWord(rosterOf(plan).map(untried), flags);
  const terms = { ...plan, ...termsIn(flags) };
  if (flags.exclude) return checkPlan({ ...terms, ...fieldOf(students), drawn: undefined });
  return withRoster(checkPlan(terms), students).plan;
}
