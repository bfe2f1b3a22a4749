// The earlier positions of a game, from its record.

import { events, load, play, save, undo } from "../engine/api.js";
import { movesIn, shownStateOf } from "../engine/games.js";

export class History {
  #game;
  #played;
  /** How many moves the game has at the moment. */
  #reached;

  /** @param {string} record */
  constructor(record) {
    this.#game = load(record);
    this.#played = movesIn(events(this.#game));
    this.#reached = this.#played.length;
  }

  /** The number of its moves. */
  get length() {
    return this.#played.length;
  }

  /**
   * @param {number} moves
   * @param {number | null} viewer Without one, as the seat to move saw it.
   */
  stateAfter(moves, viewer) {
    const game = this.#gameAfter(moves);
    return shownStateOf(game, viewer ?? shownStateOf(game).to_move);
  }

  /** @param {number} viewer */
  eventsFor(viewer) {
    return events(this.#gameAfter(this.length), viewer);
  }

  /** @type {(moves: number, tags: Record<string, string>, next?: string) => string} */
  recordAfter(moves, tags, next) {
    const game = this.#gameAfter(moves);
    if (next === undefined) return save(game, tags);
    play(game, next);
    const text = save(game, tags);
    undo(game);
    return text;
  }

  close() {
    this.#game.free();
  }

  /** @param {number} moves */
  #gameAfter(moves) {
    if (moves < this.#reached) undo(this.#game, this.#reached - moves);
    for (const move of this.#played.slice(this.#reached, moves)) play(this.#game, move);
    this.#reached = moves;
    return this.#game;
  }
}
