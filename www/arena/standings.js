// From the games to the results: who beat whom, and how sure that is.

import { ratings } from "./ratings.js";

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
 */

/**
 * A forfeit at a table of more than two is a loss for one, and a draw for the others.
 * @param {PlayedGame} game
 * @param {number} seat
 */
function resultFor({ winner, forfeit }, seat) {
  if (seat === winner) return "wins";
  return winner === null && seat !== forfeit?.seat ? "draws" : "losses";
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
 * @param {Pick<Plan, "entrants">} plan
 * @param {PlayedGame[]} games
 * @returns {Standing[]}
 */
export function standings({ entrants }, games) {
  const rows = ratings(entrants.length, games.map(comparisons)).map((rated, entrant) => {
    const name = entrants[entrant]?.name ?? "";
    return { name, entrant, wins: 0, draws: 0, losses: 0, forfeits: 0, ...rated };
  });
  for (const game of games) {
    for (const [seat, entrant] of game.entrants.entries()) {
      const row = rows[entrant];
      if (!row) continue;
      row[resultFor(game, seat)] += 1;
      if (seat === game.forfeit?.seat) row.forfeits += 1;
    }
  }
  return rows.sort((a, b) => b.rating - a.rating || b.wins - a.wins || a.entrant - b.entrant);
}
