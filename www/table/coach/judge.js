// Tells mistakes from noise.

/** @import { RatedMove } from "../../engine/types.js" */

/**
 * @typedef {object} Turn
 * @property {number} moves How many moves came before it.
 * @property {number} eventCount
 * @property {string} move
 */

/**
 * @typedef {object} Decision
 * @property {number} moves How many moves came before it.
 * @property {number} eventCount
 * @property {string[]} legal
 * @property {RatedMove} played
 * @property {RatedMove} [better] Only if the move was a mistake.
 * @property {boolean} [isRefuted] What followed has proven its chance wrong.
 */

/**
 * Whether `move` falls short of `best` by more than both margins together.
 * @param {RatedMove} move
 * @param {RatedMove} best
 */
export const isWorse = (move, best) => best.chance - move.chance > best.margin + move.margin;

/** A chance with a wider margin would mislead more than it tells. */
const WIDEST_MARGIN = 0.06;

/** @param {Pick<RatedMove, "margin">} rated */
export const isVague = ({ margin }) => margin > WIDEST_MARGIN;

/**
 * Whether no chance is shown for it.
 * @param {Decision} decision
 */
export const isUnknown = ({ played, better = played, isRefuted }) =>
  Boolean(isRefuted) || isVague(played) || isVague(better);

/** @param {Decision} decision */
export const bestOf = ({ played, better }) => better ?? played;

/** @param {RatedMove} rated */
export const isProvenLoss = ({ chance, margin }) => chance === 0 && margin === 0;

/** @param {number} chance From 0 to 1. */
export const percentOf = (chance) => Math.round(100 * chance);

/** @param {Decision} decision */
const costOf = ({ played, better = played }) => better.chance - played.chance;

/**
 * The mistakes among them, the costliest first.
 * @param {Decision[]} decisions
 */
export const costliest = (decisions) =>
  decisions.filter(({ better }) => better).sort((a, b) => costOf(b) - costOf(a));

/** @type {(rated: RatedMove[], move: string | undefined) => RatedMove} */
const among = (rated, move = "") =>
  rated.find((each) => each.move === move) ?? { move, chance: 0.5, margin: 0.5 };

/**
 * The one test for a mistake, which hints and the review share. Of many moves, one often comes first
 * by chance. So a mistake must show again in fresh playouts, which are made only if they are needed.
 * @param {(seed: number) => Promise<RatedMove[]>} analyze Of what the seat saw at that turn.
 * @param {string} [only] The one move that matters. By default, all do.
 */
export async function mistakesIn(analyze, only) {
  const rated = await analyze(0);
  const best = among(rated, rated[0]?.move);
  const suspects = rated.filter((each) => (only ?? each.move) === each.move && isWorse(each, best));
  const isProven = [best, ...suspects].every(({ margin }) => margin === 0);
  const again = suspects[0] && !isProven ? await analyze(1) : rated;
  const isMistake = (/** @type {RatedMove} */ each) =>
    each.margin + best.margin === 0 || isWorse(among(again, each.move), among(again, best.move));
  return { rated, best, mistakes: suspects.filter(isMistake) };
}

/**
 * @param {Turn} turn
 * @param {Parameters<typeof mistakesIn>[0]} analyze
 * @returns {Promise<Decision>}
 */
export async function judge({ moves, eventCount, move }, analyze) {
  const { rated, best, mistakes } = await mistakesIn(analyze, move);
  const legal = rated.map((each) => each.move);
  return { moves, eventCount, legal, played: among(rated, move), better: mistakes[0] && best };
}

/**
 * In a game without luck, a move was lost already if the next position of its player is. An
 * estimate that said otherwise is marked as refuted.
 * @param {Decision[]} decisions Those of one game, in their order.
 * @param {number | undefined} result
 * @returns {Decision[]}
 */
export function withHindsight(decisions, result) {
  return decisions.map((decision, index) => {
    const next = decisions[index + 1];
    const isLost = next ? isProvenLoss(bestOf(next)) : result === 0;
    return isLost && decision.played.margin > 0 ? { ...decision, isRefuted: true } : decision;
  });
}
