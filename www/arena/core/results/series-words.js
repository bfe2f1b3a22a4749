// How a bot has done in a series, in the same words for the page and the program.

import { shareOf } from "../ratings.js";

/** @import { Texts } from "../../../texts/index.js" */

/**
 * @param {import("../standings.js").Row} row
 * @param {Texts} texts
 */
export function shareInWords({ name, wins, draws, losses, distinct }, texts) {
  const count = wins + draws + losses;
  const { value, low, high } = shareOf(wins, count, distinct);
  const [share, from, to] = [value, low, high].map((each) => Math.round(each));
  const facts = { name, share, from, to, wins, draws, losses, count };
  return texts.get("series.share", facts);
}

/**
 * @param {import("../series.js").Series} series A comparison that is over.
 * @param {Texts} texts
 */
export function comparisonInWords({ plan, leader, count }, texts) {
  const [name, other] = plan.entrants.map((each) => each.name);
  const key = leader === undefined ? "close" : ["better", "worse"][leader];
  return texts.get(`series.${key}`, { name, other, count });
}
