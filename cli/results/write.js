// The files of a tournament's results.

import { createWriteStream, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { feedbackZip } from "../../www/arena/core/results/feedback-zip.js";
import { tournamentJson } from "../../www/arena/core/results/file.js";
import { roleOf } from "../../www/arena/core/results/marks.js";
import { reportOf } from "../../www/arena/core/results/report.js";
import { gamesCsv, standingsCsv, studentsCsv } from "../../www/arena/core/results/sheets.js";
import { sourceFiles } from "../../www/arena/core/results/sources.js";
import { filledWorksheet } from "../../www/arena/core/results/worksheet.js";
import { rosterOf } from "../../www/arena/core/roster/seating.js";
import { print } from "../terminal.js";
import { Draft } from "./draft.js";
import { markAsWritten, WRITTEN_LIST } from "./feedback-files.js";

/** @import { Results } from "../../www/arena/core/results/file.js" */
/** @import { Texts } from "../../www/texts/index.js" */

/**
 * @typedef {object} Wishes
 * @property {boolean} [isCourse] Then the files about students are written too.
 * @property {string} [name] That of the tournament.json, if the teacher has renamed it.
 * @property {Parameters<typeof filledWorksheet>[0]} [worksheet]
 * @property {boolean} [overwrite]
 * @property {string} [column]
 * @property {Record<string, string>} [records] Those of a match, with its logs.
 */

/** All that a run may write beside the tournament.json. */
const RESULT_FILES = [
  "standings.csv",
  "games.csv",
  "students.csv",
  "worksheet.csv",
  "report.html",
  "feedback.zip",
  "feedback",
  WRITTEN_LIST,
  "sources",
];

/**
 * @param {string} out It must be locked.
 * @param {Results} results
 * @param {Texts} texts
 * @param {Wishes} [wishes]
 */
export async function writeResults(out, results, texts, wishes = {}) {
  const { isCourse, name = "tournament.json", worksheet, overwrite, column } = wishes;
  const sheet = worksheet && filledWorksheet(worksheet, results, texts, { overwrite, column });
  const stored = sheet ? { ...results, plan: { ...results.plan, filled: sheet.filled } } : results;
  const draft = new Draft(out, texts);
  /** @type {(path: string, content: string | Uint8Array) => void} */
  const write = (path, content) => {
    mkdirSync(dirname(join(draft.folder, path)), { recursive: true });
    writeFileSync(join(draft.folder, path), content);
  };
  const streamTo = (/** @type {string} */ path) => createWriteStream(join(draft.folder, path));
  await pipeline(tournamentJson(stored), streamTo(name));
  await pipeline(gamesCsv(results, texts.language), streamTo("games.csv"));
  write("standings.csv", standingsCsv(results, texts));
  write("report.html", await reportOf(results, texts));
  if (sheet) write("worksheet.csv", sheet.text);
  const remarks = [...(sheet?.remarks ?? [])];
  if (isCourse) write("students.csv", studentsCsv(results, texts));
  if (isCourse && rosterOf(results.plan).some((each) => roleOf(results.plan, each) === "student")) {
    const zip = feedbackZip(results, texts, (page, html) => write(`feedback/${page}`, html));
    await pipeline(zip.parts, streamTo("feedback.zip"));
    markAsWritten(draft.folder);
    remarks.push(...zip.remarks);
    for (const [path, content] of sourceFiles(results.plan)) write(`sources/${path}`, content);
  }
  for (const [path, text] of Object.entries(wishes.records ?? {})) write(`records/${path}`, text);
  draft.publish([...RESULT_FILES, ...(wishes.records ? ["records"] : []), name]);
  for (const text of remarks) print(text);
}

/**
 * What `--check` writes. A finished tournament's own list moves aside, and its other files stay.
 * @param {string} out It must be locked.
 * @param {Results} results
 * @param {Texts} texts
 */
export function writeChecked(out, results, texts) {
  const draft = new Draft(out, texts);
  writeFileSync(join(draft.folder, "students.csv"), studentsCsv(results, texts));
  draft.publish(["students.csv"]);
}
