// What each student gets out of a tournament.

import { failureInWords } from "../fault.js";
import { summaryOf } from "./summary.js";

/** @import { Entrant, Note, Plan } from "../plan.js" */
/** @import { Texts } from "../../../texts/index.js" */

/** These say that there was nothing to start. */
const NO_BOT = ["no_source", "no_main", "no_text", "unreadable", "empty"];

/**
 * @param {Plan} plan
 * @param {Entrant} entrant
 */
function roleOf({ against }, { name, bot }) {
  if (name === against) return "reference";
  return bot ? "built-in" : "student";
}

/** @param {Entrant} entrant */
export const isExcluded = ({ notes }) => notes?.some(({ note }) => note === "excluded");

/** These say that it is not the student's doing if the hand-in has not played. */
const NO_GRADE = ["excluded", "needs_program", "needs_module"];

/** @param {Entrant} entrant */
const isUngraded = ({ notes }) => notes?.some(({ note }) => NO_GRADE.includes(note));

/**
 * Every entrant, best first, and then those who were left out and so have no standing.
 * @param {import("./file.js").Results} results
 */
export function gradesOf({ plan, games }) {
  const played = summaryOf({ plan, games }).rows.map((row) => {
    const entrant = plan.entrants[row.entrant] ?? { name: row.name };
    const count = row.wins + row.draws + row.losses;
    const role = roleOf(plan, entrant);
    const isGraded = plan.against !== null && count > 0 && !isUngraded(entrant);
    const winShare = isGraded ? Math.round((1000 * row.wins) / count) / 10 : undefined;
    const isJudged = isGraded && plan.pass !== undefined && role === "student";
    // By the figure that everybody sees, so that 66.7% passes where 66.7% is asked.
    const passed = isJudged ? Number(winShare) >= Number(plan.pass) : undefined;
    return { entrant, role, row, winShare, passed };
  });
  const others = (plan.leftOut ?? []).map((entrant) => {
    const isGraded = plan.against !== null && entrant.error !== undefined && !isUngraded(entrant);
    const passed = isGraded && plan.pass !== undefined ? plan.pass === 0 : undefined;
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
export const noteInWords = (note, texts) => texts.get(`note.${note.note}`, note);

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
export function gradeInWords(plan, { entrant: { main, error }, row, winShare, passed }, texts) {
  const t = texts.get;
  const number = (/** @type {number | undefined} */ value) => value?.toLocaleString(texts.language);
  // Any other reference may be a classmate's hand-in.
  const isBuiltIn = plan.entrants.some(({ name, bot }) => bot && name === plan.against);
  const name = isBuiltIn ? plan.against : t("grade.reference");
  const sentences = [
    row && t("grade.counts", { ...row, count: row.wins + row.draws + row.losses }),
    row && !plan.against && t("grade.rank", { ...row, count: plan.entrants.length }),
    row?.final && t("grade.final", row.final),
    row && winShare !== undefined && t("grade.share", { share: number(winShare), name }),
    passed !== undefined &&
      t(passed ? "grade.passed" : "grade.failed", { pass: number(plan.pass) }),
    main && row && t("grade.main", { main }),
    error ? failureInWords(error, texts) : !row && t("grade.left_out"),
  ];
  return sentences.filter((each) => typeof each === "string");
}
