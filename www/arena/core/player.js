// One entrant in one seat: it is handed its view, and gives a move or a reason to forfeit.

import { events, legal_moves, state_json } from "../../engine.js";
import { clipped, Fault } from "./fault.js";
import { isPythonSource } from "./hand-ins/languages.js";
import { ModuleBot } from "./module-bot.js";

/** @import { Bot, Runner, Seating } from "./types.js" */
/** @import { Entrant } from "./plan.js" */

/**
 * What a bot has logged in one game. Each line has the number of moves that had been played.
 * @typedef {{ lines: { moves: number, text: string }[], isCut: boolean }} Log
 */

const MOST_LOG_LINES = 200;

export class Player {
  /** @type {Log} */
  log = { lines: [], isCut: false };
  #eventsSent = 0;
  #moves = 0;
  #seed = 0;
  #module;
  #program;
  #builtIn;
  #isHeard;
  /** @type {Bot} */
  #bot;
  /** @type {Entrant | undefined} */
  #entrant;

  /**
   * @param {Runner} runner
   * @param {(text: string | undefined, entrant: Entrant | undefined) => void} [onlog] Without
   *   a text, the log has been cut.
   */
  constructor(runner, onlog) {
    /** @param {string} line */
    const log = (line) => {
      if (this.log.isCut) return;
      this.log.isCut = this.log.lines.length === MOST_LOG_LINES;
      // A traceback points at a place in the line above it.
      const [indent = ""] = /^ {1,80}/.exec(line) ?? [];
      const text = this.log.isCut ? undefined : indent + clipped(line);
      if (text !== undefined) this.log.lines.push({ moves: this.#moves, text });
      onlog?.(text, this.#entrant);
    };
    this.#isHeard = onlog !== undefined;
    this.#module = new ModuleBot(runner.sandbox(), log);
    this.#program = runner.program?.(log);
    this.#builtIn = runner.builtIn();
    this.#bot = this.#module;
  }

  /**
   * Starts the entrant afresh for a game. Throws a `Fault` if it does not load.
   * @param {Entrant} entrant
   * @param {Seating} seating
   */
  async sitDown(entrant, seating) {
    this.log = { lines: [], isCut: false };
    this.#eventsSent = 0;
    this.#moves = 0;
    this.#entrant = entrant;
    this.#seed = seating.seed;
    if (entrant.error) throw Fault.from(entrant.error);
    if (entrant.bot) return this.#bot.stop();
    const isProgram = entrant.command || isPythonSource(entrant);
    const bot = (isProgram && this.#program) || this.#module;
    if (bot !== this.#bot) this.#bot.stop();
    this.#bot = bot;
    await bot.start(entrant, seating);
  }

  /**
   * The bot's move for the seat to move. Throws a `Fault` if it gives none in time.
   * @param {import("../../engine.js").Game} game
   * @param {Pick<import("../../engine/api-types.js").State, "to_move" | "moves">} state
   */
  async move(game, { to_move: seat, moves }) {
    if (this.#entrant?.bot) return this.#builtIn.move(game, this.#entrant.bot, this.#seed);
    if (this.#isHeard) await this.#program?.readLog();
    const news = events(game, seat, this.#eventsSent);
    this.#eventsSent += news.length;
    this.#moves = moves;
    const state = state_json(game, seat);
    const seed = this.#seed;
    return this.#bot.move({ state, legal_moves: legal_moves(game), events: news, seat, seed });
  }

  /** How many times longer than on an idle machine a bot's work takes just now. */
  measureSlowdown() {
    this.leave();
    return this.#module.measureSlowdown();
  }

  /** The game is over. A program's log comes apart from its moves, so whoever reads it waits for its end. */
  async standUp() {
    if (this.#isHeard) await this.#program?.finish();
    else this.#program?.rest();
  }

  /** Ends whatever the bot has left running. */
  leave() {
    this.#bot.stop();
  }

  close() {
    this.#module.close();
    this.#program?.close();
    this.#builtIn.close();
  }
}
