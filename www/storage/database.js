// The arena's bots and tournaments, in IndexedDB: a course's records outgrow localStorage.
// Without storage, all goes on in memory.

import { report, SITE } from "./local.js";

/** @typedef {"bots" | "tournament" | "batches"} StoreName */
/** @typedef {Partial<Record<StoreName, [key: IDBValidKey, value: unknown][]>>} Contents */

const VERSION = 1;
/** @type {StoreName[]} */
const STORES = ["bots", "tournament", "batches"];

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
      for (const name of STORES) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of contents[name] ?? []) store.put(value, key);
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
  const transaction = database.transaction(STORES);
  const stores = STORES.map((name) => transaction.objectStore(name));
  const requests = stores.map((store) => ({
    name: store.name,
    keys: store.getAllKeys(),
    values: store.getAll(),
  }));
  await completion(transaction);
  return Object.fromEntries(
    requests.map(({ name, keys, values }) => [
      name,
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
 * @param {StoreName} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 */
function transact(name, mode, use) {
  return attempt(async (database) => {
    const transaction = database.transaction(name, mode);
    const request = use(transaction.objectStore(name));
    await completion(transaction);
    return request.result;
  });
}

/** All stores, or undefined if they cannot be read. */
export const everything = () => attempt(contentsOf);

/**
 * All in an object store that `isWhole` accepts. The rest is reported and left alone.
 * @template T
 * @param {StoreName} name
 * @param {(value: T) => unknown} isWhole
 * @param {IDBValidKey | IDBKeyRange} [keys]
 * @returns {Promise<T[]>}
 */
export async function getAll(name, isWhole, keys) {
  const all = (await transact(name, "readonly", (store) => store.getAll(keys))) ?? [];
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
 * @param {StoreName} name
 * @param {unknown} value
 */
export function keyOf(name, value) {
  const { id, tournament, index } = Object(value);
  return name === "batches" ? `${tournament}/${index}` : `${id}`;
}

/** @param {string} tournament */
export const batchesOf = (tournament) => IDBKeyRange.bound(`${tournament}/`, `${tournament}/a`);

/**
 * Resolves to undefined if it was not stored.
 * @type {(name: StoreName, value: object) => Promise<unknown>}
 */
export const put = (name, value) =>
  transact(name, "readwrite", (store) => store.put(value, keyOf(name, value)));

/**
 * Stores what `decide` makes of the value that is there, with no other tab's write in between.
 * @param {StoreName} name
 * @param {string} key
 * @param {(stored: unknown) => object} decide
 */
export function replace(name, key, decide) {
  return transact(name, "readwrite", (store) => {
    const request = store.get(key);
    request.onsuccess = () => {
      const value = decide(request.result);
      store.put(value, keyOf(name, value));
    };
    return request;
  });
}

/** @type {(name: StoreName, keys: IDBValidKey | IDBKeyRange) => Promise<unknown>} */
export const remove = (name, keys) => transact(name, "readwrite", (store) => store.delete(keys));

/** The first release had room for one tournament: under `current`, its batches under their numbers. */
export function moveOldTournament() {
  return attempt((database) => {
    const transaction = database.transaction(STORES, "readwrite");
    /** @type {(name: StoreName, keys: IDBValidKey | IDBKeyRange) => void} */
    const move = (name, keys) => {
      const store = transaction.objectStore(name);
      const request = store.getAll(keys);
      request.onsuccess = () => {
        store.delete(keys);
        for (const value of request.result) store.put(value, keyOf(name, value));
      };
    };
    move("tournament", "current");
    move("batches", IDBKeyRange.upperBound(Infinity));
    return completion(transaction);
  });
}
