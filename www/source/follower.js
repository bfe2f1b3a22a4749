// A source says only that it has changed. This works out how.

/** @import { Source } from "./types.js" */

export class Follower {
  #source;
  #moves = 0;
  #eventCount = 0;
  #restarts;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
    this.#restarts = source.restarts;
    [this.#moves, this.#eventCount] = [source.state.moves, source.events.length];
  }

  /**
   * What has happened since the last call: the events of new moves, an undo, a new game with all
   * its events, or nothing.
   */
  next() {
    const { state, events, restarts } = this.#source;
    const isRestart = restarts !== this.#restarts;
    const news = isRestart
      ? events
      : state.moves > this.#moves
        ? events.slice(this.#eventCount)
        : [];
    const isUndo = !isRestart && state.moves < this.#moves;
    [this.#moves, this.#eventCount, this.#restarts] = [state.moves, events.length, restarts];
    return { news, isUndo, isRestart };
  }
}
