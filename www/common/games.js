// What the engine tells about a game, as plain data.

import { games, state_json } from "../engine.js";

/** @import { Game } from "../engine.js" */
/** @import { State } from "../engine/api-types.js" */
/** @import { GameId, GameInfo } from "../engine/types.js" */

/**
 * @param {Game} game
 * @param {number | null} [viewer]
 * @returns {State}
 */
export function stateOf(game, viewer) {
  return JSON.parse(state_json(game, viewer));
}

/** @param {GameId} id */
export function infoOf(id) {
  return /** @type {GameInfo} */ (games().find((info) => info.id === id));
}

/**
 * A game is for two unless it has the option `players`.
 * @param {object} options All of the game's options.
 */
export function seatCount(options) {
  return "players" in options ? Number(options.players) : 2;
}
