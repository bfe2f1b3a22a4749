// From the games to the results: who beat whom, and how sure that is.

import { forfeitsIn, winnersIn } from "./play.js";
import { hashOf } from "./random.js";
import { Meetings, ratings, shareOf } from "./ratings.js";

/** @import { PlayedGame } from "./play.js" */
/** @import { Plan } from "./plan.js" */

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {number} entrant Its index among the entrants.
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses Forfeits included.
 * @property {number} forfeits
 * @property {number} rating On the Elo scale, with the field's mean at 1500.
 * @property {number} low The lower end of the rating's 95% interval.
 * @property {number} high The upper end.
 * @property {number} [rank] Equal results share one.
 * @property {number} [retries] The second chances that it got on a busy machine.
 * @property {number} [distinct] How many of its games differed. All intervals count only those.
 * @property {import("./ratings.js").Share} [winShare] The games that it won, when all play one
 *   reference. This decides its `rank`, and is what a course grades.
 * @property {import("./ratings.js").Share} [share] The same with each draw split among the seats.
 * @property {Omit<Standing, "final">} [final] A finalist's standing in the final alone, which decides its `rank`.
 */

/** @typedef {Omit<Standing, "final"> & { rank: number, retries: number, distinct: number, final?: Row }} Row */

/** @param {Pick<Standing, "wins" | "draws" | "losses">} row */
export const gamesOf = ({ wins, draws, losses }) => wins + draws + losses;

/** @param {Pick<Standing, "wins" | "draws" | "losses" | "forfeits">} row */
export const neverPlays = (row) => row.forfeits > 0 && row.forfeits === gamesOf(row);

/**
 * A forfeit is always a loss. Where nobody else wins, the others draw.
 * @param {PlayedGame} game
 * @param {number} seat
 */
export function resultFor(game, seat) {
  if (winnersIn(game).includes(seat)) return "wins";
  const hasForfeited = forfeitsIn(game).some((forfeit) => forfeit.seat === seat);
  return game.winner === null && !hasForfeited ? "draws" : "losses";
}

/**
 * A win is worth 1, and the seats of a drawn game share that.
 * @param {PlayedGame} game
 * @param {number} seat
 */
export const pointsFor = (game, seat) =>
  ({ wins: 1, draws: 1 / game.entrants.length, losses: 0 })[resultFor(game, seat)];

/**
 * What a game says about pairs of entrants: `score` is 1 if `a` did better than `b`, ½ if they
 * drew. Two who both lost are not compared.
 * @param {PlayedGame} game
 */
export function comparisons(game) {
  const worth = game.entrants.map(
    (_, seat) => ({ wins: 2, draws: 1, losses: 0 })[resultFor(game, seat)],
  );
  return game.entrants.flatMap((a, seat) =>
    game.entrants.flatMap((b, other) => {
      const own = worth[seat] ?? 0;
      const theirs = worth[other] ?? 0;
      return a < b && own + theirs > 0 ? [{ a, b, score: (Math.sign(own - theirs) + 1) / 2 }] : [];
    }),
  );
}

/**
 * @param {Pick<Plan, "entrants" | "against" | "seats">} plan
 * @param {Iterable<PlayedGame>} games
 * @returns {Row[]}
 */
export function standings(plan, games) {
  /** @type {Map<number, number>} For each finalist, its place among them. */
  const finalists = new Map();
  /** @param {number} entrant */
  const placeOf = (entrant) => {
    const place = finalists.get(entrant) ?? finalists.size;
    finalists.set(entrant, place);
    return place;
  };
  const tally = new Tally(plan.entrants.length);
  /** @type {[PlayedGame, number][]} */
  const lastGames = [];
  for (const game of games) {
    const course = courseOf(game);
    tally.add(game, course);
    if (game.final)
      lastGames.push([{ ...game, entrants: game.entrants.map(placeOf), record: "" }, course]);
  }
  const rows = ranked(plan, tally);
  if (finalists.size === 0) return rows;

  const order = [...finalists.keys()];
  const last = new Tally(finalists.size);
  for (const [game, course] of lastGames) last.add(game, course);
  const entrants = order.flatMap((entrant) => plan.entrants[entrant] ?? []);
  const best = ranked({ ...plan, entrants }, last).flatMap((final) => {
    const row = rows.find(({ entrant }) => entrant === order[final.entrant]);
    return row ? { ...row, rank: final.rank, final: { ...final, entrant: row.entrant } } : [];
  });
  const others = rows.filter(({ entrant }) => !finalists.has(entrant));
  const rankOf = (/** @type {Row} */ row) => others.findIndex(({ rank }) => rank === row.rank);
  return [...best, ...others.map((row) => ({ ...row, rank: best.length + 1 + rankOf(row) }))];
}

/**
 * A number that two games share if the same entrants made the same moves from the same seats, with
 * the same cards. A record's tags are left out, since an error may have other words each time.
 * @param {PlayedGame} game
 */
function courseOf(game) {
  const forfeiters = forfeitsIn(game).map(({ seat }) => seat);
  return hashOf(`${game.entrants}/${forfeiters}/${game.record.replace(/^@.*\n/gm, "")}`);
}

const NO_GAMES = { wins: 0, draws: 0, losses: 0, forfeits: 0, retries: 0, distinct: 0 };

class Tally {
  /** @type {Set<number>} */
  #courses = new Set();

  /** @param {number} count How many entrants there are. */
  constructor(count) {
    this.meetings = new Meetings(count);
    this.counts = Array.from({ length: count }, () => ({ ...NO_GAMES }));
  }

  /**
   * @param {PlayedGame} game
   * @param {number} course
   */
  add(game, course) {
    const isRepeat = this.#courses.has(course);
    this.#courses.add(course);
    this.meetings.add(comparisons(game), isRepeat);
    for (const [seat, entrant] of game.entrants.entries()) {
      const counts = this.counts[entrant];
      if (!counts) continue;
      counts[resultFor(game, seat)] += 1;
      if (forfeitsIn(game).some((forfeit) => forfeit.seat === seat)) counts.forfeits += 1;
      if (game.retries?.includes(seat)) counts.retries += 1;
      if (!isRepeat) counts.distinct += 1;
    }
  }
}

/**
 * @param {Pick<Plan, "entrants" | "against" | "seats">} plan
 * @param {Tally} tally
 */
function ranked({ entrants, against, seats }, { meetings, counts }) {
  /** @type {Row[]} */
  const rows = ratings(meetings).map((rated, entrant) => {
    const name = entrants[entrant]?.name ?? "";
    const { retries, ...own } = counts[entrant] ?? NO_GAMES;
    return { name, entrant, ...own, ...rated, rank: 0, retries };
  });
  for (const row of against ? rows : []) {
    row.winShare = shareOf(row.wins, gamesOf(row), row.distinct);
    row.share = shareOf(row.wins + row.draws / seats, gamesOf(row), row.distinct);
  }
  const merit = (/** @type {Row} */ row) => {
    // The reference competes with nobody, and comes last.
    if (row.name === against) return -2e6;
    // Bots that forfeit every game are all equal, whomever they have met.
    return row.winShare?.value ?? (neverPlays(row) ? -1e6 : row.rating);
  };
  /** @type {(a: Row, b: Row) => number} Between equal shares of wins, the draws decide. */
  const byMerit = (a, b) => merit(b) - merit(a) || (b.share?.value ?? 0) - (a.share?.value ?? 0);
  rows.sort((a, b) => byMerit(a, b) || b.wins - a.wins || a.entrant - b.entrant);
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    row.rank = above && byMerit(above, row) === 0 ? above.rank : index + 1;
  }
  return rows;
}
