// From the games to the results: who beat whom, and how sure that is.

import { forfeitsIn, winnersIn } from "./play.js";
import { ratings, shareOf } from "./ratings.js";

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
 * @property {import("./ratings.js").Share} [share] Its share of the games, when all play one reference.
 */

/** @typedef {Standing & { rank: number, retries: number }} Row */

/**
 * A forfeit is always a loss. Where nobody else wins, the others draw.
 * @param {PlayedGame} game
 * @param {number} seat
 */
function resultFor(game, seat) {
  if (winnersIn(game).includes(seat)) return "wins";
  const hasForfeited = forfeitsIn(game).some((forfeit) => forfeit.seat === seat);
  return game.winner === null && !hasForfeited ? "draws" : "losses";
}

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
      const [own = 0, theirs = 0] = [worth[seat], worth[other]];
      return a < b && own + theirs > 0 ? [{ a, b, score: (Math.sign(own - theirs) + 1) / 2 }] : [];
    }),
  );
}

/**
 * @param {Pick<Plan, "entrants" | "against" | "seats">} plan
 * @param {PlayedGame[]} games
 */
export function standings({ entrants, against, seats }, games) {
  /** @type {Row[]} */
  const rows = ratings(entrants.length, games.map(comparisons)).map((rated, entrant) => {
    const counts = { wins: 0, draws: 0, losses: 0, forfeits: 0 };
    return {
      name: entrants[entrant]?.name ?? "",
      entrant,
      ...counts,
      ...rated,
      rank: 0,
      retries: 0,
    };
  });
  for (const game of games) {
    for (const [seat, entrant] of game.entrants.entries()) {
      const row = rows[entrant];
      if (!row) continue;
      row[resultFor(game, seat)] += 1;
      if (forfeitsIn(game).some((forfeit) => forfeit.seat === seat)) row.forfeits += 1;
      if (game.retries?.includes(seat)) row.retries += 1;
    }
  }
  for (const row of against ? rows : [])
    row.share = shareOf(row.wins + row.draws / seats, row.wins + row.draws + row.losses);
  // The reference competes with nobody, and comes last.
  const merit = (/** @type {Row} */ { name, share, rating, wins, draws, losses, forfeits }) => {
    if (name === against) return -2e6;
    // Bots that forfeit every game are all equal, whomever they have met.
    const neverPlays = forfeits > 0 && forfeits === wins + draws + losses;
    return share?.value ?? (neverPlays ? -1e6 : rating);
  };
  rows.sort((a, b) => merit(b) - merit(a) || b.wins - a.wins || a.entrant - b.entrant);
  for (const row of rows) row.rank = 1 + rows.findIndex((other) => merit(other) === merit(row));
  return rows;
}
