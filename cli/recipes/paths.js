import { posix } from "node:path";
import { depthOf } from "../../www/tournament/hand-ins/languages.js";

/** No hand-in has a file of this name, since names with a leading dot are litter. */
export const BUILT = process.platform === "win32" ? "./.bot.exe" : "./.bot";

/**
 * The nearest first, and `.` last.
 * @param {string} path
 * @returns {string[]}
 */
export function foldersAbove(path) {
  const folder = posix.dirname(path);
  return folder === "." ? [folder] : [folder, ...foldersAbove(folder)];
}

/**
 * The main file, and then the others by how near they lie to it. Of two with one identity, only the nearer.
 * @param {string} main
 * @param {string[]} others
 * @param {(path: string) => string} [identity]
 */
export function nearestTo(main, others, identity = (path) => path) {
  const above = foldersAbove(main);
  const distance = (/** @type {string} */ path) =>
    above.findIndex((folder) => foldersAbove(path).includes(folder));
  const all = [
    main,
    ...others.toSorted((a, b) => distance(a) - distance(b) || depthOf(a) - depthOf(b)),
  ];
  const identities = all.map(identity);
  return all.filter((_, index) => identities.indexOf(identities[index] ?? "") === index);
}
