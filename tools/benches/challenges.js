// How often Uno's learned player challenges a wild-draw4. The expert follows the same rule.

import { bot_move, new_game, play, state } from "../../www/engine.js";
import { row } from "./measure.js";

const ROUNDS = 10_000;
const RIVALS = /** @type {const} */ (["first", "medium", "learned", "random"]);

/**
 * The wild-draw4s that `learned` had to answer, and how it did.
 * @param {number} players
 * @param {(typeof RIVALS)[number]} rival
 */
function answers(players, rival) {
  const honest = { played: 0, challenged: 0 };
  const bluffs = { played: 0, challenged: 0 };
  for (let seed = 0; seed < ROUNDS; seed++) {
    const game = new_game("uno", { rules: "official", target_score: 0, players, seed });
    const own = seed % players;
    let kind = honest;
    for (let seat = state(game).to_move; seat !== null; seat = state(game).to_move) {
      const move = bot_move(game, seat === own ? "learned" : rival, { seed });
      if (move.startsWith("wild-draw4")) {
        const { hand, color } = state(game, seat).view;
        kind = hand?.some((card) => card.startsWith(`${color}`)) ? bluffs : honest;
      } else if (seat === own && ["accept", "challenge"].includes(move)) {
        kind.played += 1;
        kind.challenged += Number(move === "challenge");
      }
      play(game, move);
    }
    game.free();
  }
  return { honest, bluffs };
}

/** @type {(part: number, all: number) => string} */
const percent = (part, all) => (all > 0 ? `${Math.round((100 * part) / all)}%` : "–");

export default async function challenges() {
  row("opponents", "their bluffs", "honest ones challenged", "bluffs challenged");
  for (const players of [2, 4]) {
    for (const rival of RIVALS) {
      const { honest, bluffs } = answers(players, rival);
      row(
        `${players - 1} × ${rival}`,
        percent(bluffs.played, bluffs.played + honest.played),
        percent(honest.challenged, honest.played),
        percent(bluffs.challenged, bluffs.played),
      );
    }
  }
}
