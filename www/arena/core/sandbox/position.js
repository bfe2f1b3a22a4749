// What a JavaScript bot is handed. `cli/python/spieltisch.py` has the same for Python. It runs in the
// bot's worker, from its text, and so imports nothing.

/** @import { State } from "../../../engine/api-types.js" */
/** @import { LookAhead } from "./look-ahead.js" */

/** @typedef {{ lookAhead?: LookAhead }} Sample It loses that once its cards are no longer in use. */
/** @typedef {{ state: State, legal: string[] }} Whole */

/**
 * @param {Sample} sample
 * @param {string} name
 * @param {string} words
 */
function ask({ lookAhead }, name, words) {
  if (!lookAhead)
    throw new Error("This position is from an earlier turn, or from before redeal().");
  const answer = JSON.parse(lookAhead.answerNow(name, words));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

class Position {
  #sample;
  #moves;
  #whole;

  /**
   * @param {Sample} sample
   * @param {string} moves Those that lead to it, each after a space.
   * @param {[to_move: number | null, winner: number | null, view: unknown]} facts
   * @param {Whole} [whole] Without it, the rest is asked for when it is needed.
   */
  constructor(sample, moves, [to_move, winner, view], whole) {
    this.#sample = sample;
    this.#moves = moves;
    this.#whole = whole;
    this.view = view;
    this.to_move = to_move;
    this.winner = winner;
  }

  get legal() {
    return this.#all.legal;
  }

  get state() {
    return this.#all.state;
  }

  /** @returns {Whole} */
  get #all() {
    this.#whole ??= ask(this.#sample, "try", this.#moves);
    return /** @type {Whole} */ (this.#whole);
  }

  /** @param {unknown} move */
  after(move) {
    if (typeof move !== "string" || !/^\S+$/.test(move))
      throw new Error(`${JSON.stringify(move)} is no move. Take one from the list 'legal'.`);
    const moves = `${this.#moves} ${move}`;
    return positionOf(this.#sample, moves, ask(this.#sample, "try", moves));
  }

  children() {
    /** @type {[string, number | null, number | null, unknown][]} */
    const all = ask(this.#sample, "next", this.#moves);
    return all.map(([move, ...facts]) => [
      move,
      new Position(this.#sample, `${this.#moves} ${move}`, facts),
    ]);
  }

  /** @param {unknown} count */
  playouts(count) {
    return ask(this.#sample, "playouts", `${Number(count)}${this.#moves}`);
  }
}

/** @type {(sample: Sample, moves: string, whole: Whole) => Position} */
function positionOf(sample, moves, whole) {
  const { to_move, outcome, view } = whole.state;
  return new Position(sample, moves, [to_move, outcome?.winner ?? null, view], whole);
}

/**
 * The present position as a plain object, so that a bot may take it apart in its parameters.
 * @param {Whole} whole
 * @param {LookAhead} lookAhead
 * @returns The turn, and the way to end it.
 */
export function turnOf(whole, lookAhead) {
  /** @type {Sample} */
  let sample = { lookAhead };
  const now = () => positionOf(sample, "", whole);
  const turn = {
    ...now(),
    ...whole,
    after: (/** @type {unknown} */ move) => now().after(move),
    children: () => now().children(),
    playouts: (/** @type {unknown} */ count) => now().playouts(count),
    redeal() {
      ask(sample, "redeal", "");
      sample.lookAhead = undefined;
      sample = { lookAhead };
    },
  };
  const end = () => {
    sample.lookAhead = undefined;
  };
  return { turn, end };
}
