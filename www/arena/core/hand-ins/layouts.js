// What it takes to say whose each file of an export is. `platforms/` says that for each platform.

import { commonFolder, filesOf } from "./hand-in.js";
import { hasMain, isImported, isTest, languageOf, namesLegalMoves, stem } from "./languages.js";

/** @import { Item } from "./zip.js" */

/**
 * @typedef {object} Place Where a file of an export belongs.
 * @property {string} name The student's.
 * @property {string} path Within their hand-in. It is empty for a file that the platform wrote.
 * @property {string} [id] The platform's number or login.
 * @property {string} [key] Tells students of one name apart, where there is no id.
 * @property {string} [team]
 * @property {{ name: string, id?: string }[]} [members] The team's, if they have no files of their own.
 * @property {string} [address] What the platform's upload of feedback calls the student or team.
 * @property {string} [version] Of one student's, only the last in sorted order counts.
 * @property {string} [task] What it is a version of, if not of the whole hand-in.
 * @property {"late" | "namesake"} [note]
 */

/** @typedef {(path: string) => Place | undefined} Reader */
/** @typedef {(why: string, item: { path: string }) => void} Skip Says why a file is not used. */

/**
 * Each gives a reader for an export, or nothing if that plainly has another layout.
 * @typedef {(items: Item[], name: string, skip: Skip) => Reader | undefined | Promise<Reader | undefined>} Layout
 */

/** @param {string} path Only zips are opened, but any archive is somebody's hand-in. */
export const isArchive = (path) => /\.(zip|7z|rar|tar|t?gz|bz2|xz)$/i.test(path);

/** @param {{ path: string }} item */
export const mayHoldBot = ({ path }) => Boolean(languageOf(path)) || isArchive(path);

/**
 * @template T
 * @param {T[]} all
 * @param {(each: T) => string} keyOf
 */
export function groupedBy(all, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const each of all) {
    const group = groups.get(keyOf(each)) ?? [];
    groups.set(keyOf(each), group);
    group.push(each);
  }
  return groups;
}

/**
 * The list of names that a platform puts beside all hand-ins. One further down is a student's file.
 * @param {string} name
 * @param {Item[]} items
 */
export function listAbove(name, items) {
  const bots = commonFolder(items.filter(mayHoldBot).map(({ path }) => path));
  return items.find(({ path }) => {
    const folder = commonFolder([path]);
    return path === folder + name && (bots.startsWith(folder) || !items.some(mayHoldBot));
  });
}

/**
 * The paths of those among one student's files that are a bot, and not a part of one.
 * @param {Item[]} items
 */
export async function botsAmong(items) {
  const files = await filesOf(items.filter(({ path }) => languageOf(path)));
  // Any Python file can be started.
  const starts = (/** @type {string} */ path) =>
    languageOf(path) === "Python"
      ? namesLegalMoves(files[path]) && !isImported(files, path)
      : hasMain(files, path);
  const paths = items.map(({ path }) => path);
  return new Set(paths.filter((path) => isArchive(path) || (starts(path) && !isTest(files, path))));
}

/**
 * What a student called a file, where the platform may have added to its name. Source loses the
 * addition. Data loses it only if the source asks for the file without it.
 * @param {string} given
 * @param {string} bare The name without what may be an addition.
 * @param {Item[]} own All files of that student.
 */
export async function ownName(given, bare, own) {
  if (given === bare || mayHoldBot({ path: bare }) || bare === "Cargo.toml") return bare;
  const texts = own.filter(({ path }) => languageOf(path) || /\.h(pp)?$/i.test(path));
  const code = Object.values(await filesOf(texts)).join("\n");
  const words = code.toLowerCase().split(/["'`/\\<>]/);
  const asksFor = (/** @type {string} */ name) => words.includes(name.toLowerCase());
  return !asksFor(given) && (asksFor(bare) || asksFor(stem(bare))) ? bare : given;
}

/**
 * A student for each folder, archive and source file that lie side by side.
 * @param {Item[]} items
 * @returns {Reader}
 */
export function folders(items) {
  // A list may lie beside the class's folder. But a folder beside a student's is a student's too.
  const bots = commonFolder(items.filter(mayHoldBot).map(({ path }) => path));
  const isBeside = (/** @type {Item} */ { path }) => bots.startsWith(commonFolder([path]));
  const top = commonFolder(
    items.filter((item) => mayHoldBot(item) || !isBeside(item)).map(({ path }) => path),
  );
  return (full) => {
    const [first = "", inside] = full.slice(top.length).split("/");
    if (!full.startsWith(top) || (inside === undefined && !mayHoldBot({ path: first }))) return;
    const name = inside === undefined ? stem(first.replace(/\.tar(?=\.)/i, "")) : first;
    return { name, path: full.slice(top.length), key: first };
  };
}
