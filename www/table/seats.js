// Who sits where, and how that is kept in a record's tags.

import { boardOf } from "../boards/index.js";
import { infoOf, seatCount, stateOf } from "../common/games.js";
import { oneLine } from "../common/names.js";
import { problem } from "../texts/index.js";

/** @import { Game } from "../engine.js" */

/**
 * A person, unless it has `bot` or `program`.
 * @typedef {object} Seat
 * @property {string} [name]
 * @property {string} [bot] A computer player from the catalogue.
 * @property {(game: Game) => Promise<string>} [program] Any other source of moves.
 */

/** @param {Seat | undefined} seat */
export function isHuman(seat) {
  return seat !== undefined && !seat.bot && !seat.program;
}

/**
 * A person in seat 0, and in the other seats `opponent`.
 * @param {Game} game
 * @param {string} [opponent] A bot's name, or `human`. By default, what is usual for the game.
 * @returns {Seat[]}
 */
export function defaultSeats(game, opponent = boardOf(stateOf(game).game).opponent ?? "human") {
  const others = Array(seatCount(stateOf(game).options) - 1).fill(opponent);
  return readSeats(game, ["human", ...others]);
}

/**
 * Checks seats that come from outside.
 * @param {Game} game
 * @param {unknown} given A list of `"human"`, bots' names and objects with `name` and `bot`.
 * @returns {Seat[]}
 */
export function readSeats(game, given) {
  const state = stateOf(game);
  const [seats, names] = [seatCount(state.options), infoOf(state.game).bots];
  if (!Array.isArray(given) || given.length !== seats) throw problem("bad_seats", { seats, names });
  return given.map((entry) => {
    const described = typeof entry === "string" ? { bot: entry } : entry;
    const { name = "", bot = "human", ...unknown } = described ?? {};
    const isValid =
      described?.constructor === Object &&
      typeof name === "string" &&
      (bot === "human" || names.includes(bot)) &&
      Object.keys(unknown).length === 0;
    if (!isValid) throw problem("bad_seats", { seats, names });
    return { name: oneLine(name), bot: bot === "human" ? undefined : bot };
  });
}

/**
 * `tags` with those of the seats put in: `name0`, `bot0`, `name1` and so on.
 * @param {Record<string, string>} tags
 * @param {Seat[]} seats
 */
export function withSeatTags(tags, seats) {
  const others = Object.entries(tags).filter(([key]) => !/^(name|bot)\d$/i.test(key));
  const own = seats.flatMap(({ name, bot }, seat) => [
    ...(name ? [[`name${seat}`, name]] : []),
    [`bot${seat}`, bot ?? "human"],
  ]);
  return /** @type {Record<string, string>} */ (Object.fromEntries([...own, ...others]));
}

/**
 * The seats that a record names. Where it says nothing, a named seat is a person and the others
 * are what is usual for the game.
 * @param {Game} game
 * @param {Record<string, string>} tags
 * @returns {Seat[]}
 */
export function seatsFromTags(game, tags) {
  const byKey = new Map(Object.entries(tags).map(([key, value]) => [key.toLowerCase(), value]));
  const { bots } = infoOf(stateOf(game).game);
  return defaultSeats(game).map((usual, seat) => {
    const name = byKey.get(`name${seat}`);
    const bot = byKey.get(`bot${seat}`)?.toLowerCase() ?? (name ? undefined : usual.bot);
    return { name, bot: bots.find((known) => known === bot) };
  });
}
