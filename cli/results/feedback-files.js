// Feedback pages are large, and can be written again from their tournament.json. So `past` keeps
// only those that somebody has changed.

import {
  existsSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

/** Has a line for each file as it was written. */
export const WRITTEN_LIST = ".feedback-written";

/**
 * Each file with its line.
 * @param {string} results
 */
function feedbackIn(results) {
  const folder = join(results, "feedback");
  const pages = existsSync(folder) ? readdirSync(folder).map((name) => `feedback/${name}`) : [];
  return [...pages, "feedback.zip"].flatMap((name) => {
    const file = join(results, name);
    const facts = statSync(file, { throwIfNoEntry: false });
    return facts ? { file, line: `${facts.size} ${facts.mtimeMs} ${name}` } : [];
  });
}

/** @param {string} results A folder that has just been written. */
export function markAsWritten(results) {
  const lines = feedbackIn(results).map(({ line }) => line);
  writeFileSync(join(results, WRITTEN_LIST), lines.join("\n"));
}

/** @param {string} past */
export function dropUnchanged(past) {
  const list = join(past, WRITTEN_LIST);
  if (!existsSync(list)) return;
  const written = new Set(readFileSync(list, "utf8").split("\n"));
  for (const { file, line } of feedbackIn(past)) if (written.has(line)) rmSync(file);
  rmSync(list);
  const folder = join(past, "feedback");
  if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}
