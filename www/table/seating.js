// Seats people and computers at a game on this device, as is usual for its kind.

import { stateOf } from "../common/games.js";
import { seat_count } from "../engine.js";
import { kindOf } from "../games/kinds.js";
import { LocalSource } from "../source/local.js";
import { Match } from "../source/match.js";
import { isComputer, readSeats, taggedSeats } from "../source/seats.js";

/** @import { Game } from "../engine.js" */
/** @import { Seat } from "../source/types.js" */

/**
 * @param {Game} game It is freed when the source is closed.
 * @param {Seat[]} seats
 * @param {import("../source/local.js").LocalSettings} [settings]
 */
export function localSource(game, seats, settings) {
  const { automatic, stopsFor, forgetful } = kindOf(stateOf(game).game);
  return new LocalSource(new Match(game, seats), { automatic, stopsFor, forgetful, ...settings });
}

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

/**
 * The same seats, with every other person elsewhere.
 * @param {Seat[]} seats
 * @param {number | null} [side] Without one, all are here.
 * @returns {Seat[]}
 */
export function seatsFromSide(seats, side) {
  const isSided = typeof side === "number" && seats[side] && !isComputer(seats[side]);
  return seats.map((seat, index) => ({
    ...seat,
    remote: isSided && index !== side && !isComputer(seat),
  }));
}
