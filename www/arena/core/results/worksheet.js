// Fills in Moodle's grading worksheet.

import { arenaProblem } from "../texts/index.js";
import { csv, csvRows } from "./csv.js";
import { gradeInWords, gradesOf } from "./grades.js";
import { asText } from "./report.js";
import { summaryOf } from "./summary.js";
import { forfeitLines } from "./words.js";

/** @import { Grade } from "./grades.js" */

/** Moodle names the columns in the teacher's language. These are English and German. */
const COLUMNS = {
  id: /^(Identifier|ID|Identifikator)$/i,
  name: /^(Full name|Vollständiger Name)$/i,
  group: /^(Group|Gruppe)$/i,
  grade: /^(Grade|Mark|Bewertung)$/i,
  most: /^(Maximum (grade|mark)|Bestwertung|Maximale Bewertung|Höchste Bewertung)$/i,
  comment: /^(Feedback comments|Feedback als Kommentar)$/i,
};

/** @param {Uint8Array} bytes */
function rowsIn(bytes) {
  try {
    return csvRows(bytes);
  } catch {
    // It is no text, as when a spreadsheet has saved it in a format of its own.
    throw arenaProblem("no_worksheet");
  }
}

/**
 * Throws unless it is a worksheet that takes points.
 * @param {Uint8Array} bytes
 */
export function readWorksheet(bytes) {
  const [head = [], ...rows] = rowsIn(bytes);
  const place = (/** @type {keyof typeof COLUMNS} */ column) =>
    head.findIndex((title) => COLUMNS[column].test(title.trim()));
  if (place("id") < 0 || place("grade") < 0) throw arenaProblem("no_worksheet");
  const people = rows.map((cells, index) => {
    const cell = (/** @type {keyof typeof COLUMNS} */ column) => cells[place(column)]?.trim() ?? "";
    const id = /\d+$/.exec(cell("id"))?.[0];
    const most = cell("most");
    if (!id || cells.length < head.length - 1)
      throw arenaProblem("worksheet_row", { row: index + 2 });
    // A thousands separator could be taken for a decimal one.
    if (!/^\d+([.,]\d{1,2}|[.,]\d{5})?$/.test(most))
      throw arenaProblem("worksheet_points", { most });
    return { cells, id, name: cell("name"), group: cell("group"), most };
  });
  return { head, people, gradePlace: place("grade"), commentPlace: place("comment") };
}

/** @param {string} name As a file's name has it, which lacks some characters. */
const plain = (name) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** @typedef {ReturnType<typeof readWorksheet>["people"][number]} Person */

/**
 * @param {Person} person
 * @param {Grade[]} grades
 * @param {Person[]} people All on the worksheet.
 */
function gradeFor({ id, name, group }, grades, people) {
  const isCalled = (/** @type {{ name: string }} */ each) =>
    plain(each.name.replace(` (${id})`, "")) === plain(name);
  const isGroup = (/** @type {{ name: string }} */ each) =>
    people.some((other) => other.group && plain(other.group) === plain(each.name));
  /** @type {(test: (person: { name: string, id?: string }) => unknown) => Grade | undefined} */
  const find = (test) => grades.find(({ entrant }) => (entrant.members ?? [entrant]).some(test));
  const isOnly = name && people.filter((other) => plain(other.name) === plain(name)).length === 1;
  return (
    // A group's number is no participant's, though the two may be equal.
    find((each) => each.id === id && (name ? isCalled(each) : !isGroup(each))) ??
    grades.find(({ entrant }) => group && plain(entrant.name) === plain(group)) ??
    find((each) => !each.id && isOnly && isCalled(each))
  );
}

/**
 * The worksheet with grades and comments, and sentences on those who got none.
 * @param {ReturnType<typeof readWorksheet>} worksheet
 * @param {import("./file.js").Results} results
 * @param {import("../../../texts/index.js").Texts} texts
 * @param {{ overwrite?: boolean, column?: string }} [_wishes]
 */
export function filledWorksheet(worksheet, results, texts, _wishes = {}) {
  const { head, people, gradePlace, commentPlace } = worksheet;
  if (!results.plan.against) throw arenaProblem("needs_against");
  const grades = gradesOf(results).filter(({ role }) => role === "student");
  const unused = new Set(grades);
  /** @type {string[]} */
  const ungraded = [];
  const rows = people.map((person) => {
    const cells = [...person.cells];
    const grade = gradeFor(person, grades, people);
    if (grade) unused.delete(grade);
    if (grade?.winShare === undefined) {
      const isShared = people.some((other) => other !== person && other.name === person.name);
      ungraded.push(
        person.name && isShared ? `${person.name} (${person.id})` : person.name || person.id,
      );
      // The teacher's own comment goes back to Moodle as it came.
      return cells.map((text, place) => (place === commentPlace ? { verbatim: text } : text));
    }
    const part = grade.passed === undefined ? grade.winShare / 100 : Number(grade.passed);
    const points = (part * Number(person.most.replace(",", "."))).toFixed(2);
    // Moodle reads a number as it wrote that one.
    const hasComma = person.most.includes(",") || head[gradePlace] === "Bewertung";
    cells[gradePlace] = hasComma ? points.replace(".", ",") : points;
    // Moodle shows a comment as HTML.
    const [forfeits = []] = grade.entrant.error
      ? []
      : forfeitLines(summaryOf(results).faults[grade.row?.entrant ?? -1], texts);
    const comment = gradeInWords(results.plan, grade, texts).concat(forfeits).join(" ");
    if (commentPlace >= 0) cells[commentPlace] = asText(comment);
    return cells;
  });
  const missing = [...unused].map(({ entrant }) => entrant.name);
  const remarks = [
    texts.get("worksheet.filled", { count: people.length - ungraded.length }),
    ungraded[0] && texts.get("worksheet.ungraded", { names: ungraded }),
    missing[0] && texts.get("worksheet.missing", { names: missing }),
    commentPlace < 0 && texts.get("worksheet.no_comments"),
  ];
  return {
    text: csv([head, ...rows]),
    remarks: remarks.filter((each) => typeof each === "string"),
    filled: results.plan.filled ?? [],
  };
}
