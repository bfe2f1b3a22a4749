// The arena's bots and tournaments, in IndexedDB: a course's records outgrow localStorage.
// Without storage, all goes on in memory.

import { report, SITE } from "./storage.js";

/** @typedef {"bots" | "tournament" | "batches"} Shelf */
/** @typedef {Partial<Record<Shelf, [key: IDBValidKey, value: unknown][]>>} Contents */

const VERSION = 1;
/** @type {Shelf[]} */
const SHELVES = ["bots", "tournament", "batches"];

/** The first release kept one database for all copies of the site on an origin. */
const SHARED_NAME = "spieltisch-arena";
export const DATABASE = SHARED_NAME + SITE;

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * @param {string} name
 * @param {Contents} [contents] What a new database starts with. Without it, none is made.
 * @returns {Promise<IDBDatabase>}
 */
function open(name, contents) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, VERSION);
    request.onupgradeneeded = () => {
      if (!contents) return request.transaction?.abort();
      for (const shelf of SHELVES) {
        const store = request.result.createObjectStore(shelf);
        for (const [key, value] of contents[shelf] ?? []) store.put(value, key);
      }
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
  });
}

async function create() {
  const shared = await open(SHARED_NAME).catch(() => undefined);
  const contents = shared ? await contentsOf(shared) : {};
  shared?.close();
  return open(DATABASE, contents);
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) =>
    Object.assign(transaction, { oncomplete: resolve, onabort: reject }),
  );
}

/**
 * @param {IDBDatabase} database
 * @returns {Promise<Contents>}
 */
async function contentsOf(database) {
  const transaction = database.transaction(SHELVES);
  const stores = SHELVES.map((shelf) => transaction.objectStore(shelf));
  const requests = stores.map((store) => ({
    shelf: store.name,
    keys: store.getAllKeys(),
    values: store.getAll(),
  }));
  await completion(transaction);
  return Object.fromEntries(
    requests.map(({ shelf, keys, values }) => [
      shelf,
      keys.result.map((key, index) => [key, values.result[index]]),
    ]),
  );
}

/**
 * Tries twice, since a phone closes the database of a page in the background.
 * @template T
 * @param {(database: IDBDatabase) => Promise<T>} use
 * @returns {Promise<T | undefined>}
 */
async function attempt(use) {
  for (let tries = 0; tries < 2; tries++) {
    try {
      opening ??= open(DATABASE).catch(create);
      return await use(await opening);
    } catch {
      opening = undefined;
    }
  }
  report("full");
  return undefined;
}

/**
 * @template T
 * @param {Shelf} shelf
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 */
function transact(shelf, mode, use) {
  return attempt(async (database) => {
    const transaction = database.transaction(shelf, mode);
    const request = use(transaction.objectStore(shelf));
    await completion(transaction);
    return request.result;
  });
}

/** All shelves, or undefined if they cannot be read. */
export const everything = () => attempt(contentsOf);

/**
 * All on a shelf that `isWhole` accepts. The rest is reported and left alone.
 * @template T
 * @param {Shelf} shelf
 * @param {(value: T) => unknown} isWhole
 * @param {IDBValidKey | IDBKeyRange} [keys]
 * @returns {Promise<T[]>}
 */
export async function getAll(shelf, isWhole, keys) {
  const all = (await transact(shelf, "readonly", (store) => store.getAll(keys))) ?? [];
  const whole = all.filter((value) => {
    try {
      return isWhole(value);
    } catch {
      return false;
    }
  });
  if (whole.length < all.length) report("damaged");
  return whole;
}

/**
 * @param {Shelf} shelf
 * @param {unknown} value
 */
export function keyOf(shelf, value) {
  const { id, tournament, index } = Object(value);
  return shelf === "batches" ? `${tournament}/${index}` : `${id}`;
}

/** @param {string} tournament */
export const batchesOf = (tournament) => IDBKeyRange.bound(`${tournament}/`, `${tournament}/a`);

/**
 * Resolves to undefined if it was not stored.
 * @type {(shelf: Shelf, value: object) => Promise<unknown>}
 */
export const put = (shelf, value) =>
  transact(shelf, "readwrite", (store) => store.put(value, keyOf(shelf, value)));

/**
 * Stores what `decide` makes of the value that is there, with no other tab's write in between.
 * @param {Shelf} shelf
 * @param {string} key
 * @param {(stored: unknown) => object} decide
 */
export function replace(shelf, key, decide) {
  return transact(shelf, "readwrite", (store) => {
    const request = store.get(key);
    request.onsuccess = () => {
      const value = decide(request.result);
      store.put(value, keyOf(shelf, value));
    };
    return request;
  });
}

/** @type {(shelf: Shelf, keys: IDBValidKey | IDBKeyRange) => Promise<unknown>} */
export const remove = (shelf, keys) => transact(shelf, "readwrite", (store) => store.delete(keys));

/** The first release had room for one tournament: under `current`, its batches under their numbers. */
export function moveOldTournament() {
  return attempt((database) => {
    const transaction = database.transaction(SHELVES, "readwrite");
    /** @type {(shelf: Shelf, keys: IDBValidKey | IDBKeyRange) => void} */
    const move = (shelf, keys) => {
      const store = transaction.objectStore(shelf);
      const request = store.getAll(keys);
      request.onsuccess = () => {
        store.delete(keys);
        for (const value of request.result) store.put(value, keyOf(shelf, value));
      };
    };
    move("tournament", "current");
    move("batches", IDBKeyRange.upperBound(Infinity));
    return completion(transaction);
  });
}
