// The arena's arithmetic.

import assert from "node:assert/strict";
import { test } from "node:test";
import { randomStream } from "../../www/arena/core/random.js";
import { csv } from "../../www/arena/core/results/csv.js";
import { standings as standingsOf } from "../../www/arena/core/standings.js";
import { findingsIn, lineOfThrow } from "../../www/arena/core/syntax.js";
import { fixturesOf } from "../support/tournaments.js";

const field = (count) => Array.from({ length: count }, (_, index) => ({ name: `${index}` }));

/** Of games that all differ, unless they bring a record. */
const standings = (plan, games) =>
  standingsOf(
    plan,
    games.map((game, number) => ({ record: `${number}`, ...game })),
  );

test("every pairing gets the same deals, each from both seats", () => {
  const all = fixturesOf({ entrants: field(4), seats: 2, games: 4, seed: 1 });
  const batches = Array.from({ length: all.length / 4 }, () => all.splice(0, 4));
  assert.equal(`${batches.map(([{ entrants }]) => entrants.join(""))}`, "01,02,03,12,13,23");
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
    const tables = fixturesOf({ entrants: field(count), seats, games: 1, seed: 1 }).map(
      ({ entrants }) => entrants,
    );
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

test("a repeated game counts for a rating and a share, but not for their intervals", () => {
  const round = (record) =>
    [0, 0, 0, 1].map((winner, n) => ({ entrants: [0, 1], winner, record: record + n }));
  const once = round("a");
  const repeated = Array(50).fill(once).flat();
  const varied = [...Array(50).keys()].flatMap((index) => round(`${index} `));
  const [few, copies, many] = [once, repeated, varied].map(
    (games) => standings({ entrants: field(2), seats: 2, against: "1" }, games)[0],
  );
  assert.deepEqual([few.distinct, copies.distinct, many.distinct], [4, 4, 200]);
  assert.deepEqual([copies.wins, copies.rating], [many.wins, many.rating]);
  assert.deepEqual(copies.winShare, { value: 75, low: 30.1, high: 95.4 });
  assert.deepEqual([copies.winShare, copies.share], [few.winShare, few.share]);
  const width = ({ low, high }) => high - low;
  assert.ok(width(copies) >= width(few) && width(copies) < 1.1 * width(few));
  assert.ok(width(many) < width(few) / 5);
});

test("games differ by their seats, opponents, cards and moves, and not by an error's words", () => {
  const record = "seed: 1\n@forfeit: 0 exception at 0x1\nmoves:\na1\n";
  const game = { entrants: [0, 1], winner: 1, forfeit: { seat: 0 }, record };
  const distinctWith = (change) =>
    standings({ entrants: field(3) }, [game, { ...game, ...change }]).find(
      ({ name }) => name === "0",
    ).distinct;
  assert.equal(distinctWith({ record: record.replace("0x1", "0x2") }), 1);
  for (const change of [
    { entrants: [1, 0] },
    { entrants: [0, 2] },
    { winner: 0, forfeit: { seat: 1 } },
    { record: record.replace("seed: 1", "seed: 2") },
    { record: record.replace("a1", "a2") },
  ])
    assert.equal(distinctWith(change), 2, JSON.stringify(change));
});

test("among equals, about 95% of the intervals hold the truth, at tables of two and of four", () => {
  for (const seats of [2, 4]) {
    const random = randomStream(seats, 0);
    const rows = Array.from({ length: 100 }, (_, seed) => {
      const fixtures = fixturesOf({ entrants: field(8), seats, games: 12, seed });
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
  assert.equal(csv([["=1+1", " @a", 'b"c', "d;=e", -3]]), `\ufeff'=1+1,' @a,"b""c","d;'=e",-3\r\n`);
  assert.equal(csv([["a", "b,c", "d\ne", 1.5]], "de"), `\ufeffa;"b,c";"d\ne";1,5\r\n`);
});

test("with `opponents`, everybody meets so many others, and hardly more", () => {
  for (const [count, seats, opponents, most] of [
    [2000, 2, 20, 20],
    [10, 2, 3, 3],
    [11, 2, 3, 4],
    [11, 2, 9, 10],
    [4, 2, 1, 1],
    [400, 4, 30, 35],
    [13, 4, 11, 12],
    [5, 10, 2, 4],
  ]) {
    const drawn = (seed) =>
      fixturesOf({ entrants: field(count), seats, games: 1, seed, opponents }).map(
        (each) => each.entrants,
      );
    const met = field(count).map(() => new Set());
    for (const table of drawn(1)) for (const a of table) for (const b of table) met[a].add(b);
    const sizes = met.map(({ size }) => size - 1);
    assert.ok(Math.min(...sizes) >= opponents && Math.max(...sizes) <= most, `${count}: ${sizes}`);
    if (seats === 2) assert.equal(drawn(1).length, Math.ceil((count * opponents) / 2));
    if (count > 4) assert.notDeepEqual(drawn(1), drawn(2));
  }
});

test("the final decides the finalists' places, and nobody else's", () => {
  const game = (winner, loser, final) => ({
    entrants: [winner, loser],
    winner: 0,
    forfeit: null,
    final,
  });
  const first = [0, 1, 2, 3].flatMap((a) =>
    [1, 2, 3].slice(a).flatMap((b) => [game(a, b), game(a, b)]),
  );
  const rows = standings({ entrants: field(4) }, [...first, game(1, 0, true)]);
  assert.deepEqual(
    rows.map(({ rank, name, wins, final }) => [rank, name, wins, final?.wins]),
    [
      [1, "1", 5, 1],
      [2, "0", 6, 0],
      [3, "2", 2, undefined],
      [4, "3", 0, undefined],
    ],
  );
});

test("the line of a bot's mistake is found where a browser tells none", () => {
  for (const [source, kind, line] of [
    ["export default function () {\n  let a = ;\n}", "syntax", 2],
    [`export default () => {\n}\n}${"\n".repeat(16)}`, "syntax", 3],
    ["function move() {}\nfunction move() {}\nexport default move;", "syntax", 2],
    ["\nimport './helper.js';\nexport default () => 'a1';", "import", 2],
  ]) {
    const [found] = findingsIn(source);
    assert.deepEqual([found.kind, found.line], [kind, line], source);
  }
  const throwing = "if (a) throw 'no';\nif (b) throw new Error();\nthrow 'oops ' + a;";
  const lines = ["no", "oops 1", "other"].map((thrown) => lineOfThrow(throwing, thrown));
  assert.deepEqual(lines, [1, 3, undefined]);
});
