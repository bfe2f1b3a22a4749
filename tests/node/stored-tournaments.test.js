// Tournaments that earlier releases have really played and written, against today's code.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, test } from "node:test";
import { root } from "../../cli/shell.js";
import { checkPlan } from "../../www/arena/core/plan.js";
import { resultsIn, tournamentJson } from "../../www/arena/core/results/file.js";
import { Run, runTournament } from "../../www/arena/core/run.js";
import init from "../../www/engine.js";
import { migrateLeftOut, migrateStored } from "../../www/storage/migrations/tournaments.js";
import { folderWith, resultsOf, SCRIPT, spieltisch } from "../support/hand-ins.js";
import { courseOf, QUICK_RUNNER, quickTournament, stopTime } from "../support/tournaments.js";

await init();
beforeEach(stopTime);

const GOLDEN = join(root, "tests/golden/tournaments");
const golden = (path) => readFileSync(join(GOLDEN, path), "utf8");
const HAND_INS = JSON.parse(golden("hand-ins.json"));

/** The changelog gives these to those who want the results of `tournament` in 0.1. */
const RELEASED_DEFAULTS = {
  standIn: false,
  mostMoves: 100_000,
  searches: true,
  salt: 0,
  opening: 0,
  sameLuck: false,
};

function assertSame({ games, standings }, text) {
  assert.deepEqual(games.map(courseOf), resultsIn(text).games.map(courseOf));
  const ratings = (rows) => rows.map(({ name, wins, rating }) => [name, wins, rating]);
  assert.deepEqual(ratings(standings), ratings(JSON.parse(text).standings));
}

test("the function `tournament` repeats a released result", async () => {
  const { setup, result } = JSON.parse(golden("../tournament-run.json"));
  const { games, ...rest } = await quickTournament({ ...RELEASED_DEFAULTS, ...setup });
  // Three bots without chance play each of their three games three times, which widens the intervals.
  const intervals = { c: [1374, 2047], a: [1263, 1933], b: [690, 1693] };
  const standings = result.standings.map((row) => {
    const [low, high] = intervals[row.name];
    return { ...row, low, high, distinct: 3 };
  });
  assert.deepEqual(
    { ...rest, games: games.map(courseOf) },
    { ...result, standings, games: result.games.map(courseOf) },
  );
});

for (const file of [
  "3139ea1/cards",
  "3139ea1/board",
  "c29aabd/cards",
  "c29aabd/board",
  "c29aabd/graded",
]) {
  test(`the tournament.json ${file} repeats game for game, and is written whole again`, async () => {
    const text = golden(`${file}.json`);
    const results = resultsIn(text);
    assertSame(await runTournament(results.plan, QUICK_RUNNER, {}), text);
    const written = [...tournamentJson(results)].join("");
    assert.doesNotMatch(written, /"(flaw|slip)"/);
    assert.deepEqual(resultsIn(written), results);
  });
}

test("a tournament.json without its bots repeats once they are given", async () => {
  for (const text of [golden("81302e1/cards.json"), golden("81302e1/board.json")]) {
    const { game, options, seed, entrants: named } = resultsIn(text).plan;
    const entrants = named.map(({ name }) => {
      const source = HAND_INS[`course/${name}/bot.js`];
      return source ? { name, source } : { name, bot: name.toLowerCase() };
    });
    const setup = { ...RELEASED_DEFAULTS, game, options, seed, entrants, games: 1 };
    assertSame(await quickTournament(setup), text);
  }
});

test("a faulty bot keeps its error and diagnosis, and a student's file keeps its name", () => {
  const file = JSON.parse(golden("c29aabd/cards.json"));
  file.bots[0].files = { flaw: "", slip: "" };
  const { plan, games } = resultsIn(JSON.stringify(file));
  const diagnoses = plan.entrants.slice(0, 4).map(({ error }) => error?.diagnosis);
  assert.deepEqual(diagnoses, [undefined, undefined, "import", "no_source"]);
  assert.deepEqual(plan.entrants[0].files, file.bots[0].files);
  assert.ok(games.every(({ forfeit }) => !forfeit || forfeit.diagnosis));
});

