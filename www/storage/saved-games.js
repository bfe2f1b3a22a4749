// Saved games, and the results that outlast them. Each has a key of its own, so tabs never meet.

import { infoOf } from "../common/games.js";
import { askToKeep, isUnreadable, keysAfter, newId, read, remove, report, write } from "./local.js";
import { ID_TAG, identityOf, tagsOf, withTags } from "./records.js";
import { asRecords, whichStays } from "./versions.js";

/**
 * What the home page needs of a game.
 * @typedef {object} Summary
 * @property {number} updated
 * @property {import("../engine/types.js").GameId} game
 * @property {number} moves
 * @property {import("../engine/types.js").Outcome | null} outcome
 * @property {import("../source/types.js").SeatInfo[]} seats
 * @property {number | null} [linkSeat] In a game between devices, the seat that is played on this
 *   one. `null` if none was, and the result does not count.
 */

/**
 * @typedef {object} Progress
 * @property {string} record
 * @property {boolean} [isUntouched] It was only opened. It is not listed, and is deleted in time.
 * @property {{ hints?: boolean, undo?: boolean, waiting?: boolean }} [together] How the table is run,
 *   if this device holds the game for others.
 * @property {{ hints?: boolean, undo?: boolean }} [allowed] What is switched off in a game on this device.
 * @property {number} [read] The number of moves after which a notice was last read.
 */

/** @typedef {Summary & Progress} SavedGame */

const [GAME, RESULT] = ["game:", "result:"];
const UNTOUCHED_MILLIS = 24 * 3600 * 1000;

/** @param {unknown} seat */
function isSeat(seat) {
  return seat instanceof Object && Object.values(seat).every((text) => typeof text === "string");
}

/** @param {Summary} summary */
export function isSummary({ updated, game, moves, outcome, seats }) {
  return (
    new Date(updated).getTime() === updated &&
    typeof game === "string" &&
    Number.isInteger(moves) &&
    typeof outcome === "object" &&
    Array.isArray(seats) &&
    seats.every(isSeat)
  );
}

/**
 * A game that this site lacks is another's, and no damage.
 * @param {string} kind
 * @param {string} id
 */
function entry(kind, id) {
  const saved = /** @type {SavedGame | undefined} */ (read(kind + id));
  if (!saved) return undefined;
  const isWhole = isSummary(saved) && (kind === RESULT || typeof saved.record === "string");
  if (!isWhole) report("damaged");
  return isWhole && infoOf(saved.game) ? { ...saved, id } : undefined;
}

/** @param {string} kind */
const entries = (kind) => keysAfter(kind).flatMap((id) => entry(kind, id) ?? []);

/** @param {string} id */
export const savedGame = (id) => entry(GAME, id);

/** Newest first. */
export function savedGames() {
  const all = entries(GAME);
  for (const { id, isUntouched, updated } of all) {
    if (isUntouched && Date.now() - updated > UNTOUCHED_MILLIS) remove(GAME + id);
  }
  return all.filter((saved) => !saved.isUntouched).sort((a, b) => b.updated - a.updated);
}

/**
 * The results of deleted games.
 * @returns {(Summary & { id: string })[]}
 */
export const keptResults = () => entries(RESULT);

/**
 * @param {string} id
 * @param {SavedGame} saved
 */
export const putGame = (id, saved) => write(GAME + id, { ...saved, id: undefined });

/**
 * @param {string} id
 * @param {Summary} summary
 */
export function putResult(id, { updated, game, moves, outcome, seats, linkSeat }) {
  return write(RESULT + id, { updated, game, moves, outcome, seats, linkSeat });
}

/**
 * Deletes games but keeps their results, and returns a function that brings them back.
 * @param {string[]} ids
 */
