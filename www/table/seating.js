// Who sits at a game on this device, as is usual for its kind.

import { seat_count } from "../engine/api.js";
import { stateOf } from "../engine/games.js";
import { readSeats, taggedSeats } from "../match/seats.js";
import { kindOf } from "./kinds.js";

/** @import { Game } from "../engine/api.js" */
/** @import { Seat } from "../match/types.js" */

/**
 * A person in seat 0, and in the other seats `opponent`.
 * @param {Game} game
 * @param {string} [opponent] A bot's name, or `human`. By default, what is usual for the game.
 * @returns {Seat[]}
 */
export function defaultSeats(game, opponent = kindOf(stateOf(game).game).opponent ?? "human") {
  return readSeats(game, ["human", ...Array(seat_count(game) - 1).fill(opponent)]);
}

/**
 * The seats that a record names. Those that it says nothing of are what is usual for the game.
 * @param {Game} game
 */
export function seatsFromTags(game) {
  return taggedSeats(game, defaultSeats(game));
}
