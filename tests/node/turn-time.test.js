// `turn_seconds`.

import "../support/beats.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { host } from "../../www/live.js";
import { beat, settle, useChance } from "../support/beats.js";
import { guestAt } from "../support/matches.js";

async function timedTable(t, game, options, turn_seconds = 10) {
  useChance(2);
  const table = await host({ game, options, seats: ["human", "guest"], turn_seconds });
  t.after(() => table.close());
  return [table, await guestAt(table, 1, "Ada")];
}

const secondsLeft = ({ turnTime }) => turnTime && (turnTime.ends - performance.now()) / 1000;

async function playFirst(source) {
  await Promise.all([
    source.play(source.legal_moves[Math.floor(Math.random() * source.legal_moves.length)]),
    settle(),
  ]);
}

test("all see the time run, a computer makes the late move, and after two it stands in until the person acts", async (t) => {
  const [table, ada] = await timedTable(t, "puan-puan", { size: 5 });
  await playFirst(table);
  await beat(9);
  // Somebody's coming does not start it anew.
  const watcher = await guestAt(table, null);
  assert.deepEqual([table, ada, watcher].map(secondsLeft), [1, 1, 1]);
  await beat(2);
  assert.deepEqual([ada.state.moves, ada.seats[1].standIn], [2, undefined]);
  await playFirst(table);
  await beat(11);
  assert.deepEqual(
    [ada.state.moves, ada.seats[1].standIn, ada.seats[1].away],
    [4, "medium", false],
  );
  await playFirst(table);
  assert.equal(ada.turnTime, null);
  await beat(1);
  assert.equal(ada.state.moves, 6);

  await assert.rejects(Promise.all([ada.play("a1"), settle()]), { code: "not_your_turn" });
  await playFirst(table);
  await beat(9);
  assert.deepEqual([ada.state.moves, ada.seats[1].standIn], [7, undefined]);
});

test("only turns in a row count, and the host's own seat is timed too", async (t) => {
  const [table, ada] = await timedTable(t, "puan-puan", { size: 5 });
  const standIns = [];
  for (const isLate of [true, false, true, true]) {
    await (isLate ? beat(11) : playFirst(table));
    await playFirst(ada);
    standIns.push(ada.seats[0].standIn);
  }
  assert.deepEqual(standIns, [undefined, undefined, undefined, "medium"]);
  table.wake();
  await beat(5);
  assert.deepEqual([ada.seats[0].standIn, ada.state.moves], [undefined, 8]);
});

test("a late turn is played to its end, and an open call keeps nobody waiting", async (t) => {
  const deck = ["red-1", "blue-7", "red-2", "blue-8", "red-3", "red-4", "red-5"];
  const [table, ada] = await timedTable(t, "uno", {
    rules: "official",
    players: 2,
    hand_size: 2,
    deck,
  });
  await table.lay("red-1", true);
  await beat(12);
  const moves = ada.events.flatMap(({ type, move }) => (type === "move" ? move : []));
  assert.deepEqual([moves, ada.seats[1].standIn], [["red-1!", "draw", "red-4"], undefined]);
});

test("a skip between two players ends the late turn", async (t) => {
  const deck = ["red-skip", "blue-7", "red-skip", "blue-8", "green-1", "blue-9", "red-3"];
  const [table] = await timedTable(t, "uno", { rules: "official", players: 2, hand_size: 3, deck });
  await beat(19);
  assert.deepEqual([table.state.moves, table.state.to_move], [1, 0]);
});

test("no turn is timed by default or while the table waits, and a bad time is refused", async (t) => {
  for (const setup of [{}, { turn_seconds: 5, waiting: true }]) {
    const table = await host({ game: "tic-tac-toe", ...setup });
    t.after(() => table.close());
    await beat(60);
    assert.deepEqual([table.state.moves, table.turnTime], [0, null]);
  }
  for (const turn_seconds of [-1, "30", Number.NaN, 3601, true])
    await assert.rejects(host({ game: "uno", turn_seconds }), { reason: "bad_turn_seconds" });
});
