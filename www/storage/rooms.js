// The rooms that this device has been in, and the keys by which it is known there. No backup has
// them, since whoever has a key can see a hand.

import { isObject, keysAfter, newId, read, remove, write } from "./local.js";
import { earlierStays } from "./migrations/rooms.js";
import { addGame, summaryOfRecord } from "./saved-games.js";

/** @import { Stored } from "./local.js" */

/** After so long without a change, the next room is a new one with a new link. */
const EVENING_MILLIS = 12 * 3600 * 1000;

/** Each room has these three keys: this device's part in it, its last screen, and its tab. */
const STAY = "stay:";
const SEEN = "seen:";
const TAB = "tab:";

/**
 * What could not be stored still holds until the page is closed.
 * @type {Map<string, Stored>}
 */
const unsaved = new Map();

/** @param {string} key */
const get = (key) => unsaved.get(key) ?? read(key);

/** @type {(key: string, stored: object, updated?: number) => boolean} */
function put(key, stored, updated = Date.now()) {
  const stamped = { ...stored, updated };
  if (write(key, stamped)) unsaved.delete(key);
  else unsaved.set(key, stamped);
  return !unsaved.has(key);
}

/** @param {{ updated?: unknown }} stored */
export const isTonights = (stored) => Date.now() - Number(stored.updated) < EVENING_MILLIS;

/** @returns {Stored[]} As they were stored, the latest first. Whoever opens a room checks the rest. */
export function storedStays() {
  const keys = new Set([...keysAfter(STAY).map((id) => STAY + id), ...unsaved.keys()]);
  const stays = [...keys]
    .filter((key) => key.startsWith(STAY))
    .map(get)
    .filter(isObject);
  return [...stays, ...earlierStays()].sort((a, b) => Number(b.updated) - Number(a.updated));
}

/** @type {(stay: { id: string }, updated?: number) => boolean} Answers whether it was stored. */
export const keepStay = (stay, updated) => put(STAY + stay.id, stay, updated);

/** @param {string} id */
export const seenIn = (id) => get(SEEN + id);

/** @type {(id: string, seen: object) => unknown} */
export const keepSeen = (id, seen) => put(SEEN + id, seen);

/** @param {string} id */
export function forgetStay(id) {
  for (const key of [STAY + id, SEEN + id, TAB + id]) {
    unsaved.delete(key);
    remove(key);
  }
}

/** @param {Stored} stay The game that it holds. */
const matchOf = ({ hosted }) => (isObject(hosted) && isObject(hosted.match) ? hosted.match : {});

/** @param {string} savedId Whether that game is on in one of tonight's rooms. */
export function isOnInRoom(savedId) {
  return storedStays().some((stay) => isTonights(stay) && matchOf(stay).savedId === savedId);
}

/**
 * Puts a room's unfinished game among the saved ones. Answers whether nothing would be lost without it.
 * @param {Stored} hosted
 */
export function shelveGame(hosted) {
  const { record, savedId: id, seats: members, allowed, isCounted } = matchOf({ hosted });
  if (isCounted || typeof record !== "string" || typeof id !== "string") return true;
  if (!Array.isArray(members) || !isObject(allowed)) return true;
  const seat = members.indexOf(hosted.host);
  const together = { hints: allowed.hints === true, undo: allowed.undo === true, members };
  try {
    const summary = summaryOfRecord(record);
    const saved = { ...summary, id, record, linkSeat: seat < 0 ? null : seat, together };
    return summary.moves === 0 || addGame(saved).id !== undefined;
  } catch {
    // It may be a game that another site has.
    return false;
  }
}

/** The games that were on when an earlier evening ended go among the saved ones. */
export function shelveOldGames() {
  for (const { id, hosted, ...stay } of storedStays()) {
    const isOld = typeof id === "string" && !isTonights(stay) && isObject(hosted) && hosted.match;
    if (!isOld || !shelveGame(hosted)) continue;
    const emptied = { ...stay, id, hosted: { ...hosted, match: undefined } };
    keepStay(emptied, Number(stay.updated));
  }
}

/**
 * Makes this tab the device's one in a room. The function that it gives says whether another has
 * done so since.
 * @param {string} id
 */
export function claimRoom(id) {
  const tab = newId();
  put(TAB + id, { tab });
  return () => (get(TAB + id)?.tab ?? tab) !== tab;
}

/**
 * The key is for relays, and the pass for pairing by codes.
 * @param {() => string} newKey Makes the key, the first time.
 */
export function guestKeys(newKey) {
  const { key, pass } = get("guest") ?? {};
  if (typeof key === "string" && typeof pass === "string") return { key, pass };
  const made = { key: newKey(), pass: newId() + newId() };
  put("guest", made);
  return made;
}
