// Bradley-Terry ratings: the strengths under which the results are most likely.

/** @typedef {{ a: number, b: number, score: number }} Comparison */
/** @typedef {{ value: number, low: number, high: number }} Share In percent, with its 95% interval. */

const ELO_PER_UNIT = 400 / Math.LN10;
const MEAN_RATING = 1500;
const Z_95 = 1.96;
/** Everybody also draws this many games with an average player, which keeps a clean sweep finite. */
const PRIOR_GAMES = 1;

/** @param {number} difference */
const expectedScore = (difference) => 1 / (1 + Math.exp(-difference));

/** A square matrix. */
class Matrix {
  /** @param {number} size */
  constructor(size) {
    this.size = size;
    this.cells = new Float64Array(size * size);
  }

  /** @type {(row: number, column: number) => number} */
  at = (row, column) => this.cells[row * this.size + column] ?? 0;

  /** @type {(row: number, column: number, amount: number) => void} */
  add = (row, column, amount) => {
    this.cells[row * this.size + column] = this.at(row, column) + amount;
  };

  /** @param {number[]} vector */
  times(vector) {
    return vector.map((_, row) => dot(vector, (column) => this.at(row, column)));
  }

  /** Gauss-Jordan in place. The matrices here are positive definite, so no pivot is zero. */
  invert() {
    const indices = [...Array(this.size).keys()];
    for (const pivot of indices) {
      const scale = 1 / this.at(pivot, pivot);
      this.cells[pivot * this.size + pivot] = 1;
      for (const column of indices) this.add(pivot, column, this.at(pivot, column) * (scale - 1));
      for (const row of indices.filter((row) => row !== pivot)) {
        const factor = this.at(row, pivot);
        this.add(row, pivot, -factor);
        for (const column of indices) this.add(row, column, -factor * this.at(pivot, column));
      }
    }
    return this;
  }
}

/**
 * @param {number[]} vector
 * @param {(index: number) => number} other
 */
function dot(vector, other) {
  return vector.reduce((sum, value, index) => sum + value * other(index), 0);
}

/**
 * Each entrant's rating against the field's mean, with its 95% interval.
 * @param {number} count
 * @param {Comparison[][]} games
 */
export function ratings(count, games) {
  const [met, scored] = [new Matrix(count), new Matrix(count)];
  for (const game of games) {
    // One winner beats several at once, but that is one piece of luck, not several. With n players
    // and n − 1 comparisons, a weight of 2/n gives a game the information that it really holds.
    const players = new Set(game.flatMap(({ a, b }) => [a, b])).size;
    const weight = 2 / players;
    for (const { a, b, score } of game) {
      met.add(a, b, weight);
      met.add(b, a, weight);
      scored.add(a, b, weight * score);
      scored.add(b, a, weight * (1 - score));
    }
  }

  let strengths = /** @type {number[]} */ (Array(count).fill(0));
  let covariance = new Matrix(count);
  for (let [step, largest] = [0, 1]; step < 100 && largest > 1e-6; step++) {
    const { slope, curvature } = derivatives(strengths, met, scored);
    covariance = curvature.invert();
    const change = covariance.times(slope);
    largest = Math.max(...change.map(Math.abs));
    // Newton's method, in steps short enough not to overshoot.
    strengths = strengths.map(
      (strength, index) => strength + (change[index] ?? 0) / Math.max(1, largest),
    );
  }

  const mean = dot(strengths, () => 1 / count);
  return strengths.map((strength, entrant) => {
    const contrast = strengths.map((_, index) => Number(index === entrant) - 1 / count);
    const variance = dot(covariance.times(contrast), (index) => contrast[index] ?? 0);
    const elo = (/** @type {number} */ deviations) =>
      Math.round(MEAN_RATING + ELO_PER_UNIT * (strength - mean + deviations * Math.sqrt(variance)));
    return { rating: elo(0), low: elo(-Z_95), high: elo(Z_95) };
  });
}

/**
 * The first derivative of the log-likelihood, and the negated second.
 * @param {number[]} strengths
 * @param {Matrix} met
 * @param {Matrix} scored
 */
function derivatives(strengths, met, scored) {
  const curvature = new Matrix(strengths.length);
  const slope = strengths.map((own, a) => {
    const againstAverage = expectedScore(own);
    let surplus = PRIOR_GAMES * (0.5 - againstAverage);
    curvature.add(a, a, PRIOR_GAMES * againstAverage * (1 - againstAverage));
    for (const [b, theirs] of strengths.entries()) {
      const expected = expectedScore(own - theirs);
      const information = met.at(a, b) * expected * (1 - expected);
      surplus += scored.at(a, b) - met.at(a, b) * expected;
      curvature.add(a, a, information);
      curvature.add(a, b, -information);
    }
    return surplus;
  });
  return { slope, curvature };
}

/**
 * With Wilson's interval, which also holds near 0 and 100.
 * @param {number} points
 * @param {number} games
 * @returns {Share}
 */
export function shareOf(points, games) {
  if (games === 0) return { value: 0, low: 0, high: 100 };
  const centre = (points + Z_95 ** 2 / 2) / (games + Z_95 ** 2);
  const spread = Math.sqrt((points * (games - points)) / games + Z_95 ** 2 / 4);
  const radius = (Z_95 * spread) / (games + Z_95 ** 2);
  const percent = (/** @type {number} */ part) => Math.abs(Math.round(1000 * part)) / 10;
  return {
    value: percent(points / games),
    low: percent(centre - radius),
    high: percent(centre + radius),
  };
}
