// Who gets a grade, and who has passed.

import { gamesOf, neverPlays } from "../standings.js";

/** @import { Entrant, Plan } from "../plan.js" */
/** @import { Row } from "../standings.js" */

/**
 * An entrant that has played and gets no grade has the rank 0, and no shares.
 * @typedef {Row & { passed?: boolean }} MarkedRow
 */

/** These say that it is not the student's doing if the hand-in has not played. */
const NO_GRADE = ["excluded", "needs_program", "needs_module"];

/** @param {Entrant | undefined} entrant */
export const isUngraded = (entrant) => entrant?.notes?.some(({ note }) => NO_GRADE.includes(note));

/**
 * @param {Plan} plan
 * @param {Entrant} entrant
 */
export function roleOf({ against }, { name, bot }) {
  if (name === against) return "reference";
  return bot ? "built-in" : "student";
}

/**
 * The standings as they are graded and shown. Those without a grade come last, and take no place.
 * @param {Plan} plan
 * @param {Row[]} rows
 * @returns {MarkedRow[]}
 */
export function marked(plan, rows) {
  const ungraded = rows.filter(
    ({ name, entrant }) => name !== plan.against && isUngraded(plan.entrants[entrant]),
  );
  const graded = rows.filter((row) => !ungraded.includes(row));
  /** @type {(row: Row, others: Row[]) => Row} */
  const movedUp = (row, others) => ({
    ...row,
    rank: row.rank - others.filter(({ rank }) => rank < row.rank).length,
  });
  const finalists = ungraded.flatMap(({ final }) => final ?? []);
  return [
    ...graded.map((row) => ({
      ...movedUp(row, ungraded),
      ...(row.final && { final: movedUp(row.final, finalists) }),
      ...verdictOn(plan, row),
    })),
    ...ungraded.map(({ share, winShare, final, ...row }) => ({ ...row, rank: 0 })),
  ];
}

/**
 * A student is judged once all their games are played.
 * @param {Plan} plan
 * @param {Row} row
 */
function verdictOn(plan, row) {
  const entrant = plan.entrants[row.entrant];
  const isStudent = entrant && roleOf(plan, entrant) === "student";
  if (plan.pass === undefined || !row.winShare || !isStudent || gamesOf(row) < plan.games)
    return {};
  // By the figure that everybody sees, so that 66.7% passes where 66.7% is asked.
  return { passed: row.winShare.value >= plan.pass && !neverPlays(row) };
}
