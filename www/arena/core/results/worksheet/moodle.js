// Moodle's grading worksheet, as `mod/assign/feedback/offline` writes and reads it.

import { csv } from "../csv.js";
import { asText } from "../report.js";
import { decimalsIn, maximumIn, numberIn, pointsText, wholeRow } from "./sheet.js";

/** Moodle names the columns in the teacher's language. These are English and German. */
const COLUMNS = {
  id: /^(Identifier|ID|Identifikator)$/i,
  name: /^(Full name|Vollständiger Name)$/i,
  status: /^Status$/i,
  group: /^(Group|Gruppe)$/i,
  grade: /^(Grade|Mark|Bewertung)$/i,
  most: /^(Maximum (grade|mark)|Bestwertung|Maximale Bewertung|Höchste Bewertung)$/i,
  isOpen: /^((Grade|Mark) can be changed|Bewertung kann geändert werden)$/i,
  date: /^(Last modified \((grade|mark)\)|Zuletzt geändert \(Bewertung\))$/i,
  comment: /^(Feedback comments|Feedback als Kommentar)$/i,
};

/** The newest importer skips a grade of 0. It takes this, and stores it with five decimals. */
const ZERO = "0.000001";

const MONTHS =
  "Januar Februar März April Mai Juni Juli August September Oktober November Dezember".split(" ");

/** @param {string[]} head */
export const isMoodle = (head) =>
  [COLUMNS.id, COLUMNS.grade].every((column) => head.some((title) => column.test(title)));

/**
 * The importer skips a row whose grade is newer than this date. It cannot read its own German.
 * @param {string} date
 */
function readableDate(date) {
  const [, day, name = "", year, time] = /(\d+)\. (\p{L}+) (\d{4}), (\d+:\d\d)$/u.exec(date) ?? [];
  const month = MONTHS.indexOf(name) + 1;
  return month ? `${day}.${month}.${year} ${time}` : date;
}

/**
 * To PHP, a quote after a backslash does not end a cell.
 * @param {string} text
 */
const withoutEscapes = (text) => text.replace(/\\(?="|$)/g, "\\ ");

/**
 * @param {string[]} head
 * @param {string[][]} lines
 * @returns {Omit<import("./sheet.js").Worksheet, "hash">}
 */
export function readMoodle(head, lines) {
  const place = (/** @type {keyof typeof COLUMNS} */ column) =>
    head.findIndex((title) => COLUMNS[column].test(title));
  /** @type {(cells: string[], column: keyof typeof COLUMNS) => string} */
  const cell = (cells, column) => cells[place(column)]?.trim() ?? "";
  // By the language, since a spreadsheet may have changed the numbers: in English, 7,5 is read as 7.
  const mark = /^Bewertung$/i.test(cell(head, "grade")) ? "," : ".";

  const rows = lines.map((line) => ({
    ...wholeRow(line, head, /\d+$/.exec(cell(line, "id"))?.[0]),
    name: cell(line, "name"),
    group: cell(line, "group"),
    most: maximumIn(cell(line, "most"), mark),
    grade: cell(line, "grade"),
    comment: cell(line, "comment"),
    isLocked: /^(No|Nein)$/i.test(cell(line, "isOpen")),
    lacksHandIn: /^(No submission|Keine Abgabe)/i.test(cell(line, "status")),
  }));

  /**
   * @param {(typeof rows)[number]} row
   * @param {import("./sheet.js").Change} [change]
   */
  function lineOf({ cells, grade, comment }, change) {
    const points = change?.points;
    let shown = Number.isNaN(numberIn(grade)) ? grade : grade.replace(/[.,]/, mark);
    if (points === null) shown = "";
    else if (points !== undefined) shown = (points ? pointsText(points) : ZERO).replace(".", mark);

    let date = cell(cells, "date");
    if (change) date = readableDate(date);
    // The download rounds grades and strips comments of their formatting. Without a date, the
    // importer skips the row, and so keeps them whole.
    else if (grade || comment) date = "-";

    return cells.map((text, index) => {
      if (index === place("grade")) return { verbatim: shown };
      if (index === place("date")) return date;
      if (index !== place("comment")) return withoutEscapes(text);
      // Moodle shows a comment as HTML.
      if (change?.comment !== undefined) return withoutEscapes(asText(change.comment));
      return { verbatim: withoutEscapes(text) };
    });
  }

  /** @type {import("./sheet.js").Sheet} */
  const sheet = {
    rows,
    decimals: decimalsIn(lines.flatMap((line) => [cell(line, "most"), cell(line, "grade")])),
    hasComments: place("comment") >= 0,
    write: (changes) => csv([head, ...rows.map((row) => lineOf(row, changes.get(row)))]),
  };
  return { platform: "moodle", assignments: [{ id: "moodle", title: "", open: () => sheet }] };
}
