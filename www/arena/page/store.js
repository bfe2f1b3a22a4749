// The arena's bots and its tournament, in IndexedDB: a course's records outgrow localStorage.
// Without storage, all goes on in memory.

import { reportTrouble } from "../../app/storage.js";

/** @typedef {"bots" | "tournament" | "batches"} Shelf */

const VERSION = 1;
const SHELVES = ["bots", "tournament", "batches"];

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("spieltisch-arena", VERSION);
    request.onupgradeneeded = () => {
      for (const shelf of SHELVES) request.result.createObjectStore(shelf);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opening;
}

/**
 * @template T
 * @param {Shelf} shelf
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T | undefined>}
 */
async function transact(shelf, mode, use) {
  try {
    const transaction = (await database()).transaction(shelf, mode);
    const request = use(transaction.objectStore(shelf));
    await new Promise((resolve, reject) =>
      Object.assign(transaction, { oncomplete: resolve, onabort: reject }),
    );
    return request.result;
  } catch {
    reportTrouble("storage");
    return undefined;
  }
}

/**
 * All on a shelf that `isWhole` accepts. The rest is reported and left alone.
 * @template T
 * @param {Shelf} shelf
 * @param {(value: T) => boolean} isWhole
 * @returns {Promise<T[]>}
 */
export async function getAll(shelf, isWhole) {
  const all = (await transact(shelf, "readonly", (store) => store.getAll())) ?? [];
  const whole = all.filter((value) => {
    try {
      return isWhole(value);
    } catch {
      return false;
    }
  });
  if (whole.length < all.length) reportTrouble("damaged");
  return whole;
}

/** @type {(shelf: Shelf, key: IDBValidKey, value: object) => Promise<unknown>} */
export const put = (shelf, key, value) =>
  transact(shelf, "readwrite", (store) => store.put(value, key));

/** @type {(shelf: Shelf, key: IDBValidKey) => Promise<unknown>} */
export const remove = (shelf, key) => transact(shelf, "readwrite", (store) => store.delete(key));

/** @type {(shelf: Shelf) => Promise<unknown>} */
export const clear = (shelf) => transact(shelf, "readwrite", (store) => store.clear());
