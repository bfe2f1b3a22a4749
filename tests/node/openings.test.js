// The drawn openings of games without chance, and the seeds that bots are given.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { linesOf } from "../../cli/processes/protocol.js";
import { doubtsAbout, doubtsOf } from "../../www/arena/core/doubts.js";
import { Openings } from "../../www/arena/core/openings.js";
import { checkPlan, checkSetup, newPlan } from "../../www/arena/core/plan.js";
import { playFixture } from "../../www/arena/core/play.js";
import { Player } from "../../www/arena/core/player.js";
import { saltOf } from "../../www/arena/core/random.js";
import { resultsIn, tournamentJson } from "../../www/arena/core/results/file.js";
import { replayNames } from "../../www/arena/core/results/words.js";
import { ARENA_TEXTS } from "../../www/arena/core/texts/index.js";
import init, { analyze, new_game, play, state } from "../../www/engine.js";
import { Texts } from "../../www/texts/index.js";
import { fixturesOf, QUICK_RUNNER, quickTournament, stopTime } from "../support/tournaments.js";

await init();
beforeEach(stopTime);

const taking = (name, place) => ({
  name,
  source: `export default ({ legal_moves }) => legal_moves.at(${place})`,
});
const entrants = [taking("a", 0), taking("b", -1)];
const BOARD = { game: "tic-tac-toe", entrants, seed: 1 };
const movesIn = ({ record }) => /^moves:\n([\s\S]*)^end/m.exec(record)[1].trim().split(/\s+/);

function drawn(terms, count) {
  const openings = new Openings({ options: {}, seed: 1, ...terms });
  return Array.from({ length: count }, (_, deal) => openings.at(deal));
}

function gameAfter({ game: id, options }, line) {
  const game = new_game(id, options);
  for (const move of line) play(game, move);
  return game;
}

test("the default is the least opening that lets the deals differ, the final's too", () => {
  for (const [terms, opening] of [
    [{ games: 2 }, undefined],
    [{ games: 2, final: 2 }, 1],
    [{ games: 18 }, 1],
    [{ games: 19 }, 2],
    [{ games: 10, final: 2 }, 2],
    [{ games: 48 }, 2],
    [{ games: 50 }, 3],
    [{ games: 50, mostMoves: 2 }, 1],
    [{ games: 50, opening: 0 }, undefined],
    [{ game: "uno", games: 50 }, undefined],
  ])
    assert.equal(newPlan({ ...BOARD, ...terms }).opening, opening, JSON.stringify(terms));
  assert.equal(checkPlan({ ...BOARD, games: 50 }).opening, undefined);
});

test("each deal has an opening of its own, which is played from every seat and is in the record", async () => {
  const { games, standings } = await quickTournament({ ...BOARD, games: 24, final: 2 });
  const openings = games.map((game) => movesIn(game).slice(0, 2).join());
  assert.deepEqual([games.length, new Set(openings).size], [48, 24]);
  for (let number = 0; number < games.length; number += 2) {
    assert.equal(openings[number], openings[number + 1]);
    assert.deepEqual(games[number].entrants, games[number + 1].entrants.toReversed());
  }
  assert.deepEqual([standings[0].distinct, standings[0].final.distinct], [48, 24]);

  const without = await quickTournament({ ...BOARD, games: 24, opening: 0 });
  assert.equal(without.standings[0].distinct, 2);
});

test("an opening never ends the game, and keeps the value that the analysis proves", () => {
  for (const [terms, value] of [
    [{ game: "tic-tac-toe", opening: 3 }, 0.5],
    [{ game: "tic-tac-toe", opening: 8 }, 0.5],
    [{ game: "puan-puan", options: { size: 2 }, opening: 3 }, 0],
    [{ game: "puan-puan", options: { move_limit: 200 }, opening: 4 }, 1],
    [{ game: "metamorphosis", options: { size: 4, pie: false }, opening: 3 }, 1],
  ]) {
    for (const line of drawn(terms, 30)) {
      const game = gameAfter(terms, line);
      const [{ chance, margin }] = analyze(game);
      const ofFirstSeat = state(game).to_move === 0 ? chance : 1 - chance;
      assert.deepEqual([line.length, ofFirstSeat, margin], [terms.opening, value, 0], `${line}`);
    }
  }
  // No value is proven here, and some moves lose at once by a repetition.
  const open = { game: "puan-puan", opening: 5 };
  for (const line of drawn(open, 20)) assert.equal(state(gameAfter(open, line)).outcome, null);
});

test("new positions come first, and openings begin again when the game has no more", () => {
  const terms = { game: "tic-tac-toe", opening: 3 };
  const lines = drawn(terms, 141);
  assert.equal(new Set(lines.map(String)).size, 140);
  assert.deepEqual(lines[140], lines[0]);
  const positions = lines.map((line) => `${state(gameAfter(terms, line)).view.board}`);
  const { size } = new Set(positions);
  assert.ok(size < 140);
  assert.equal(new Set(positions.slice(0, size)).size, size);
});

test("a seed draws the openings that stored tournaments were played with", () => {
  const lines = [
    { game: "tic-tac-toe", opening: 3 },
    { game: "puan-puan", opening: 3 },
    { game: "metamorphosis", options: { size: 6 }, opening: 4 },
  ].map((terms) => drawn(terms, 12).slice(-3).join(" "));
  assert.deepEqual(lines, [
    "b1,b2,c3 b2,c1,c2 c2,c1,a3",
    "a3,a1,b3 b1,c2,a1 b2,c3,c1",
    "f6,d5,f1,e4 e5,f1,e1,f3 d6,e2,f3,d5",
  ]);
  const plan = newPlan({ ...BOARD, games: 40 });
  const openingsOf = (terms) => fixturesOf({ ...plan, ...terms }).map(({ opening }) => opening);
  assert.deepEqual(openingsOf({ games: 6, salt: 7 }), openingsOf().slice(0, 6));
  assert.notDeepEqual(openingsOf({ seed: 2 }), openingsOf());
  const stored = resultsIn([...tournamentJson({ plan, games: [] })].join(""));
  assert.deepEqual(fixturesOf(stored.plan), fixturesOf(plan));
});

