// What rows cost beside totals, from JavaScript and from the program.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../cli/shell.js";
import { simulate } from "../www/engine.js";
import { simulate_rows } from "../www/rows.js";
import { rates, row } from "./measure.js";

const GAMES = 100_000;
/** Rows of moves are far more, so fewer games are timed. */
const GAMES_AS_MOVES = 5000;

const TABLES = /** @type {const} */ ([
  ["uno", ["medium", "first", "first", "first"]],
  ["puan-puan", ["random", "random"]],
  ["tic-tac-toe", ["random", "random"]],
]);

/**
 * By the wall clock, start-up included: the median of five runs.
 * @param {string[]} args
 */
function programMillis(...args) {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const command = [join(root, "cli/spieltisch.js"), "simulate", ...args];
    const { status } = spawnSync(process.execPath, command, { maxBuffer: Infinity });
    if (status !== 0) throw new Error(`spieltisch simulate ${args.join(" ")} failed.`);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[2] ?? 0;
}

export default async function rows() {
  row("game", "totals, ms", "game rows, ms", "as a program", "game rows", "move rows a second");
  for (const [id, bots] of TABLES) {
    /** @type {(rows: "games" | "moves", games: number) => () => number} */
    const count = (rows, games) => () => {
      let count = 0;
      for (const _ of simulate_rows(id, {}, bots, { rows, games, seed: 1 })) count++;
      return count;
    };
    const totals = () => simulate(id, {}, bots, { games: GAMES, seed: 1 }).games;
    const [perTotal = 0, perRow = 0, moves = 0] = await rates(
      [totals, count("games", GAMES), count("moves", GAMES_AS_MOVES)],
      5,
    );
    const args = ["--game", id, "--bots", bots.join(), "--games", `${GAMES}`, "--seed", "1"];
    const program = [programMillis(...args), programMillis(...args, "--rows", "games")];
    row(id, (1000 * GAMES) / perTotal, (1000 * GAMES) / perRow, ...program, moves);
  }
}
