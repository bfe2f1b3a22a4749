// Which of a folder's results a download belongs to, so that no command loses the teacher's work.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { belongsTo, isDownload, LEAST_SEEN, TYPED } from "../../www/arena/core/roster/admit.js";
import { rosterOf, withoutBuiltIns } from "../../www/arena/core/roster/seating.js";
import { hasNote } from "../../www/arena/core/roster/versions.js";
import { fail } from "../shell.js";
import { planIn } from "./read.js";

/** @import { Plan } from "../../www/arena/core/plan.js" */
/** @import { Delivery } from "../../www/arena/core/roster/admit.js" */
/** @import { Texts } from "../../www/texts/index.js" */

/** These notes tell of something that the download alone would not bring back. */
const DECIDED = ["added", "replaced", "excluded", "chosen"];

/** @param {Plan} plan */
function hasDecisions(plan) {
  const students = withoutBuiltIns(plan);
  return students.some((each) => each.versions || DECIDED.some((note) => hasNote(each, note)));
}

/** @param {string} out */
function pastFilesIn(out) {
  const past = join(out, "past");
  const names = existsSync(past) ? readdirSync(past).sort().reverse() : [];
  return names.map((name) => join(past, name, "tournament.json"));
}

/**
 * The latest results in a folder or its `past` that are of these downloads' course.
 * @param {Delivery[]} deliveries
 * @param {{ out: string, sameCourse?: boolean }} flags
 * @param {Texts} texts
 * @returns Its students must stay if `goesOn`. A plain folder of bots otherwise enters as it is now.
 */
export function earlierResults(deliveries, { out, sameCourse }, texts) {
  const downloads = deliveries.filter(isDownload);
  const present = join(out, "tournament.json");
  for (const file of downloads[0] ? [present, ...pastFilesIn(out)] : []) {
    const plan = planIn(file);
    if (!plan) continue;
    const isPresent = file === present;
    if (isPresent && sameCourse) return { file, plan, isPresent, goesOn: true };
    const withSeen = (/** @type {number} */ least) =>
      downloads.find(({ entrants }) => belongsTo(entrants, rosterOf(plan), least));
    const same = withSeen(LEAST_SEEN);
    if (same) {
      const goesOn = hasDecisions(plan) || !TYPED.includes(same.layout);
      return { file, plan, isPresent, goesOn };
    }
    const alike = isPresent && hasDecisions(plan) && withSeen(0);
    if (alike) fail(texts.get("cli.which_course", { label: alike.label, file }));
  }
  return undefined;
}

/**
 * Stops if a download is too large for a few late hand-ins, and yet is not this tournament's.
 * @param {Delivery[]} deliveries
 * @param {Plan} plan
 * @param {string} file
 * @param {Texts} texts
 */
export function checkSameCourse(deliveries, plan, file, texts) {
  const students = withoutBuiltIns(plan);
  const few = Math.max(2, students.length / 2);
  const other = deliveries.find(
    ({ entrants }) => entrants.length > few && !belongsTo(entrants, students),
  );
  if (other) fail(texts.get("cli.which_course", { label: other.label, file }));
}
