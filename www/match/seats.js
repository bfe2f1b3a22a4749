// Who sits where, and how that is kept in a record's tags.

import { oneLine } from "../common/names.js";
import { seat_count, tags } from "../engine/api.js";
import { infoOf, stateOf } from "../engine/games.js";
import { problem } from "../texts/problem.js";

/** @import { Game } from "../engine/api.js" */
/** @import { Seat, SeatInfo } from "./types.js" */

/**
 * A computer's seat if it names a bot, and otherwise a person's.
 * @param {SeatInfo} described
 * @param {"local" | "guest" | "absent"} [kind] Where that person is.
 * @returns {Seat}
 */
export function seatOf({ name, bot }, kind = "local") {
  return bot ? { kind: "bot", name, bot } : { kind, name };
}

/** @param {Seat | undefined} seat */
export const isComputer = (seat) => seat?.kind === "bot" || seat?.kind === "program";

/** @param {Seat | undefined} seat It may also be a guest's, who has a stand-in. */
export const isPlayedByComputer = (seat) => isComputer(seat) || Boolean(seat?.standIn);

/**
 * Whether a person in this seat sees the moves as they are made.
 * @param {Seat} seat
 */
export const isWatching = ({ kind, away }) => kind === "local" || (kind === "guest" && !away);

/**
 * The seats of the people at this device.
 * @param {Seat[]} seats
 */
export function peopleIn(seats) {
  return [...seats.keys()].filter((seat) => seats[seat]?.kind === "local");
}

/**
 * The same seats, with every person but one at another device.
 * @param {SeatInfo[]} seats
 * @param {number | null | undefined} own
 * @param {"guest" | "absent"} kind
 */
export function seatsAround(seats, own, kind) {
  return seats.map((seat, index) => seatOf(seat, index === own ? "local" : kind));
}

/**
 * Checks seats that come from outside.
 * @param {Game} game
 * @param {unknown} given A list of `"human"`, bots' names and objects with `name` and `bot`.
 * @param {string[]} [more] Further words for a person: `guest` is one at another device.
 * @returns {Seat[]}
 */
export function readSeats(game, given, more = []) {
  const seats = seat_count(game);
  const names = infoOf(stateOf(game).game).bots;
  const people = ["human", ...more];
  const refusal = () => problem("bad_seats", { seats, names, people });
  if (!Array.isArray(given) || given.length !== seats) throw refusal();
  return given.map((entry) => {
    const described = typeof entry === "string" ? { bot: entry } : entry;
    if (described?.constructor !== Object) throw refusal();
    const { name = "", bot = "human", ...unknown } = described;
    if (typeof name !== "string" || Object.keys(unknown).length > 0) throw refusal();
    if (names.includes(bot)) return seatOf({ name: oneLine(name), bot });
    if (!people.includes(bot)) throw refusal();
    return seatOf({ name: oneLine(name) }, bot === "human" ? "local" : "guest");
  });
}

/**
 * `tags` with those of the seats put in: `name0`, `bot0`, `name1` and so on.
 * @param {Record<string, string>} tags
 * @param {SeatInfo[]} seats
 */
export function withSeatTags(tags, seats) {
  const others = Object.entries(tags).filter(([key]) => !/^(name|bot)\d+$/i.test(key));
  /** @type {Record<string, string>} */
  const own = {};
  for (const [seat, { name, bot = "human" }] of seats.entries()) {
    if (name) own[`name${seat}`] = name;
    own[`bot${seat}`] = bot;
  }
  return { ...own, ...Object.fromEntries(others) };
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
    return seatOf({ name, bot: bots.find((known) => known === bot) });
  });
}
