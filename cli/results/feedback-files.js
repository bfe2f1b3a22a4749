// Feedback pages are large, and can be written again from their tournament.json. So `past` keeps
// only those that somebody has changed.

import { existsSync, readdirSync, rmdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";

/** @param {string} results */
function feedbackIn(results) {
  const folder = join(results, "feedback");
  const pages = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return [...pages, join(results, "feedback.zip")].filter(existsSync);
}

/** Our files are all dated to one whole minute. Whatever changes or copies them dates them later. */
const MINUTE = 60_000;

/** @param {string} results A folder that has just been written. */
export function markAsWritten(results) {
  const time = new Date(Date.now() - (Date.now() % MINUTE));
  for (const file of feedbackIn(results)) utimesSync(file, time, time);
}

/** @param {string} past */
export function dropUnchanged(past) {
  const files = feedbackIn(past);
  const times = files.map((file) => statSync(file).mtimeMs);
  const written = Math.min(...times.filter((time) => time % MINUTE === 0));
  // A teacher's own file may have such a date too, but hardly the same as another.
  const unchanged = files.filter((_, index) => times[index] === written);
  for (const file of unchanged.length > 1 ? unchanged : []) rmSync(file);
  const folder = join(past, "feedback");
  if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}
