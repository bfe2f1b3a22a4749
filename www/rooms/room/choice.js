// What follows from the game and the options that the host has chosen.

import { infoOf, optionsError, seatCount, stateOf, withGame } from "../../engine/games.js";
import { new_game } from "../../engine.js";
import { kindOf } from "../../games/kinds.js";

/** @typedef {Pick<import("./state.js").Choice, "game" | "options">} Choice */

/**
 * How few and how many can play.
 * @param {Choice} choice
 */
export function seatRange({ game, options }) {
  const range = infoOf(game).options[kindOf(game).seatsOption ?? ""];
  if (range?.type === "integer") return range;
  try {
    const count = seatCount(game, options);
    return { min: count, max: count };
  } catch {
    // Starting the game says what is wrong with the options.
    return { min: seatCount(game), max: seatCount(game) };
  }
}

/**
 * @param {Choice} choice
 * @param {number} count Of the players.
 */
export function optionsFor({ game, options }, count) {
  const { seatsOption } = kindOf(game);
  return seatsOption ? { ...options, [seatsOption]: count } : options;
}

/**
 * The smallest table for so many that the options allow. Teams, say, need an even number.
 * @param {Choice} choice
 * @param {number} count Of the players.
 */
export function tableFor(choice, count) {
  const { min, max } = seatRange(choice);
  const least = Math.max(count, min);
  for (let size = least; size <= max; size++)
    if (!optionsError(choice.game, optionsFor(choice, size))) return size;
  return least;
}

/**
 * Those that a game's state shows too. A seed or a deck would give the cards away.
 * @param {Choice} choice
 */
export function shownOptions({ game, options }) {
  const shown = withGame(new_game(game), stateOf).options;
  return Object.fromEntries(Object.entries(options).filter(([name]) => name in shown));
}
