// A match on one device, without a browser: its source, the computers' turns, and handovers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bot_move, load, new_game, play } from "spieltisch";
import "../../www/games/kinds.js";
import { History } from "../../www/match/history.js";
import { Adviser } from "../../www/table/advice.js";
import { Voice } from "../../www/table/voice.js";
import { Texts } from "../../www/texts/index.js";
import {
  dealOf,
  guestAt,
  hostedUno,
  matchOf,
  movesOf,
  settled,
  unoWith as uno,
  updatesOf,
} from "../support/matches.js";

const unoWith = (hands, then) => uno(hands, then, { uno_call: false });
const NOTHING_FITS = [["blue-1 blue-2", "red-3 green-4"], "red-9 yellow-5", { uno_call: false }];

/** The members that every source must have, and no more. */
const bare = ({ seat, state, events, legal_moves }) => ({ seat, state, events, legal_moves });

test("a local source gives one seat's view, and refuses with codes", async (t) => {
  const game = unoWith(["red-1 blue-2", "green-3 green-4"], "red-9");
  const source = matchOf(t, game, ["local", "absent"]);
  assert.deepEqual([source.seat, source.legal_moves], [0, ["red-1", "draw"]]);
  assert.doesNotMatch(JSON.stringify(bare(source)), /green/);
  await assert.rejects(source.play("blue-2"), { code: "illegal_move" });

  const heard = [];
  source.addEventListener("update", ({ detail }) => heard.push(detail.type, detail.events));
  source.addEventListener("change", () => heard.push("change"));
  await source.play("red-1");
  assert.deepEqual(heard, ["move", [{ type: "move", seat: 0, move: "red-1" }], "change"]);
  assert.deepEqual([source.state.view.hand, source.legal_moves], [["blue-2"], []]);
  await assert.rejects(source.play("draw"), { code: "not_your_turn" });
  source.close();
  await assert.rejects(source.play("draw"), { code: "disconnected" });
});

test("a forced move is made by the match, and undo goes back past it", async (t) => {
  const source = matchOf(t, uno(...NOTHING_FITS), ["local", "first"]);
  const heard = updatesOf(source);
  assert.equal(source.canUndo, false);
  await source.play("draw");
  await source.clock.tick(2000);
  await source.undo();
  assert.deepEqual([source.state.moves, source.events.length, source.canUndo], [0, 1, false]);
  assert.deepEqual(heard, ["move draw", "move pass", "move red-3", "undo"]);
});

test("so it is for a host and a guest, who may also send that move themselves", async (t) => {
  for (const [seats, sendsPass] of [
    [["human", "guest"], false],
    [["human", "guest"], true],
    [["guest", "human"], false],
    [["guest", "human"], true],
  ]) {
    const table = await hostedUno(t, dealOf(...NOTHING_FITS), seats, { undo: true });
    const guest = await guestAt(table, seats.indexOf("guest"));
    const mover = seats[0] === "guest" ? guest : table;
    await mover.play("draw");
    await table.clock.tick(1000);
    assert.deepEqual(movesOf(mover), ["draw", "pass"]);
    if (sendsPass) await mover.play("pass");
    if (sendsPass) await assert.rejects(mover.play("pass"), { code: "not_your_turn" });
    await mover.undo();
    await table.clock.tick(1000);
    assert.deepEqual([movesOf(mover), mover.legal_moves], [[], ["draw"]]);
  }
});

test("a game at the limit of moves is over, and drawn", (t) => {
  const game = new_game("uno", { players: 2, target_score: 1_000_000, seed: 1 });
  for (let count = 0; count < 100_000; count++) play(game, bot_move(game, "first"));
  const { state, seats, legal_moves } = matchOf(t, game, ["local", "first"]);
  assert.deepEqual([state.to_move, state.outcome.winner, legal_moves], [null, null, []]);
  const voice = new Voice(new Texts("en").of("uno"), seats);
  assert.match(voice.resultAndReason(state.outcome), /cannot have more moves/);
});

test("a shared device knows whether undo would take back a card that was seen", async (t) => {
  const hands = ["red-7 blue-7 red-1", "green-1 green-2 green-3"];
  const game = uno(hands, "red-9", { several_cards: true, uno_call: false });
  const source = matchOf(t, game, ["local", "local"]);
  source.takeOver();
  for (const move of ["red-7+", "blue-7"]) await source.play(move);
  assert.equal(source.undoKeepsSecrets, true);
  source.takeOver();
  await source.play("draw");
  assert.equal(source.undoKeepsSecrets, false);
});

test("without secrets, several people need no hand-over", async (t) => {
  const source = matchOf(t, new_game("tic-tac-toe"), ["local", "local"]);
  await source.play("a1");
  assert.deepEqual([source.handover, source.seat, source.legal_moves.length], [null, 1, 8]);
});

