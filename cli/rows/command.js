// `spieltisch rows`: a tournament's games as the rows of `simulate`.

import { statSync } from "node:fs";
import { forfeitsIn, plainBot, winnersIn } from "../../www/arena/core/play.js";
import { asPlainText } from "../../www/arena/core/results/csv.js";
import { namesIn } from "../../www/arena/core/results/words.js";
import { Schedule } from "../../www/arena/core/schedule.js";
import { stateOf, withGame } from "../../www/engine/games.js";
import { moveRowsOf } from "../../www/engine/run.js";
import { load } from "../../www/engine.js";
import { startEngine } from "../game.js";
import { readResults } from "../results/read.js";
import { fail } from "../shell.js";
import { columnsIn, headerOf, linesOf, writeChunks } from "./csv.js";

/** @import { Plan } from "../../www/arena/core/plan.js" */
/** @import { PlayedGame } from "../../www/arena/core/play.js" */

/**
 * @param {string} file
 * @param {import("../flags.js").RowFlags} flags
 */
export async function rows(file, flags) {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    fail(`${file} is no file. Name one such as results/tournament.json.`);
  const kind = flags.rows ?? "games";
  await startEngine(flags.site);
  const { plan, games } = readResults(file);
  const rowsOf = kind === "games" ? gameRows(plan) : moveRows(plan);

  function* chunks() {
    /** @type {string[] | undefined} */
    let columns;
    let number = 0;
    for (const game of games) {
      number += 1;
      const own = rowsOf(game, number);
      if (!own[0]) continue;
      if (!columns) {
        columns = columnsIn(Object.keys(own[0]), flags.columns);
        yield headerOf(columns);
      }
      yield linesOf(own, columns);
    }
    if (!columns) fail(`${file} has no ${kind}.`);
  }
  await writeChunks(chunks(), flags.out);
}

/**
 * A student chooses their bot's name, and the file may be opened in a spreadsheet.
 * @param {Plan} plan
 * @param {PlayedGame} game
 */
const botsIn = (plan, game) => namesIn(plan, game).map(asPlainText);

/** @param {Plan} plan */
function gameRows(plan) {
  const schedule = new Schedule(plan);
  return (/** @type {PlayedGame} */ game, /** @type {number} */ number) => {
    const bots = botsIn(plan, game);
    const { moves, outcome } = withGame(load(game.record), stateOf);
    const row = {
      game: number,
      seed: schedule.seedOf(game.deal),
      moves,
      winner: game.winner,
      winner_bot: bots[game.winner ?? -1] ?? null,
      reason: outcome?.reason ?? (game.stopped ? "most_moves" : "forfeit"),
    };
    return [{ ...row, ...Object.fromEntries(bots.map((name, seat) => [`bot${seat}`, name])) }];
  };
}

/** @param {Plan} plan */
function moveRows(plan) {
  const standIn = plainBot(plan.game) ?? "stand-in";
  return (/** @type {PlayedGame} */ game, /** @type {number} */ number) => {
    const bots = botsIn(plan, game);
    const winners = winnersIn(game);
    return withGame(load(game.record), moveRowsOf).map((row) => {
      const forfeit = forfeitsIn(game).find(({ seat }) => seat === row.seat);
      const bot = forfeit && row.number > (forfeit.moves ?? Infinity) ? standIn : bots[row.seat];
      const isDrawn = row.number <= (plan.opening ?? 0);
      return Object.assign(row, {
        game: number,
        bot: isDrawn ? "opening" : bot,
        won: Number(winners.includes(row.seat)),
      });
    });
  };
}
