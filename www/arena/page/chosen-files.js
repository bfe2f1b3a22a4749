// The files that were dropped on the page or chosen, each with its path.

import { bulkAmong, isLitter } from "../core/hand-ins/litter.js";
import { SIZES } from "../core/hand-ins/zip.js";

/** @typedef {{ path: string, file: File }} Chosen */

/**
 * @param {FileSystemEntry} entry
 * @returns {entry is FileSystemFileEntry}
 */
const isFile = (entry) => entry.isFile;
/**
 * @param {FileSystemEntry} entry
 * @returns {entry is FileSystemDirectoryEntry}
 */
const isFolder = (entry) => entry.isDirectory;

/**
 * The files of a drop, with those in its folders.
 * @param {DataTransfer} transfer
 */
export async function filesIn({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files].map(chosen);
  /** @type {Chosen[]} */
  const found = [];
  for (const entry of entries) {
    // Litter is only searched for an engine, which is not worth a refusal.
    const most = isLitter({ path: entry.fullPath }) ? SIZES.files : SIZES.listed;
    if (found.length > most) continue;
    if (isFile(entry)) {
      const file = await new Promise(entry.file.bind(entry));
      found.push({ path: entry.fullPath.slice(1), file });
    } else if (isFolder(entry)) {
      const reader = entry.createReader();
      const next = () => new Promise(reader.readEntries.bind(reader));
      /** @type {FileSystemEntry[]} */
      const inside = [];
      for (let more = await next(); more.length > 0; more = await next()) inside.push(...more);
      const bulkOf = bulkAmong(inside.map(({ fullPath }) => fullPath));
      entries.push(...inside.filter(({ fullPath }) => bulkOf(fullPath) === undefined));
    }
  }
  return found;
}

/** @param {File} file */
export const chosen = (file) => ({ path: file.webkitRelativePath || file.name, file });

/**
 * @param {Chosen} given
 * @returns {import("../core/hand-ins/zip.js").Item}
 */
export function itemOf({ path, file }) {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}
