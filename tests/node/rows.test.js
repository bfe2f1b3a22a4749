// A simulation as rows, from JavaScript and from the program.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import init, { bot_move, games, new_game, play, simulate, state } from "spieltisch";
import { simulate_rows } from "spieltisch/rows";
import { linesOf } from "../../cli/processes/protocol.js";
import { root } from "../../cli/shell.js";

await init();
const PROGRAM = [join(root, "cli/spieltisch.js"), "simulate"];
const run = (words) =>
  spawnSync(process.execPath, [...PROGRAM, ...words.split(" ")], { encoding: "utf8" });
const BOTS = ["medium", "first", "easy", "random"];
const botsFor = (id) =>
  ({ uno: BOTS, "mau-mau": ["medium", "easy", "random"] })[id] ?? ["easy", "random"];

test("the rows of games add up to the totals of the same seed, in every game", () => {
  for (const { id } of games()) {
    const bots = botsFor(id);
    const settings = { games: id === "metamorphosis" ? 9 : 5000, seed: 3 };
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
  const [options, settings] = [
    { rules: "official", target_score: 0 },
    { games: 12, seed: 5 },
  ];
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
  for (const { id } of games()) {
    const [bots, options] = [botsFor(id), id === "uno" ? { rules: "official" } : {}];
    const flags = `--game ${id} --bots ${bots} --games 3 --seed 1${id === "uno" ? " --option rules=official" : ""}`;
    for (const kind of ["games", "moves"]) {
      const rows = [...simulate_rows(id, options, bots, { games: 3, seed: 1, rows: kind })];
      const cells = rows.map((row) => Object.values(row).map((value) => `${value ?? ""}`));
      const { stdout } = run(`${flags} --rows ${kind}`);
      const lines = stdout.split("\n").map((line) => line.split(","));
      assert.deepEqual(lines, [Object.keys(rows[0]), ...cells, [""]]);
      assert.doesNotMatch(stdout, /["'#\r]/);
    }
    const { wins } = simulate(id, options, bots, { games: 3, seed: 1 });
    assert.match(run(flags).stdout, new RegExp(`^3 games.*\\n${bots[0]} +${wins[0]} `));
  }
});

test("the program names what is wrong, and writes nothing", () => {
  for (const [words, message] of [
    ["--bots first,first", /--game must be one of/],
    ["--game uno", /--bots is missing/],
    ["--game uno --bots first first", /commas/],
    ["--game uno --bots first,first --rows games", /each of the 4 seats.* players=2/],
    ["--game uno --row games", /Unknown option '--row'\.\n/],
    ["--game puan-puan --bots easy,easy --rows moves --games 0", /at least one game/],
    ["--game puan-puan --bots first,first --rows games", /no bot "first"/],
    ["--game puan-puan --bots easy,easy --rows all", /games or moves/],
    ["--game puan-puan --bots easy,easy --games 1e5", /whole number/],
  ]) {
    const { status, stdout, stderr } = run(words);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});

test("the program ends quietly when its reader has seen enough", async () => {
  const words = `--game uno --bots ${BOTS} --games 1000000000 --rows games`.split(" ");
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
