// What the terminal is told about the entrants and the results.

import { doubtsOf } from "../../www/arena/core/doubts.js";
import { isSound } from "../../www/arena/core/entry.js";
import { failureInWords } from "../../www/arena/core/fault.js";
import { noteInWords } from "../../www/arena/core/results/grades.js";
import { summaryOf } from "../../www/arena/core/results/summary.js";
import { standingsText } from "../../www/arena/core/results/words.js";
import { print, remark } from "../terminal.js";
import { writeResults } from "./write.js";

/** @import { Entrant, Note, Plan } from "../../www/arena/core/plan.js" */
/** @import { Texts } from "../../www/texts/index.js" */

/** Of a larger field, only so many of the best are printed. */
const LARGE_FIELD = 200;
const BEST_SHOWN = 20;

/**
 * @param {Plan} plan
 * @param {Texts} texts
 */
export function listEntrants({ entrants, leftOut = [] }, texts, areAllTried = true) {
  const count = entrants.length;
  const names = entrants.map(({ name }) => name);
  print(texts.get(count > LARGE_FIELD ? "cli.many" : "cli.entrants", { names, count }));
  if (areAllTried && entrants.every(isSound)) print(texts.get("entry.sound"));
  listFaulty(entrants, "error", texts);
  listFaulty(entrants, "warning", texts);
  listNotes([...entrants, ...leftOut], texts);
}

/**
 * @param {Entrant[]} entrants
 * @param {Texts} texts
 */
export function listNotes(entrants, texts) {
  const lines = entrants.flatMap(({ name, notes = [] }) =>
    notes.map((note) => `  ${name}: ${noteInWords(note, texts)}`),
  );
  if (lines[0]) print(`\n${texts.get("notes")}:\n${lines.join("\n")}\n`);
}

/**
 * @param {Entrant[]} entrants
 * @param {"error" | "warning"} kind
 * @param {Texts} texts
 */
function listFaulty(entrants, kind, texts) {
  const lines = entrants.flatMap(({ name, [kind]: failure }) =>
    failure ? [`  ${name}: ${failureInWords(failure, texts)}`] : [],
  );
  if (lines.length > 0)
    print(`\n${texts.get(`entry.${kind}s`, { count: lines.length })}\n${lines.join("\n")}\n`);
}

/**
 * @param {Note[]} doubts
 * @param {Texts} texts
 */
export function listDoubts(doubts, texts) {
  for (const doubt of doubts) print(`\n${texts.get("cli.doubt")} ${noteInWords(doubt, texts)}`);
}

/**
 * Gives their indices too.
 * @param {import("../../www/arena/core/standings.js").Row[]} rows Those of the first round.
 * @param {number} count
 * @param {Texts} texts
 */
export function listFinalists(rows, count, texts) {
  const best = rows.slice(0, count);
  const next = rows[count];
  print(texts.get("cli.final", { names: best.map(({ name }) => name) }));
  if (next && next.rank === best.at(-1)?.rank) print(texts.get("cli.final_tie", next));
  return best.map(({ entrant }) => entrant);
}

/**
 * Prints the standings, and writes a course's files.
 * @param {string} out
 * @param {import("../../www/arena/core/results/file.js").Results} results
 * @param {Texts} texts
 * @param {import("./write.js").Wishes} wishes
 */
export async function announce(out, results, texts, wishes) {
  const { plan } = results;
  const { rows } = summaryOf(results);
  print(`\n${standingsText(rows, texts, rows.length > LARGE_FIELD ? BEST_SHOWN : undefined)}\n`);
  if (plan.pass !== undefined)
    print(texts.get("standings.pass", { pass: plan.pass.toLocaleString(texts.language) }));
  remark(texts.get("standings.seed", plan));
  await writeResults(out, results, texts, { ...wishes, isCourse: true });
  listDoubts(doubtsOf(plan, rows), texts);
}
