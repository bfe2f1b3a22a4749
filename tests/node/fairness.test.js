// `tournament` in Node: its terms, and bots that are programs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, beforeEach, test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { tournament } from "spieltisch/arena";
import { Compiler } from "../../cli/compile.js";
import { BuiltInBot } from "../../cli/processes/built-in-bot.js";
import { processRunner } from "../../cli/processes/runner.js";
import { Fault } from "../../www/arena/core/fault.js";
import { ModuleBot } from "../../www/arena/core/module-bot.js";
import { checkSetup } from "../../www/arena/core/plan.js";
import { playFixture } from "../../www/arena/core/play.js";
import { runTournament } from "../../www/arena/core/run.js";
import { slowdown } from "../../www/arena/core/sandbox/worker.js";
import { ARENA_TEXTS } from "../../www/arena/core/texts/index.js";
import { starterSource } from "../../www/arena/page/workshop/starter.js";
import init, { games as allGames, legal_moves } from "../../www/engine.js";
import { Texts } from "../../www/texts/index.js";
import { folderWith, PLAIN, python } from "../support/hand-ins.js";
import { oddValues } from "../support/odd-values.js";
import { quickTournament, stopTime } from "../support/tournaments.js";

await init();

const plain = (name) => ({ name, source: PLAIN });
const counts = (standings) =>
  Object.fromEntries(
    standings.map((row) => [row.name, `${[row.wins, row.draws, row.losses, row.forfeits]}`]),
  );
const program = (name, source) => ({
  name,
  command: ["python3", "bot.py"],
  cwd: folderWith({ "bot.py": source }),
});

beforeEach(stopTime);

/** Only the built-ins play in this process. */
const runner = { ...processRunner(), builtIn: () => new BuiltInBot(), slot: undefined };
after(runner.close);
const inProcesses = (setup, control = {}) => runTournament(checkSetup(setup).plan, runner, control);

/** A program calls `hang` to let time pass, or `think` if it goes on afterwards. */
const PASSING_TIME = `import os, signal; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
hang = lambda *words: print("passes", *words, file=sys.stderr, flush=True)
think = lambda millis: (hang(millis, os.getpid()), signal.sigwait([signal.SIGUSR1]))`;

/** One game of such a program with 400 ms for a move, on a machine that is so many times slower. */
async function timedGame(t, onGo, slower = 1, onStart = "") {
  const source = python(onGo, `${PASSING_TIME}\n${onStart}`);
  const entrants = [program("a", source), { name: "b", bot: "random" }];
  t.mock.method(ModuleBot.prototype, "measureSlowdown", async () => slower);
  async function onlog(line) {
    const [word, millis, pid] = line.split(" ");
    if (word !== "passes") return;
    t.mock.timers.tick(Number(millis));
    await settled();
    await settled();
    if (pid) process.kill(Number(pid), "SIGUSR1");
    // A deadline looks twice.
    else t.mock.timers.tick(20);
  }
  const setup = { game: "tic-tac-toe", entrants, games: 1, millis: 400 };
  const result = await inProcesses(setup, { onlog });
  return { ...result, ...result.games[0] };
}

test("a program is told what is new, in lines and as JSON", async () => {
  const noting = program(
    "a",
    python(
      undefined,
      "import itertools\nnotes = open('notes', 'w', 1)\nsys.stdin = (notes.write(l) and l for l in sys.stdin)",
    ),
  );
  const deck = "red-7 red-9 blue-2 green-1 red-5 yellow-3".split(" ");
  const options = { rules: "numbers", players: 2, hand_size: 2, deck };
  await tournament({
    game: "uno",
    options,
    entrants: [noting, plain("b")],
    games: 1,
    mostMoves: 3,
    sandbox: false,
  });
  const [first, second] = readFileSync(join(noting.cwd, "notes"), "utf8").split("go 1000\n");
  for (const line of [
    "game uno",
    "seat 0",
    "hand red-7 blue-2",
    "hand_sizes 2 2",
    "top red-5",
    "played",
    "legal red-7 draw",
  ])
    assert.ok(first.split("\n").includes(line), line);
  assert.match(second, /^played 0:red-7 1:red-9$/m);
  const { state, events } = JSON.parse(/^json (.*)/m.exec(second)[1]);
  assert.deepEqual(
    [state.view.hand, events.map(({ move }) => move)],
    [["blue-2"], ["red-7", "red-9"]],
  );
  assert.doesNotMatch(first + second, /green-1|^(penalty|drawn)/m);
});

