import { bot_move, legal_moves, new_game, play, simulate } from "../www/engine.js";
import { rates, row } from "./measure.js";
import { boardgameSearch, unoEngineRounds } from "./peers.js";

const UNO = /** @type {const} */ ({
  rules: "official",
  challenge: false,
  uno_call: false,
  target_score: 0,
});
const PLAYOUTS = 1000;

/** @param {number} rounds */
function unoThroughTheInterface(rounds) {
  let moves = 0;
  for (let round = 0; round < rounds; round++) {
    const game = new_game("uno", UNO);
    for (let legal = legal_moves(game); legal.length > 0; legal = legal_moves(game), moves++) {
      // `draw` or `pass` comes last, and is taken only when it is the only move.
      play(game, legal[Math.floor(Math.random() * (legal.length - 1))] ?? "");
    }
    game.free();
  }
  return moves;
}

/** @param {number} searches */
function ownSearch(searches) {
  const game = new_game("tic-tac-toe");
  for (let seed = 0; seed < searches; seed++)
    bot_move(game, "medium", { iterations: PLAYOUTS, seed });
  game.free();
  return searches * PLAYOUTS;
}

export default async function speed() {
  const [peer = 0, calls = 0, mixed = 0, peerSearch = 0, search = 0] = await rates([
    () => unoEngineRounds(1500),
    () => unoThroughTheInterface(5000),
    () => simulate("uno", UNO, ["first", "random", "random", "random"], { games: 50_000 }).moves,
    () => boardgameSearch(PLAYOUTS),
    () => ownSearch(300),
  ]);
  row("work", "a second", "the peer", "times the peer");
  row("Uno moves through legal_moves and play", calls, peer, calls / peer);
  row("Uno moves through simulate, `first` against three `random`", mixed, peer, mixed / peer);
  row("tic-tac-toe playouts", search, peerSearch, search / peerSearch);

  const boards = /** @type {const} */ ([
    ["puan-puan", 3],
    ["puan-puan", 9],
    ["metamorphosis", 8],
    ["metamorphosis", 12],
    ["tic-tac-toe", undefined],
  ]);
  for (const [id, size] of boards) {
    const work = () => simulate(id, { size }, ["random", "random"], { games: 10_000 }).moves;
    row(`${id} ${size ?? ""} moves through simulate`, ...(await rates([work], 3)));
  }
}
