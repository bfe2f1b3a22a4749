// Canvas's gradebook, as `lib/gradebook_exporter.rb` writes it and `gradebook_importer.rb` reads it.

import { arenaProblem } from "../../texts/index.js";
import { csv } from "../csv.js";
import { maximumIn, numberIn, pointsText, wholeRow } from "./sheet.js";

/**
 * Canvas translates none of these words.
 * @param {string[]} head
 */
export const isCanvas = (head) =>
  [/^(Student|LastName)$/i, /^ID$/i, /^Section$/i].every((column) =>
    head.some((title) => column.test(title)),
  );

/**
 * Canvas enters a grade again, and takes a late penalty off it again, unless it is spelt as Ruby
 * spells the stored one.
 * @param {string} grade
 */
function asStored(grade) {
  const number = numberIn(grade);
  if (Number.isNaN(number)) return grade;
  return Number.isInteger(number) ? number.toFixed(1) : `${number}`;
}

/**
 * @param {string[]} head
 * @param {string[][]} lines
 * @returns {Omit<import("./sheet.js").Worksheet, "hash">}
 */
export function readCanvas(head, lines) {
  /** @type {(cells: string[], title: string) => string} */
  const cell = (cells, title) =>
    cells[head.findIndex((each) => each.toLowerCase() === title)]?.trim() ?? "";
  const nameIn = (/** @type {string[]} */ line) =>
    cell(line, "student") ||
    [cell(line, "lastname"), cell(line, "firstname")].filter(Boolean).join(", ");

  const maxima = lines.find((line) => /^Points Possible/i.test(nameIn(line)));
  if (!maxima) throw arenaProblem("no_assignments");
  // The row that says how grades are posted has neither name nor number.
  const people = lines
    .filter((line) => line !== maxima && (nameIn(line) || cell(line, "id")))
    .map((line) => wholeRow(line, head, /^(\d+)([.,]0+)?$/.exec(cell(line, "id"))?.[1]));

  /**
   * @param {number} place
   * @param {string} maximum
   * @returns {import("./sheet.js").Sheet}
   */
  function open(place, maximum) {
    const most = maximumIn(maximum);
    const rows = people.map(({ id, cells }) => {
      const grade = cells[place]?.trim() ?? "";
      // It is not assigned to them, or its grades are still anonymous.
      const isLocked = grade === "N/A";
      const lacking = { group: "", comment: "", lacksHandIn: false };
      return { id, cells, name: nameIn(cells), most, grade, isLocked, ...lacking };
    });
    /** @type {import("./sheet.js").Sheet["write"]} */
    function write(changes) {
      const body = rows.map((row) => {
        const points = changes.get(row)?.points;
        let grade = asStored(row.grade);
        if (points !== undefined) grade = points === null ? "" : pointsText(points);
        return [row.name, row.id, cell(row.cells, "section"), { verbatim: grade }];
      });
      // Any other column would undo what was graded there since the export.
      const titles = ["Student", "ID", "Section", { verbatim: head[place] ?? "" }];
      return csv([titles, ["Points Possible", "", "", pointsText(most)], ...body]);
    }
    return { rows, decimals: 2, hasComments: false, write };
  }

  const assignments = head.flatMap((title, place) => {
    const [, id] = /\s\((\d+)\)$/.exec(title) ?? [];
    const maximum = maxima[place]?.trim() ?? "";
    // A total may end in a grading period's year. It has "(read only)" for its maximum.
    const isTotal = /\p{L}/u.test(maximum) || title.startsWith("Override Score");
    return id && !isTotal ? [{ id, title, open: () => open(place, maximum) }] : [];
  });
  if (!assignments[0]) throw arenaProblem("no_assignments");
  return { platform: "canvas", assignments };
}
