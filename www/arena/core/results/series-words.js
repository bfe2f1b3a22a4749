// How a bot has done in a series, in the same words for the page and the program.

import { failureInWords } from "../fault.js";
import { forfeitsIn } from "../play.js";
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
export function comparisonInWords(series, texts) {
  const { plan, leader, count } = series;
  const [name, other] = plan.entrants.map((each) => each.name);
  const open = series.rows().every(({ wins }) => wins === 0) ? "hopeless" : "close";
  const key = leader === undefined ? open : ["better", "worse"][leader];
  return texts.get(`series.${key}`, { name, other, count });
}

/**
 * Nothing, if that bot has forfeited no game.
 * @param {import("../series.js").Series} series
 * @param {number} bot
 * @param {Texts} texts
 */
export function forfeitsInWords(series, bot, texts) {
  const own = series
    .gamesOf(bot)
    .flatMap(([, game]) => forfeitsIn(game).filter(({ seat }) => game.entrants[seat] === bot));
  const facts = own[0] && { count: own.length, words: failureInWords(own[0], texts) };
  return facts && texts.get("series.forfeits", facts);
}
