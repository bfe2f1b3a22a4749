// What the engine tells about a game, as plain data.

import {
  games,
  glue,
  new_game,
  play,
  seat_count,
  state as stateOf,
  undo,
  unwrap,
  useEngine,
} from "./api.js";
import { winnersOf } from "./table.js";

/** @import { Game } from "./api.js" */
/** @import { GameEvent, State } from "./api-types.js" */
/** @import { GameId, GameInfo } from "./types.js" */

export { stateOf };

/**
 * The state for a table, where a game that may have no more moves is over, and drawn.
 * @param {Game} game
 * @param {number | null} [viewer]
 * @returns {State}
 */
export function shownStateOf(game, viewer) {
  return JSON.parse(glue.shown_state_json(unwrap(game), viewer));
}

/**
 * The seat to move, without the cost of a whole state.
 * @param {Game} game
 */
export const moverOf = (game) => glue.to_move(unwrap(game)) ?? null;

/** @param {GameEvent[]} events */
export const movesIn = (events) =>
  events.flatMap((event) => (event.type === "move" ? event.move : []));

/**
 * Where the events of the last move begin, or 0 before the first.
 * @param {GameEvent[]} events
 * @param {number} [end] Only the events before this index count.
 */
export function lastMoveStart(events, end = events.length) {
  let start = Math.max(0, end - 1);
  while (start > 0 && events[start]?.type !== "move") start--;
  return start;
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
 * What `use` makes of a game that is needed no longer.
 * @template T
 * @param {Game} game
 * @param {(game: Game) => T} use
 */
export function withGame(game, use) {
  try {
    return use(game);
  } finally {
    game.free();
  }
}

/**
 * What `use` gives on that engine, which may be another entry point's.
 * @template T
 * @param {import("./handles.js").Engine} engine
 * @param {() => T} use
 */
export function onEngine(engine, use) {
  const giveBack = useEngine(engine);
  try {
    return use();
  } finally {
    giveBack();
  }
}

/**
 * Whether the move ends the game with another winner than `seat`.
 * @param {Game} game It is left as it was.
 * @param {string} move
 * @param {number | null} seat
 */
export function beatsAtOnce(game, move, seat) {
  play(game, move);
  const winners = winnersOf(stateOf(game).outcome);
  undo(game);
  return winners.length > 0 && !winners.includes(seat ?? -1);
}

/**
 * How many play under these options. Throws if they are not valid.
 * @param {GameId} id
 * @param {object} [options]
 */
export function seatCount(id, options) {
  return withGame(new_game(id, options), seat_count);
}

/**
 * The error that these options would bring, if any.
 * @param {GameId} id
 * @param {object} options
 * @returns {import("../texts/problem.js").Problem | undefined}
 */
export function optionsError(id, options) {
  try {
    seatCount(id, options);
    return undefined;
  } catch (error) {
    if (error instanceof Error) return error;
    throw error;
  }
}
