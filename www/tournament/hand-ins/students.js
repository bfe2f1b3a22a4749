// From a zip or a folder, as a learning platform exports it, to one entrant for each student.

import { base64Of } from "../../common/base64.js";
import { freeName } from "../../common/names.js";
import { decode_text } from "../../engine.js";
import { Fault } from "../fault.js";
import { baseName, isUsualName, languageOf, mainOf, mainsIn, stem } from "./languages.js";
import { checkSize, LITTER, SIZES, unzip } from "./unzip.js";

/** @import { Entrant } from "../plan.js" */
/** @import { Files } from "./languages.js" */
/** @import { Item } from "./unzip.js" */

/** Moodle's name for a student's folder, or the start of the name of each of their files. */
const SUBMISSION = /(?:^|\/)([^/]+)_(\d+)_assignsubmission_[a-z]+_?\/?(.*)$/;
/** No bot needs these, unless it is started by a `run` of its own. */
const BALLAST =
  /(^|\/)target\/|\.(pdf|docx?|odt|pptx?|png|jpe?g|mp4|mov|class|jar|o|obj|exe|pdb)$/i;
/** The folders of one project, which are no students. */
const PROJECT_FOLDER = /^(src|source|lib|include|bin|build|out|examples?|old|backup)$/i;
const DEEPEST_ZIP = 2;

/** @param {{ path: string }} item */
export const isZip = ({ path }) => /\.zip$/i.test(path);

/** @param {string} path */
export const isSubmission = (path) => SUBMISSION.test(path);

/**
 * The entrants in a zip or a folder: each student's, or one if it holds a single bot. A JavaScript
 * bot has `source`, any other has `files`, and what is no bot has a `flaw`.
 * @param {string} name Of the zip or folder.
 * @param {Item[]} all
 * @returns {Promise<Entrant[]>}
 */
export async function entrantsIn(name, all) {
  let items = tidy(all);
  checkSize(name, items);
  for (let depth = 0; depth < DEEPEST_ZIP; depth++) {
    const [only, another] = items;
    if (only && !another && isZip(only) && !isSubmission(only.path))
      items = tidy(await unzip(only));
  }
  const unpacked = { name, items: /** @type {Item[]} */ ([]) };
  const isExport = items.some(({ path }) => isSubmission(path));
  const groups = isExport ? bySubmission(items) : byTopLevel(unwrapped(items));
  if (!isExport && !(await areStudents(groups))) return [await entrantOf(name, items, unpacked)];
  /** @type {Entrant[]} */
  const entrants = [];
  for (const group of groups.sort((a, b) => a.name.localeCompare(b.name, "en")))
    entrants.push(await entrantOf(freeName(group.name, entrants), group.items, unpacked));
  return entrants;
}

/**
 * One bot, made of all these files.
 * @param {string} name
 * @param {Item[]} items
 * @param {{ name: string, items: Item[] }} [unpacked] All that its course has come to so far.
 * @returns {Promise<Entrant>}
 */
export async function entrantOf(name, items, unpacked = { name, items: [] }) {
  /** @type {Files} */
  let files;
  const tidied = tidy(items);
  const paths = tidied.map(({ path }) => baseName(path));
  try {
    const opened = unwrapped(await withZipsOpened(tidied, DEEPEST_ZIP));
    const hasRun = opened.some(({ path }) => languageOf(path) === "run");
    const needed = opened.filter(({ path }) => hasRun || !BALLAST.test(path));
    checkSize(name, needed, SIZES.handIn);
    unpacked.items.push(...needed);
    files = await filesOf(needed);
  } catch (error) {
    // One student's mistake must not keep the whole course out.
    const { reason, message } = Object(error);
    if (!/^(zip_|hand_ins_too_large)/.test(reason)) throw error;
    return { name, flaw: Fault.diagnosed("load", "unreadable", message).failure };
  }
  checkSize(unpacked.name, unpacked.items);
  try {
    if (!Object.keys(files).some(languageOf))
      throw Fault.diagnosed("load", "no_source", paths.join(", "));
    const { main, language } = mainOf(files);
    if (language !== "JavaScript") return { name, files };
    const source = files[main];
    if (typeof source === "string") return { name, source };
    throw Fault.diagnosed("load", "no_text", main);
  } catch (error) {
    if (error instanceof Fault) return { name, flaw: error.failure };
    throw error;
  }
}

/**
 * Without litter, in one order on every system, and without the `.txt` that some editors add.
 * @param {Item[]} items
 */
