// A JavaScript program written against release 0.1.0. It must pass unchanged in every later release.
// The package's tests run it from the installed tarball.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import init, * as engine from "spieltisch";
import { ARENA_POLICY, tournament } from "spieltisch/arena";
import { SpieltischGame } from "spieltisch/element";

const { bot_move, events, games, legal_moves, load, new_game, play, sample, save } = engine;
const { decode_text, simulate, state_json, tags, undo } = engine;

/** Later releases may add fields, but change none. */
function assertCovers(actual, expected) {
  if (typeof expected !== "object" || expected === null) return assert.equal(actual, expected);
  if (Array.isArray(expected)) assert.equal(actual.length, expected.length);
  for (const [name, value] of Object.entries(expected)) assertCovers(actual[name], value);
}

await init(readFileSync("node_modules/spieltisch/www/pkg/spieltisch_bg.wasm"));
await init();

assertCovers(games()[1], {
  id: "puan-puan",
  options: { size: { type: "integer", min: 2, max: 9, default: 3 } },
  hidden_cards: false,
});

const deck = ["red-1", "blue-skip", "red-9"];
const game = new_game("uno", { players: 2, hand_size: 1, seed: 1, deck });
assert.ok(game instanceof engine.Game);
assert.deepEqual(legal_moves(game), ["red-1", "draw"]);
assert.throws(() => play(game, "blue-skip"), { code: "illegal_move", reason: "card_not_held" });

// A state as that release wrote it, which a program may have stored.
const state = JSON.parse(`{"game":"uno","options":{"rules":"actions","players":2,"hand_size":1,
  "play_drawn":false,"uno_call":false,"challenge":false,"target_score":0,"stacking":false,
  "seven_zero":false,"draw_until_playable":false,"forced_play":false},"seat":0,"moves":0,"to_move":0,
  "outcome":null,"view":{"hand":["red-1"],"hand_sizes":[1,1],"top":"red-9","color":"red",
  "direction":1,"draw_pile":97,"discard_pile":1,"scores":[0,0],"discards":[],"round":1,"dealer":1,
  "phase":"turn","drawn":null,"penalty":null,"empty_draws":0}}`);
const deal = { type: "deal", round: 1, dealer: 1, hand: ["red-1"], top: "red-9", buried: 0 };
assertCovers(JSON.parse(state_json(game, 0)), state);
assert.equal(bot_move(sample(state, [deal], 1), "first", { seed: 1, iterations: 5 }), "red-1");

play(game, " RED-1 ");
assertCovers(events(game, 0), [
  deal,
  { type: "move", seat: 0, move: "red-1" },
  { type: "round_end", winner: 0, points: 20, hands: [[], ["blue-skip"]], scores: [20, 0] },
  { type: "end", winner: 0, reason: "out" },
]);
const again = load(decode_text(Buffer.from(save(game, { name0: "Zoë" }), "latin1")));
assert.deepEqual(tags(again), { name0: "Zoë" });
undo(again);
assert.equal(events(again, null, 1).length, 0);
again.free();

const tally = simulate("tic-tac-toe", {}, ["expert", "expert"], { games: 2, seed: 1 });
assertCovers(tally, { games: 2, moves: 18, wins: [0, 0], draws: 2 });

assert.match(ARENA_POLICY, /^script-src 'self' 'sha256-/);
await assert.rejects(tournament({ game: "uno", entrants: [] }), { reason: "entrant_count" });
for (const name of ["game", "options", "record", "seats", "language", "speed", "theme", "hand"]) {
  assert.ok(SpieltischGame.observedAttributes.includes(name));
}
console.log("It runs as released.");
