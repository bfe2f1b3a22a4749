// What lies among a student's files and is not their work.

/** @import { Item } from "./zip.js" */

/** What systems and editors leave in a folder. Nothing below such a name counts. */
const LITTER =
  /^(__MACOSX|\..+|Thumbs\.db|desktop\.ini|node_modules|__pycache__|CMakeFiles|cmake-build-.*)$/i;

/** Each finds the folder that a path is bulk of. Our own package is looked at, for its engine. */
const BULK = [
  /^((?:.*?\/)?node_modules)\/(?!spieltisch\b)/,
  /^((?:.*?\/)?\.git)\//,
  /^(|.*?(?=\/))\/?lib(?:64)?\/(?:[^/]+\/)?site-packages(?:\/|$)/i,
];
/** Students put their own files into a virtual environment too, so only these parts go. */
const ENVIRONMENT_PART = /^(pyvenv\.cfg$|(bin|Scripts|include|lib64|share|etc)(\/|$))/i;
const KIT_PART = /^(package\.json$|LICENSE$|(cli|www|examples\/bots)\/)/;

/** @param {{ path?: string, isBulk?: boolean, isKit?: boolean }} item */
export function isLitter({ path = "", isBulk, isKit }) {
  return isBulk || isKit || path.split("/").some((part) => LITTER.test(part));
}

/**
 * Gives a function that finds the folder that a path lies in, among those that hold a certain file.
 * @param {string[]} paths
 * @param {RegExp} mark Matches that file's path, with the folder and its last slash as a group.
 * @param {RegExp} [part] What counts of such a folder.
 * @returns {(path: string) => string | undefined}
 */
function foldersWith(paths, mark, part = /^/) {
  const folders = new Set(paths.flatMap((path) => mark.exec(path)?.[1] ?? []));
  return (path) => {
    const ends = [0, ...[...path.matchAll(/\//g)].map(({ index }) => index + 1)];
    const end = ends.find((at) => folders.has(path.slice(0, at)) && part.test(path.slice(at)));
    return end === undefined ? undefined : path.slice(0, end).replace(/\/$/, "");
  };
}

/**
 * Bulk is what Git and package managers fill with thousands of files. It is never looked into.
 * Python's environments may have any name, and are known by a file in them.
 * @param {string[]} paths All, or only those of one folder's entries.
 * @returns {(path: string) => string | undefined} Gives the folder that a path is bulk of.
 */
export function bulkAmong(paths) {
  const conda = foldersWith(paths, /^(|.*\/)conda-meta(\/|$)/);
  const virtual = foldersWith(paths, /^(|.*\/)pyvenv\.cfg$/, ENVIRONMENT_PART);
  return (path) =>
    conda(path) ??
    virtual(path) ??
    BULK.map((pattern) => pattern.exec(path)?.[1]).find((top) => top !== undefined);
}

/**
 * @param {string[]} paths
 * @returns {(path: string) => boolean} Whether a file is of the program that came with a kit.
 */
export function kitAmong(paths) {
  const program = foldersWith(paths, /^(|.*\/)cli\/spieltisch\.js$/, KIT_PART);
  const site = foldersWith(paths, /^((?:.*\/)?site\/)pkg\/spieltisch_bg\.wasm$/);
  const beside = foldersWith(paths, /^(|.*\/)spieltisch\/cli\/spieltisch\.js$/, /^play\.mjs$/);
  return (path) => (program(path) ?? site(path) ?? beside(path)) !== undefined;
}

/**
 * Stands for a folder of bulk, so that it can still be accounted for.
 * @param {string} path
 * @returns {Item}
 */
export function bulkAt(path) {
  return { path, size: 0, isBulk: true, read: async () => new Uint8Array() };
}

/**
 * Marks the litter that only other files give away, and leaves one item for each folder of bulk.
 * @param {Item[]} items
 * @returns {Item[]}
 */
export function withLitterMarked(items) {
  const paths = items.map(({ path }) => path);
  const bulkOf = bulkAmong(paths);
  const isKit = kitAmong(paths);
  const marked = [];
  /** @type {Set<string>} */
  const bulk = new Set();
  for (const item of items) {
    const folder = item.isBulk ? item.path : bulkOf(item.path);
    if (folder === undefined) marked.push(isKit(item.path) ? { ...item, isKit: true } : item);
    else if (folder) bulk.add(folder);
  }
  return [...marked, ...[...bulk].map(bulkAt)];
}
