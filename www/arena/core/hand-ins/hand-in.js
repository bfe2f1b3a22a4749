// From one student's files to an entrant.

import { base64Of } from "../../../common/base64.js";
import { decode_text } from "../../../engine.js";
import { problemIn } from "../../../texts/problem.js";
import { Fault } from "../fault.js";
import { baseName, candidatesIn, languageOf, stem } from "./languages.js";
import { isLitter } from "./litter.js";
import { engineFilesIn, isStarterInKit, usesKit, withoutStarters } from "./ours.js";
import { checkSize, isZip, SIZES, unzip } from "./zip.js";

/** @import { Entrant } from "../plan.js" */
/** @import { Files } from "./languages.js" */
/** @import { Item } from "./zip.js" */

/** No bot needs these, unless it is started by a `run` of its own. */
const BALLAST =
  /(^|\/)target\/|\.(pdf|docx?|odt|pptx?|png|jpe?g|mp4|mov|class|jar|o|obj|exe|pdb)$/i;
/** This goes too, if the hand-in would otherwise be too large. */
const BUILD_OUTPUT =
  /(^|\/)(x64|x86|Debug|Release|build|out|bin|obj|dist|packages|ipch)\/|\.(ilk|idb|i?pch|lib|a|so|dll|db)$/i;
export const DEEPEST_ZIP = 2;

/**
 * One bot, made of all these files. A JavaScript bot has `source`. One that has to be built, or whose
 * main file has to be found by trying, has `files`. What is no bot has an `error`.
 * @param {string} name
 * @param {Item[]} items
 * @param {{ name: string, items: Item[] }} [unpacked] All that its course has come to so far.
 * @returns {Promise<Entrant>}
 */
export async function entrantOf(name, items, unpacked = { name, items: [] }) {
  /** @type {Awaited<ReturnType<typeof contentOf>>} */
  let content;
  try {
    content = await contentOf(name, items, unpacked.items);
  } catch (error) {
    // One student's mistake must not keep the whole course out.
    const { reason = "", message } = problemIn(error);
    if (!/^(zip_|hand_ins_too_large)/.test(reason)) throw error;
    return { name, ...failed("unreadable", message) };
  }
  checkSize(unpacked.name, unpacked.items);
  const { files, notes } = content;
  return { name, ...(notes[0] && { notes }), ...botIn(files, items) };
}

/**
 * @param {string} diagnosis
 * @param {string} detail
 */
const failed = (diagnosis, detail) => ({
  error: Fault.diagnosed("load", diagnosis, detail).failure,
});

/**
 * @param {Files} files
 * @param {Item[]} items As they were handed in.
 * @returns {Partial<Entrant>}
 */
function botIn(files, items) {
  const sources = Object.keys(files).filter(languageOf);
  const [first, another] = candidatesIn(files);
  const names = items.filter(({ isKit }) => !isKit).map(({ path }) => baseName(path));
  if (!sources[0]) return failed("no_source", names.join(", "));
  if (!first) return failed("no_main", sources.join(", "));
  if (first.language !== "JavaScript") return { files };
  const source = files[first.main];
  if (typeof source !== "string") return failed("no_text", first.main);
  return another ? { source, files } : { source, ...first };
}

/**
 * The files that the bot may need, and what the teacher should know about all of them.
 * @param {string} name
 * @param {Item[]} items
 * @param {Item[]} unpacked Gets those that are kept.
 */
