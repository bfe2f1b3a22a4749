// `spieltisch simulate`: many games between the engine's own players, as totals or as CSV.

import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { infoOf, seatCount } from "../www/common/games.js";
import { simulate as totalsOf } from "../www/engine.js";
import { simulate_rows } from "../www/rows.js";
import { readArguments, wholeNumber } from "./arguments.js";
import { GAME_FLAGS, GAME_HELP, gameAndOptions, startEngine } from "./game.js";
import { fail } from "./shell.js";

/** @import { BotName } from "../www/engine/api-types.js" */

const FLAGS = /** @type {const} */ ({
  ...GAME_FLAGS,
  bots: { type: "string" },
  games: { type: "string" },
  seed: { type: "string" },
  iterations: { type: "string" },
  rows: { type: "string" },
});

const USAGE = `Usage: spieltisch simulate --game ID --bots NAME,NAME… [--rows games|moves] > data.csv

Plays games between the built-in computer players, who shift to the next seat after each game.

${GAME_HELP}
  --bots NAME,NAME…    one computer player for each seat, such as random, easy, medium or expert
  --games N            how many games (default: 100)
  --seed N             repeats a run (default: random)
  --iterations N       the effort of a searching player for each move
  --rows games|moves   writes CSV with a row for each game or each move, and not the totals`;

/** Rows are written once there is this much text, or once they have waited this long. */
const [CHUNK_LENGTH, CHUNK_MILLIS] = [1 << 16, 200];

/** @param {string[]} args */
export async function simulate(args) {
  const { values, positionals } = readArguments(args, FLAGS, USAGE);
  if (positionals.length > 0)
    fail(`"${positionals[0]}" belongs to no flag. Put commas between the bots.\n\n${USAGE}`);
  await startEngine(values.site);
  const { game, options } = gameAndOptions(values.game, values.option);
  const { rows, bots: names = fail(`--bots is missing.\n\n${USAGE}`) } = values;
  const bots = /** @type {BotName[]} */ (names.toLowerCase().match(/[^\s,]+/g) ?? []);
  const settings = {
    games: wholeNumber("games", values.games),
    seed: wholeNumber("seed", values.seed),
    iterations: wholeNumber("iterations", values.iterations),
  };
  const seats = seatCount(game, options);
  if (bots.length !== seats && "players" in infoOf(game).options)
    fail(`Name one bot for each of the ${seats} seats, or add --option players=${bots.length}.`);
  if (rows === undefined) return printTotals(bots, totalsOf(game, options, bots, settings));
  if (rows !== "games" && rows !== "moves") return fail("--rows must be games or moves.");
  if (settings.games === 0) fail("--rows needs at least one game.");
  const chunks = csvChunks(
    simulate_rows(game, options, bots, { ...settings, rows }),
    values.site !== undefined,
  );
  await pipeline(Readable.from(chunks), process.stdout).catch((error) => {
    // Whoever reads, such as `head`, has seen enough.
    if (error.code !== "EPIPE") throw error;
  });
}

/**
 * @param {string[]} bots
 * @param {import("../www/engine/types.js").Tally} tally
 */
function printTotals(bots, { games, moves, wins, draws }) {
  const counts = [...wins, draws];
  const names = [...bots, "(drawn)"];
  const width = Math.max(...names.map((name) => name.length));
  console.log(`${games} games, ${moves} moves`);
  for (const [index, count] of counts.entries()) {
    const share = `${((100 * count) / (games || 1)).toFixed(1)}%`;
    const won = `${count}`.padStart(`${games}`.length);
    console.log(`${names[index]?.padEnd(width)}  ${won}  ${share.padStart(6)}`);
  }
}

/**
 * There is no byte order mark, which R would take into the first column's name.
 * @param {Iterable<object>} rows
 * @param {boolean} mayNeedQuotes No value of the built-in games does.
 */
function* csvChunks(rows, mayNeedQuotes) {
  const quoted = (/** @type {unknown} */ cell) =>
    typeof cell === "string" && /[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  let [text, count, writtenAt] = ["", 0, performance.now()];
  // Reading the clock costs as much as a quick row, so it is read less often when rows come fast.
  let every = 1;
  for (const row of rows) {
    if (count++ === 0) text = `${Object.keys(row)}\n`;
    text += `${mayNeedQuotes ? Object.values(row).map(quoted) : Object.values(row)}\n`;
    const isFull = text.length >= CHUNK_LENGTH;
    if (isFull || (count % every === 0 && performance.now() - writtenAt > CHUNK_MILLIS)) {
      yield text;
      [text, writtenAt, every] = ["", performance.now(), isFull ? 256 : 1];
    }
  }
  yield text;
}