test("computers wait while the source is paused, and then play to the end", async (t) => {
  const source = matchOf(t, new_game("tic-tac-toe"), ["easy", "expert"]);
  source.pause();
  await source.clock.tick(60_000);
  assert.equal(source.state.moves, 0);
  source.resume();
  await source.clock.tick(9000);
  assert.notEqual(source.state.outcome.winner, 0);
});

test("a program is asked once with its own view, and its late answer is dropped", async (t) => {
  const asked = [];
  const failures = [];
  const program = (turn, signal) => new Promise((answer) => asked.push({ turn, signal, answer }));
  const game = unoWith(["red-1 blue-2", "green-3 green-4"], "red-9");
  const source = matchOf(t, game, [program, "local"], { pace: 0 });
  source.addEventListener("failure", ({ detail }) => failures.push(detail.code));
  source.resume();
  await settled();
  assert.deepEqual([asked.length, asked[0].turn.state.view.hand], [1, ["red-1", "blue-2"]]);
  source.pause();
  asked[0].answer("red-1");
  await settled();
  assert.deepEqual([asked[0].signal.aborted, source.state.moves, failures], [true, 0, []]);

  source.resume();
  asked[1].answer("blue-2");
  await settled();
  assert.deepEqual([source.state.moves, failures], [0, ["illegal_move"]]);
});

test("a shared device goes from hand to hand, and a challenger keeps it for the verdict", async (t) => {
  const hands = ["wild-draw4 blue-1 blue-2", "green-1 green-2 green-3", "red-1 red-2 red-3"];
  const people = ["local", "local", "local"];
  const source = matchOf(t, unoWith(hands, "red-9"), people);
  const heard = updatesOf(source);
  const holding = ({ seat, handover }) => [seat, handover];
  assert.deepEqual(holding(source), [null, 0]);
  source.takeOver();
  await source.play("wild-draw4:red");
  assert.deepEqual(holding(source), [null, 1]);
  source.takeOver();
  await source.play("challenge");
  assert.deepEqual(holding(source), [1, null]);
  // After a reload nobody is known to hold it, and the verdict is still the challenger's.
  assert.deepEqual(holding(matchOf(t, load(source.record), people)), [null, 1]);
  source.resume();
  assert.deepEqual(holding(source), [null, 2]);
  assert.deepEqual(heard, ["viewer", "move wild-draw4:red", "viewer", "move challenge", "viewer"]);
});

test("between rounds nobody's hand is shown, not even the next mover's", async (t) => {
  const source = matchOf(t, unoWith(["blue-1", "red-1"], "red-9 blue-2"), ["local", "local"]);
  await assert.rejects(source.play("draw"), { code: "not_your_turn" });
  for (const move of ["draw", "pass", "red-1"]) {
    source.takeOver();
    await source.play(move);
  }
  assert.deepEqual([source.state.view.round, source.seat, source.state.view.hand], [2, null, null]);
});

test("hints work from one seat's view alone, and replays from the record", async (t) => {
  const board = matchOf(t, new_game("tic-tac-toe"), ["local", "local"]);
  for (const move of ["a1", "b1", "a2"]) await board.play(move);
  const voice = { t: (key) => key, texts: { has: () => false }, names: [] };
  voice.brief = voice;
  const hintAt = async (source) =>
    (await new Adviser({ source: bare(source), voice }).hint(new AbortController().signal)).move;
  assert.equal(await hintAt(board), "a3");
  const replay = new History(board.record);
  assert.deepEqual(replay.stateAfter(2).view.board, ["...", "...", "xo."]);
  assert.deepEqual(replay.stateAfter(1).view.board, ["...", "...", "x.."]);

  const game = unoWith(["red-1 red-2", "blue-3 blue-4"], "red-9");
  const cards = matchOf(t, game, ["local", "absent"]);
  assert.match(await hintAt(cards), /^red-[12]$/);
  await cards.play("red-1");
  const history = new History(cards.record);
  assert.equal(history.length, 1);
  assert.deepEqual(history.stateAfter(0).view.hand, ["red-1", "red-2"]);
  for (const each of [replay, history]) each.close();
});

/** Seat 0 draws a card that does not fit, and seat 1 then one that does. */
const MISFIT = [["blue-1 blue-2", "green-1 green-2"], "red-9 yellow-5 red-4"];

test("a forced move does not wait for somebody else's reading", async (t) => {
  const source = matchOf(t, unoWith(...MISFIT), ["local", "first"]);
  source.pause();
  await source.play("draw");
  await source.clock.tick(60_000);
  assert.deepEqual(movesOf(source), ["draw", "pass"]);
});

test("one person's own pass is not taken for another's forced one", async (t) => {
  const source = matchOf(t, unoWith(...MISFIT), ["local", "local"]);
  source.takeOver();
  await source.play("draw");
  await source.clock.tick(1000);
  source.takeOver();
  assert.equal(source.undoKeepsSecrets, false, "an undo would take back the draw too");
  for (const move of ["draw", "pass"]) await source.lay(move);
  assert.deepEqual(movesOf(source), ["draw", "pass", "draw", "pass"]);
});
