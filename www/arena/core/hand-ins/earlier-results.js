// Finds what a tournament has written among hand-ins, so that none of it is taken for one.

import { commonFolder } from "./hand-in.js";
import { mayHoldBot } from "./layouts.js";

/** @import { Item } from "./zip.js" */

/** All that the program writes into its folder, or the page into that of the downloads. */
const RESULT =
  /^((sources|feedback|past|(unfinished|parts)-\w{16})\/|((sources|feedback)\.zip|tournament\.json|report\.html|(standings|games|students|worksheet)\.csv)$)/;
const UNFINISHED = /^(.*\/)?(unfinished|parts)-\w{16}\/[^/]+\.jsonl$/;

/**
 * The paths of such files, and of such folders with their last slash.
 * @param {Item[]} items
 */
export function resultsAmong(items) {
  const paths = new Set(items.map(({ path }) => path));
  // One such name alone may well be a student's.
  const signs = ["tournament.json", "standings.csv", "students.csv", "report.html", "feedback.zip"];
  const holdsResults = (/** @type {string} */ folder) =>
    signs.filter((sign) => paths.has(folder + sign)).length > 1;
  const finished = [...new Set([...paths].map((path) => commonFolder([path])))].filter(
    holdsResults,
  );
  const unfinished = [...paths].flatMap((path) =>
    UNFINISHED.test(path) ? (UNFINISHED.exec(path)?.[1] ?? "") : [],
  );
  const found = [...new Set([...finished, ...unfinished])].flatMap((folder) => {
    const inside = items.filter(({ path }) => path.startsWith(folder));
    const resultAt = (/** @type {Item} */ { path }) => RESULT.exec(path.slice(folder.length))?.[0];
    // The results may lie beside hand-ins, or a student's own beside their bot.
    const isShared = !folder || inside.some((item) => mayHoldBot(item) && !resultAt(item));
    if (!isShared) return folder;
    return inside.filter(resultAt).map((item) => folder + resultAt(item));
  });
  const distinct = [...new Set(found)];
  return distinct.filter((path) => !distinct.some((above) => above !== path && isIn(path, above)));
}

/**
 * @param {string} path
 * @param {string} result As `resultsAmong` gives it.
 */
export const isIn = (path, result) =>
  result.endsWith("/") ? path.startsWith(result) : path === result;
