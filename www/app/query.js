// A new game from an address such as `?game=<id>&<option>=<value>&seats=human,expert`.

import { typedOptions } from "../common/options.js";
import { new_game } from "../engine.js";
import { readSeats } from "../source/seats.js";
import { defaultSeats } from "../table/seating.js";

/** What messengers and newsletters add to a link. */
const TRACKING = /^(utm_.*|fbclid|gclid|igshid|mc_[ce]id)$/;

/** @param {URLSearchParams} query */
export function gameFromQuery(query) {
  const { game: id, seats, ...rest } = Object.fromEntries(query);
  const given = Object.entries(rest).filter(([name]) => !TRACKING.test(name));
  const options = typedOptions(id, given);
  const game = new_game(/** @type {import("../engine/types.js").GameId} */ (id), options);
  return { game, seats: seats ? readSeats(game, seats.split(",")) : defaultSeats(game) };
}
