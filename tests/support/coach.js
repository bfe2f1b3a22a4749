// Seeded games of all five kinds, for the coach to speak of.

import init, { bot_move, legal_moves, new_game, play, state } from "spieltisch";
import "../../www/games/kinds.js";
import { Coach } from "../../www/table/coach/words.js";
import { Voice } from "../../www/table/voice.js";
import { Texts } from "../../www/texts/index.js";

await init();

export const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"];

const UNO = { rules: "official", target_score: 0, hand_size: 5 };
const HOUSE = { stacking: true, seven_zero: true, several_cards: true, draw4_on_draw2: true };

/** Each has a title, a game's id and its options. */
export const CARD_TABLES = [
  ["Uno for two", "uno", { ...UNO, players: 2 }],
  ["Uno with house rules", "uno", { ...UNO, ...HOUSE, players: 3 }],
  ["Uno in teams", "uno", { ...UNO, teams: true }],
  ["Uno for places", "uno", { ...UNO, play_on: true }],
  ["Mau-Mau for two", "mau-mau", { players: 2, ace_again: true }],
  ["Mau-Mau", "mau-mau", { players: 4, nine_reverses: true, ace_again: true }],
];
export const BOARD_TABLES = [
  ["tic-tac-toe", "tic-tac-toe", {}],
  ["Puan-Puan", "puan-puan", { size: 3, move_limit: 12 }],
  ["Metamorphosis", "metamorphosis", { size: 4 }],
];

/** An English coach at the table of this game, where everybody has a name. */
export function coachOf(game) {
  const { game: id, options } = state(game);
  const seats = NAMES.slice(0, options.players ?? 2).map((name) => ({ kind: "local", name }));
  return new Coach(id, new Voice(new Texts("en").of(id), seats));
}

/** Plays a whole game, and shows `visit` each position. At cards, only every third move is random. */
export function playThrough(id, options, seed, visit = () => {}) {
  const game = new_game(id, { ...options, seed });
  for (let count = 0; legal_moves(game).length > 0; count++) {
    visit(game);
    const isRandom = (count + seed) % 3 === 0 || !state(game).view.hand_sizes;
    play(game, bot_move(game, isRandom ? "random" : "medium", { seed: 1000 * seed + count }));
  }
  return game;
}

export const rated = (move, chance, margin = 0.02) => ({ move, chance, margin });
