// How honest `analyze` is at the card games, and how long it takes on the largest tables.

import { movesIn, withGame } from "../../www/engine/games.js";
import {
  analyze,
  bot_move,
  events,
  legal_moves,
  new_game,
  play,
  state,
  undo,
} from "../../www/engine.js";
import { row, timed } from "./measure.js";

/** @import { Game } from "../../www/engine.js" */
/** @typedef {Game<"uno" | "mau-mau">} CardGame */

const DECISIONS = Number(process.env.DECISIONS ?? 10_000);
/** Who makes the moves before each decision. After it, all play as `medium`. */
const EARLIER = /** @type {"first" | "easy" | "medium"} */ (process.env.EARLIER ?? "medium");
/** Less than the default, which would take hours. Fewer playouts only add noise to the chances. */
const ITERATIONS = 2000;
/** Every so-manyth decision is taken, so that a round gives about one. */
const SPACING = 41;
/** How often each move is really played out. Once would leave 3 points of noise in 300 moves. */
const PLAYOUTS = 16;
const WELL_FILLED = 300;
/** Nothing was tuned on the deals from here on. */
const FIRST_SEED = 7_000_000;

const TABLES = /** @type {const} */ ([
  ["uno", { rules: "numbers", players: 2 }],
  ["uno", { rules: "actions", players: 2 }],
  ["uno", { rules: "actions", players: 4 }],
  ["uno", { rules: "official", players: 2, target_score: 0 }],
  ["uno", { rules: "official", players: 4, target_score: 0 }],
  ["mau-mau", { players: 2 }],
  ["mau-mau", { players: 3 }],
]);

/** @typedef {(typeof TABLES)[number]} Table */

/**
 * Whether the mover wins the round with this move, if all then play as `medium`.
 * @param {CardGame} game It is left as it was.
 * @param {string} move
 */
function winsWith(game, move) {
  const { to_move } = state(game);
  let made = 1;
  for (play(game, move); legal_moves(game).length > 0; made++) play(game, bot_move(game, "medium"));
  const winner = state(game).outcome?.winner;
  undo(game, made);
  return winner === to_move;
}

/**
 * The cards that have left the pile, in that order. After a reshuffle no `deck` can repeat them.
 * @param {CardGame} game
 * @param {number} players
 */
function cardsSoFar(game, players) {
  const seen = Array.from({ length: players }, (_, seat) => events(game, seat));
  const hands = seen.map(([deal]) => (deal?.type === "deal" && deal.hand) || []);
  const cards = hands[0]?.flatMap((_, place) => hands.map((hand) => `${hand[place]}`)) ?? [];
  for (const [index, event] of events(game).entries()) {
    if (event.type === "reshuffle") return undefined;
    if (event.type === "deal")
      cards.push(...Array("buried" in event ? event.buried : 0).fill("wild-draw4"), event.top);
    const own = event.type === "draw" ? seen[event.seat]?.[index] : undefined;
    if (own?.type === "draw") cards.push(...(own.cards ?? []));
  }
  return cards;
}

/**
 * The share of playouts that each of the moves wins. Every playout has the real hands, and the rest
 * of the pile in another order. Where that cannot be dealt, the real pile alone counts.
 * @param {CardGame} game
 * @param {Table} table
 * @param {string[]} moves
 * @param {number} seed
 */
function sharesWon(game, [id, options], moves, seed) {
  const deck = cardsSoFar(game, options.players);
  if (!deck) return moves.map((move) => Number(winsWith(game, move)));
  const history = movesIn(events(game));
  let shares = moves.map(() => 0);
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    withGame(new_game(id, { ...options, deck, seed: seed * PLAYOUTS + playout }), (twin) => {
      for (const move of history) play(twin, move);
      shares = moves.map((move, at) => (shares[at] ?? 0) + Number(winsWith(twin, move)) / PLAYOUTS);
    });
  }
  return shares;
}

/**
 * All moves of the decisions, in bands of ten points by what was said of them.
 * @param {Table} table
 */
function calibration(table) {
  const [id, options] = table;
  const bands = Array.from({ length: 10 }, () => ({ moves: 0, said: 0, won: 0, squares: 0 }));
  for (let seed = FIRST_SEED, met = 0; met < DECISIONS * SPACING; seed++) {
    const game = new_game(id, { ...options, seed });
    while (legal_moves(game).length > 0 && met < DECISIONS * SPACING) {
      if (legal_moves(game).length > 1 && ++met % SPACING === 0) {
        // A last card is sure to win, and would only flatter its band.
        const rated = analyze(game, { seed, iterations: ITERATIONS }).filter((it) => it.margin > 0);
        const moves = rated.map(({ move }) => move);
        const shares = sharesWon(game, table, moves, met);
        for (const [index, band] of bands.entries()) {
          let miss = 0;
          for (const [at, { chance }] of rated.entries()) {
            if (Math.floor(chance * 10) !== index) continue;
            band.moves += 1;
            band.said += chance;
            band.won += shares[at] ?? 0;
            miss += chance - (shares[at] ?? 0);
          }
          // The moves of one decision share the luck of the hands, so the noise counts them as one.
          band.squares += miss ** 2;
        }
      }
      play(game, bot_move(game, EARLIER, { seed }));
    }
    game.free();
  }
  return bands;
}

const LARGEST = /** @type {const} */ ([
  ["uno", { rules: "official", players: 10, hand_size: 10, seven_zero: true }],
  ["mau-mau", { players: 5, hand_size: 6 }],
  ["puan-puan", { size: 4, move_limit: 1000 }],
  ["puan-puan", { size: 9, move_limit: 1000 }],
  ["metamorphosis", { size: 12 }],
  ["tic-tac-toe", {}],
]);

/** The slowest of a dozen positions, spread over a game. */
async function slowest(/** @type {(typeof LARGEST)[number]} */ [id, options]) {
  const game = new_game(id, { ...options, seed: 1 });
  while (legal_moves(game).length > 0 && state(game).moves < 1000)
    play(game, bot_move(game, "expert", { iterations: 20 }));
  const step = Math.ceil(state(game).moves / 12);
  let most = 0;
  while (state(game).moves > 0) {
    undo(game, Math.min(step, state(game).moves));
    most = Math.max(most, (await timed(() => analyze(game))).seconds);
  }
  game.free();
  return most * 1000;
}

export default async function analysis() {
  row("game", "slowest analyze, ms");
  for (const table of LARGEST) row(`${table[0]} ${JSON.stringify(table[1])}`, await slowest(table));
  // `TABLES=0,2` picks some, so that two cores can share the work.
  const picked = TABLES.filter((_, index) => process.env.TABLES?.includes(`${index}`) ?? true);
  for (const table of picked) {
    const name = `${table[0]} ${JSON.stringify(table[1])}`;
    row(name, "moves", "said, %", "won, %", "noise (95%), points", "well filled");
    for (const [index, { moves, said, won, squares }] of calibration(table).entries()) {
      const noise = 1.96 * Math.sqrt(squares);
      const shares = [said, won, noise].map((sum) => ((100 * sum) / moves).toFixed(1));
      if (moves > 0)
        row(`${index * 10}–${index * 10 + 10}%`, `${moves}`, ...shares, `${moves >= WELL_FILLED}`);
    }
  }
}
