// The browser's storage, which may be full, blocked or damaged. Play goes on in any case.

import { placesOf } from "./migrations/keys.js";

const PREFIX = "spieltisch:";
const VERSION = 1;

/** Ends each key but that of the settings, since several copies of the site may share an origin. */
export const SITE = /^https?:/.test(globalThis.location?.protocol)
  ? `@${new URL(".", location.href).pathname}`
  : "";

/** @typedef {Record<string, unknown>} Stored */

/**
 * @param {unknown} value
 * @returns {value is Stored}
 */
export const isObject = (value) => typeof value === "object" && value !== null;

/**
 * Gets `full` when something cannot be saved, `damaged` when something cannot be read, and `change`
 * when this tab or another has written.
 */
export const storage = new EventTarget();

/** @param {"full" | "damaged" | "change"} kind */
export function report(kind) {
  storage.dispatchEvent(new Event(kind));
}

/** Begins the keys of what the arena's tabs are running. They change too often for any screen to follow. */
export const PLAYING = "playing:";

globalThis.addEventListener?.("storage", ({ key }) => {
  if (!key?.startsWith(PREFIX + PLAYING)) report("change");
});
// A page that Back brings out of the browser's cache has missed those events.
globalThis.addEventListener?.("pageshow", ({ persisted }) => persisted && report("change"));

/** @param {string} key */
const places = (key) => placesOf(PREFIX + key, key === "settings" ? "" : SITE);

/**
 * @template T
 * @param {(store: Storage) => T} use
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    report("full");
    return undefined;
  }
}

/** @param {string} key */
function textOf(key) {
  const texts = attempt((store) => places(key).map((place) => store.getItem(place)));
  return texts?.find((text) => text !== null);
}

/**
 * What is stored under `key`. Anything unreadable is reported and left alone.
 * @param {string} key
 * @returns {Stored | undefined}
 */
export function read(key) {
  const text = textOf(key);
  if (typeof text !== "string") return undefined;
  try {
    const { version, ...stored } = JSON.parse(text);
    if (version === VERSION) return stored;
  } catch {}
  report("damaged");
  return undefined;
}

/** @param {string} key */
export function isUnreadable(key) {
  return typeof textOf(key) === "string" && !read(key);
}

/**
 * Answers whether it was stored.
 * @param {string} key
 * @param {Stored} stored
 */
export function write(key, stored) {
  const isStored = attempt((store) => {
    const [place = key, ...others] = places(key);
    store.setItem(place, JSON.stringify({ version: VERSION, ...stored }));
    for (const other of others) store.removeItem(other);
    return true;
  });
  return isStored ?? false;
}

/** @param {string} key */
export function remove(key) {
  for (const place of places(key)) attempt((store) => store.removeItem(place));
}

/**
 * What follows `start` in each key that begins with it.
 * @param {string} start
 */
export function keysAfter(start) {
  /** @type {Set<string>} */
  const rests = new Set();
  for (const place of attempt((store) => Object.keys(store)) ?? []) {
    const [rest = ""] = place.slice(PREFIX.length + start.length).split("@");
    if (places(start + rest).includes(place)) rests.add(rest);
  }
  return [...rests];
}

let hasAsked = false;

/** Asks the browser not to delete our data by itself. Some ask the person, so this waits for data. */
export function askToKeep() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))]
    .map((word) => word.toString(36).padStart(7, "0"))
    .join("");
}
