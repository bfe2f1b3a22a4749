// A tournament follows its course's roster: it plays the games of those who have changed.

import { freeName } from "../../common/names.js";
import { browserRunner } from "../browser/runner.js";
import { tryOnEntry } from "../core/entry.js";
import { noted } from "../core/plan.js";
import { canRunAgain } from "../core/results/file.js";
import { newcomer } from "../core/roster/admit.js";
import { formerNameOf } from "../core/roster/names.js";
import { rosterOf, withRoster } from "../core/roster/seating.js";
import { hasNote, keyOf, withExclusion } from "../core/roster/versions.js";
import { entrantOf, runsOnPage, seatedOnPage, withPagesNote } from "./entrant.js";

/** @import { Entrant, Plan } from "../core/plan.js" */
/** @import { Contest } from "./contest.js" */
/** @import { Library } from "./library.js" */
/** @import { ArenaPage } from "./main.js" */

/** @param {Plan} plan */
export function canPlayHere(plan) {
  return canRunAgain(plan) && plan.entrants.every((each) => each.error || runsOnPage(each));
}

/**
 * Whether it takes further hand-ins.
 * @param {Contest} contest
 */
export function canGoOn({ plan, status, unfinished }) {
  return canPlayHere(plan) && !plan.oneTable && !(status === "opened" && unfinished);
}

/** @type {(student: Entrant, listed: Entrant) => boolean} */
function isSameStudent(student, listed) {
  if (student.id && listed.id) return student.id === listed.id;
  return !student.bot && [student.name, formerNameOf(student)].includes(listed.name);
}

/**
 * Gives the name of its course. Students who are not on that list get there, as when the tournament
 * was opened from a file.
 * @param {Contest} contest
 * @param {ArenaPage} page
 */
export function adoptCourse(contest, page) {
  const { library } = page;
  const { plan } = contest;
  const course =
    contest.course ?? freeName(page.shell.texts.of(plan.game).get("name"), page.courseNames());
  if (contest.course === undefined) contest.change({ course });
  const listed = library.students(course);
  const isListed = (/** @type {Entrant} */ student) =>
    listed.some((each) => isSameStudent(student, each) || isRenamed(student, each, plan));
  for (const student of rosterOf(plan).filter((each) => !each.bot && !isListed(each))) {
    const bot = library.enrol({ ...student, name: freeName(student.name, listed) }, course);
    library.keep(bot, { isOut: hasNote(student, "excluded") });
  }
  return course;
}

/**
 * The teacher may give a bot another name under "Write a bot".
 * @type {(student: Entrant, listed: Entrant, plan: Plan) => boolean}
 */
function isRenamed(student, listed, plan) {
  return (
    keyOf(student) === keyOf(listed) && !rosterOf(plan).some((each) => isSameStudent(each, listed))
  );
}

/**
 * The hand-ins of its course that a tournament lacks, each with its student's place there or -1.
 * @param {Pick<Contest, "course">} contest
 * @param {Plan} plan
 * @param {Library} library
 * @param {Entrant[]} [students]
 */
export function newsFor({ course }, plan, library, students = rosterOf(plan)) {
  const bots = course === undefined ? [] : library.listed(course).filter(({ handIn }) => handIn);
  const all = bots.map(entrantOf);
  const gone = students.filter((each) => !all.some((listed) => isSameStudent(each, listed)));
  return bots.flatMap((bot) => {
    const listed = entrantOf(bot);
    const place = students.findIndex((each) => isSameStudent(each, listed));
    const student = students[place];
    // Neither one who is left out nor the reference may change the others' games.
    const isCurrent = student
      ? keyOf(student) === keyOf(listed) ||
        student.name === plan.against ||
        hasNote(student, "excluded")
      : gone.some((each) => isRenamed(each, listed, plan));
    return isCurrent ? [] : { bot, listed, place };
  });
}

/**
 * @param {Contest} contest
 * @param {ArenaPage} page
 * @param {object} what
 * @param {string[]} [what.names] Only these bots of the list are looked at.
 * @param {[name: string, isExcluded: boolean]} [what.exclusion]
 */
export function follow(contest, page, { names, exclusion }) {
  return page.archive.amend(contest, async (plan, signal) => {
    const students = rosterOf(plan).map((each) =>
      each.name === exclusion?.[0] ? withExclusion(each, exclusion[1]) : each,
    );
    for (const { bot, listed, place } of newsFor(contest, plan, page.library, students)) {
      const student = students[place];
      const isAsked = exclusion
        ? student?.name === exclusion[0]
        : (names?.includes(bot.name) ?? true);
      if (!isAsked) continue;
      if (student) students[place] = withPagesNote(updated(student, listed));
      else
        students.push(withPagesNote(withExclusion(newcomer(listed, students), Boolean(bot.isOut))));
    }
    const { plan: next, changed, stays } = withRoster(plan, students, runsOnPage);
    const entrants = next.entrants.map(seatedOnPage);
    const needsTrial = (/** @type {Entrant} */ each) => changed.has(entrants.indexOf(each));
    const tried = await tryOnEntry({ ...next, entrants }, browserRunner(), { needsTrial, signal });
    return { plan: tried, stays: changed.size > 0 ? stays : undefined };
  });
}

/** @type {(student: Entrant, listed: Entrant) => Entrant} */
function updated({ name, notes = [] }, listed) {
  const own = notes.filter(
    ({ note }) => ["renamed", "added"].includes(note) && !hasNote(listed, note),
  );
  return noted({ ...listed, name }, ...own);
}
