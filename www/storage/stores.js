// The layout of the arena's database. This much is known without the library that opens it.

import { isObject, SITE } from "./local.js";

/** @typedef {"bots" | "tournament" | "batches"} StoreName */
/** @typedef {Partial<Record<StoreName, [key: IDBValidKey, value: unknown][]>>} Contents */

export const DATABASE = `spieltisch-arena${SITE}`;

/** @type {StoreName[]} */
export const STORES = ["bots", "tournament", "batches"];

/**
 * @param {StoreName} name
 * @param {unknown} value
 */
export function keyOf(name, value) {
  const { id, tournament, index } = isObject(value) ? value : {};
  return name === "batches" ? `${tournament}/${index}` : `${id}`;
}

/**
 * What a tournament's batches name as theirs.
 * @param {{ id: string, revision?: string }} tournament
 */
export const gamesKeyOf = ({ id, revision }) => (revision ? `${id}.${revision}` : id);

/** @param {string} name Opening a database would make it. */
export async function hasDatabase(name) {
  const all = await indexedDB.databases();
  return all.some((database) => database.name === name);
}