function tidy(items) {
  const mended = (/** @type {string} */ path) => {
    const bare = path.replace(/\.txt$/i, "");
    return (/\.\w+$/.test(bare) && languageOf(bare) ? bare : path).normalize();
  };
  return items
    .filter(({ path }) => !path.split("/").some((part) => LITTER.test(part)))
    .map((item) => ({ ...item, path: mended(item.path) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/**
 * Without the folders that all of them are in.
 * @param {Item[]} items
 * @returns {Item[]}
 */
function unwrapped(items) {
  const [folder = ""] = /^[^/]*\//.exec(items[0]?.path ?? "") ?? [];
  if (!folder || !items.every(({ path }) => path.startsWith(folder))) return items;
  return unwrapped(items.map((item) => ({ ...item, path: item.path.slice(folder.length) })));
}

/** @typedef {{ name: string, items: Item[] }} Group */

/**
 * @param {Item[]} items
 * @param {(item: Item) => { key: string, name: string, path: string } | undefined} place
 */
function grouped(items, place) {
  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const item of items) {
    const { key, name = "", path = "" } = place(item) ?? {};
    if (key === undefined) continue;
    if (!groups.has(key)) groups.set(key, { name, items: [] });
    groups.get(key)?.items.push({ ...item, path });
  }
  return groups;
}

/** @param {Item[]} items */
function bySubmission(items) {
  const groups = grouped(items, (item) => {
    const [, name, number, path] = SUBMISSION.exec(item.path) ?? [];
    return name && path ? { key: `${name} (${number})`, name, path } : undefined;
  });
  const names = [...groups.values()].map(({ name }) => name);
  // Two students of one name are told apart by their numbers.
  return [...groups].map(([key, { name, items: own }]) => ({
    name: names.indexOf(name) === names.lastIndexOf(name) ? name : key,
    items: own,
  }));
}

/**
 * A group for each folder, zip and source file.
 * @param {Item[]} items
 */
function byTopLevel(items) {
  const groups = grouped(items, (item) => {
    const [key = "", inside] = item.path.split("/");
    if (inside === undefined && !languageOf(key) && !isZip(item)) return undefined;
    return { key, name: inside === undefined ? stem(key) : key, path: item.path };
  });
  return [...groups.values()];
}

/**
 * Whether these are several bots, and not the parts of one.
 * @param {Group[]} groups
 */
async function areStudents(groups) {
  const loose = groups.flatMap(({ items }) => items).filter(({ path }) => !path.includes("/"));
  const isProject = groups.some(({ name }) => PROJECT_FOLDER.test(name));
  if (isProject || loose.some((item) => !isZip(item) && isUsualName(item.path))) return false;
  const sources = (/** @type {Item[]} */ items) => items.filter(({ path }) => languageOf(path));
  // Loose files may import each other, so they are judged together. A script is a bot by itself.
  const mains = mainsIn(await filesOf(sources(loose)));
  let bots = loose.filter(
    ({ path }) => mains.includes(path) || languageOf(path) === "JavaScript",
  ).length;
  for (const { items } of groups) {
    const inside = items.filter((item) => !loose.includes(item));
    if (items.some(isZip) || mainsIn(await filesOf(sources(inside))).length > 0) bots += 1;
    if (bots > 1) break;
  }
  return bots > 1;
}

/**
 * @param {Item[]} items
 * @param {number} depth
 * @returns {Promise<Item[]>}
 */
async function withZipsOpened(items, depth) {
  const opened = [];
  for (const item of items) {
    if (!isZip(item)) opened.push(item);
    if (!isZip(item) || depth === 0) continue;
    const inner = await withZipsOpened(tidy(await unzip(item, SIZES.handIn)), depth - 1);
    const folder = `${item.path.slice(0, -baseName(item.path).length)}${stem(item.path)}`;
    opened.push(...inner.map((each) => ({ ...each, path: `${folder}/${each.path}` })));
    checkSize(baseName(item.path), opened, SIZES.bytes);
  }
  return opened;
}

/**
 * Source becomes plain text, whatever its encoding and line ends. All else stays as it is.
 * @param {Item[]} items
 * @returns {Promise<Files>}
 */
async function filesOf(items) {
  const entries = [];
  for (const { path, read } of items) {
    const bytes = await read();
    const isSource = languageOf(path) || /\.(h|hpp|toml)$/i.test(path);
    entries.push([path, (isSource ? textIn(bytes) : undefined) ?? { base64: base64Of(bytes) }]);
  }
  return Object.fromEntries(entries);
}

/** @param {Uint8Array} bytes */
function textIn(bytes) {
  try {
    return decode_text(bytes);
  } catch {
    return undefined;
  }
}
