// Hand-ins go into their course's roster, and from there into its tournament.

import { freeName } from "../../common/names.js";
import { admit, belongsTo, changesInWords, LEAST_SEEN } from "../core/roster/admit.js";
import { rosterOf } from "../core/roster/seating.js";
import { adoptCourse, canGoOn, follow } from "./following.js";
import { deliveriesOf, isResults, refuse, resultsOf } from "./import.js";
import { isNewCourse, ownersOf } from "./questions.js";

/** @import { Delivery } from "../core/roster/admit.js" */
/** @import { Chosen } from "./chosen-files.js" */
/** @import { Contest } from "./contest.js" */
/** @import { ArenaPage } from "./main.js" */

/**
 * Resolves to the fragment of the screen that shows what came.
 * @param {Chosen[]} all
 * @param {ArenaPage} page
 * @param {object} [how]
 * @param {Contest} [how.shown] The tournament whose results they were dropped on.
 * @param {string} [how.layout]
 */
export async function takeIn(all, page, { shown, layout } = {}) {
  const { library, archive, shell } = page;
  let screen = location.hash;
  for (const { path, file } of all.filter(isResults)) {
    try {
      screen = `#results/${(await archive.open(await resultsOf(file))).id}`;
    } catch (error) {
      refuse(shell, path, error);
    }
  }

  await library.load();
  const before = { bots: [...library.bots], course: library.course };
  /** @type {import("./library.js").Bot[]} */
  let added = [];
  const readAs = (/** @type {string} */ other) => {
    for (const bot of added) library.delete(bot);
    library.chooseCourse(before.course);
    return page.takeIn(all, { shown, layout: other });
  };
  const handIns = all.filter((each) => !isResults(each));
  const deliveries = await deliveriesOf(handIns, shell, { layout, onlayout: readAs });
  if (!deliveries[0]) return screen;

  const contest = shown && canGoOn(shown) ? shown : undefined;
  const course = await courseOf(deliveries, page, contest);
  if (course === undefined) return screen;
  const isLate = contest && course === contest.course;
  const changes = await admitInto(course, deliveries, page, Boolean(isLate));
  added = library.bots.filter((bot) => !before.bots.includes(bot));
  if (!changes) return screen;
  if (isLate) {
    await follow(contest, page, { names: changes.map(({ name }) => name) });
    return `#results/${contest.id}`;
  }
  const isForWorkshop = (/** @type {Chosen} */ { path }) => /^[^/]+(?<!\.zip)$/i.test(path);
  const canEdit = handIns.every(isForWorkshop) && !page.editing?.cannotRun;
  return canEdit && !screen.startsWith("#results") ? screen : "#tournament";
}

/**
 * Undefined if the teacher was asked, and has not answered.
 * @param {Delivery[]} deliveries
 * @param {ArenaPage} page
 * @param {Contest | undefined} contest
 */
async function courseOf(deliveries, page, contest) {
  const { library } = page;
  const { texts } = page.shell;
  const present = () => (contest ? adoptCourse(contest, page) : library.course);
  const download = deliveries.find(({ entrants }) => entrants.length > 1);
  if (!download) return present();
  const { entrants, label } = download;
  if (contest && belongsTo(entrants, rosterOf(contest.plan), LEAST_SEEN)) return present();
  const known = library.courses.find((each) =>
    belongsTo(entrants, library.students(each), LEAST_SEEN),
  );
  if (known !== undefined && !contest) return known;

  const isFirst = !contest && !library.listed().some(({ handIn }) => handIn);
  const course = (contest ? contest.course : library.course) || texts.get("course.unnamed");
  const isNew = isFirst || (await isNewCourse({ label, course }, texts));
  if (isNew === undefined) return undefined;
  return isNew ? freeName(label.replace(/\.zip$/i, ""), page.courseNames()) : present();
}

/**
 * Resolves to what has changed, or to undefined if a question was not answered.
 * @param {string} course
 * @param {Delivery[]} deliveries
 * @param {ArenaPage} page
 * @param {boolean} isLate
 */
async function admitInto(course, deliveries, page, isLate) {
  const { library } = page;
  const { texts, notices } = page.shell;
  const loaded = library.listed(course).filter(({ handIn }) => handIn);
  // A list of loose bots has no students whom a file could be taken from.
  const asks = isLate || loaded.some(({ course, handIn }) => course || handIn?.id);
  /** @param {Map<string, string>} [answers] */
  const attempt = (answers) => {
    const known = library.students(course);
    // Files that come together are different bots.
    const isNamed = (/** @type {{ name: string }} */ { name }) =>
      known.some((each) => each.name === name);
    return admit(known, deliveries, { answers, asks, isNamed });
  };
  let result = attempt();
  if (result.questions[0]) {
    const answers = await ownersOf(result.questions, library.students(course), texts);
    if (answers) result = attempt(answers);
  }
  if (result.questions[0]) {
    notices.show(texts.get("cli.unanswered"));
    return undefined;
  }

  const { changes } = result;
  library.chooseCourse(course);
  page.editing = library.enrolAll(result, course).at(-1);
  const isFirst = loaded.length === 0 && changes.every(({ effect }) => effect === "added");
  const count = changes.length;
  const sentences = isFirst ? [texts.get("bots.added", { count })] : changesInWords(changes, texts);
  if (changes.some(({ effect }) => ["older", "unsure"].includes(effect)))
    sentences.push(texts.get("roster.choose"));
  notices.show(sentences.join(" "));
  return changes;
}
