// The entry point `spieltisch/rows`: the games of a simulation as rows of a table, made only as
// they are asked for.

import { spread } from "./common/lists.js";
import { glue } from "./engine/api.js";
import { new_game, play, state } from "./engine.js";

/** @import { BotName, GameOptions, GameRow, MoveRow, RowSettings, Rows, RowValue } from "./engine/api-types.js" */
/** @import { GameId } from "./engine/types.js" */

/** Games are fetched in batches that take about this long, so slow bots come one game at a time. */
const BATCH_MILLIS = 4;
const LARGEST_BATCH = 2048;
const NUMBERS_PER_GAME = 5;

/**
 * The games that `simulate` plays with the same arguments, as one row for each game or each move.
 * @template {GameId} Id
 * @template {keyof Rows} [Kind="games"]
 * @param {Id} id
 * @param {GameOptions<Id>} options
 * @param {readonly BotName<Id>[]} bots
 * @param {RowSettings<Kind>} [settings]
 * @returns {Generator<Rows[Kind], void>}
 */
export function simulate_rows(id, options, bots, settings) {
  const [kind, rest] = split(settings);
  const run = startRun(id, options, bots, rest);
  const rows =
    kind === "games"
      ? gameRows(run, [...bots], LARGEST_BATCH)
      : moveRows(run, [...bots], id, { ...options });
  return /** @type {Generator<Rows[Kind], void>} */ (rows);
}

/** @type {typeof glue.start_run} */
function startRun(...args) {
  try {
    return glue.start_run(...args);
  } catch (error) {
    const { reason, message, facts } = Object(error);
    if (reason !== "unknown_setting") throw error;
    // The engine lists only the settings that it reads itself.
    const names = [...facts.names, "rows"];
    throw Object.assign(Object(error), {
      message: message.replace(/\.$/, ", rows."),
      facts: { ...facts, names },
    });
  }
}

/**
 * The kind of rows, and the settings that the engine checks.
 * @param {RowSettings} [settings]
 * @returns {[keyof Rows, unknown]}
 */
function split(settings) {
  /** @type {RowSettings} */
  let copy;
  try {
    if (!settings || !Object.hasOwn(settings, "rows")) return ["games", settings];
    copy = { ...settings };
  } catch {
    // A getter or a proxy has thrown. The engine words that.
    return ["games", settings];
  }
  const { rows = "games", ...rest } = copy;
  if (rows === "games" || rows === "moves") return [rows, rest];
  const facts = { code: "bad_argument", reason: "bad_rows", facts: {} };
  throw Object.assign(new Error('rows must be "games" or "moves".'), facts);
}

/**
 * @param {import("./pkg/spieltisch_bg.js").Run} run It is freed at the end.
 * @param {string[]} bots
 * @param {number} largestBatch
 * @param {{ team: number }} [latest] Gets a bit for each seat of the winning team, if there is one.
 * @returns {Generator<GameRow, void>}
 */
function* gameRows(run, bots, largestBatch, latest = { team: 0 }) {
  // After each game every bot moves on one seat, so a few seatings come round again and again.
  const seatings = bots.map((_, turns) => bots.map((_, seat) => bots.at(seat - turns) ?? ""));
  const columns = bots.map((_, seat) => /** @type {const} */ (`bot${seat}`));
  try {
    for (let game = 0, batch = 1; ; ) {
      const start = performance.now();
      const [numbers, reasons] = [run.next_games(batch), run.reasons()];
      if (numbers.length === 0) return;
      if (performance.now() - start < BATCH_MILLIS) batch = Math.min(2 * batch, largestBatch);
      for (let index = 0; index < numbers.length; index += NUMBERS_PER_GAME) {
        const seated = seatings[game % bots.length] ?? [];
        const winner = numbers[index + 2] ?? -1;
        /** @type {GameRow} */
        const row = {
          game: ++game,
          seed: numbers[index] ?? 0,
          moves: numbers[index + 1] ?? 0,
          winner: winner < 0 ? null : winner | 0,
          winner_bot: winner < 0 ? null : (seated[winner] ?? null),
          reason: reasons[numbers[index + 3] ?? 0],
        };
        for (let seat = 0; seat < bots.length; seat++)
          row[columns[seat] ?? "bot0"] = seated[seat] ?? "";
        latest.team = numbers[index + 4] ?? 0;
        yield row;
      }
    }
  } finally {
    run.free();
  }
}

/**
 * Plays each game again from its seed, to see what each mover saw.
 * @template {GameId} Id
 * @param {import("./pkg/spieltisch_bg.js").Run} run
 * @param {string[]} bots
 * @param {Id} id
 * @param {GameOptions<Id>} options
 * @returns {Generator<MoveRow, void>}
 */
function* moveRows(run, bots, id, options) {
  /** @type {[column: string, field: string][] | undefined} */
  let columns;
  /** @type {boolean | undefined} */
  let isNested;
  const latest = { team: 0 };
  for (const played of gameRows(run, bots, 1, latest)) {
    const game = new_game(id, { ...options, seed: played.seed });
    try {
      let number = 0;
      for (const { type, seat, move } of JSON.parse(run.events_json())) {
        if (type !== "move") continue;
        const seen = Object(state(game, seat).view);
        isNested ??= Object.entries(seen).some(
          ([name, value]) => spread(name, value)[0]?.[0] !== name,
        );
        const view = isNested
          ? Object.fromEntries(Object.entries(seen).flatMap(([name, value]) => spread(name, value)))
          : seen;
        /** @type {MoveRow} */
        const row = {
          game: played.game,
          number: ++number,
          seat,
          bot: played[`bot${seat}`] ?? "",
          move,
          won: seat === played.winner || (latest.team >> seat) & 1 ? 1 : 0,
        };
        columns ??= Object.keys(view)
          .filter((field) => flat(view[field]) !== undefined)
          .map((field) => [field in row ? `view_${field}` : field, field]);
        for (const [column, field] of columns) row[column] = flat(view[field]) ?? null;
        yield row;
        play(game, move);
      }
    } finally {
      game.free();
    }
  }
}

/** @param {unknown} value */
const isSimple = (value) => typeof value !== "object" || value === null;

/**
 * A simple value, or a list or record of those, as one value. Nothing for anything deeper.
 * @param {unknown} value
 */
function flat(value) {
  if (isSimple(value)) return /** @type {RowValue} */ (value);
  if (Array.isArray(value)) return value.every(isSimple) ? value.join(" ") : undefined;
  const pairs = Object.entries(Object(value));
  return pairs.every(([, each]) => isSimple(each))
    ? pairs.map((pair) => pair.join("=")).join(" ")
    : undefined;
}
