// The arena's arithmetic.

import assert from "node:assert/strict";
import { test } from "node:test";
import { randomStream } from "../../www/tournament/random.js";
import { csv } from "../../www/tournament/results/csv.js";
import { drawTables, schedule } from "../../www/tournament/schedule.js";
import { standings } from "../../www/tournament/standings.js";

const field = (count) => Array.from({ length: count }, (_, index) => ({ name: `${index}` }));

test("every pairing gets the same deals, each from both seats", () => {
  const batches = schedule({ entrants: field(4), seats: 2, games: 4, seed: 1 });
  assert.equal(batches.length, 6);
  const deals = batches[0].map(({ dealSeed }) => dealSeed);
  assert.deepEqual([new Set(deals).size, deals[0]], [2, deals[1]]);
  for (const batch of batches) {
    assert.deepEqual(
      batch.map(({ dealSeed }) => dealSeed),
      deals,
    );
    assert.deepEqual(batch[1].entrants, batch[0].entrants.toReversed());
  }
});

test("at larger tables all sit equally often, and all pairs meet about equally often", () => {
  for (const [count, seats] of [
    [30, 4],
    [13, 4],
    [7, 3],
    [12, 10],
    [4, 4],
    [3, 4],
    [2, 10],
  ]) {
    const tables = drawTables(count, seats, randomStream(1, 2));
    const everybody = [...Array(count).keys()];
    const met = everybody.flatMap((a) =>
      everybody
        .slice(a + 1)
        .map((b) => tables.filter((table) => table.includes(a) && table.includes(b)).length),
    );
    assert.ok(
      Math.min(...met) >= 1 && Math.max(...met) - Math.min(...met) <= 2,
      `${count} at ${seats}: ${met}`,
    );
    assert.equal(
      new Set(everybody.map((a) => tables.flat().filter((b) => b === a).length)).size,
      1,
    );
    assert.ok(tables.every((table) => new Set(table).size === Math.min(count, seats)));
  }
});

test("three wins in four are 191 points", () => {
  const games = Array.from({ length: 4000 }, (_, index) => ({
    entrants: [0, 1],
    winner: Number(index % 4 === 0),
  }));
  const [best, worst] = standings({ entrants: field(2) }, games);
  assert.deepEqual(
    [best.name, best.wins, best.rating, worst.rating, best.high - best.low],
    ["0", 3000, 1595, 1405, 13],
  );
});

test("among equals, about 95% of the intervals hold the truth, at tables of two and of four", () => {
  for (const seats of [2, 4]) {
    const random = randomStream(seats, 0);
    const rows = Array.from({ length: 100 }, (_, seed) => {
      const fixtures = schedule({ entrants: field(8), seats, games: 12, seed }).flat();
      return standings(
        { entrants: field(8) },
        fixtures.map(({ entrants }) => ({ entrants, winner: random() % seats })),
      );
    }).flat();
    const held = rows.filter(({ low, high }) => low <= 1500 && high >= 1500).length / rows.length;
    assert.ok(held > 0.925 && held < 0.975, `${seats} seats: ${held}`);
  }
});

test("a forfeit at a table of three is a loss for one and a draw for the others", () => {
  const rows = standings({ entrants: field(3) }, [
    { entrants: [2, 0, 1], winner: null, forfeit: { seat: 0 } },
  ]);
  const counts = rows.map(({ name, wins, draws, losses, forfeits }) =>
    [name, wins, draws, losses, forfeits].join(),
  );
  assert.deepEqual(counts, ["0,0,1,0,0", "1,0,1,0,0", "2,0,0,1,1"]);
});

test("text in a CSV file never becomes a formula", () => {
  assert.equal(
    csv([["=1+1", " @a", 'b"c', "d;=e", -3]]),
    `\ufeff"'=1+1","' @a","b""c","d;'=e",-3\r\n`,
  );
  assert.equal(csv([["a", 1.5]], "de"), `\ufeff"a";1,5\r\n`);
});
