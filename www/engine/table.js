// What the engine does for a table, beside its public functions: laid moves, undo, and what a
// game says of itself.

import { glue, handleOf, unwrap } from "./api.js";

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
 * Whether the game's options allow moves out of turn.
 * @param {Game} game
 */
export function hasJumps(game) {
  return glue.has_jumps(unwrap(game));
}

/**
 * A word for why that seat cannot jump now, if the game has one.
 * @param {Game} game
 * @param {number} seat
 * @param {string} tried A move, or the empty text.
 * @returns {string | undefined}
 */
export function whyNoJump(game, seat, tried) {
  return glue.why_no_jump(unwrap(game), seat, tried) ?? undefined;
}

/**
 * Whether that seat has its place already, while the others play on.
 * @param {Game} game
 * @param {number} seat
 */
export function isOut(game, seat) {
  return glue.is_out(unwrap(game), seat);
}

/**
 * Whether the seat to move has only the move that is no decision.
 * @param {Game} game
 */
export function isForced(game) {
  return glue.is_forced(unwrap(game));
}

/**
 * Whether the last move has promised another, as the first of several cards does.
 * @param {Game} game
 */
export function isLedOn(game) {
  return glue.is_led_on(unwrap(game));
}

/**
 * The people in the seats `own` may take back their move until another person has answered it.
 * @param {Game} game
 * @param {number[]} own
 * @param {number[]} computers
 */
export function canUndo(game, own, computers) {
  return glue.can_undo(unwrap(game), Uint32Array.from(own), Uint32Array.from(computers));
}

/**
 * Goes back to the last decision that one of `own` had.
 * @param {Game} game
 * @param {number[]} own
 * @param {number[]} computers
 * @returns {number} How many events remain.
 */
export function undoFor(game, own, computers) {
  handleOf(game).line = undefined;
  return glue.undo_for(unwrap(game), Uint32Array.from(own), Uint32Array.from(computers));
}

/**
 * Whether this move promises another of its player.
 * @param {string} id The game's.
 * @param {string} move
 */
export function leadsOn(id, move) {
  return glue.leads_on(id, move);
}

/**
 * A table asks of all unread events whenever it draws.
 * @type {WeakMap<object, boolean>}
 */
const stopsByEvent = new WeakMap();

/**
 * Whether play stops for whoever sees this event, until they have read it.
 * @param {string} id The game's.
 * @param {{ type: string }} event
 */
export function stopsFor(id, event) {
  if (event.type === "move") return false;
  const stops = stopsByEvent.get(event) ?? glue.stops_for(id, JSON.stringify(event));
  stopsByEvent.set(event, stops);
  return stops;
}

/**
 * The share of its calls that this bot forgets among people, and of its jumps that it misses.
 * @param {string} id The game's.
 * @param {string} bot
 */
export function forgetfulnessOf(id, bot) {
  return glue.forgetfulness(id, bot);
}

/**
 * The options that have no effect beside the others, each with a word for the reason.
 * @param {string} id The game's.
 * @param {object} options Those that are missing or wrong count as their defaults.
 * @returns {Record<string, string>}
 */
export function idleOptions(id, options) {
  return Object.fromEntries(glue.idle_options(id, options));
}

/**
 * For each seat, a suit that everybody takes it to lack after these events.
 * @param {string} id The game's.
 * @param {readonly { type: string }[]} events
 * @returns {(string | null)[]}
 */
export function lacksIn(id, events) {
  return glue.lacks(id, JSON.stringify(events));
}

/**
 * Each seat's team, or `null` if it has none.
 * @param {{ game: string, options: object }} state
 * @returns {(number | null)[]}
 */
export function teamsIn({ game, options }) {
  return glue.teams(game, options);
}

/**
 * The number of that seat's team, in a game of teams.
 * @param {{ game: string, options: object }} state
 * @param {number} seat
 */
export function teamOf(state, seat) {
  return teamsIn(state)[seat] ?? undefined;
}

/**
 * The first other seat of that seat's team.
 * @param {{ game: string, options: object }} state
 * @param {number} seat
 */
export function partnerOf(state, seat) {
  const teams = teamsIn(state);
  const own = teams[seat] ?? undefined;
  const partner = teams.findIndex((team, other) => team === own && other !== seat);
  return partner < 0 ? undefined : partner;
}

/**
 * The seats that have won: the winner, and after it any partner.
 * @param {{ winner: number | null, places?: number[] } | null | undefined} outcome
 */
export function winnersOf(outcome) {
  return [...glue.winners(outcome?.winner, Uint32Array.from(outcome?.places ?? []))];
}

/**
 * How well `seat` has done in a round that `winner` has won, from 0 to 1, as the chances count it.
 * @param {number | null} winner
 * @param {number} seat
 * @param {Pick<State, "game" | "options" | "outcome">} state The game's last.
 */
export function roundResult(winner, seat, { game, options, outcome }) {
  if (winner === null) return 0;
  const places = Uint32Array.from(outcome?.places ?? []);
  return glue.round_results(game, options, winner, places)[seat] ?? 0;
}

/**
 * @typedef {object} Parts
 * @property {string} card For `draw` and its like, that word.
 * @property {string | undefined} choice
 * @property {string | undefined} suit The choice, unless that is a seat.
 * @property {boolean} calls
 * @property {boolean} hasMore
 * @property {boolean} isJump
 * @property {boolean} isCard
 */

/** @type {Map<string, Readonly<Parts>>} */
const partsByMove = new Map();

/**
 * The parts of a card game's move, such as `hearts-jack:spades!` or `jump:2:clubs-7`.
 * @param {string} move
 */
export function partsOf(move) {
  let parts = partsByMove.get(move);
  if (!parts) {
    const [card, choice, suit, [calls, hasMore, isJump, isCard]] = glue.spelling(move);
    parts = {
      card,
      choice: choice ?? undefined,
      suit: suit ?? undefined,
      calls,
      hasMore,
      isJump,
      isCard,
    };
    partsByMove.set(move, Object.freeze(parts));
  }
  return parts;
}
