// Fills in Moodle's grading worksheet or Canvas's gradebook.

import { hashOf } from "../random.js";
import { plainName } from "../roster/names.js";
import { arenaProblem } from "../texts/index.js";
import { csvRows } from "./csv.js";
import { gradeInWords, gradesOf, isExcluded } from "./grades.js";
import { summaryOf } from "./summary.js";
import { forfeitLines } from "./words.js";
import { isCanvas, readCanvas } from "./worksheet/canvas.js";
import { Filled } from "./worksheet/filled.js";
import { isMoodle, readMoodle } from "./worksheet/moodle.js";
import { ownersOf } from "./worksheet/owners.js";

/** @import { Texts } from "../../../texts/index.js" */
/** @import { Plan } from "../plan.js" */
/** @import { Results } from "./file.js" */
/** @import { Grade } from "./grades.js" */
/** @import { Change, Row, Worksheet } from "./worksheet/sheet.js" */

/** How a zip begins, which an .xlsx and an .ods are, and how an .xls does. */
const SPREADSHEETS = ["80,75,3,4", "208,207,17,224"];

/** @param {string[]} cells */
const titlesIn = (cells) => cells.map((title) => title.normalize().trim());

/** @param {Uint8Array} bytes */
function linesIn(bytes) {
  if (SPREADSHEETS.includes(bytes.subarray(0, 4).join())) throw arenaProblem("worksheet_format");
  try {
    return csvRows(bytes, (cells) => isMoodle(titlesIn(cells)) || isCanvas(titlesIn(cells)));
  } catch {
    throw arenaProblem("worksheet_text");
  }
}

/**
 * Throws unless it is Moodle's worksheet or Canvas's gradebook.
 * @param {Uint8Array} bytes
 * @returns {Worksheet}
 */
export function readWorksheet(bytes) {
  const [first, ...lines] = linesIn(bytes);
  if (!first) throw arenaProblem("no_worksheet");
  const head = titlesIn(first);
  const read = isCanvas(head) ? readCanvas : readMoodle;
  return { ...read(head, lines), hash: hashOf(lines.join()) };
}

/**
 * The one that is asked for, else the one that we have filled in before, else the only one.
 * @param {Worksheet} worksheet
 * @param {Plan} plan
 * @param {string} [column]
 */
function assignmentIn({ platform, assignments }, { filled = [] }, column) {
  const before = new Set(filled.flatMap((entry) => /^\d+/.exec(entry) ?? []));
  const isMeant = (/** @type {Worksheet["assignments"][number]} */ { id, title }) => {
    if (platform === "moodle") return true;
    if (!column) return before.size === 0 || before.has(id);
    const bareTitle = title.slice(0, title.lastIndexOf("("));
    return column === id || column === title || plainName(column) === plainName(bareTitle);
  };
  const [meant, another] = assignments.filter(isMeant);
  if (meant && !another) return meant;
  throw arenaProblem("which_column", { names: assignments.map(({ title }) => title) });
}

/**
 * Throws unless the tournament's grades can go into this worksheet. It needs no games.
 * @param {Worksheet} worksheet
 * @param {Plan} plan
 * @param {{ column?: string }} [wishes]
 */
export function checkWorksheet(worksheet, plan, { column } = {}) {
  if (!plan.against) throw arenaProblem("needs_against");
  const { id, title, open } = assignmentIn(worksheet, plan, column);
  const sheet = open();
  const all = [...plan.entrants, ...(plan.leftOut ?? [])];
  const students = all.filter(({ name, bot }) => !bot && name !== plan.against);
  return { id, title, sheet, students, ...ownersOf(sheet.rows, students, worksheet.platform) };
}

/**
 * @param {Grade} grade
 * @param {number} most
 */
function pointsFor({ passed, winShare = 0 }, most) {
  const part = passed === undefined ? winShare / 100 : Number(passed);
  return part === 1 ? most : Number((part * most).toFixed(2));
}

/**
 * @param {Grade} grade
 * @param {Results} results
 * @param {Texts} texts
 */
function commentOn(grade, results, texts) {
  const faults = grade.entrant.error ? [] : summaryOf(results).faults[grade.row?.entrant ?? -1];
  const commonest = forfeitLines(faults, texts).slice(0, 1);
  return [...gradeInWords(results.plan, grade, texts), ...commonest].join(" ");
}

