// What a worker is asked. It keeps a copy of the game, so that a late move costs what an early one does.

import {
  analyze,
  bot_move,
  events,
  handleOf,
  load,
  play,
  sample,
  save,
  state,
} from "../engine/api.js";
import { movesIn, withGame } from "../engine/games.js";

/** @import { Game } from "../engine/api.js" */
/** @import { BotName, BotSettings, GameEvent, State } from "../engine/api-types.js" */

/** @typedef {{ state: State, events: GameEvent[] }} Seen What the seat to move has seen. */
/** @typedef {{ record?: string, moves: string[] }} News Without a record, the last game goes on. */
/** @typedef {{ bot?: string, settings?: BotSettings }} Task Without a bot, every move is rated. */
/** @typedef {(Seen | News) & Task} Question */

/** Knows how much of a game one worker has. */
export class Told {
  /** @type {object | undefined} */
  #line;
  #events = 0;

  /**
   * @param {Game} game
   * @returns {Seen | News}
   */
  newsOf(game) {
    const handle = handleOf(game);
    if (this.#line && this.#line === handle.line) {
      const news = events(game, null, this.#events);
      this.#events += news.length;
      return { moves: movesIn(news) };
    }
    try {
      const record = save(game, {});
      handle.line ??= {};
      this.#line = handle.line;
      this.#events = events(game).length;
      return { record, moves: [] };
    } catch {
      // A sample has no record.
      const seat = state(game).to_move;
      return { state: state(game, seat), events: events(game, seat) };
    }
  }
}

/** @type {Game} The worker's. */
let copy;

/** @param {Question} question */
export function answer(question) {
  if ("state" in question)
    return withGame(sample(question.state, question.events, 0), (game) => work(game, question));
  if (question.record) {
    copy?.free();
    copy = load(question.record);
  }
  for (const move of question.moves) play(copy, move);
  return work(copy, question);
}

/**
 * The engine shows a bot only what its seat has seen.
 * @param {Game} game
 * @param {Task} task
 */
export function work(game, task) {
  const { bot, settings } = task;
  return "bot" in task
    ? bot_move(game, /** @type {BotName} */ (bot), settings)
    : analyze(game, settings);
}
