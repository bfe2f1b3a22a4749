// The timing of a call: when a laid move can be caught, and when it settles by itself.

import { isComputer } from "./seats.js";

/** @import { Match } from "./match.js" */

/** Nobody can catch a person before they have had this long to call. */
const HEAD_START_MILLIS = 1000;
/** A computer catches a person, or remembers its own call, after about this long. */
const NOTICE_MILLIS = 3000;

export class CallClock {
  /** Faster computers do not notice sooner, but slower ones notice later. */
  pace = 1;
  /** Whether the people here are never hurried. */
  isRelaxed = false;
  /** @type {Match["laid"]} */
  #timed;
  /** @type {ReturnType<typeof setTimeout>[]} */
  #timers = [];
  #match;
  #isLive;

  /**
   * @param {Match} match
   * @param {boolean} isLive Whether people on other devices are watching. In a game by links they
   *   are not, and the table catches for them.
   */
  constructor(match, isLive) {
    this.#match = match;
    this.#isLive = isLive;
  }

  /** Call it after every change of the match. */
  update() {
    const match = this.#match;
    const { laid, seats } = match;
    if (laid === this.#timed) return;
    this.stop();
    this.#timed = laid;
    if (!laid || laid.isRelaxed) return;
    /** @type {(millis: number, act: () => void) => void} */
    const after = (millis, act) => void this.#timers.push(setTimeout(act, millis));
    const noticing = NOTICE_MILLIS * Math.max(1, this.pace) * (0.85 + 0.3 * Math.random());
    if (isComputer(seats[laid.seat])) {
      match.openToCatch();
      if (!this.isRelaxed) after(noticing, () => match.settle(false));
      return;
    }
    after(HEAD_START_MILLIS, () => match.openToCatch());
    const notices = (/** @type {import("./types.js").Seat} */ seat) =>
      isComputer(seat) || seat.standIn || (seat.remote && !this.#isLive);
    if (seats.some(notices)) after(noticing, () => match.settle(true));
  }

  stop() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }
}
