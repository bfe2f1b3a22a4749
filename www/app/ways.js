// The ways to play with other people. Each has the address `?<way>=<game>`.

import { games, has_chance } from "../engine.js";

/** Each with its picture: one phone between two heads, two phones, and a letter. */
export const WAYS = {
  friends:
    "M9.5 6h5v12h-5zM4 8a1.5 1.5 0 100 3 1.5 1.5 0 000-3M1.5 17q2.5-5 5 0M20 8a1.5 1.5 0 100 3 1.5 1.5 0 000-3M17.5 17q2.5-5 5 0",
  together: "M2 9h7v12H2zM15 9h7v12h-7zM7 4q5-4 10 0M10 6.5q2-1.5 4 0",
  links: "M3 5h18v14H3zM3 6l9 7 9-7",
};

/**
 * The games that can be played in that way. A link would give away all cards and all luck to come.
 * @param {string} way
 */
export function gamesFor(way) {
  const ids = games().map(({ id }) => id);
  return way === "links" ? ids.filter((id) => !has_chance(id)) : ids;
}
