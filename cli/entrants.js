// From the words of a command line to entrants.

import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { languageOf, stem } from "../www/arena/core/hand-ins/languages.js";
import { bulkAmong, bulkAt, isLitter } from "../www/arena/core/hand-ins/litter.js";
import { isPlaced, readExport } from "../www/arena/core/hand-ins/students.js";
import { checkSize, isZip, SIZES, unzip } from "../www/arena/core/hand-ins/zip.js";
import { infoOf } from "../www/engine/games.js";
import { fail } from "./shell.js";

/** @import { Item } from "../www/arena/core/hand-ins/zip.js" */

/**
 * A built-in's name wins over a file's. `./name` means the file.
 * @param {string} word
 * @param {import("../www/engine/types.js").GameId} game
 * @param {object} how
 * @param {string} [how.layout] That of a zip or folder, if it is not to be worked out.
 * @param {string} [how.out] The folder of the results, which is no part of any hand-in.
 * @returns {Promise<import("../www/arena/core/hand-ins/students.js").Reading & { isPlain?: boolean }>}
 *   A plain one could be read in no other way.
 */
export async function entrantsNamed(word, game, { layout, out }) {
  const { bots } = infoOf(game);
  if (bots.some((bot) => bot === word))
    return { layout: "one", entrants: [{ name: word, bot: word }], skipped: {}, isPlain: true };
  const found = statSync(word, { throwIfNoEntry: false });
  if (!found)
    fail(`"${word}" is no file or folder, and none of the built-ins: ${bots.join(", ")}.`);
  const path = resolve(word);
  if (found.isDirectory() || basename(path) === "run") {
    const folder = found.isDirectory() ? path : dirname(path);
    const items = itemsIn(folder, out && resolve(out));
    if (items.length === 0) fail(`The folder ${word} is empty.`);
    return readExport(basename(folder), items, found.isDirectory() ? layout : "one");
  }
  const item = itemAt(path, basename(path));
  if (isZip(item) && !(await isPlaced(item)))
    return readExport(stem(item.path), await unzip(item), layout);
  if (!isZip(item) && !languageOf(item.path.replace(/\.txt$/i, "")))
    fail(`${word} is no zip, and no source in JavaScript, Python, Java, C, C++ or Rust.`);
  return { ...(await readExport(stem(item.path), [item])), isPlain: true };
}

/**
 * One bot for each word, as `match` and `compare` take them.
 * @param {string[]} words
 * @param {import("../www/engine/types.js").GameId} game
 * @param {string} [out]
 */
export async function botsNamed(words, game, out) {
  const bots = [];
  for (const word of words)
    bots.push(...(await entrantsNamed(word, game, { layout: "one", out })).entrants);
  return bots;
}

/**
 * @param {string} file
 * @param {string} path
 * @returns {Item}
 */
function itemAt(file, path) {
  return { path, size: statSync(file).size, read: () => readFile(file) };
}

/** @param {string} folder */
function isReadable(folder) {
  try {
    accessSync(folder, constants.R_OK | constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} top
 * @param {string | undefined} out
 */
function itemsIn(top, out) {
  /** @type {Item[]} */
  const items = [];
  const folders = [""];
  for (const folder of folders) {
    // Litter is only searched for an engine, which is not worth a failure.
    const isOptional = isLitter({ path: folder });
    if (isOptional && (items.length > SIZES.files || !isReadable(join(top, folder)))) continue;
    const entries = readdirSync(join(top, folder), { withFileTypes: true });
    const bulkOf = bulkAmong(entries.map(({ name }) => folder + name));
    for (const entry of entries) {
      const path = folder + entry.name;
      if (join(top, path) === out) continue;
      const bulk = bulkOf(path);
      // These are listed, so that they can be accounted for, but not looked into.
      if (bulk !== undefined) items.push(bulkAt(bulk));
      else if (entry.isSymbolicLink())
        items.push({ path, size: 0, isLink: true, read: async () => new Uint8Array() });
      else if (entry.isDirectory()) folders.push(`${path}/`);
      else if (entry.isFile()) items.push(itemAt(join(top, path), path));
    }
    if (items.length > SIZES.listed) checkSize(basename(top), items);
  }
  return items;
}
