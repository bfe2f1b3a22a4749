// What each student gets out of a tournament.

import { failureInWords } from "../fault.js";
import { gamesOf, neverPlays } from "../standings.js";
import { isUngraded, roleOf } from "./marks.js";
import { summaryOf } from "./summary.js";

/** @import { Failure } from "../fault.js" */
/** @import { Entrant, Note, Plan } from "../plan.js" */
/** @import { Texts } from "../../../texts/index.js" */

/** These say that there was nothing to start. */
const NO_BOT = ["no_source", "no_main", "no_text", "unreadable", "empty"];

/** @param {Entrant} entrant */
export const isExcluded = ({ notes }) => notes?.some(({ note }) => note === "excluded");

/** A student is told of these, since they say which file was graded. */
const ON_MAIN_FILE = ["other_file", "not_on_page", "several", "tie"];

/**
 * Every entrant, best first, and then those who were left out and so have no standing.
 * @param {import("./file.js").Results} results
 */
export function gradesOf({ plan, games }) {
  const played = summaryOf({ plan, games }).rows.map((row) => {
    const entrant = plan.entrants[row.entrant] ?? { name: row.name };
    const winShare = gamesOf(row) > 0 ? row.winShare?.value : undefined;
    return { entrant, role: roleOf(plan, entrant), row, winShare, passed: row.passed };
  });
  const others = (plan.leftOut ?? []).map((entrant) => {
    const isGraded = plan.against !== null && entrant.error !== undefined && !isUngraded(entrant);
    const passed = isGraded && plan.pass !== undefined ? false : undefined;
    return { entrant, role: "student", row: undefined, winShare: isGraded ? 0 : undefined, passed };
  });
  return [...played, ...others];
}

/** @typedef {ReturnType<typeof gradesOf>[number]} Grade */

/** @param {Grade} grade */
export function statusOf({ entrant: { error }, row }) {
  if (!error) return row ? "plays" : "no_bot";
  return NO_BOT.includes(error.diagnosis ?? "") ? "no_bot" : "faulty";
}

/**
 * @param {Note} note
 * @param {Texts} texts
 */
export function noteInWords(note, texts) {
  const failure = "reason" in note && /** @type {Note & Failure} */ (note);
  const facts = failure ? { ...note, words: failureInWords(failure, texts) } : note;
  return texts.get(`note.${note.note}`, facts);
}

/**
 * All that the teacher should look at.
 * @param {Entrant} entrant
 * @param {Texts} texts
 */
export function remarksOn({ error, warning, notes = [] }, texts) {
  const warned = warning && texts.get("faults.on_entry", { words: failureInWords(warning, texts) });
  const fault = error ? failureInWords(error, texts) : warned;
  return [...(fault ? [fault] : []), ...notes.map((note) => noteInWords(note, texts))].join(" ");
}

/**
 * A student's own result, in sentences for that student.
 * @param {Plan} plan
 * @param {Grade} grade
 * @param {Texts} texts
 */
export function gradeInWords(plan, { entrant, row, winShare, passed }, texts) {
  const t = texts.get;
  const { main, error, notes = [] } = entrant;
  const failure = error && failureInWords(error, texts);
  const number = (/** @type {number | undefined} */ value) => value?.toLocaleString(texts.language);
  const mark = t(passed ? "grade.passed" : "grade.failed", { pass: number(plan.pass) });
  const verdict = passed !== undefined && (row && !neverPlays(row) ? mark : t("grade.no_game"));
  if (!row || isUngraded(entrant)) {
    const why = row ? t("grade.none") : (failure ?? t("grade.left_out"));
    return verdict ? [verdict, why] : [why];
  }
  // Any other reference may be a classmate's hand-in.
  const isBuiltIn = plan.entrants.some(({ name, bot }) => bot && name === plan.against);
  const name = isBuiltIn ? plan.against : t("grade.reference");
  const field = plan.entrants.filter((each) => !isUngraded(each));
  const sentences = [
    t("grade.counts", { ...row, count: gamesOf(row) }),
    !plan.against && t("grade.rank", { ...row, count: field.length }),
    row.final && t("grade.final", row.final),
    winShare !== undefined && t("grade.share", { share: number(winShare), name }),
    verdict,
    !error && row.distinct < gamesOf(row) && t("grade.distinct", row),
    !error && plan.opening && t("grade.opening", { count: plan.opening }),
    main && t("grade.main", { main }),
    ...notes.map((note) => ON_MAIN_FILE.includes(note.note) && noteInWords(note, texts)),
    failure,
  ];
  return sentences.filter((each) => typeof each === "string");
}
