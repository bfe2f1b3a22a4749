// A move whose call is open: on one device, and across several.

import assert from "node:assert/strict";
import { test } from "node:test";
import { host, join } from "spieltisch/live";
import init, { new_game } from "../../www/engine.js";
import { LocalSource } from "../../www/source/local.js";
import { Match } from "../../www/source/match.js";

await init();

/** Seat 0 holds `first` and a blue 2, on a red 9. */
function options(first = "red-7", more = {}) {
  const deck = `${first} red-1 red-2 blue-2 green-1 green-2 red-9 yellow-1 yellow-2 yellow-3 yellow-4`;
  return { rules: "official", players: 3, hand_size: 2, deck: deck.split(" "), seed: 1, ...more };
}
const movesOf = ({ events }) => events.flatMap(({ move }) => move ?? []);

function local(t, seats, settings) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const source = new LocalSource(new Match(new_game("uno", options()), seats), settings);
  t.after(() => source.close());
  return source;
}

async function table(t, first) {
  const here = await host({
    game: "uno",
    options: options(first),
    seats: ["guest", "guest", "human"],
  });
  const guests = [];
  for (const seat of [0, 1]) {
    const { port1, port2 } = new MessageChannel();
    t.after(() => port1.close());
    here.admit(port1, seat);
    guests.push(await join(port2));
  }
  t.after(() => [here, ...guests].map((source) => source.close()));
  return [...guests, here];
}

async function until(source, condition) {
  while (!condition(source))
    await new Promise((resolve) => source.addEventListener("change", resolve, { once: true }));
}

test("the card lies on the table at once, and the record gets it with the call", async (t) => {
  const source = local(t, [{}, { bot: "first" }, { bot: "first" }]);
  await source.lay("red-7");
  assert.deepEqual(
    [source.laid.state.view.top, source.laid.state.view.hand],
    ["red-7", ["blue-2"]],
  );
  assert.deepEqual([movesOf(source), source.state.view.top], [[], "red-9"]);
  t.mock.timers.tick(2000);
  await source.settle(false);
  assert.deepEqual([movesOf(source), source.laid], [["red-7!"], null]);
  await assert.rejects(source.settle(false), { reason: "too_late" });
});

test("a computer catches, unless the player is not to be hurried; undo takes the card back", async (t) => {
  const source = local(t, [{}, { bot: "first" }, { bot: "first" }], { pace: 0 });
  await source.lay("red-7", true);
  t.mock.timers.tick(600_000);
  await source.undo();
  assert.deepEqual([source.laid, movesOf(source), source.state.view.hand.length], [null, [], 2]);
  await source.lay("red-7");
  t.mock.timers.tick(3500);
  assert.deepEqual([movesOf(source), source.state.view.hand.length], [["red-7"], 3]);
});

test("between two, the twin of a laid skip is the next move", async (t) => {
  const deck = "red-skip red-1 red-skip red-2 red-9".split(" ");
  const source = new LocalSource(
    new Match(new_game("uno", options("", { players: 2, deck })), [{}, { bot: "first" }]),
  );
  t.after(() => source.close());
  await source.lay("red-skip");
  await source.lay("red-skip");
  assert.deepEqual(movesOf(source), ["red-skip!", "red-skip"]);
});

test("on a shared device, taking it over ends the chance to catch", async (t) => {
  const source = local(t, [{}, {}, {}]);
  source.takeOver();
  await source.lay("red-7");
  assert.deepEqual([source.handover, source.laid.state.view.hand], [1, null]);
  await assert.rejects(source.settle(true), { reason: "too_late" });
  t.mock.timers.tick(600_000);
  assert.equal(source.laid.mayCatch, true);
  source.takeOver();
  assert.deepEqual([movesOf(source), source.seat], [["red-7!"], 1]);
});

test("a forgetful computer can be caught until it remembers", async () => {
  const forgotten = async (settings) => {
    const match = new Match(new_game("uno", options()), [{ bot: "easy" }, {}, { bot: "first" }]);
    const source = new LocalSource(match, { pace: 0, forgetful: { easy: 1 }, ...settings });
    await until(source, ({ laid }) => laid?.mayCatch);
    return source;
  };
  const [caught, missed, waiting] = await Promise.all([{}, {}, { isRelaxed: true }].map(forgotten));
  await caught.settle(true);
  await until(missed, ({ laid }) => !laid);
  await new Promise((resolve) => setTimeout(resolve, 1000));
  assert.deepEqual([caught, missed, waiting].map(movesOf), [["red-7"], ["red-7!"], []]);
  for (const source of [caught, missed, waiting]) source.close();
});

test("a guest catches another, after a head start", async (t) => {
  const [layer, next, here] = await table(t);
  await layer.lay("red-7");
  await until(next, ({ laid }) => laid);
  assert.deepEqual([next.laid.mayCatch, next.laid.mayCall], [false, false]);
  await assert.rejects(next.settle(false), { reason: "too_late" });
  await until(next, ({ laid }) => laid.mayCatch);
  await assert.rejects(layer.settle(true), { reason: "too_late" });
  await next.settle(true);
  assert.deepEqual([movesOf(here), next.state.view.hand_sizes], [["red-7"], [3, 2, 2]]);
});

test("the next player may begin at once, even as the call crosses their move", async (t) => {
  for (const calls of [false, true]) {
    const [layer, next, here] = await table(t);
    await layer.lay("red-7");
    await until(next, ({ laid }) => laid);
    await assert.rejects(here.play("draw"), { code: "not_your_turn" });
    if (calls) here.match.settle(false);
    await next.play("draw");
    assert.deepEqual(movesOf(here), ["red-7!", "draw"]);
  }
});

test("a move that ends another's call is answered for itself, not for that call", async (t) => {
  const afterLaying = async () => {
    const [layer, next] = await table(t);
    await layer.lay("red-7");
    await until(next, ({ laid }) => laid);
    return next;
  };
  await assert.rejects((await afterLaying()).play("green-1"), { code: "illegal_move" });
  const [player, layer] = [await afterLaying(), await afterLaying()];
  await player.play("draw");
  assert.deepEqual(movesOf(player), ["red-7!", "draw"]);
  await layer.lay("red-1");
  assert.equal(layer.laid?.move, "red-1");
});

test("the victim of a laid +2 sees no card that a catch would give to another", async (t) => {
  const [layer, victim] = await table(t, "red-draw2");
  await layer.lay("red-draw2");
  await until(victim, ({ laid }) => laid);
  assert.doesNotMatch(JSON.stringify([victim.laid, victim.state, victim.events]), /yellow/);
  assert.deepEqual(victim.laid.state.view.hand, ["red-1", "green-1"]);
});