/**
 * The file to upload, what the teacher should know of it, and the new `plan.filled`.
 * @param {Worksheet} worksheet
 * @param {Results} results
 * @param {Texts} texts
 * @param {{ overwrite?: boolean, column?: string }} [wishes] `column` names an assignment in Canvas.
 */
export function filledWorksheet(worksheet, results, texts, { overwrite, column } = {}) {
  const { plan } = results;
  const { id, title, sheet, students, owners, byName } = checkWorksheet(worksheet, plan, {
    column,
  });
  const grades = new Map(gradesOf(results).map((grade) => [grade.entrant, grade]));
  const filled = new Filled(plan.filled ?? [], id, sheet.decimals, worksheet.hash, texts);
  /** @type {Map<Row, Change>} */
  const changes = new Map();
  /** @type {Record<string, string[]>} For each text `worksheet.…`, those whom it is about. */
  const named = {};

  /** @type {(key: string, row: Row, detail?: string) => void} */
  function tell(key, row, detail = "") {
    const isShared = sheet.rows.some((other) => other !== row && other.name === row.name);
    const name = row.name && isShared ? `${row.name} (${row.id})` : row.name || row.id;
    named[key] ??= [];
    named[key].push(name + detail);
  }

  /** @type {(row: Row, grade: Grade, ours: ReturnType<Filled["oursIn"]>) => Change} */
  function give(row, grade, ours) {
    const isOwnGrade = row.grade !== "" && ours.points === undefined;
    const isOwnComment = row.comment !== "" && !ours.hasComment;
    const stays = isOwnGrade && !overwrite;
    // "That does not pass" could contradict the teacher's grade.
    const told = stays ? { ...grade, passed: undefined } : grade;
    const comment = sheet.hasComments ? commentOn(told, results, texts) : undefined;
    if (stays) {
      tell("own_grades", row, ` (${row.grade})`);
      return ours.hasComment ? { comment } : {};
    }
    const points = pointsFor(grade, row.most);
    if (isOwnGrade || (isOwnComment && overwrite)) tell("overwritten", row);
    else if (ours.points !== undefined && ours.points !== points)
      tell("updated", row, ` (${ours.points} → ${points})`);
    if (overwrite || !isOwnComment) return { points, comment };
    tell("own_comments", row);
    return { points };
  }

  /** @type {(row: Row, grade: Grade, ours: ReturnType<Filled["oursIn"]>) => Change} */
  function withdraw(row, { entrant }, ours) {
    const comment = ours.hasComment ? "" : undefined;
    if (!isExcluded(entrant) || (ours.points === undefined && !ours.hasComment)) {
      tell("ungraded", row);
      return {};
    }
    tell(ours.points === undefined ? "uncommented" : `withdrawn.${worksheet.platform}`, row);
    return ours.points === undefined ? { comment } : { points: null, comment };
  }

  for (const row of sheet.rows) {
    const owner = owners.get(row);
    const grade = owner && grades.get(owner);
    if (!grade || row.isLocked) {
      tell(grade ? "locked" : "ungraded", row);
      continue;
    }
    const ours = filled.oursIn(row, owner);
    const change = (grade.winShare === undefined ? withdraw : give)(row, grade, ours);
    filled.add(row, ours.points, change);
    if (Object.keys(change)[0]) changes.set(row, change);
  }

  for (const row of byName) tell("by_name", row);
  const found = new Set(owners.values());
  const missing = students.filter((each) => !found.has(each)).map(({ name }) => name);
  const given = [...changes.values()].flatMap(({ points }) => points ?? []);
  const isForMoodle = worksheet.platform === "moodle";
  const t = texts.get;
  const remarks = [
    t("worksheet.filled", { count: given.length }),
    ...Object.entries(named).map(([key, names]) => t(`worksheet.${key}`, { names })),
    missing[0] && t("worksheet.missing", { names: missing }),
    isForMoodle && !sheet.hasComments && t("worksheet.no_comments"),
    isForMoodle && given.includes(0) && t("worksheet.zero"),
    t(`worksheet.upload.${worksheet.platform}`, { title }),
  ];
  return {
    text: sheet.write(changes),
    remarks: remarks.filter((each) => typeof each === "string"),
    filled: filled.list(),
  };
}
