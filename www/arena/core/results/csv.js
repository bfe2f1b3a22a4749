// CSV as learning platforms and spreadsheets write and read it.

import { decode_text } from "../../../engine.js";
import { dsvFormat } from "../../../vendor/csv.js";

/** @typedef {string | number | undefined | { verbatim: string }} Cell */

const COMMAS = dsvFormat(",");
const SEMICOLONS = dsvFormat(";");
const TABS = dsvFormat("\t");

/** With it, a spreadsheet opens the file as UTF-8. */
export const BYTE_ORDER_MARK = "\ufeff";

/** @param {string[]} row */
const filledIn = (row) => row.filter((cell) => cell.trim()).length;

/**
 * A file's rows, from its head on. A spreadsheet may have saved it with another separator, a title
 * or empty rows.
 * @param {Uint8Array} bytes
 * @param {(row: string[]) => boolean} [isHead] By default, the first row with several cells is.
 */
export function csvRows(bytes, isHead = (row) => filledIn(row) > 2) {
  const text = decode_text(bytes);
  /** @type {string[][]} */
  let widest = [];
  for (const format of [COMMAS, SEMICOLONS, TABS]) {
    const rows = format.parseRows(text).filter(filledIn);
    const head = rows.find(isHead);
    if (head && head.length > (widest[0]?.length ?? 0)) widest = rows.slice(rows.indexOf(head));
  }
  return widest;
}

/**
 * Rows as CSV in which no text can become a formula.
 * @param {Cell[][]} rows
 */
export const csv = (rows, language = "en") =>
  BYTE_ORDER_MARK + rows.map(lineWriter(language)).join("");

/**
 * Gives the function that makes a line of a row.
 * @param {string} language Where it writes a decimal comma, spreadsheets expect semicolons.
 */
export function lineWriter(language) {
  const hasDecimalComma = (0.5).toLocaleString(language).includes(",");
  /** @param {Cell} value */
  function cell(value = "") {
    if (typeof value === "number") return `${value}`.replace(".", hasDecimalComma ? "," : ".");
    if (typeof value === "object") return quoted(value.verbatim);
    // Moodle writes this for "never", and by itself it is no formula.
    return value === "-" ? value : quoted(asPlainText(value));
  }
  return (/** @type {Cell[]} */ row) => `${row.map(cell).join(hasDecimalComma ? ";" : ",")}\r\n`;
}

/**
 * A spreadsheet may cut at any of the three separators, whichever the file has.
 * @param {string} text
 */
function quoted(text) {
  if (text.includes(";")) return SEMICOLONS.formatValue(text);
  return (text.includes("\t") ? TABS : COMMAS).formatValue(text);
}

/**
 * With an apostrophe before all that a spreadsheet would take for a formula. Where the list separator
 * is a semicolon, it starts a new cell there, quotes or not.
 * @param {string} text
 */
export const asPlainText = (text) => text.replace(/(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])/g, "$1'$2");
