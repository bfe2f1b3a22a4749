// Makes the computers' moves in a match.

import { delay } from "../common/waiting.js";
import { hasCall, withoutCall } from "./laid.js";
import { isComputer } from "./seats.js";
import { Thinker } from "./thinker.js";

/** @import { Match } from "./match.js" */

/** How long the computer takes, against the normal speed. */
export const PACES = { slow: 2, normal: 1, fast: 0.35, instant: 0 };

/** @typedef {keyof typeof PACES} Speed */

/** The pause before a move that nobody has to make, at the normal speed. */
export const PAUSE_MILLIS = 1000;

export class BotTurns {
  pace = 1;
  /** How often each computer player leaves its call open. */
  forgetful = /** @type {Record<string, number>} */ ({});
  /** @type {AbortController | undefined} */
  #turn;
  #thinker = new Thinker();
  #match;
  #onfailure;

  /**
   * @param {Match} match
   * @param {(error: unknown) => void} onfailure A computer player gave no usable move.
   */
  constructor(match, onfailure) {
    this.#match = match;
    this.#onfailure = onfailure;
  }

  /** Makes the next move after a pause, if it is a computer's and is not under way already. */
  async goOn() {
    const match = this.#match;
    const seat = match.state.to_move;
    if (this.#turn || seat === null || match.isWaiting || match.laid) return;
    if (!isComputer(match.seats[seat]) && !match.seats[seat]?.standIn) return;
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    try {
      const [move] = await Promise.all([
        this.#choose(seat, signal),
        delay(PAUSE_MILLIS * this.pace, signal),
      ]);
      if (move === undefined || signal.aborted) return;
      const hasWitness = match.seats.some((each) => !isComputer(each) && !each.away);
      const forgets = Math.random() < (this.forgetful[match.seats[seat]?.bot ?? ""] ?? 0);
      if (forgets && hasWitness && hasCall(move)) match.layFor(seat, withoutCall(move));
      else match.play(move);
    } catch (error) {
      if (!signal.aborted) this.#onfailure(error);
    }
  }

  /**
   * @param {number} seat
   * @param {AbortSignal} signal
   */
  async #choose(seat, signal) {
    const match = this.#match;
    const { standIn = "", bot = standIn, program } = match.seats[seat] ?? {};
    const seen = { state: match.stateFor(seat), events: match.eventsFor(seat) };
    if (program) return program({ ...seen, seat, legal_moves: match.movesFor(seat) }, signal);
    return this.#thinker.think(seen, bot, signal);
  }

  /** Drops the move that is under way. Every change of the match needs this. */
  stop() {
    this.#turn?.abort();
    this.#turn = undefined;
  }

  close() {
    this.stop();
    this.#thinker.close();
  }
}
