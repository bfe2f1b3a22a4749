// Saved games. Each has a key of its own, so tabs with different games never meet.

import { infoOf } from "../common/games.js";
import { keysAfter, newId, read, remove, reportTrouble, write } from "./storage.js";

/**
 * The record is the game. The rest lets the home page list it without replaying it.
 * @typedef {object} SavedGame
 * @property {string} record
 * @property {number} updated
 * @property {import("../engine/types.js").GameId} game
 * @property {number} moves
 * @property {import("../engine/types.js").Outcome | null} outcome
 * @property {import("../source/types.js").Seat[]} seats
 * @property {number | null} [linkSeat] In a game that travels as links, the seat that is played on
 *   this device. `null` if the game was over when it came.
 */

const KEY = "game:";

/** @param {unknown} seat */
function isSeat(seat) {
  return seat instanceof Object && Object.values(seat).every((text) => typeof text === "string");
}

/** @param {string} id */
export function savedGame(id) {
  const saved = /** @type {SavedGame | undefined} */ (read(KEY + id));
  if (!saved) return undefined;
  const isWhole =
    typeof saved.record === "string" &&
    new Date(saved.updated).getTime() === saved.updated &&
    Number.isInteger(saved.moves) &&
    typeof saved.outcome === "object" &&
    Array.isArray(saved.seats) &&
    saved.seats.every(isSeat) &&
    infoOf(saved.game) !== undefined;
  if (!isWhole) reportTrouble("damaged");
  return isWhole ? saved : undefined;
}

/** Newest first. */
export function savedGames() {
  const all = keysAfter(KEY).flatMap((id) => {
    const saved = savedGame(id);
    return saved ? [{ id, ...saved }] : [];
  });
  return all.sort((a, b) => b.updated - a.updated);
}

/**
 * Deletes a game, and returns a function that brings it back.
 * @param {string} id
 */
export function deleteGame(id) {
  const saved = read(KEY + id);
  remove(KEY + id);
  return () => saved && write(KEY + id, saved);
}

/** Where one tab keeps one game. */
export class SaveSlot {
  /** The record that this tab last read or wrote. */
  #known;

  /**
   * @param {string} [id]
   * @param {Partial<SavedGame>} [saved] What is there now.
   */
  constructor(id = newId(), { record, linkSeat } = {}) {
    this.id = id;
    this.#known = record;
    this.linkSeat = linkSeat;
  }

  /**
   * If another tab has played on in this slot, this tab's game moves to a new one.
   * @param {import("../source/local.js").LocalSource} source
   * @returns {"saved" | "forked" | "failed"}
   */
  save({ record, state, seats }) {
    const { record: stored, linkSeat } = read(KEY + this.id) ?? {};
    const forks = stored !== undefined && stored !== this.#known && stored !== record;
    const id = forks ? newId() : this.id;
    const { game, moves, outcome } = state;
    const saved = {
      record,
      updated: Date.now(),
      game,
      moves,
      outcome,
      seats,
      linkSeat: this.linkSeat,
    };
    const isNews = stored !== record || linkSeat !== this.linkSeat;
    if (isNews && !write(KEY + id, saved)) return "failed";
    [this.id, this.#known] = [id, record];
    return forks ? "forked" : "saved";
  }
}
