// Comparing two bots, and the versions of one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { leaderIn, Series, seriesPlan } from "../../www/arena/core/series.js";
import init from "../../www/engine.js";
import { joined, withPresent } from "../../www/storage/bot-history.js";
import { QUICK_RUNNER } from "../support/tournaments.js";

await init();

/** The verdicts of 500 comparisons in which the first bot wins so many of its games, and the other half. */
function verdicts(share) {
  let state = 1;
  const random = () => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return state / 2 ** 31;
  };
  const won = (chance) => Number(random() < chance) + Number(random() < chance);
  const leads = () => Array.from({ length: 200 }, () => (won(share) - won(0.5)) / 2);
  const all = Array.from({ length: 500 }, () => leaderIn(leads())?.leader);
  return [0, 1].map((leader) => all.filter((each) => each === leader).length);
}

test("between equal bots, at most one comparison of twenty names a winner", () => {
  const [first, second] = verdicts(0.5);
  assert.ok(first + second <= 25, `${first} ${second}`);
});

test("twenty points more are nearly always found, and never for the wrong bot", () => {
  const [first, second] = verdicts(0.7);
  assert.ok(first > 490 && second === 0, `${first} ${second}`);
});

async function compared(bots, game, workers) {
  const [one, other, opponent] = bots.map((bot) => ({ name: bot, bot }));
  const series = new Series(
    seriesPlan([one, other], opponent, { game, options: {}, games: 400, seed: 1 }),
  );
  await series.play(QUICK_RUNNER, { workers });
  return series;
}

test("a comparison stops when it is clear, at the same game on any number of cores", async () => {
  const bots = ["random", "medium", "easy"];
  const [alone, shared] = [
    await compared(bots, "puan-puan", 1),
    await compared(bots, "puan-puan", 3),
  ];
  assert.equal(alone.leader, 1);
  assert.ok(alone.count < 100, `${alone.count}`);
  assert.deepEqual(shared.rows(), alone.rows());
  const deals = (bot) => alone.gamesOf(bot).map(([, { deal }]) => deal);
  assert.deepEqual(deals(0), deals(1));
});

test("a bot is as good as itself", async () => {
  const series = await compared(["medium", "medium", "easy"], "mau-mau", 2);
  const [one, other] = series.rows();
  assert.deepEqual([series.leader, one.wins], [undefined, other.wins]);
});

test("versions keep their numbers, and only those of single games make room", () => {
  let history = withPresent({ source: "first" }, true);
  for (let number = 0; number < 50; number++)
    history = withPresent({ source: `tried ${number}`, history }, false);
  const numbers = history.map(({ number }) => number);
  assert.deepEqual([numbers.length, ...numbers.slice(0, 2), numbers.at(-1)], [32, 1, 21, 51]);
  assert.deepEqual(withPresent({ source: "first", history }, false).length, 31);
  const both = joined(history, [{ number: 1, source: "other tab", isKept: true }]);
  assert.deepEqual([both.at(-1).number, joined(both, both)], [52, both]);
});
