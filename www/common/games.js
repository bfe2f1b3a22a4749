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

/**
 * The engine builds it anew for each call, and it is asked for each saved game and each arena game.
 * @type {GameInfo[] | undefined}
 */
let catalogue;

/** @param {GameId} id */
export function infoOf(id) {
  catalogue ??= games();
  return /** @type {GameInfo} */ (catalogue.find((info) => info.id === id));
}

/**
 * A game is for two unless it has the option `players`.
 * @param {object} options All of the game's options.
 */
export function seatCount(options) {
  return "players" in options ? Number(options.players) : 2;
}
