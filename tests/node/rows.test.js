// A simulation as rows, from JavaScript and from the program.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import init, { bot_move, games, legal_moves, new_game, play, simulate, state } from "spieltisch";
import { simulate_rows } from "spieltisch/rows";
import { linesOf } from "../../cli/processes/protocol.js";
import { root } from "../../cli/shell.js";
import { glue } from "../../www/engine/api.js";
import { rowsIn } from "../../www/engine/run.js";
import { folderWith, rowsOf, spieltisch } from "../support/hand-ins.js";

await init();
const PROGRAM = [join(root, "cli/spieltisch.js"), "simulate"];
const run = (words) =>
  spawnSync(process.execPath, [...PROGRAM, ...words.split(" ")], { encoding: "utf8" });
const plainCsv = (rows) => rows.map((row) => `${Object.values(row)}\n`).join("");
const BOTS = ["medium", "first", "easy", "random"];
const botsFor = (id) =>
  ({ uno: BOTS, "mau-mau": ["medium", "easy", "random"] })[id] ?? ["easy", "random"];

test("the rows of games add up to the totals of the same seed, in every game", () => {
  for (const { id } of games()) {
    const bots = botsFor(id);
    const settings = { games: id === "metamorphosis" ? 9 : id === "uno" ? 5000 : 500, seed: 3 };
    const rows = [...simulate_rows(id, {}, bots, settings)];
    const wonBy = (bot) => rows.filter((row) => row.winner_bot === bot).length;
    assert.deepEqual(simulate(id, {}, bots, settings), {
      games: rows.at(-1).game,
      moves: rows.reduce((sum, row) => sum + row.moves, 0),
      wins: bots.map(wonBy),
      draws: wonBy(null),
    });
    assert.ok(rows.every((row) => (row[`bot${row.winner}`] ?? null) === row.winner_bot));
  }
});

test("a row's seed and bots play its game again", () => {
  const options = { rules: "official", players: 3, target_score: 100 };
  for (const row of simulate_rows("uno", options, ["medium", "first", "first"], { games: 7 })) {
    const game = new_game("uno", { ...options, seed: row.seed });
    while (!state(game).outcome) play(game, bot_move(game, row[`bot${state(game).to_move}`]));
    const { moves, outcome } = state(game);
    assert.deepEqual([moves, outcome], [row.moves, { winner: row.winner, reason: row.reason }]);
  }
});

test("a row of a move has its mover's view from before it, and always the same columns", () => {
  const options = { rules: "official", target_score: 0 };
  const settings = { games: 12, seed: 5 };
  const played = [...simulate_rows("uno", options, BOTS, settings)];
  const rows = [...simulate_rows("uno", options, BOTS, { ...settings, rows: "moves" })];
  assert.equal(new Set(rows.map((row) => `${Object.keys(row)}`)).size, 1);
  assert.match(
    rows.find((row) => row.penalty).penalty,
    /^cards=4 from=\d color_before=\w+ kept=\d+$/,
  );
  for (const { game: number, seed, winner, ...more } of played) {
    const game = new_game("uno", { ...options, seed });
    for (const row of rows.filter((each) => each.game === number)) {
      const { view, moves, to_move } = state(game, row.seat);
      assert.deepEqual(
        [row.number, row.seat, row.bot, row.won, row.hand, row.top, row.drawn],
        [
          moves + 1,
          to_move,
          more[`bot${to_move}`],
          +(winner === to_move),
          view.hand.join(" "),
          view.top,
          view.drawn,
        ],
      );
      play(game, row.move);
    }
    assert.equal(state(game).outcome.winner, winner);
  }
});

test("cells that only other people's games have arrive too", () => {
  const texts = ["\ufeffä🂡", "0.5", "", "true"];
  const [word, half, empty, yes] = texts.map((text) => 4 * Buffer.byteLength(text));
  const codes = Int32Array.of(word + 2, half + 3, 4 * -7 + 1, empty + 2, yes + 3, 0);
  const rows = rowsIn([["a", "b", "__proto__"], codes, Buffer.from(texts.join(""))]);
  assert.deepEqual(rows.map(Object.values), [
    [texts[0], 0.5, -7],
    ["", true, null],
  ]);
});

test("rows are played only as they are asked for, and bad arguments are refused at once", () => {
  const [first] = simulate_rows("uno", {}, BOTS, { games: 1e9, rows: "moves" });
  assert.deepEqual([first.game, first.number], [1, 1]);
  assert.throws(() => simulate_rows("uno", {}, BOTS, { rows: "all" }), { reason: "bad_rows" });
  assert.throws(() => simulate_rows("uno", {}, ["first"]), { reason: "bots_per_seat" });
  assert.throws(() => simulate_rows("uno", {}, BOTS, { rows: "games", game: 1 }), {
    reason: "unknown_setting",
    message: /millis, rows\.$/,
  });
});