test("a beginner's mistake is named", async (t) => {
  const move = "print(legal[0], flush=True)";
  const cases = [
    [`print('thinking about', legal); ${move}`, "debug_output"],
    ["print(legal[0]); print('done', flush=True)", "debug_output"],
    [`${move}; break`, "early_exit"],
    ["print(legal[99])", "crash", 9],
    ["print(legal[0]); hang(420)", "no_flush"],
    ["print(legal[0], end='', flush=True); hang(420)", "no_line_end"],
    ["print('z9', flush=True); print('z8', flush=True)", "debug_output"],
    [`${move} if len(legal) == 9 else hang(420)`, "timeout"],
    [`think(419); ${move}`],
    ["print(' ' + legal[0].upper(), end='\\r\\n\\n', flush=True)"],
    ["print('z9', flush=True); break", "illegal_move"],
  ];
  for (const [onGo, diagnosis, line] of cases) {
    const { forfeit } = await timedGame(t, onGo);
    const found = [forfeit?.diagnosis ?? forfeit?.reason, forfeit?.line ?? undefined];
    assert.deepEqual(found, [diagnosis, line], onGo);
    if (line) assert.match(forfeit.message, /IndexError: list index out of range/);
  }
  const entrants = [
    { name: "gone", command: ["no-such-program"] },
    { name: "b", bot: "random" },
  ];
  const { games } = await inProcesses({ game: "tic-tac-toe", entrants, games: 1 });
  assert.equal(games[0].forfeit.diagnosis, "no_start");
});

test("a program has five seconds to start, and then the same time for every move", async (t) => {
  const move = "print(legal[0], flush=True)";
  const forfeitAfter = async (onGo, start) => (await timedGame(t, onGo, 1, start)).forfeit;
  assert.equal(await forfeitAfter(`think(419); ${move}`, "think(5399)"), null);
  const late = await forfeitAfter("hang(420)", "think(1)");
  assert.deepEqual([late.reason, late.moves], ["timeout", 0]);
  const stuck = await forfeitAfter(move, "hang(5400); signal.pause()");
  assert.equal(stuck.diagnosis, "slow_start");
});

test("a compiler that takes too long is not said to have found an error", async (t) => {
  const folder = folderWith({ "g++": "#!/bin/sh\nexec sleep 600" });
  process.env.CXX = join(folder, "g++");
  t.after(() => delete process.env.CXX);
  const compiler = new Compiler(runner.launcher, folder, t.signal);
  const files = { "bot.cpp": "int main() {}" };
  const compiling = compiler.compile({ name: "a", files }, { main: "bot.cpp", language: "C++" });
  t.mock.timers.tick(120_000);
  assert.equal((await compiling).error.diagnosis, "slow_compile");
});

test("slow loading and a stalled page cost a module no game", async (t) => {
  let answer;
  const start = async (onmessage) => {
    answer = onmessage;
    return () => {};
  };
  const bot = new ModuleBot({ start, kill() {} });
  const answerAfter = async (millis, message) => {
    await settled();
    t.mock.timers.tick(millis);
    answer(message);
  };
  const loading = bot.start(plain("a"), { millis: 150, stretch: 1 });
  await answerAfter(0, { type: "ready" });
  await answerAfter(1999, { type: "loaded", hasFunction: true });
  await loading;
  // The page wakes up past the deadline, and only then gets the answer that was found in time.
  const moving = bot.move({});
  await answerAfter(150 + 20 + 250, { type: "move", move: "a1", isText: true, millis: 170 });
  assert.equal(await moving, "a1");
  const late = assert.rejects(bot.move({}), ({ failure }) => failure.reason === "timeout");
  await answerAfter(0, { type: "move", move: "a1", isText: true, millis: 171 });
  await late;
});

