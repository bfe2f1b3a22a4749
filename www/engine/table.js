// What the engine does for a table, beside its public functions: laid moves, and games to compare.

import { glue, unwrap } from "./api.js";

/** @import { Game } from "./api.js" */
/** @import { GameEvent, State } from "./api-types.js" */

/** In the order of Rust's `Relation`, which says what they mean. */
const RELATIONS = /** @type {const} */ (["same", "ahead", "behind", "apart"]);

/** @typedef {(typeof RELATIONS)[number]} Relation */

/**
 * Plays one of that seat's own moves. With `lays`, a move that owes a call stays on the table with
 * its call open. The next move made here makes that call.
 * @param {Game} game
 * @param {number} seat
 * @param {string} move
 * @param {boolean} lays
 */
export function playAs(game, seat, move, lays) {
  glue.play_as(unwrap(game), seat, move, lays);
}

/**
 * The move whose call is open, and the game as that seat sees it meanwhile.
 * @param {Game} game
 * @param {number | null} seat
 * @returns {{ seat: number, move: string, state: State, events: GameEvent[], legal_moves: string[] } | null}
 */
export function laidIn(game, seat) {
  const laid = glue.laid(unwrap(game), seat);
  if (!laid) return null;
  const [mover, [move, state, events, ...legal_moves]] = laid;
  return { seat: mover, move, state: JSON.parse(state), events: JSON.parse(events), legal_moves };
}

/**
 * Plays the laid move: with its call, unless its player is caught.
 * @param {Game} game
 * @param {boolean} isCaught
 */
export function settle(game, isCaught) {
  glue.settle(unwrap(game), isCaught);
}

/**
 * The move with a call, or without one. A move that can have none stays as it is.
 * @param {string} id The game's.
 * @param {string} move
 * @param {boolean} call
 * @returns {string}
 */
export function withCall(id, move, call) {
  return glue.with_call(id, move, call) ?? move;
}

/**
 * Whether the move could be made with a call, and has none.
 * @param {string} id The game's.
 * @param {string} move
 * @param {string[]} legal
 */
export function owesCall(id, move, legal) {
  const called = withCall(id, move, true);
  return called !== move && legal.includes(move) && legal.includes(called);
}

/**
 * The move that is no decision when it is the only one, if the game has such a move.
 * @param {string} id The game's.
 * @returns {string | undefined}
 */
export function forcedMoveOf(id) {
  return glue.forced_move(id);
}

/**
 * How one game stands to another, and how many moves they have in common.
 * @param {Game} game
 * @param {Game} other
 * @returns {[Relation, number]}
 */
export function compare(game, other) {
  const [relation, common] = glue.compare(unwrap(game), unwrap(other));
  return [RELATIONS[relation] ?? "apart", common];
}

/**
 * What these cards score together, by `Game::points`.
 * @param {string} id The game's.
 * @param {string[]} cards
 */
export const pointsOf = (id, cards) => cards.reduce((sum, card) => sum + glue.points(id, card), 0);

/**
 * What a game's options mean for its table. An option is "later" if an earlier release lacks it.
 * @param {Game} game
 * @returns {{ hasJumps: boolean, usesLater: boolean, unusedLater: string[] }}
 */
export function traitsOf(game) {
  const [[hasJumps, usesLater], unusedLater] = glue.traits(unwrap(game));
  return { hasJumps: hasJumps === 1, usesLater: usesLater === 1, unusedLater };
}