async function contentOf(name, items, unpacked) {
  /** @type {Error[]} */
  const unopened = [];
  const all = await withZipsOpened(items, DEEPEST_ZIP, unopened);
  const own = tidy(all).filter((item) => !isZip(item));
  if (unopened[0] && !own.some(({ path }) => languageOf(path))) throw unopened[0];
  const keep = async (/** @type {Item[]} */ chosen) => {
    const needed = neededOf(unwrapped(chosen));
    checkSize(name, needed, SIZES.handIn);
    return { needed, files: await filesOf(needed) };
  };
  let { needed, files } = await keep(own);
  const kit = all.filter(({ isKit }) => isKit).map((item) => ({ ...item, isKit: false }));
  if (kit[0] && usesKit(files)) ({ needed, files } = await keep(tidy([...own, ...kit])));
  unpacked.push(...needed);

  const engines = await engineFilesIn(all, DEEPEST_ZIP);
  const kept = engines.find(({ read }) => needed.some((item) => item.read === read));
  const engine = kept ?? engines[0];
  /** @type {import("../plan.js").Note[]} */
  const notes = unopened.map(({ message }) => ({ note: "unopened", why: message }));
  if (engine)
    notes.push({ note: kept ? "engine" : "engine_left_out", file: baseName(engine.path) });
  return { files: withoutStarters(files, await filesOf(all.filter(isStarterInKit))), notes };
}

/** @param {Item[]} items */
function neededOf(items) {
  const hasRun = items.some(({ path }) => languageOf(path) === "run");
  const needed = items.filter(({ path }) => hasRun || !BALLAST.test(path));
  const fits = needed.reduce((sum, { size }) => sum + size, 0) <= SIZES.handIn;
  return needed.filter(({ path }) => fits || languageOf(path) || !BUILD_OUTPUT.test(path));
}

/**
 * Without litter, in one order on every system, and without the `.txt` that some editors add.
 * @param {Item[]} items
 */
export function tidy(items) {
  const mended = (/** @type {string} */ path) => {
    const bare = path.replace(/\.txt$/i, "");
    return (/\.\w+$/.test(bare) && languageOf(bare) ? bare : path).normalize();
  };
  return items
    .filter((item) => !isLitter(item) && !item.isLink)
    .map((item) => ({ ...item, path: mended(item.path) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/**
 * The folders that all these paths are in, with the last slash.
 * @param {string[]} paths
 */
export function commonFolder([first = "", ...others]) {
  const folders = [...first.matchAll(/\//g)].map(({ index }) => first.slice(0, index + 1));
  return folders.findLast((folder) => others.every((path) => path.startsWith(folder))) ?? "";
}

/** @param {Item[]} items */
function unwrapped(items) {
  const { length } = commonFolder(items.map(({ path }) => path));
  return items.map((item) => ({ ...item, path: item.path.slice(length) }));
}

/**
 * @param {Item[]} items
 * @param {number} depth
 * @param {Error[]} unopened Gets the reason for each zip that cannot be opened.
 * @returns {Promise<Item[]>}
 */
async function withZipsOpened(items, depth, unopened) {
  const opened = [];
  for (const item of items) {
    if (!isZip(item) || isLitter(item) || item.isLink || depth === 0) {
      opened.push(item);
      continue;
    }
    const entries = await unzip(item).catch((error) => {
      if (!/^zip_/.test(error.reason)) throw error;
      unopened.push(error);
      return [];
    });
    const inner = await withZipsOpened(entries, depth - 1, unopened);
    const folder = `${item.path.slice(0, -baseName(item.path).length)}${stem(item.path)}`;
    for (const each of inner) opened.push({ ...each, path: `${folder}/${each.path}` });
    checkSize(baseName(item.path), opened);
  }
  return opened;
}

/**
 * Source becomes plain text, whatever its encoding and line ends. All else stays as it is.
 * @param {Item[]} items
 * @returns {Promise<Files>}
 */
export async function filesOf(items) {
  const entries = [];
  for (const { path, read } of items) {
    const bytes = await read();
    const isSource = languageOf(path) || /\.(h|hpp|toml)$/i.test(path);
    entries.push([path, (isSource ? textIn(bytes) : undefined) ?? { base64: base64Of(bytes) }]);
  }
  return Object.fromEntries(entries);
}

/** @param {Uint8Array} bytes */
export function textIn(bytes) {
  try {
    return decode_text(bytes);
  } catch {
    return undefined;
  }
}
