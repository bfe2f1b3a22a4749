// What of ours has come along in a hand-in: an engine, or the rest of the kit.

import { base64Of } from "../../../common/base64.js";
import { baseName, codeOf, foldersAbove, isOurModule, languageOf } from "./languages.js";
import { withLitterMarked } from "./litter.js";
import { SIZES, unzip } from "./zip.js";

/** @import { Files } from "./languages.js" */
/** @import { Item } from "./zip.js" */

/** No engine is smaller, even packed. */
const LEAST_ENGINE_BYTES = 30_000;
/** Every engine names its glue some forty times, each time after the length of that name. */
const GLUE = "\x12./spieltisch_bg.js";
/** Base64 spells it in one of three ways, whose ends depend on what is around it. */
const IN_BASE64 = [0, 1, 2].map((shift) =>
  base64Of(new TextEncoder().encode(" ".repeat(shift) + GLUE)).slice(4, -4),
);

/**
 * The files that are an engine or hold one, whatever they are called.
 * @param {Item[]} items
 * @param {number} depth How many zips within each other are opened.
 * @param {{ bytes: number }} [left] How much may still be read.
 */
export async function engineFilesIn(items, depth, left = { bytes: SIZES.bytes }) {
  /** @type {Item[]} */
  const found = [];
  for (const item of items.toSorted((a, b) => a.size - b.size)) {
    if (item.size < LEAST_ENGINE_BYTES || item.size > left.bytes) continue;
    left.bytes -= item.size;
    try {
      const text = new TextDecoder().decode(await item.read());
      const inner = depth > 0 && text.startsWith("PK") ? withLitterMarked(await unzip(item)) : [];
      const [packed] = await engineFilesIn(inner, depth - 1, left);
      if (packed || [GLUE, ...IN_BASE64].some((sign) => text.includes(sign))) found.push(item);
    } catch {
      // What cannot be read is reported where it is needed.
    }
  }
  return found;
}

/**
 * Whether the student's own code reaches into the folders of the kit.
 * @param {Files} own
 */
export function usesKit(own) {
  return Object.values(own).some((file) =>
    /\bspieltisch(_bg|["']|[\\/]+(cli|www)\b)|\bsite[\\/]+pkg\b/.test(codeOf(file)),
  );
}

/** @param {Item} item */
export function isStarterInKit({ path, size, isKit }) {
  return isKit && size < LEAST_ENGINE_BYTES && /(^|\/)examples\/bots\/bot\.\w+$/i.test(path);
}

/**
 * Without the kit's starters that were neither changed nor used, unless there is no other source.
 * @param {Files} files
 * @param {Files} originals As the kit's program keeps them.
 * @returns {Files}
 */
export function withoutStarters(files, originals) {
  // The line that says how to try a starter differs from copy to copy.
  const essence = (/** @type {Files[string] | undefined} */ file) =>
    codeOf(file).replace(/^#.*\b(spieltisch match|play\.mjs) .*|\s/gm, "");
  const starters = new Map(Object.entries(originals).map(([path, file]) => [baseName(path), file]));
  const isUnchanged = (/** @type {string} */ path) =>
    starters.has(baseName(path))
      ? essence(files[path]) === essence(starters.get(baseName(path)))
      : starters.size > 0 && isOurModule(files, path);
  const own = Object.keys(files).filter((path) => languageOf(path) && !isUnchanged(path));
  if (own.length === 0) return files;
  const USE = /\bBot\.(?!java)|\bextends Bot\b|\b(import|from) bot\b|\binclude *"bot\./;
  const isUsed = (/** @type {string} */ starter) =>
    own.some(
      (path) =>
        languageOf(path) === "run" ||
        (starters.has(baseName(starter)) &&
          languageOf(path) === languageOf(starter) &&
          foldersAbove(path)[0] === foldersAbove(starter)[0] &&
          USE.test(codeOf(files[path]))),
    );
  return Object.fromEntries(
    Object.entries(files).filter(([path]) => !isUnchanged(path) || isUsed(path)),
  );
}
