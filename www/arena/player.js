// One entrant in one seat: it is handed its view, and gives a move or a reason to forfeit.

import { oneLine } from "../common/names.js";
import { events, legal_moves, state_json } from "../engine.js";
import { Sandbox } from "./sandbox/sandbox.js";

/** @import { Entrant } from "./plan.js" */
/** @import { Answer } from "./sandbox/sandbox.js" */

/** Loading has a limit of its own, so that it never counts against the first move. */
const LOAD_MILLIS = 2000;
/** Clocks in a sandbox are coarse, and a garbage collection is nobody's fault. */
const GRACE_MILLIS = 20;
/** How long past its time a worker may still deliver an answer that it found in time. */
const DELIVERY_MILLIS = 250;
/** The built-in bots go by iterations, which keeps a tournament repeatable. */
const BUILT_IN_MILLIS = 600_000;
const MOST_LOG_LINES = 200;
const LONGEST_TEXT = 500;

/** A bot has lost the game by a fault of its own. */
export class Fault extends Error {
  /**
   * @param {"load" | "no_function" | "exception" | "illegal_move" | "timeout"} reason
   * @param {unknown} [message]
   * @param {unknown} [line]
   */
  constructor(reason, message = "", line = undefined) {
    super(clipped(message));
    this.reason = reason;
    this.line = typeof line === "number" && line > 0 ? line : null;
  }
}

/** @param {unknown} text */
function clipped(text) {
  return typeof text === "string" ? oneLine(text, LONGEST_TEXT) : "";
}

/**
 * A built-in plays from its view, like any other bot.
 * @param {string} bot
 * @param {number} seed
 */
function builtInSource(bot, seed) {
  return `export default ({ state, events, engine }) => {
    const game = engine.sample(state, events, 0);
    const move = engine.bot_move(game, ${JSON.stringify(bot)}, { seed: ${seed} });
    game.free();
    return move;
  }`;
}

export class Player {
  #sandbox = new Sandbox();
  /** Whose worker is running. A worker never serves two entrants. */
  #tenant = /** @type {Entrant | undefined} */ (undefined);
  #eventsSent = 0;
  /** What the bot has logged in this game, with the number of moves played at the time. */
  log = /** @type {{ moves: number, text: string }[]} */ ([]);
  isLogCut = false;
  #moves = 0;

  /** @param {() => void} [onlog] */
  constructor(onlog) {
    this.#sandbox.onlog = (entry) => {
      if (this.isLogCut) return;
      if (entry.logCut || this.log.length === MOST_LOG_LINES) this.isLogCut = true;
      else this.log.push({ moves: this.#moves, text: clipped(entry.log) });
      onlog?.();
    };
  }

  /**
   * Loads the entrant afresh for a game. Throws a `Fault` if it does not load.
   * @param {Entrant} entrant
   * @param {object} terms
   * @param {boolean} terms.freshWorker Whether even what it left in global variables must go.
   * @param {number} terms.seed For a built-in.
   * @param {number} terms.slowdown
   */
  async sitDown(entrant, { freshWorker, seed, slowdown }) {
    [this.log, this.isLogCut, this.#eventsSent, this.#moves] = [[], false, 0, 0];
    const isKept =
      entrant === this.#tenant && this.#sandbox.isRunning && (!freshWorker || entrant.bot);
    if (!isKept) await this.#sandbox.restart();
    this.#tenant = entrant;
    const source = entrant.source ?? builtInSource(entrant.bot ?? "", seed);
    const answer = await this.#sandbox.ask(
      { source },
      entrant.bot ? BUILT_IN_MILLIS : LOAD_MILLIS * slowdown,
    );
    if (checked(answer, "load").noFunction) throw new Fault("no_function");
  }

  /**
   * The bot's move for the seat to move. Throws a `Fault` if it gives none in time.
   * @param {import("../engine.js").Game} game
   * @param {import("../engine/api-types.js").State} state
   * @param {number} millis
   */
  async move(game, { to_move: seat, moves }, millis) {
    const news = events(game, seat, this.#eventsSent);
    this.#eventsSent += news.length;
    this.#moves = moves;
    const turn = {
      state: state_json(game, seat),
      legal_moves: legal_moves(game),
      events: news,
      seat,
    };
    const limit = this.#tenant?.bot ? BUILT_IN_MILLIS : millis + GRACE_MILLIS;
    const answer = checked(await this.#sandbox.ask(turn, limit + DELIVERY_MILLIS), "exception");
    if (!(Number(answer.millis) <= limit)) throw new Fault("timeout");
    if (!answer.isText) throw new Fault("illegal_move", answer.move);
    return typeof answer.move === "string" ? answer.move.slice(0, LONGEST_TEXT) : "";
  }

  /** How many times longer than on an idle machine a bot's work takes just now. */
  async measureSlowdown() {
    this.leave();
    await this.#sandbox.restart();
    return Number((await this.#sandbox.ask({ measure: true }, 10_000))?.slowdown ?? Infinity);
  }

  /** Ends the worker, with whatever the bot has left running. */
  leave() {
    this.#tenant = undefined;
    this.#sandbox.kill();
  }

  close() {
    this.#sandbox.close();
  }
}

/**
 * @param {Answer | undefined} answer
 * @param {"load" | "exception"} reason What an error in it counts as.
 */
function checked(answer, reason) {
  if (!answer) throw new Fault("timeout");
  if ("error" in answer) throw new Fault(reason, answer.error, answer.line);
  return answer;
}
