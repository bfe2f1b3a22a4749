// The one rule for two versions of the same thing: a game, a bot, or the games of a tournament.
// They meet when two tabs write, when a link or a file arrives, and when a backup is restored.

import { withGame } from "../common/games.js";
import { compare } from "../engine/table.js";
import { load } from "../engine.js";

/** @import { Relation } from "../engine/table.js" */

/**
 * A version gives way only to one that goes on from it, or that was made from it. Otherwise both stay.
 * @template T
 * @param {T} offered
 * @param {T | undefined} stored
 * @param {(offered: T, stored: T) => Relation} relate
 * @param {T} [base] The stored version that `offered` was made from, by an edit or an undo.
 * @returns {"offered" | "stored" | "either" | "both"}
 */
export function whichStays(offered, stored, relate, base) {
  if (stored === undefined || stored === base) return "offered";
  const relation = stored === offered ? "same" : relate(offered, stored);
  return /** @type {const} */ ({
    ahead: "offered",
    behind: "stored",
    same: "either",
    apart: "both",
  })[relation];
}

/**
 * A record that cannot be read has nothing in common with any other.
 * @param {string} record
 * @param {string} other
 * @returns {[relation: Relation, common: number]}
 */
export function compareRecords(record, other) {
  try {
    return withGame(load(record), (game) => withGame(load(other), (each) => compare(game, each)));
  } catch {
    return ["apart", 0];
  }
}

/** @type {(record: string, other: string) => Relation} */
export const asRecords = (record, other) => compareRecords(record, other)[0];

/** @type {(text: string, other: string) => Relation} */
export const asTexts = (text, other) => (text === other ? "same" : "apart");

/**
 * A tournament's plan fixes the games of each batch, so of two lists the longer is the later.
 * @type {(games: unknown[], others: unknown[]) => Relation}
 */
export const asBatches = ({ length }, others) =>
  length === others.length ? "same" : length > others.length ? "ahead" : "behind";
