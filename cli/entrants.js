// From the words of a command line to entrants.

import { readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { infoOf } from "../www/common/games.js";
import { languageOf, stem } from "../www/tournament/hand-ins/languages.js";
import { entrantOf, entrantsIn, isZip } from "../www/tournament/hand-ins/students.js";
import { checkSize, LITTER, SIZES, unzip } from "../www/tournament/hand-ins/unzip.js";
import { fail } from "./shell.js";

/** @import { Item } from "../www/tournament/hand-ins/unzip.js" */

/**
 * A built-in's name wins over a file's. `./name` means the file.
 * @param {string} word
 * @param {import("../www/engine/types.js").GameId} game
 * @param {object} how
 * @param {boolean} how.isOneBot Whether a zip or folder is one bot, whatever it looks like.
 * @param {string} [how.out] The folder of the results, which is no part of any hand-in.
 * @returns {Promise<import("../www/tournament/plan.js").Entrant[]>}
 */
export async function entrantsNamed(word, game, { isOneBot, out }) {
  const { bots } = infoOf(game);
  if (bots.some((bot) => bot === word)) return [{ name: word, bot: word }];
  const found = statSync(word, { throwIfNoEntry: false });
  if (!found)
    fail(`"${word}" is no file or folder, and none of the built-ins: ${bots.join(", ")}.`);
  const path = resolve(word);
  if (found.isDirectory() || basename(path) === "run") {
    const folder = found.isDirectory() ? path : dirname(path);
    const [name, items] = [basename(folder), itemsIn(folder, out && resolve(out))];
    if (items.length === 0) fail(`The folder ${word} is empty.`);
    return isOneBot ? [await entrantOf(name, items)] : entrantsIn(name, items);
  }
  const item = itemAt(path, basename(path));
  const name = stem(item.path);
  if (isZip(item)) {
    const items = await unzip(item);
    return isOneBot ? [await entrantOf(name, items)] : entrantsIn(name, items);
  }
  if (!languageOf(item.path.replace(/\.txt$/i, "")))
    fail(`${word} is no zip, and no source in JavaScript, Python, Java, C, C++ or Rust.`);
  return entrantsIn(name, [item]);
}

/**
 * @param {string} file
 * @param {string} path
 * @returns {Item}
 */
function itemAt(file, path) {
  return { path, size: statSync(file).size, read: () => readFile(file) };
}

/**
 * Links are left out, since they could lead anywhere.
 * @param {string} top
 * @param {string | undefined} out
 */
function itemsIn(top, out) {
  /** @type {Item[]} */
  const items = [];
  const folders = [""];
  for (const folder of folders) {
    for (const entry of readdirSync(join(top, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (LITTER.test(entry.name) || join(top, path) === out) continue;
      if (entry.isDirectory()) folders.push(`${path}/`);
      if (entry.isFile()) items.push(itemAt(join(top, path), path));
    }
    if (items.length > SIZES.files) checkSize(basename(top), items);
  }
  return items;
}