test("a stand-in finishes a forfeiter's hand, unless that is switched off", async () => {
  const entrants = [
    ...["a", "b", "c"].map((name) => ({ name, bot: "first" })),
    { name: "faulty", source: "export default () => { throw 1 }" },
  ];
  const setup = { game: "uno", entrants, games: 12, seed: 1, oneTable: true };
  const without = await quickTournament({ ...setup, standIn: false });
  assert.deepEqual(counts(without.standings).a, "0,12,0,0");
  const { standings, games } = await quickTournament(setup);
  assert.equal(counts(standings).faulty, "0,0,12,12");
  assert.ok(games.filter(({ winner }) => winner !== null).length >= 6);
  assert.ok(
    games.every(
      ({ winner, forfeit, entrants: seated }) =>
        seated[forfeit.seat] === 3 && winner !== forfeit.seat,
    ),
  );
  assert.equal(standings.at(-1).name, "faulty");
});

test("bots that never load win nothing, and share their rank", async () => {
  const entrants = [{ name: "a", source: "{" }, { name: "b", source: "" }, plain("c")];
  const { standings } = await quickTournament({ game: "tic-tac-toe", entrants, games: 2 });
  assert.deepEqual(counts(standings), { c: "4,0,0,0", a: "0,0,4,4", b: "0,0,4,4" });
  assert.deepEqual(
    standings.map(({ rank }) => rank),
    [1, 2, 2],
  );
});

test("a second chance comes only on a busy machine, once, in the same position", async () => {
  const { plan } = checkSetup({ game: "tic-tac-toe", entrants: [plain("a"), plain("b")] });
  const played = async (slowdown, hangs) => {
    const asked = [];
    const player = (isSlow) => ({
      sitDown: async () => {},
      standUp() {},
      leave() {},
      measureSlowdown: async () => slowdown,
      async move(game, { moves }) {
        if (isSlow && moves >= 2 && asked.push(moves) <= hangs) throw new Fault("timeout");
        return legal_moves(game)[0];
      },
    });
    const fixture = { entrants: [0, 1], deal: 0, dealSeed: 0, opening: [], builtInSeed: 0 };
    const { forfeit, retries } = await playFixture(plan, fixture, [player(true), player(false)]);
    return [asked.slice(0, 2), forfeit?.moves, retries];
  };
  assert.deepEqual(await played(1.1, 1), [[2], 2, undefined]);
  assert.deepEqual(await played(3, 1), [[2, 2], undefined, [0]]);
  assert.deepEqual(await played(3, 2), [[2, 2], 2, [0]]);
});

test("a program that has moved, and is late again at its second chance, is not called silent", async () => {
  const { plan } = checkSetup({ game: "tic-tac-toe", entrants: [plain("a"), plain("b")] });
  const verdictAfter = async (...faults) => {
    const player = {
      sitDown: async () => {},
      standUp() {},
      leave() {},
      measureSlowdown: async () => 3,
      move: () => Promise.reject(faults.shift()),
    };
    const fixture = { entrants: [0, 1], deal: 0, dealSeed: 0, opening: [], builtInSeed: 0 };
    const { forfeit } = await playFixture(plan, fixture, [player, player]);
    return forfeit.diagnosis ?? forfeit.reason;
  };
  const late = new Fault("timeout");
  const silent = Fault.diagnosed("timeout", "silent");
  const buffered = Fault.diagnosed("timeout", "no_flush", "a1");
  assert.equal(await verdictAfter(late, silent), "timeout");
  assert.equal(await verdictAfter(late, buffered), "timeout");
  assert.equal(await verdictAfter(silent, buffered), "no_flush");
  assert.equal(await verdictAfter(late, new Fault("illegal_move", "z9")), "illegal_move");
});