test("the program writes the same rows as plain CSV, or the totals", () => {
  const options = { rules: "official" };
  const settings = { games: 3, seed: 1 };
  const flags = `--game uno --option rules=official --bots ${BOTS} --games 3 --seed 1`;
  for (const kind of ["games", "moves"]) {
    const rows = [...simulate_rows("uno", options, BOTS, { ...settings, rows: kind })];
    const { stdout } = run(`${flags} --rows ${kind} --workers 1`);
    assert.equal(stdout, `${Object.keys(rows[0])}\n${plainCsv(rows)}`);
    assert.doesNotMatch(stdout, /["'#\r]/);
  }
  const { wins } = simulate("uno", options, BOTS, settings);
  assert.match(run(flags).stdout, new RegExp(`^3 games.*\\n${BOTS[0]} +${wins[0]} `));
});

test("in every game, the engine's CSV has the cells of the rows", () => {
  for (const { id } of games()) {
    const given = [id, {}, botsFor(id)];
    const rows = [...simulate_rows(...given, { games: 3, seed: 1, rows: "moves" })];
    const played = glue.start_run(...given, { games: 3, seed: 1 });
    played.write_csv(Object.keys(rows[0]));
    assert.equal(`${Buffer.from(played.next_rows(3).at(-1))}`, plainCsv(rows));
  }
});

test("a long game's rows come in parts, and none is lost or given twice", () => {
  const given = ["uno", { rules: "official", target_score: 20_000 }, BOTS, { games: 2, seed: 1 }];
  const lengths = [...simulate_rows(...given)].map(({ moves }) => moves);
  assert.ok(Math.min(...lengths) > 2 * 4096, `${lengths}`);
  assert.equal(rowsIn(glue.start_run(...given).next_rows(2)).length, 4096);
  const flags = `--game uno --option rules=official --option target_score=20000 --bots ${BOTS}`;
  const { stdout } = run(`${flags} --games 2 --seed 1 --rows moves --columns game,number`);
  const numbers = lengths.flatMap((length, game) =>
    Array.from({ length }, (_, index) => `${game + 1},${index + 1}\n`),
  );
  assert.equal(stdout, `game,number\n${numbers.join("")}`);
});

test("the program names what is wrong, and writes nothing", () => {
  for (const [words, message] of [
    ["--bots first,first", /--game must be one of/],
    ["--game uno", /required option '--bots/],
    ["--game uno --bots first first", /commas/],
    ["--game uno --bots first,first --rows games", /each of the 4 seats.* players=2/],
    ["--game uno --bots first --row games", /unknown option '--row'\n.*mean --rows/],
    ["--game puan-puan --bots easy,easy --rows moves --games 0", /at least one game/],
    ["--game puan-puan --bots first,first --rows games", /no bot "first"/],
    ["--game puan-puan --bots easy,easy --rows all", /choices are games, moves/],
    ["--game puan-puan --bots easy,easy --rows games --columns game,won", /no column "won"/],
    ["--game puan-puan --bots easy,easy --out a.csv", /need --rows/],
    ["--game puan-puan --bots easy,easy --games 1e5", /whole number/],
  ]) {
    const { status, stdout, stderr } = run(words);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});

test("the program ends quietly when its reader has seen enough", async () => {
  const words = `--game uno --bots ${BOTS} --games 1000000000 --rows games --workers 1`.split(" ");
  const child = spawn(process.execPath, [...PROGRAM, ...words]);
  await once(child.stdout, "data");
  child.stdout.destroy();
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  assert.deepEqual([status, errors], [0, []]);
});

test("a view's list of lists becomes a line for each", () => {
  const state = JSON.stringify({
    game: "kalah",
    view: {
      pits: [
        [1, 2],
        [3, 4],
      ],
      store: [5, 6],
    },
  });
  const lines = linesOf({ state, events: [], legal_moves: [], seat: 0 }, 1);
  assert.match(lines, /^pits_0 1 2\npits_1 3 4\nstore 5 6$/m);
});

test("a move counts as won for both partners", () => {
  const settings = { games: 5, seed: 1 };
  const played = [...simulate_rows("uno", { teams: true }, BOTS, settings)];
  for (const { game, seat, won } of simulate_rows("uno", { teams: true }, BOTS, {
    ...settings,
    rows: "moves",
  }))
    assert.equal(won, Number(played[game - 1].winner % 2 === seat % 2));
});

test("in every game, each cell of a move's row is what its view and its legal moves say", () => {
  const cell = (value) =>
    Array.isArray(value)
      ? value.join(" ")
      : value instanceof Object
        ? Object.entries(value)
            .map((pair) => pair.join("="))
            .join(" ")
        : value;
  const rich = {
    rules: "official",
    target_score: 0,
    stacking: true,
    play_on: true,
    several_cards: true,
  };
  for (const [id, options] of [...games().map(({ id }) => [id, {}]), ["uno", rich]]) {
    const bots = botsFor(id);
    const settings = { games: 3, seed: 2 };
    const rows = simulate_rows(id, options, bots, { ...settings, rows: "moves" });
    for (const { seed, moves } of simulate_rows(id, options, bots, settings)) {
      const game = new_game(id, { ...options, seed });
      for (let count = 0; count < moves; count++) {
        const row = rows.next().value;
        for (const [name, value] of Object.entries(state(game, row.seat).view))
          assert.equal(row[name], cell(value), `${id} ${name}`);
        assert.equal(row.legal_count, legal_moves(game).length);
        play(game, row.move);
      }
    }
  }
});

test("Uno's numeric columns count the hand, and the opponents in the order of play", () => {
  const deck = "red-7 red-1 blue-7 blue-1 wild blue-2 red-reverse blue-3 red-9".split(" ");
  const options = { rules: "official", players: 2, hand_size: 4, deck };
  const [row] = simulate_rows("uno", options, ["first", "first"], { rows: "moves", seed: 1 });
  assert.deepEqual(Object.fromEntries(Object.entries(row).slice(-13)), {
    ...{ legal_count: 7, cards: 4, red: 2, yellow: 0, green: 0, blue: 1, wilds: 1, actions: 1 },
    ...{ colors: 2, in_color: 2, bridges: 2, owed: 0, opponent_1: 4 },
  });
  for (const each of simulate_rows("uno", {}, BOTS, { rows: "moves", games: 5, seed: 1 })) {
    const next = each.hand_sizes.split(" ")[(each.seat + each.direction + 4) % 4];
    assert.equal(each.opponent_1, Number(next));
  }
});

test("any number of threads writes the same file, with the columns that were asked for", async () => {
  const folder = folderWith({});
  const line = `simulate --game uno --bots ${BOTS} --games 60 --seed 1 --rows moves`;
  await spieltisch(folder, `${line} --workers 1 --out one.csv`);
  await spieltisch(folder, `${line} --workers 3 --out three.csv`);
  const { read } = await spieltisch(
    folder,
    `${line} --workers 1 --columns move,game --out two.csv`,
  );
  assert.deepEqual(readFileSync(join(folder, "one.csv")), readFileSync(join(folder, "three.csv")));
  const picked = rowsOf(read("one.csv")).map(({ move, game }) => `${move},${game}\n`);
  assert.equal(read("two.csv"), `move,game\n${picked.join("")}`);
  assert.equal(readdirSync(folder).length, 3);
});

test("a tournament's games come with the columns of a simulation", async () => {
  const folder = folderWith({});
  const { read } = await spieltisch(folder, "tournament first easy --game uno --games 2 --seed 1");
  const file = join(folder, "results/tournament.json");
  const { game, options, games: played, entrants } = JSON.parse(read("results/tournament.json"));
  const bots = BOTS;
  const all = {};
  for (const kind of ["games", "moves"]) {
    all[kind] = rowsOf((await spieltisch(root, `rows ${file} --rows ${kind}`)).output);
    const [simulated] = simulate_rows(game, options, bots, { rows: kind });
    assert.deepEqual(Object.keys(all[kind][0]), Object.keys(simulated));
  }
  assert.deepEqual(
    all.games.map(({ winner_bot }) => winner_bot),
    played.map((each) => entrants[each.entrants[each.winner]] ?? ""),
  );
  const dealt = new_game("uno", { seed: Number(all.games[0].seed) });
  assert.equal(state(dealt, 0).view.hand.join(" "), all.moves[0].hand);
  const released = await spieltisch(
    root,
    "rows tests/golden/tournament.json --columns moves,reason",
  );
  assert.equal(released.output, "moves,reason\n0,forfeit\n0,forfeit\n");
  assert.equal(
    all.moves.length,
    all.games.reduce((sum, { moves }) => sum + Number(moves), 0),
  );
});
