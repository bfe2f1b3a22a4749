// Comparing two bots, and the versions of one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { comparisonInWords } from "../../www/arena/core/results/series-words.js";
import { leaderIn, Series, seriesPlan } from "../../www/arena/core/series.js";
import { ARENA_TEXTS } from "../../www/arena/core/texts/index.js";
import init from "../../www/engine.js";
import { joined, withPresent } from "../../www/storage/bot-history.js";
import { arenaAdditions } from "../../www/storage/restore-arena.js";
import { Texts } from "../../www/texts/index.js";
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
  const all = Array.from({ length: 500 }, () => leaderIn(leads()));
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

async function compared(bots, game, workers, terms) {
  const [one, other, opponent] = bots.map((bot) => ({ name: bot, bot }));
  const series = new Series(
    seriesPlan([one, other], opponent, { game, options: {}, games: 400, seed: 1, ...terms }),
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

test("wins count even if they all go alike, and bots that never win are told so", async () => {
  const repeated = await compared(["expert", "random", "random"], "tic-tac-toe", 1, { opening: 0 });
  assert.equal(repeated.leader, 0);
  const hopeless = await compared(["easy", "random", "expert"], "tic-tac-toe", 1, {
    opening: 0,
    games: 4,
  });
  assert.match(comparisonInWords(hopeless, new Texts("en", [ARENA_TEXTS])), /weaker opponent/);
});

test("a backup completes the versions, and its old ones do not push out the new", (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const bot = { id: "a", name: "Bot", source: "" };
  const tryAll = (word) => {
    for (const source of [...Array.from({ length: 30 }, (_, count) => word + count), "good"]) {
      t.mock.timers.tick(1);
      bot.history = withPresent(Object.assign(bot, { source }), false);
    }
  };
  tryAll("old");
  const backup = structuredClone(bot);
  tryAll("new");
  const kept = (source) => [{ number: 1, source, isKept: true }];
  const forks = ["new0", "fork"].map((id) => ({ ...backup, id, forkOf: "a", history: kept(id) }));
  const stored = (bots) => ({ bots: bots.map((each) => [each.id, each]) });
  const [{ writes }, ...more] = arenaAdditions(stored([backup, ...forks]), stored([bot]));
  const history = withPresent(writes[0][1], false);
  const sources = (isWanted) => history.filter(isWanted).map(({ source }) => source);
  assert.deepEqual([more, sources(({ isKept }) => isKept)], [[], ["new0", "fork"]]);
  assert.equal(sources(({ source }) => source.startsWith("new")).length, 30);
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
