// Who sits where, and how that is kept in a record's tags.

import { infoOf, stateOf } from "../common/games.js";
import { oneLine } from "../common/names.js";
import { seat_count, tags } from "../engine.js";
import { problem } from "../texts/problem.js";

/** @import { Game } from "../engine.js" */
/** @import { Seat } from "./types.js" */

/** @param {Seat | undefined} seat */
export function isComputer(seat) {
  return Boolean(seat?.bot || seat?.program);
}

/**
 * The seats of the people at this device.
 * @param {Seat[]} seats
 */
export function peopleIn(seats) {
  return [...seats.keys()].filter((seat) => !isComputer(seats[seat]) && !seats[seat]?.remote);
}

/**
 * Checks seats that come from outside.
 * @param {Game} game
 * @param {unknown} given A list of `"human"`, bots' names and objects with `name` and `bot`.
 * @param {string[]} [more] Further words for a person: `guest` is one at another device.
 * @returns {Seat[]}
 */
export function readSeats(game, given, more = []) {
  const [seats, names] = [seat_count(game), infoOf(stateOf(game).game).bots];
  if (!Array.isArray(given) || given.length !== seats)
    throw problem("bad_seats", { seats, names, people: ["human", ...more] });
  return given.map((entry) => {
    const described = typeof entry === "string" ? { bot: entry } : entry;
    const { name = "", bot = "human", ...unknown } = described ?? {};
    const isValid =
      described?.constructor === Object &&
      typeof name === "string" &&
      ["human", ...more, ...names].includes(bot) &&
      Object.keys(unknown).length === 0;
    if (!isValid) throw problem("bad_seats", { seats, names, people: ["human", ...more] });
    if (more.includes(bot)) return { name: oneLine(name), remote: true };
    return { name: oneLine(name), bot: bot === "human" ? undefined : bot };
  });
}

/**
 * `tags` with those of the seats put in: `name0`, `bot0`, `name1` and so on.
 * @param {Record<string, string>} tags
 * @param {Seat[]} seats
 */
export function withSeatTags(tags, seats) {
  const others = Object.entries(tags).filter(([key]) => !/^(name|bot)\d+$/i.test(key));
  const own = seats.flatMap(({ name, bot }, seat) => [
    ...(name ? [[`name${seat}`, name]] : []),
    [`bot${seat}`, bot ?? "human"],
  ]);
  return /** @type {Record<string, string>} */ (Object.fromEntries([...own, ...others]));
}

/**
 * The seats that a record names. A seat with a name and no bot is a person.
 * @param {Game} game
 * @param {Seat[]} [usual] For the seats that it says nothing of. By default, people.
 * @returns {Seat[]}
 */
export function taggedSeats(game, usual = []) {
  const byKey = new Map(
    Object.entries(tags(game)).map(([key, value]) => [key.toLowerCase(), value]),
  );
  const { bots } = infoOf(stateOf(game).game);
  return Array.from({ length: seat_count(game) }, (_, seat) => {
    const name = oneLine(byKey.get(`name${seat}`) ?? "");
    const bot = byKey.get(`bot${seat}`)?.toLowerCase() ?? (name ? undefined : usual[seat]?.bot);
    return { name, bot: bots.find((known) => known === bot) };
  });
}
