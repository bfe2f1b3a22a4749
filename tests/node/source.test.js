// The local source, the bots' turns and the passing of one device, without a browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import init, { new_game } from "spieltisch";
import uno from "../../www/games/uno/index.js";
import { BotTurns } from "../../www/source/bot-turns.js";
import { Follower } from "../../www/source/follower.js";
import { historyOf } from "../../www/source/history.js";
import { Match } from "../../www/source/match.js";
import { SharedDevice } from "../../www/source/shared-device.js";
import { Adviser } from "../../www/table/advice.js";
import { localSource } from "../../www/table/seating.js";

await init();

/** Uno with these hands. Of the cards `then`, the first is turned up. */
function unoWith(hands, then, options = {}) {
  const cards = hands.map((hand) => hand.split(" "));
  const deck = [
    ...cards[0].flatMap((_, place) => cards.map((hand) => hand[place])),
    ...then.split(" "),
  ];
  const table = { players: hands.length, hand_size: cards[0].length, deck, seed: 1 };
  return new_game("uno", { rules: "official", uno_call: false, ...table, ...options });
}

/** The members that every source must have, and no more. */
const bare = ({ seat, state, events, legal_moves }) => ({ seat, state, events, legal_moves });

test("a local source gives one seat's view, and refuses with codes", async () => {
  const game = unoWith(["red-1 blue-2", "green-3 green-4"], "red-9");
  const source = localSource(game, [{}, { remote: true }]);
  assert.deepEqual([source.seat, source.legal_moves], [0, ["red-1", "draw"]]);
  assert.doesNotMatch(JSON.stringify(bare(source)), /green/);
  await assert.rejects(source.play("blue-2"), { code: "illegal_move" });

  const follower = new Follower(source);
  const [changed] = [once(source, "change"), await source.play("red-1")];
  await changed;
  assert.deepEqual(follower.next(), {
    news: [{ type: "move", seat: 0, move: "red-1" }],
    isUndo: false,
    isRestart: false,
  });
  assert.deepEqual([source.state.view.hand, source.legal_moves], [["blue-2"], []]);
  await assert.rejects(source.play("draw"), { code: "not_your_turn" });
  source.close();
  await assert.rejects(source.play("draw"), { code: "disconnected" });
});

test("undo goes back to a person's last decision, past a move that was none", async () => {
  const game = unoWith(["blue-1 blue-2", "red-3 green-4"], "red-9 yellow-5");
  const source = localSource(game, [{}, { bot: "first" }], { pace: 0 });
  assert.equal(source.canUndo, false);
  await source.play("draw");
  await source.play("pass");
  await once(source, "change");
  const follower = new Follower(source);
  await source.undo();
  assert.deepEqual([source.state.moves, source.events.length, source.canUndo], [0, 1, false]);
  assert.deepEqual(follower.next(), { news: [], isUndo: true, isRestart: false });
  source.close();
});

test("without secrets, several people need no hand-over", async () => {
  const source = localSource(new_game("tic-tac-toe"), [{}, {}]);
  await source.play("a1");
  assert.deepEqual([source.handover, source.seat, source.legal_moves.length], [null, 1, 8]);
  source.close();
});

test("computers wait while the source is paused, and then play to the end", async () => {
  const source = localSource(new_game("tic-tac-toe"), [{ bot: "easy" }, { bot: "expert" }], {
    pace: 0,
  });
  source.pause();
  await sleep(20);
  assert.equal(source.state.moves, 0);
  source.resume();
  while (!source.state.outcome) await once(source, "change");
  assert.notEqual(source.state.outcome.winner, 0);
  source.close();
});

test("a program is asked once with its own view, and its late answer is dropped", async () => {
  const asked = [];
  const program = (turn, signal) => new Promise((answer) => asked.push({ turn, signal, answer }));
  const match = new Match(unoWith(["red-1 blue-2", "green-3 green-4"], "red-9"), [{ program }, {}]);
  const failures = [];
  const bots = Object.assign(new BotTurns(match, (error) => failures.push(error.code)), {
    pace: 0,
  });
  const turns = [bots.goOn(), bots.goOn()];
  assert.deepEqual([asked.length, asked[0].turn.state.view.hand], [1, ["red-1", "blue-2"]]);
  bots.stop();
  asked[0].answer("red-1");
  await Promise.all(turns);
  assert.deepEqual([asked[0].signal.aborted, match.state.moves, failures], [true, 0, []]);

  const again = bots.goOn();
  asked[1].answer("blue-2");
  await again;
  assert.deepEqual([match.state.moves, failures], [0, ["illegal_move"]]);
  match.close();
});

test("a shared device goes from hand to hand, and a challenger keeps it for the verdict", () => {
  const hands = ["wild-draw4 blue-1 blue-2", "green-1 green-2 green-3", "red-1 red-2 red-3"];
  const match = new Match(unoWith(hands, "red-9"), [{}, {}, {}]);
  const device = new SharedDevice(match, [0, 1, 2], uno.stopsFor);
  const after = (move, shared = device) => {
    if (move) match.play(move);
    shared.moved();
    return [shared.holder, shared.awaited];
  };
  assert.deepEqual(after(), [null, 0]);
  device.takeOver();
  assert.deepEqual(after("wild-draw4:red"), [null, 1]);
  device.takeOver();
  assert.deepEqual(after("challenge"), [1, null]);
  // After a reload nobody is known to hold it, and the verdict is still the challenger's.
  assert.deepEqual(after(undefined, new SharedDevice(match, [0, 1, 2], uno.stopsFor)), [null, 1]);
  device.release();
  assert.deepEqual([device.holder, device.awaited], [null, 2]);
  match.close();
});

test("between rounds nobody's hand is shown, not even the next mover's", async () => {
  const source = localSource(unoWith(["blue-1", "red-1"], "red-9 blue-2"), [{}, {}]);
  await assert.rejects(source.play("draw"), { code: "not_your_turn" });
  for (const move of ["draw", "pass", "red-1"]) {
    source.takeOver();
    await source.play(move);
  }
  assert.deepEqual([source.state.view.round, source.seat, source.state.view.hand], [2, null, null]);
  source.close();
});

test("hints and replays work from one seat's view alone", async () => {
  const board = localSource(new_game("tic-tac-toe"), [{}, {}]);
  for (const move of ["a1", "b1", "a2"]) await board.play(move);
  const hintAt = async (source) =>
    (await new Adviser(bare(source), { hint: () => "" }).hint(new AbortController().signal)).move;
  assert.equal(await hintAt(board), "a3");
  const replay = historyOf(bare(board), [], 0);
  assert.deepEqual(replay.stateAfter(2).view.board, ["...", "...", "xo."]);
  assert.deepEqual(replay.stateAfter(1).view.board, ["...", "...", "x.."]);

  const cards = localSource(unoWith(["red-1 red-2", "blue-3 blue-4"], "red-9"), [
    {},
    { remote: true },
  ]);
  assert.match(await hintAt(cards), /^red-[12]$/);
  const shown = [cards.state];
  await cards.play("red-1");
  const history = historyOf(bare(cards), [...shown, cards.state], 0);
  assert.deepEqual(
    [history.stops, history.stateAfter(0).view.hand],
    [
      [0, 1],
      ["red-1", "red-2"],
    ],
  );
  for (const each of [board, cards, replay, history]) each.close();
});
