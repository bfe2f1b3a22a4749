// Uno's house rules at a table, between devices and in tournaments.

import assert from "node:assert/strict";
import { test } from "node:test";
import { tournament } from "spieltisch/arena";
import "../../www/games/kinds.js";
import { tableFor } from "../../www/rooms/room/choice.js";
import {
  dealOf,
  guestAt,
  hostedUno,
  matchOf,
  movesOf,
  settled,
  unoWith,
} from "../support/matches.js";

const JUMPING = { jump_in: true, uno_call: false, target_score: 0 };
const TWINS = ["red-5 blue-1", "green-1 green-2", "red-5 blue-2"];

test("a computer jumps after a pause, unless the seat to move is quicker", async (t) => {
  for (const isQuick of [false, true]) {
    const source = matchOf(t, unoWith(TWINS, "red-9 yellow-3", JUMPING), [
      "local",
      "absent",
      "first",
    ]);
    await source.play("red-5");
    await source.clock.tick(1400);
    assert.deepEqual(movesOf(source), ["red-5"]);
    if (isQuick) source.match.play(1, "draw");
    await source.clock.tick(200);
    assert.deepEqual(movesOf(source), ["red-5", isQuick ? "draw" : "jump:2:red-5"]);
  }
});

test("a guest has its jumps among its moves, and a late one is refused", async (t) => {
  const options = dealOf(TWINS, "red-9 yellow-3", JUMPING);
  const table = await hostedUno(t, options, ["human", "guest", "guest"]);
  const next = await guestAt(table, 1);
  const jumper = await guestAt(table, 2);
  await table.play("red-5");
  await settled();
  assert.deepEqual([next.legal_moves, jumper.legal_moves], [["draw"], ["jump:2:red-5"]]);
  await assert.rejects(next.play("jump:2:red-5"), { code: "not_your_turn" });
  await assert.rejects(jumper.play("blue-3"), { facts: { jump: "other_card" } });
  const [first, second] = await Promise.allSettled([
    jumper.play("jump:2:red-5"),
    next.play("draw"),
  ]);
  assert.deepEqual([first.status, second.reason.reason], ["fulfilled", "stale_move"]);
  assert.equal(table.state.to_move, 0);
});

test("on a shared device a person can say that they jump, and no hand is shown for it", async (t) => {
  const source = matchOf(t, unoWith(TWINS, "red-9", JUMPING), ["local", "local", "local"]);
  source.takeOver();
  await source.play("red-5");
  assert.deepEqual([source.handover, source.jumpers], [1, [0, 2]]);
  await assert.rejects(source.jump(0), { reason: "no_jump" });
  await source.jump(2);
  assert.deepEqual(
    [movesOf(source).at(-1), source.seat, source.handover],
    ["jump:2:red-5", null, 0],
  );
});

test("whoever is out is not asked to jump, and a device that is put down shows no hand", async (t) => {
  const options = { ...JUMPING, play_on: true, target_score: 0 };
  const game = unoWith(["red-5", "red-6", "red-7", "blue-1"], "red-9", options);
  const source = matchOf(t, game, ["local", "local", "local", "local"]);
  source.takeOver();
  await source.play("red-5");
  source.takeOver();
  assert.deepEqual(
    [source.jumpers, source.state.view.hand, source.canSkip],
    [[2, 3], ["red-6"], false],
  );
  source.putDown();
  assert.deepEqual([source.handover, source.state.view.hand], [1, null]);
});

test("through spieltisch/live too, undo takes back all cards that were laid together", async (t) => {
  const hands = ["red-7 blue-7 green-7 red-1 red-2", "green-1 green-2 green-3 green-4 green-5"];
  const options = dealOf(hands, "red-9", { several_cards: true });
  for (const seats of [
    ["human", "guest"],
    ["guest", "human"],
  ]) {
    const table = await hostedUno(t, options, seats, { undo: true });
    const guest = await guestAt(table, seats.indexOf("guest"));
    const mover = seats[0] === "guest" ? guest : table;
    for (const move of ["red-7+", "blue-7+", "green-7"]) await mover.play(move);
    await mover.undo();
    assert.deepEqual(movesOf(mover), []);
  }
});

test("through spieltisch/live too, the weaker computers forget calls", async (t) => {
  const options = dealOf(["red-7 blue-2", "green-1 green-2"], "red-9");
  const forgotten = {};
  for (const bot of ["easy", "medium", "expert"]) {
    forgotten[bot] = 0;
    for (let step = 0; step < 20; step++) {
      const random = () => (step + 0.5) / 20;
      const table = await hostedUno(t, options, [bot, "human"], { waiting: true, random });
      table.start();
      await table.clock.tick(1000);
      if (table.laid) forgotten[bot] += 1;
      else assert.deepEqual(movesOf(table), ["red-7!"]);
    }
  }
  assert.deepEqual(forgotten, { easy: 8, medium: 3, expert: 0 });
});

test("a tournament counts a team's win for both, and refuses jumps", async () => {
  const entrants = ["first", "easy", "medium", "random"].map((bot) => ({ name: bot, bot }));
  const setup = { game: "uno", entrants, games: 4, seed: 1 };
  const { games, standings } = await tournament({
    ...setup,
    options: { teams: true, hand_size: 2 },
  });
  for (const { winner, partners } of games) assert.deepEqual(partners, [(winner + 2) % 4]);
  assert.equal(
    standings.reduce((sum, { wins }) => sum + wins, 0),
    2 * games.length,
  );
  await assert.rejects(tournament({ ...setup, options: { jump_in: true } }), {
    reason: "jumps_need_a_table",
  });
});

test("a room with teams fills its table up to an even number", () => {
  const choice = { game: "uno", options: { teams: true } };
  assert.deepEqual(
    [1, 4, 5].map((count) => tableFor(choice, count)),
    [4, 4, 6],
  );
});