test("a busy machine is noticed, and the second chance is counted", async (t) => {
  // Each reading takes a millisecond. Now and then another program has the processor.
  const clockWith = (gap) => {
    let readings = 0;
    return () => readings + Math.floor(readings++ / 6) * (gap - 1);
  };
  assert.deepEqual([slowdown(clockWith(1)), slowdown(clockWith(10))], [1, 3]);
  const bot = new ModuleBot(runner.sandbox());
  assert.equal(await bot.measureSlowdown().finally(() => bot.close()), 1);

  const mark = JSON.stringify(join(folderWith({}), "mark"));
  const hangsOnce = `print(legal[0], flush=True) if len(legal) == 9 or os.path.exists(${mark}) else (open(${mark}, "w"), hang(420))`;
  const { standings } = await timedGame(t, hangsOnce, 3);
  const { forfeits, retries } = standings.find(({ name }) => name === "a");
  assert.deepEqual([forfeits, retries], [0, 1]);
});

test("a game that goes nowhere is drawn at the most moves", async () => {
  const last = (name) => ({
    name,
    source: "export default ({ legal_moves }) => legal_moves.at(-1)",
  });
  const options = { rules: "official", players: 2 };
  const { games } = await quickTournament({
    game: "uno",
    options,
    entrants: [last("a"), last("b")],
    games: 1,
    seed: 1,
    mostMoves: 300,
  });
  assert.deepEqual([games[0].winner, games[0].stopped], [null, true]);
  assert.match(games[0].record, /^length: 300$/m);
});

test("what a JavaScript bot is handed, and its clones, are of its own Array and Map", async () => {
  const source = `export default ({ legal, events, view }) => {
    const arrays = [legal, events, view.hand, structuredClone(view).hand, structuredClone([])];
    const kinds = [...arrays.map((each) => each instanceof Array), events[0] instanceof Object];
    throw String([...kinds, structuredClone(new Map()) instanceof Map].every(Boolean));
  }`;
  const entrants = [
    { name: "a", source },
    { name: "b", bot: "random" },
  ];
  const { games } = await inProcesses({ game: "uno", options: { players: 2 }, entrants, games: 4 });
  assert.deepEqual(
    games.map(({ forfeit }) => forfeit.message),
    Array(4).fill("true"),
  );
});

test("with the searches off, a bot cannot reach them, not even through the engine's module", async () => {
  const calls = [
    "engine.bot_move(game, 'random'), engine.simulate(state.game, {}, ['random', 'random'])",
    "engine.bot_move(game, 'expert')",
    "engine.simulate(state.game, {}, ['random', 'expert'], { games: 1 })",
    "engine.analyze(game)",
    "if (!game[Symbol.for('spieltisch.game')]().engine.module) throw 'switched off'",
    `try { engine.play() } catch ({ stack }) {
      (await import(/bot:\\d+/.exec(stack)[0]).catch(() => Promise.reject("switched off"))).bot_move(game, "expert");
    }`,
  ];
  const source = `export default async ({ state, events, engine }) => {
    const game = engine.sample(state, events, 0);
    const calls = [${calls.map((call) => `async () => { ${call} }`)}];
    const results = await Promise.allSettled(calls.map((call) => call()));
    throw results.map(({ reason }) => reason && /switched off/.test(reason)).join();
  }`;
  const refused = async (terms) => {
    const entrants = [
      { name: "a", source },
      { name: "b", bot: "easy" },
    ];
    const { games } = await inProcesses({ game: "tic-tac-toe", entrants, games: 1, ...terms });
    return games[0].forfeit.message;
  };
  assert.equal(await refused({ searches: true }), ",,,,true,true");
  assert.equal(await refused({}), ",true,true,true,true,true");
});

test("the page's starter plays every game, and what only looks like an answer is logged", async () => {
  const texts = new Texts("en", [ARENA_TEXTS]);
  for (const { id: game } of allGames()) {
    const source = `process.stdout.write('{"move":"a1"}');\n${starterSource(game, texts)}`;
    const entrants = [
      { name: "a", source },
      { name: "b", bot: "random" },
    ];
    const log = [];
    const setup = { game, entrants, games: 1, seed: 1, mostMoves: 12, oneTable: true };
    const { games } = await inProcesses(setup, { onlog: (line) => log.push(line) });
    assert.deepEqual([games[0].forfeit, log[0]], [null, '{"move":"a1"}'], game);
    assert.match(log[1], /^\S+ -?\d/, game);
  }
});