test("a changed tournament.json is refused with the field that is wrong", () => {
  for (const [change, field] of [
    [(file) => file.games[1].entrants.pop(), "games.1"],
    [(file) => Object.assign(file.games[2], { winner: "0" }), "games.2.winner"],
    [(file) => Object.assign(file.bots[1], { files: { "../x.py": "" } }), "bots.1"],
    [(file) => Object.assign(file.terms, { games: 0 }), "terms"],
    [(file) => delete file.seed, "seed"],
  ]) {
    const file = JSON.parse(golden("c29aabd/cards.json"));
    change(file);
    const expected = { reason: "results_field", facts: { field } };
    assert.throws(() => resultsIn(JSON.stringify(file)), expected);
  }
  assert.throws(() => resultsIn('{ "version": 3 }'), { reason: "results_version" });
  const file = JSON.parse(golden("c29aabd/cards.json"));
  file.bots[0].command = ["sh"];
  assert.equal(resultsIn(JSON.stringify(file)).plan.entrants[0].command, undefined);
});

for (const release of ["81302e1", "3139ea1", "c29aabd"]) {
  test(`the page's tournament of ${release} goes on from any game`, async () => {
    const { stores, leftOut } = JSON.parse(golden(`${release}/page.json`));
    const plan = checkPlan(migrateStored(stores.tournament[0][1]).plan);
    const batches = stores.batches.map(([, batch]) => migrateStored(batch));
    const played = batches.sort((a, b) => a.index - b.index).flatMap(({ games }) => games);
    const run = new Run(
      plan,
      new Map([...played.entries()].filter(([number]) => number % 3 === 0)),
    );
    assert.deepEqual(run.progress(), { done: 4, total: 10 });
    await run.play(plan, QUICK_RUNNER, {});
    assert.deepEqual([...run.games()].map(courseOf), played.map(courseOf));

    if (!leftOut) return;
    const [dora, emil] = leftOut.list.map(migrateLeftOut);
    assert.equal(dora.error.diagnosis, "no_source");
    assert.deepEqual(emil.notes, [{ note: "needs_program", language: "C" }]);
  });
}

/** The hand-ins, and that release's folder of that kind in `results`. */
function courseWith(release, kind, handIns = HAND_INS) {
  const folder = folderWith(handIns);
  const name = readdirSync(join(GOLDEN, release)).find((each) => each.startsWith(kind));
  cpSync(join(GOLDEN, release, name), join(folder, "results", name), { recursive: true });
  return folder;
}

test("the program resumes and merges released parts", async () => {
  const folder = courseWith("c29aabd", "parts");
  const terms = "--option players=3 --option hand_size=3 --games 1 --opponents 4 --seed 31";
  const line = `tournament course random easy --game uno ${terms} --millis 30000 --shard 2/2`;
  assert.match((await spieltisch(folder, line)).output, /Resuming after the 1 game/);
  const { read } = await spieltisch(folder, "merge results");
  const merged = read("results/tournament.json");
  assertSame(JSON.parse(merged), golden("c29aabd/cards.json"));
  assert.deepEqual(resultsIn(merged).plan, resultsIn(golden("c29aabd/cards.json")).plan);
});

test("the program resumes a released run, with the seed that it had drawn", async () => {
  const folder = courseWith("c29aabd", "unfinished");
  const line = "tournament course random medium --game tic-tac-toe --games 1 --final 3";
  const { output, read } = await spieltisch(folder, `${line} --millis 30000 --workers 1`);
  assert.match(output, /Resuming after the 6 games/);
  assertSame(JSON.parse(read("results/tournament.json")), golden("c29aabd/board.json"));
  assert.ok(!readdirSync(join(folder, "results")).some((name) => name.startsWith("unfinished")));
});

test("the program resumes a released run whose games have no numbers", async () => {
  const handIns = { "course/Ada/run": SCRIPT, "course/Bob/run": SCRIPT };
  const folder = courseWith("3139ea1", "unfinished", handIns);
  const run = await spieltisch(
    folder,
    "tournament course random --game tic-tac-toe --games 4 --workers 1",
  );
  assert.match(run.output, /Resuming after the 5 games/);
  assertSame(resultsOf(run), golden("3139ea1/resumed.json"));
});
