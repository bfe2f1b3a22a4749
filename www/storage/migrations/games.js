// Brings a saved game or a result into today's form, from this browser's storage or from a backup.

import { infoOf } from "../../engine/games.js";
import { has_chance } from "../../engine.js";

/** @import { Listed, Summary } from "../saved-games.js" */

/**
 * Up to c29aabd, a summary did not name the teams. Only Uno had any. Partners sat opposite, and
 * only they could share the first place of a game that was won.
 * @template {Summary} S
 * @param {S} stored
 * @returns {S}
 */
export function migrateResult(stored) {
  const { game, outcome, seats, teams } = stored;
  const winners = outcome?.winner === null ? [] : outcome?.places?.filter((place) => place === 1);
  if (teams || game !== "uno" || winners?.length !== 2) return stored;
  return { ...stored, teams: seats.map((_, seat) => seat % (seats.length / 2)) };
}

/**
 * @param {Listed} stored
 * @returns {Listed}
 */
export function migrateGame(stored) {
  const saved = { ...migrateResult(stored) };
  if (saved.together) {
    // 3139ea1 had no room and so no members, and marked a game that had not begun as `waiting`.
    const { hints = false, undo = false, members = [] } = saved.together;
    saved.together = { hints, undo, members };
  } else if (!saved.outcome) {
    // 3139ea1 marked a copy only by giving it no side.
    if (saved.linkSeat === null) saved.isCopy = true;
    // Up to c29aabd, a game with chance could be played by links.
    const isByLinks = typeof saved.linkSeat === "number";
    if (isByLinks && infoOf(saved.game) && has_chance(saved.game)) saved.isShared = true;
  }
  return saved;
}