test("an opening that cannot be played is refused", () => {
  for (const [terms, reason] of [
    [{ opening: 9 }, "opening_too_long"],
    [{ opening: 4, mostMoves: 4 }, "opening_too_long"],
    [{ game: "metamorphosis", options: { size: 6 }, opening: 100 }, "opening_too_long"],
    [{ opening: 101 }, "bad_number"],
    [{ opening: -1 }, "bad_number"],
    [{ game: "uno", opening: 1 }, "opening_with_chance"],
  ])
    assert.throws(() => checkSetup({ ...BOARD, ...terms }), { reason }, JSON.stringify(terms));
});

/** For each seat of that game, how its bot sat down and the lines of its first turn. */
async function firstTurnsIn(plan, number) {
  const told = [];
  const players = Array.from({ length: plan.seats }, (_, seat) => {
    let seating;
    const bot = {
      start: async (_entrant, given) => {
        seating = given;
      },
      async move(turn) {
        told[seat] ??= { seed: seating.seed, lines: linesOf(turn, 1) };
        return turn.legal_moves[0];
      },
      stop() {},
      rest() {},
    };
    return new Player({ ...QUICK_RUNNER, program: () => bot });
  });
  await playFixture({ ...plan, mostMoves: 10 }, fixturesOf(plan)[number], players);
  return told;
}

const programs = (...names) => names.map((name) => ({ name, command: [name] }));

test("a bot is told the opening as played moves", async () => {
  const plan = newPlan({ ...BOARD, entrants: programs("a", "b"), opening: 2 });
  const [first, second] = fixturesOf(plan)[0].opening;
  const [{ lines }] = await firstTurnsIn(plan, 0);
  assert.match(lines, new RegExp(`^played 0:${first} 1:${second}$`, "m"));
});

test("a bot that does not load after an opening has no stand-in in its replay", async () => {
  const setup = { ...BOARD, entrants: [entrants[0], { name: "broken", source: "" }], opening: 2 };
  const { games } = await quickTournament(setup);
  const names = replayNames(checkSetup(setup).plan, games[0], new Texts("en", [ARENA_TEXTS]));
  assert.deepEqual(names, ["a", "broken"]);
});

test("a bot's seed follows from the tournament's seed, the deal and the seat alone", async () => {
  const terms = { game: "uno", options: { players: 2 }, games: 4, seed: 1 };
  const plan = newPlan({ ...terms, entrants: programs("a", "b", "c") });
  async function seedsIn(number, changes) {
    const told = await firstTurnsIn({ ...plan, ...changes }, number);
    for (const { seed, lines } of told) assert.match(lines, new RegExp(`^seed ${seed}$`, "m"));
    return told.map(({ seed }) => seed);
  }
  // The first 31 bits of the SHA-256 of "1 0 0" and "1 0 1".
  assert.deepEqual(await seedsIn(0), [1900479116, 1988027558]);
  // Other seats, another pairing, and other cards.
  for (const same of [await seedsIn(1), await seedsIn(8), await seedsIn(0, { salt: 9 })])
    assert.deepEqual(same, await seedsIn(0));
  const others = [await seedsIn(0), await seedsIn(2), await seedsIn(0, { seed: 2 })].flat();
  assert.equal(new Set(others).size, 6);
});

test("the function has the defaults of the page and the program, and stored terms keep theirs", () => {
  const termsOf = ({ standIn, mostMoves, searches, salt, opening, sameLuck }) =>
    Object.values({ standIn, mostMoves, searches, salt, opening, sameLuck });
  const setup = { ...BOARD, against: "b" };
  const { plan } = checkSetup({ ...setup, standIn: undefined });
  assert.deepEqual(plan, newPlan(setup));
  assert.deepEqual(termsOf(plan), [true, 5000, false, saltOf(entrants), 1, true]);
  assert.deepEqual(termsOf(checkPlan(setup)), [false, 100_000, true, 0, undefined, undefined]);
});

test("a trivial bot that beats the reference is a warning, even if its games repeat", async () => {
  const field = [entrants[0], taking("weak", -1)];
  const plan = newPlan({ ...BOARD, entrants: field, against: "weak", games: 20, opening: 0 });
  const doubts = await doubtsAbout(plan, QUICK_RUNNER, {});
  const notesAt = (pass) => doubtsOf({ ...plan, doubts, pass }).map(({ note }) => note);
  assert.match(notesAt(25)[0], /^trivial\./);
  assert.deepEqual(notesAt(60), []);
});

test("with openings, a trivial bot that is as good as the reference is a warning", async () => {
  const field = [entrants[0], { name: "medium", bot: "medium" }];
  async function doubtsAt(game) {
    const plan = newPlan({ game, entrants: field, against: "medium", seed: 1 });
    const doubts = await doubtsAbout(plan, QUICK_RUNNER, {});
    return doubtsOf({ ...plan, doubts }).map(({ note }) => note);
  }
  assert.deepEqual(await doubtsAt("puan-puan"), ["trivial.middle"]);
  assert.deepEqual(await doubtsAt("tic-tac-toe"), []);
});
