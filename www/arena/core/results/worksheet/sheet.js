// What Moodle's worksheet and Canvas's gradebook have in common.

import { arenaProblem } from "../../texts/index.js";

/**
 * @typedef {object} Row A person, and what they have got for one assignment.
 * @property {string} id
 * @property {string} name It is empty where marking is anonymous.
 * @property {string} group It is empty unless groups hand in.
 * @property {number} most The maximum grade.
 * @property {string} grade
 * @property {string} comment
 * @property {boolean} isLocked
 * @property {boolean} lacksHandIn The platform says that it has none.
 */

/**
 * @typedef {object} Change What is missing here stays as it is.
 * @property {number | null} [points] `null` takes the grade away.
 * @property {string} [comment]
 */

/**
 * @typedef {object} Sheet The grades of one assignment.
 * @property {Row[]} rows
 * @property {number} decimals So many are shown.
 * @property {boolean} hasComments
 * @property {(changes: Map<Row, Change>) => string} write The file to upload.
 */

/**
 * @typedef {object} Worksheet A file from a platform.
 * @property {"moodle" | "canvas"} platform
 * @property {number} hash Tells one download from another.
 * @property {{ id: string, title: string, open: () => Sheet }[]} assignments
 */

/**
 * The last point or comma is the decimal one, as Canvas reads it.
 * @param {string} cell
 */
export function numberIn(cell) {
  if (!/^-?\d([\d.,\s]*\d)?(e[+-]\d+)?$/i.test(cell)) return Number.NaN;
  return Number(cell.replace(/\s|[.,](?=.*[.,])/g, "").replace(",", "."));
}

/** @param {string[]} cells */
export const decimalsIn = (cells) =>
  cells.reduce((most, cell) => Math.max(most, /[.,](\d+)$/.exec(cell)?.[1]?.length ?? 0), 0);

/**
 * @param {string} most
 * @param {string} [mark] The decimal mark of a platform that may write three decimals.
 */
export function maximumIn(most, mark) {
  const [, separator] = /^\d([.,])\d{3}$/.exec(most) ?? [];
  if (separator && separator !== mark) throw arenaProblem("worksheet_thousands", { most });
  if (!(numberIn(most) > 0)) throw arenaProblem("worksheet_points", { most });
  return numberIn(most);
}

/**
 * With two decimals, or with all five that a maximum may have.
 * @param {number} points
 */
export const pointsText = (points) => points.toFixed(5).replace(/0{1,3}$/, "");

/**
 * A person's cells, one for each column. Throws unless they fit the head.
 * @param {string[]} cells
 * @param {string[]} head
 * @param {string | undefined} id
 */
export function wholeRow(cells, head, id) {
  const isCut = cells.length < head.findLastIndex(Boolean);
  const isShifted = cells.slice(head.length).some((cell) => cell.trim());
  if (!id || isCut || isShifted)
    throw arenaProblem("worksheet_row", { start: cells.slice(0, 2).filter(Boolean) });
  return { id, cells: head.map((_, place) => cells[place] ?? "") };
}
