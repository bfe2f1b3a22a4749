// The browser's storage, which may be full, blocked or damaged. Play goes on in any case.

const PREFIX = "spieltisch:";
const VERSION = 1;

/** @typedef {Record<string, unknown>} Stored */

/** Gets the event `storage` when nothing can be saved, and `damaged` when something cannot be read. */
export const troubles = new EventTarget();

/** @param {"storage" | "damaged"} kind */
export function reportTrouble(kind) {
  troubles.dispatchEvent(new Event(kind));
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    reportTrouble("storage");
    return undefined;
  }
}

/**
 * What is stored under `key`. Anything unreadable is reported and left alone.
 * @param {string} key
 * @returns {Stored | undefined}
 */
export function read(key) {
  const text = attempt((storage) => storage.getItem(PREFIX + key));
  if (typeof text !== "string") return undefined;
  try {
    const { version, ...stored } = JSON.parse(text);
    if (version === VERSION) return stored;
  } catch {}
  reportTrouble("damaged");
  return undefined;
}

/** @param {string} key */
export function isUnreadable(key) {
  return typeof attempt((storage) => storage.getItem(PREFIX + key)) === "string" && !read(key);
}

/**
 * Answers whether it was stored.
 * @param {string} key
 * @param {Stored} stored
 */
export function write(key, stored) {
  const text = JSON.stringify({ version: VERSION, ...stored });
  return attempt((storage) => storage.setItem(PREFIX + key, text) ?? true) ?? false;
}

/** @param {string} key */
export function remove(key) {
  attempt((storage) => storage.removeItem(PREFIX + key));
}

/**
 * What follows `start` in each key that begins with it.
 * @param {string} start
 */
export function keysAfter(start) {
  const keys = attempt((storage) => Object.keys(storage)) ?? [];
  const matching = keys.filter((key) => key.startsWith(PREFIX + start));
  return matching.map((key) => key.slice(PREFIX.length + start.length));
}

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join("");
}
