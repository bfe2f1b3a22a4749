// Passes a bot's questions to the engine. It runs in a bot's worker too, from its text, and so
// imports nothing.

/** @typedef {typeof import("../../../engine/api.js")} Api */
/** @typedef {InstanceType<Api["glue"]["LookAhead"]>} Inner */

const MOST_PLAYOUTS = 1_000_000_000;
/** The engine works on playouts for so long at a time, so that they can be stopped. */
const SLICE_MILLIS = 2;

/** One turn's questions. It is given only what the seat sees, and so can give nothing else away. */
export class LookAhead {
  /** @type {Inner | undefined} */
  #inner;
  #start;

  /**
   * @param {() => Api} readyApi
   * @param {() => import("../../../engine/api-types.js").State} stateOf The seat's.
   * @param {import("../../../engine/api-types.js").GameEvent[]} events All that the seat has seen.
   */
  constructor(readyApi, stateOf, events) {
    this.#start = () => {
      const { glue, sample, unwrap } = readyApi();
      const state = stateOf();
      return new glue.LookAhead(unwrap(sample(state, events, state.moves)), state.seat ?? 0);
    };
  }

  /**
   * The answer as one line of JSON, which has `error` if there is none. It pauses now and then.
   * @param {string} name `try`, `next`, `playouts`, `redeal`, or `counts` for a `next` that also
   *   counts the legal moves.
   * @param {string} words The moves, and for playouts their number before them.
   * @returns {Generator<void, string>}
   */
  *answer(name, words) {
    try {
      this.#inner ??= this.#start();
      const inner = this.#inner;
      if (name === "try") return inner.after(words);
      if (name === "playouts") return JSON.stringify(yield* playouts(inner, words));
      if (name !== "redeal") return inner.children(words, name === "counts");
      inner.redeal();
      return "{}";
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      return JSON.stringify({ error: message.replace(/\s+/g, " ") });
    }
  }

  /** @type {(name: string, words: string) => string} The same without pauses. */
  answerNow(name, words) {
    const work = this.answer(name, words);
    let step = work.next();
    while (!step.done) step = work.next();
    return step.value;
  }

  free() {
    this.#inner?.free();
    this.#inner = undefined;
  }
}

/**
 * @param {Inner} inner
 * @param {string} words
 */
function* playouts(inner, words) {
  const [, count, moves = ""] = /^ *(\d+)( .*)?$/.exec(words) ?? [];
  let left = Number(count);
  if (!(left <= MOST_PLAYOUTS))
    throw new Error(`playouts needs a whole number from 0 to ${MOST_PLAYOUTS}, before any moves.`);
  /** @type {number[]} */
  let totals = [];
  while (true) {
    const results = [...inner.playouts(moves, left, SLICE_MILLIS)];
    left = results.pop() ?? 0;
    totals = results.map((result, index) => result + (totals[index] ?? 0));
    if (left === 0) return { wins: totals.slice(0, -1), draws: totals.at(-1) };
    yield;
  }
}
