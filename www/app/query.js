// A new game from an address such as `?game=<id>&<option>=<value>&seats=human,expert`.

import { games, new_game } from "../engine.js";
import { readSeats } from "../source/seats.js";
import { defaultSeats } from "../table/seating.js";

/** What messengers and newsletters add to a link. */
const TRACKING = /^(utm_.*|fbclid|gclid|igshid|mc_[ce]id)$/;

/**
 * The value that `text` stands for. What stands for none stays text, for the engine to refuse.
 * @param {string} text
 * @param {import("../engine/types.js").OptionInfo | undefined} info
 */
function typed(text, info) {
  if (info?.type === "list") return text.split(/[\s,]+/).filter(Boolean);
  if (info?.type === "integer" && /^\d+$/.test(text)) return Number(text);
  if (info?.type === "boolean" && /^(true|false)$/.test(text)) return text === "true";
  return text;
}

/** @param {URLSearchParams} query */
export function gameFromQuery(query) {
  const { game: id, seats, ...rest } = Object.fromEntries(query);
  const known = games().find((info) => info.id === id)?.options;
  const given = Object.entries(rest).filter(([name]) => !TRACKING.test(name));
  const options = Object.fromEntries(
    given.map(([name, text]) => [name, typed(text, known?.[name])]),
  );
  const game = new_game(/** @type {import("../engine/types.js").GameId} */ (id), options);
  return { game, seats: seats ? readSeats(game, seats.split(",")) : defaultSeats(game) };
}
