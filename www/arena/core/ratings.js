// Bradley-Terry ratings: the strengths under which the results are most likely.

import { dot, inverseDiagonal, solve } from "./matrix.js";

/** @typedef {{ a: number, b: number, score: number }} Comparison */
/** @typedef {{ value: number, low: number, high: number }} Share In percent, with its 95% interval. */

const ELO_PER_UNIT = 400 / Math.LN10;
const MEAN_RATING = 1500;
const Z_95 = 1.96;
/** Everybody also draws this many games with an average player, which keeps a clean sweep finite. */
const PRIOR_GAMES = 1;

/** @param {number} difference */
const expectedScore = (difference) => 1 / (1 + Math.exp(-difference));

/** Who has met whom, and with what result. */
export class Meetings {
  /** @param {number} count How many entrants there are. */
  constructor(count) {
    /** For each pair, the weight of its games. */
    this.met = Array.from({ length: count }, () => new Float64Array(count));
    /** For each entrant, its points against all others. */
    this.points = new Float64Array(count);
    /**
     * For each pair, the weight of those of its games that only repeat another. Most have no row.
     * @type {Float64Array[]}
     */
    this.repeated = [];
  }

  /**
   * @param {Comparison[]} game
   * @param {boolean} isRepeat
   */
  add(game, isRepeat) {
    // One winner beats several at once, but that is one piece of luck, not several. With n players
    // and n − 1 comparisons, a weight of 2/n gives a game the information that it really holds.
    const weight = game.length === 1 ? 1 : 2 / new Set(game.flatMap(({ a, b }) => [a, b])).size;
    for (const { a, b, score } of game) {
      this.#credit(a, b, weight, score, isRepeat);
      this.#credit(b, a, weight, 1 - score, isRepeat);
    }
  }

  /** @type {(own: number, other: number, weight: number, score: number, isRepeat: boolean) => void} */
  #credit(own, other, weight, score, isRepeat) {
    const row = this.met[own] ?? [];
    row[other] = (row[other] ?? 0) + weight;
    this.points[own] = (this.points[own] ?? 0) + weight * score;
    if (!isRepeat) return;
    const repeats = this.repeated[own] ?? new Float64Array(row.length);
    repeats[other] = (repeats[other] ?? 0) + weight;
    this.repeated[own] = repeats;
  }
}

/**
 * Each entrant's rating against the field's mean, with its 95% interval. A repeated game counts for the
 * rating, but makes it no surer.
 * @param {Meetings} meetings
 */
export function ratings(meetings) {
  const count = meetings.points.length;
  const curvature = meetings.met.map(() => new Float64Array(count));
  let strengths = new Float64Array(count);
  let largest = 1;
  for (let step = 0; step < 100 && largest > 1e-6; step++) {
    const change = solve(curvature, derivatives(strengths, meetings, curvature));
    largest = Math.max(...change.map(Math.abs));
    // Newton's method, in steps short enough not to overshoot.
    strengths = strengths.map(
      (strength, index) => strength + (change[index] ?? 0) / Math.max(1, largest),
    );
  }

  const distinct = meetings.met.map((row, own) => {
    const repeats = meetings.repeated[own];
    return repeats ? row.map((weight, other) => weight - (repeats[other] ?? 0)) : row;
  });
  derivatives(strengths, { met: distinct, points: meetings.points }, curvature);

  // The inverse of the curvature is the covariance. Of that, only these parts are needed.
  const weights = new Float64Array(count).fill(1 / count);
  const withMean = solve(curvature, weights);
  const mean = dot(strengths, weights);
  const ofMean = dot(withMean, weights);
  return Array.from(inverseDiagonal(curvature), (own, entrant) => {
    const spread = Math.sqrt(own - 2 * (withMean[entrant] ?? 0) + ofMean);
    const elo = (/** @type {number} */ deviations) =>
      Math.round(
        MEAN_RATING + ELO_PER_UNIT * ((strengths[entrant] ?? 0) - mean + deviations * spread),
      );
    return { rating: elo(0), low: elo(-Z_95), high: elo(Z_95) };
  });
}

/**
 * The first derivative of the log-likelihood.
 * @param {Float64Array} strengths
 * @param {Pick<Meetings, "met" | "points">} meetings
 * @param {Float64Array[]} curvature Gets the negated second derivative.
 */
function derivatives(strengths, { met, points }, curvature) {
  return strengths.map((own, a) => {
    const games = met[a] ?? [];
    const row = curvature[a] ?? [];
    const againstAverage = expectedScore(own);
    let surplus = (points[a] ?? 0) + PRIOR_GAMES * (0.5 - againstAverage);
    let information = PRIOR_GAMES * againstAverage * (1 - againstAverage);
    for (let b = 0; b < games.length; b++) {
      const weight = games[b];
      if (!weight) continue;
      const expected = expectedScore(own - (strengths[b] ?? 0));
      surplus -= weight * expected;
      information += weight * expected * (1 - expected);
      row[b] = -weight * expected * (1 - expected);
    }
    row[a] = information;
    return surplus;
  });
}

/**
 * With Wilson's interval, which also holds near 0 and 100.
 * @param {number} points
 * @param {number} games
 * @param {number} [distinct] The interval is that of the same share in so many games.
 * @returns {Share}
 */
export function shareOf(points, games, distinct = games) {
  if (games === 0) return { value: 0, low: 0, high: 100 };
  const share = points / games;
  const centre = (share * distinct + Z_95 ** 2 / 2) / (distinct + Z_95 ** 2);
  const spread = Math.sqrt(share * (1 - share) * distinct + Z_95 ** 2 / 4);
  const radius = (Z_95 * spread) / (distinct + Z_95 ** 2);
  const percent = (/** @type {number} */ part) => Math.abs(Math.round(1000 * part)) / 10;
  return {
    value: percent(share),
    low: percent(centre - radius),
    high: percent(centre + radius),
  };
}
