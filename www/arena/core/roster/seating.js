// Brings a tournament up to date with its roster. A game belongs to a deal and to the versions at
// its table, and stays for as long as those do.

import { languageOf } from "../hand-ins/languages.js";
import { checkPlan, noted } from "../plan.js";
import { hashOf } from "../random.js";
import { Schedule } from "../schedule.js";
import { arenaProblem } from "../texts/index.js";
import { hasNote, keyOf, withoutNotes } from "./versions.js";

/** @import { Entrant, Plan } from "../plan.js" */

/** A note names so many others who have the same source. */
const MOST_TWINS = 5;

/** @param {Plan} plan */
export const rosterOf = ({ entrants, leftOut = [] }) => [...entrants, ...leftOut];

/** @param {Plan} plan */
export const withoutBuiltIns = (plan) => rosterOf(plan).filter(({ bot }) => !bot);

/** @param {Entrant} student */
const mayPlay = (student) => !hasNote(student, "excluded") && keyOf(student) !== undefined;

/**
 * The field of a new tournament.
 * @param {Entrant[]} students
 * @param {(student: Entrant) => boolean} [canRun] Whether its bot can be started here.
 */
export function fieldOf(students, canRun = () => true) {
  return seated(students, new Set(), canRun);
}

/**
 * @param {Entrant[]} students
 * @param {Set<string>} sitting The names of those who have games, and so keep their seats.
 * @param {(student: Entrant) => boolean} canRun
 */
function seated(students, sitting, canRun) {
  /** @type {Entrant[]} */
  const entrants = [];
  /** @type {Entrant[]} */
  const others = [];
  for (const student of withTwinsNoted(students)) {
    const sits = sitting.has(student.name) || (mayPlay(student) && canRun(student));
    (sits ? entrants : others).push(student);
  }
  return { entrants, leftOut: others[0] ? others : undefined };
}

/**
 * @param {Plan} before
 * @param {Entrant[]} students Its roster, changed and with any new ones at the end.
 * @param {(student: Entrant) => boolean} [canRun]
 * @returns The new plan, who must play in it, and whether the game with a number stays.
 */
export function withRoster(before, students, canRun = () => true) {
  const known = rosterOf(before).length;
  const all = students.map((each, place) =>
    place < known ? each : noted(each, { note: "added" }),
  );
  const field = seated(all, new Set(before.entrants.map(({ name }) => name)), canRun);
  const isLarger = field.entrants.length > before.entrants.length && !before.against;
  const drawn = before.drawn ?? (isLarger ? before.entrants.length : undefined);
  const plan = checkPlan({ ...before, ...field, drawn });

  /** @type {Set<number>} */
  const changed = new Set();
  for (const [place, entrant] of plan.entrants.entries()) {
    const old = before.entrants[place];
    if (!old || botIn(old) !== botIn(entrant)) changed.add(place);
  }
  const { firstRound } = new Schedule(before);
  const schedule = new Schedule(plan);
  // Any new game may change who is in the final.
  const stays = (/** @type {number} */ number) =>
    number < firstRound
      ? !schedule.tableOf(number).some((entrant) => changed.has(entrant))
      : changed.size === 0;
  return { plan, changed, stays };
}

/** @param {Entrant} entrant */
const botIn = (entrant) => `${keyOf(entrant)} ${entrant.main} ${Boolean(entrant.error)}`;

/**
 * A file's games have no numbers, so it must hold them all. Only the final may be still to come.
 * @param {{ plan: Plan, games: { length: number } }} results
 */
export function checkFinished({ plan, games }) {
  const { firstRound, total } = new Schedule(plan);
  if (![firstRound, total].includes(games.length) || plan.oneTable)
    throw arenaProblem("not_finished");
}

/**
 * Whatever its files are called, and whatever else it holds.
 * @param {Entrant} student
 */
function sourceKeyOf({ files, source = "" }) {
  const sources = Object.entries(files ?? {}).filter(
    ([path]) => languageOf(path) || /\.h(pp)?$/i.test(path),
  );
  const texts = files ? sources.map(([, file]) => JSON.stringify(file)) : [JSON.stringify(source)];
  return files || source.trim() ? hashOf(texts.sort().join()) : undefined;
}

/** @param {Entrant[]} students */
function withTwinsNoted(students) {
  const keys = students.map(sourceKeyOf);
  return students.map((student, place) => {
    const key = keys[place];
    const twins = students.filter((_, other) => key && other !== place && keys[other] === key);
    const names = twins.slice(0, MOST_TWINS).map(({ name }) => name);
    if (twins.length > MOST_TWINS) names.push("…");
    const notes = twins[0] ? [{ note: "same", names, count: twins.length }] : [];
    return noted(withoutNotes(student, "same"), ...notes);
  });
}