export function deleteGames(ids) {
  const all = ids.flatMap((id) => savedGame(id) ?? []);
  for (const saved of all) {
    // First, so that there is room for the result.
    remove(GAME + saved.id);
    if (saved.outcome && saved.linkSeat !== null) putResult(saved.id, saved);
  }
  report("change");
  return () => {
    for (const saved of all) {
      remove(RESULT + saved.id);
      if (!savedGame(saved.id) && !putGame(saved.id, saved) && saved.outcome)
        putResult(saved.id, saved);
    }
    report("change");
  };
}

/** Forgets the results of deleted games, and returns a function that brings them back. */
export function forgetResults() {
  const all = keptResults();
  for (const { id } of all) remove(RESULT + id);
  report("change");
  return () => {
    for (const result of all) putResult(result.id, result);
    report("change");
  };
}

/**
 * @param {Pick<import("../source/types.js").Source, "state" | "seats">} source
 * @returns {Summary}
 */
function summaryOf({ state: { game, moves, outcome }, seats = [] }) {
  const named = seats.map(({ name, bot }) => ({ name, bot }));
  return { updated: Date.now(), game, moves, outcome, seats: named };
}

/**
 * Lists a game that another device has held, from the side of this one. Gives its id, if it is kept.
 * @param {import("../source/types.js").Source} source
 * @param {string} record
 */
export function keepVisit(source, record) {
  const id = identityOf(tagsOf(record)) ?? newId();
  const stays = whichStays(record, savedGame(id)?.record, asRecords);
  if (stays === "stored" || stays === "either") return id;
  const own = stays === "both" || isUnreadable(GAME + id) ? newId() : id;
  askToKeep();
  const kept = own === id ? record : withTags(record, { [ID_TAG]: own });
  return putGame(own, { ...summaryOf(source), record: kept, linkSeat: source.seat })
    ? own
    : undefined;
}

/** @typedef {Pick<SavedGame, "linkSeat" | "isUntouched" | "read" | "together" | "allowed">} Marks */

/** Where one tab keeps one game. */
export class SaveSlot {
  /** The record that this tab last read or wrote. */
  #known;

  /**
   * @param {string} [id]
   * @param {Partial<SavedGame>} [saved] What is there now.
   */
  constructor(id = newId(), { record, linkSeat, isUntouched, read, together, allowed } = {}) {
    this.id = id;
    this.#known = record;
    /** @type {Marks} */
    this.marks = { linkSeat, isUntouched, read, together, allowed };
  }

  /** Whether another tab has played on in this slot. */
  get isOvertaken() {
    const stored = savedGame(this.id)?.record;
    return stored !== undefined && stored !== this.#known;
  }

  /**
   * If another tab has played on differently, this tab's game becomes one of its own.
   * @param {import("../source/match.js").Match} match
   * @returns {"saved" | "forked" | "failed"}
   */
  save(match) {
    let [{ record }, stored] = [match, savedGame(this.id)];
    const stays = whichStays(record, stored?.record, asRecords, this.#known);
    // An undo is this tab's own doing. Otherwise it has only fallen behind.
    if (stays === "stored" && asRecords(record, this.#known ?? "") !== "behind") return "saved";
    const forks =
      stays === "both" || stays === "stored" || (!stored && isUnreadable(GAME + this.id));
    if (forks) {
      this.id = newId();
      match.tags[ID_TAG] = this.id;
      [record, stored] = [match.record, undefined];
    }
    const marks = { ...this.marks, isUntouched: this.marks.isUntouched || undefined };
    const isSame = Object.entries({ record, ...marks }).every(
      ([name, value]) => JSON.stringify(Object(stored)[name]) === JSON.stringify(value),
    );
    if (!isSame) {
      const { updated, ...summary } = summaryOf(match);
      const since = record === stored?.record ? stored.updated : updated;
      if (!putGame(this.id, { record, updated: since, ...summary, ...marks })) return "failed";
      if (!marks.isUntouched) askToKeep();
    }
    this.#known = record;
    return forks ? "forked" : "saved";
  }
}