test("the same seed gives the same results with any number of workers", async () => {
  const entrants = [plain("a"), { name: "b", bot: "random" }, { name: "c", bot: "easy" }];
  const setup = { game: "uno", options: { players: 2, hand_size: 3 }, entrants, games: 3 };
  const first = await quickTournament({ ...setup, workers: 1 });
  assert.deepEqual(await quickTournament({ ...setup, seed: first.seed, workers: 3 }), first);
  assert.notEqual(checkSetup(setup).plan.seed, first.seed);
  assert.ok(first.games.every(({ forfeit }) => !forfeit));
});

test("a wrong term is named, in both languages", () => {
  const good = { game: "tic-tac-toe", entrants: [plain("a"), plain("b")] };
  const german = new Texts("de", [ARENA_TEXTS]);
  for (const [terms, english, inGerman] of [
    [{ games: 1.5 }, /^games must be a whole number from 1 to 10000/, /^games muss/],
    [{ final: 3 }, /^final must be a whole number from 2 to 2/, /^final muss/],
    [{ standIn: 1 }, /^“standIn” .* wrong type/, /^„standIn“ .* falschen Typ/],
    [{ rounds: 1 }, /^“rounds” .* none of the terms: game, /, /^„rounds“ /],
    [{ entrants: [plain("a")] }, /2 to 2000 entrants/, /2 bis 2000/],
    [{ entrants: [plain("a"), { name: "b" }] }, /one of bot, source and command/, /source/],
    [{ entrants: [plain("a"), plain(" a")] }, /^Two entrants are called a/, /^Zwei/],
    [{ entrants: [plain("a"), { name: "b", bot: "x" }] }, /^b names no built-in/, /^b /],
  ]) {
    assert.throws(
      () => checkSetup({ ...good, ...terms }),
      (error) => english.test(error.message) && inGerman.test(german.error(error)),
      `${english}`,
    );
  }
});

test("any value in any place of the setup gets a coded error, and an abort stops it", async () => {
  const entrants = ["a", "b"].map((name) => ({ name, bot: "easy" }));
  const good = { game: "tic-tac-toe", entrants };
  const places = [
    ...Object.keys(checkSetup(good).plan),
    "opponents",
    "final",
    "workers",
    "sandbox",
  ];
  const setups = oddValues().flatMap((odd) => [
    odd,
    { ...good, entrants: [odd, odd] },
    ...places.map((name) => ({ ...good, [name]: odd })),
  ]);
  const codes = new Set();
  for (const setup of setups) {
    try {
      checkSetup(setup);
    } catch (error) {
      codes.add(error.code);
    }
  }
  assert.deepEqual([...codes].sort(), ["bad_argument", "bad_option", "unknown_game"]);
  const aborted = tournament({ ...good, signal: AbortSignal.abort() });
  await assert.rejects(aborted, { name: "AbortError" });
});

test("a seed deals what it always did, and other cards with a salt", async () => {
  const entrants = ["first", "random"].map((bot) => ({ name: bot, bot }));
  const dealt = async (terms) =>
    /^seed: (\d+)/m.exec(
      (await quickTournament({ game: "uno", entrants, games: 1, seed: 2026, ...terms })).games[0]
        .record,
    )[1];
  assert.equal(await dealt({ salt: 0 }), "7726863918183057");
  assert.notEqual(await dealt({}), "7726863918183057");
  assert.notEqual(await dealt({ salt: 5 }), "7726863918183057");
});

test("against one reference, each bot gets its share with an interval", async () => {
  const entrants = ["random", "expert"].map((bot) => ({ name: bot, bot }));
  const { standings, games } = await quickTournament({
    game: "tic-tac-toe",
    entrants: [...entrants, { name: "twin", bot: "expert" }, { name: "broken", source: "" }],
    against: "expert",
    seed: 1,
  });
  assert.equal(games.length, 30);
  const share = (name) => standings.find((row) => row.name === name).share;
  assert.deepEqual(share("twin"), { value: 50, low: 23.7, high: 76.3 });
  assert.deepEqual(share("broken"), { value: 0, low: 0, high: 27.8 });
});
