// A source says only that it has changed. This works out how.

/** @import { Source } from "./types.js" */

export class Follower {
  #source;
  #moves = 0;
  #eventCount = 0;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
    [this.#moves, this.#eventCount] = [source.state.moves, source.events.length];
  }

  /** What has happened since the last call: the events of new moves, or an undo, or neither. */
  next() {
    const { state, events } = this.#source;
    const news = state.moves > this.#moves ? events.slice(this.#eventCount) : [];
    const isUndo = state.moves < this.#moves;
    [this.#moves, this.#eventCount] = [state.moves, events.length];
    return { news, isUndo };
  }
}
