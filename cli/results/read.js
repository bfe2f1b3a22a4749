// Opens a tournament.json without holding its games.

import { readFileSync, statSync } from "node:fs";
import {
  GAMES_LINE,
  isGameOf,
  jsonIn,
  MOST_FILE_BYTES,
  resultsIn,
  wrongField,
} from "../../www/arena/core/results/file.js";
import { arenaProblem } from "../../www/arena/core/texts/index.js";
import { linesIn } from "./lines.js";

/** @import { PlayedGame } from "../../www/arena/core/play.js" */

/** @typedef {Omit<import("../../www/arena/core/results/file.js").Results, "games"> & { games: Iterable<PlayedGame> & { length: number } }} ResultsFile */

/**
 * @param {string} file
 * @returns {ResultsFile} Its games are read anew for each loop over them.
 */
export function readResults(file) {
  const results = headIn(file);
  if (!results) {
    // Its games do not stand one on each line, as when another program has saved it.
    if (statSync(file).size > MOST_FILE_BYTES) throw arenaProblem("results_too_large");
    return resultsIn(new TextDecoder().decode(readFileSync(file)));
  }
  const { plan } = results;
  function* games() {
    let hasBegun = false;
    let number = 0;
    for (const [bytes] of linesIn(file)) {
      const line = `${bytes}`.trimEnd();
      if (!hasBegun) {
        hasBegun = line === GAMES_LINE;
        continue;
      }
      if (line === "]}") return;
      const game = jsonIn(line.replace(/,$/, ""));
      if (game === undefined) break;
      if (!isGameOf(game, plan)) throw wrongField(`games.${number}`);
      yield game;
      number += 1;
    }
    throw arenaProblem("not_results");
  }
  let length = 0;
  for (const _ of games()) length += 1;
  return { ...results, games: { length, [Symbol.iterator]: games } };
}

/**
 * The plan of the results in that file, if there are any that can be read.
 * @param {string} file
 */
export function planIn(file) {
  try {
    return (headIn(file) ?? readResults(file)).plan;
  } catch {
    return undefined;
  }
}

/**
 * The results without their games, if they follow one on each line.
 * @param {string} file
 */
function headIn(file) {
  /** @type {string[]} */
  const lines = [];
  let hasBegun = false;
  for (const [bytes, place] of linesIn(file)) {
    if (place + bytes.length > MOST_FILE_BYTES) return undefined;
    const line = `${bytes}`.trimEnd();
    if (hasBegun && line.length < 2) return undefined;
    if (hasBegun) return resultsIn(`${lines.join("\n").replace(/^\ufeff/, "")}"games": []}`);
    // An indented file need not be read further.
    if (line === `  ${GAMES_LINE}`) return undefined;
    hasBegun = line === GAMES_LINE;
    if (!hasBegun) lines.push(line);
  }
  return undefined;
}
