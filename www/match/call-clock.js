// The timing of a call: when a laid move can be caught, and when a computer settles it.

import { isComputer, isPlayedByComputer, isWatching } from "./seats.js";

/** @import { Match } from "./match.js" */

/** Nobody can catch a person before they have had this long to call. */
const HEAD_START_MILLIS = 1000;
/** A computer catches a person, or remembers its own call, after about this long. */
const NOTICE_MILLIS = 3000;

export class CallClock {
  /** @type {Match["laid"]} */
  #laid;
  /** @type {"calls" | "catches" | undefined} */
  #ending;
  #timers = new AbortController();
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
  }

  /** Call it after every change of the match. The seats count too, since people come and go. */
  update() {
    const match = this.#match;
    const { laid, settings } = match;
    const ending = this.#endingByComputer();
    if (match.isWaiting) {
      this.#laid = undefined;
      return this.stop();
    }
    if (laid === this.#laid && ending === this.#ending) return;
    this.stop();
    this.#laid = laid;
    this.#ending = ending;
    this.#timers = new AbortController();
    if (laid && !laid.isRelaxed && !laid.isCatchable)
      this.#after(HEAD_START_MILLIS, () => match.makeCatchable());
    if (!ending) return;
    // Faster computers do not notice sooner, but slower ones notice later.
    const stretch = Math.max(1, settings.pace) * (0.85 + 0.3 * settings.clock.random());
    this.#after(NOTICE_MILLIS * stretch, () => match.settle(ending === "catches"));
  }

  /**
   * What a computer does about the laid move, unless a person is quicker.
   * @returns {"calls" | "catches" | undefined}
   */
  #endingByComputer() {
    const { laid, seats, settings } = this.#match;
    if (!laid) return undefined;
    if (seats[laid.seat]?.standIn) return "calls";
    if (isComputer(seats[laid.seat]))
      return settings.isRelaxed && seats.some(isWatching) ? undefined : "calls";
    return seats.some(isPlayedByComputer) && !laid.isRelaxed ? "catches" : undefined;
  }

  /**
   * @param {number} millis
   * @param {() => void} act
   */
  #after(millis, act) {
    const { signal } = this.#timers;
    this.#match.settings.clock.wait(millis, signal).then(
      () => {
        if (!signal.aborted) act();
      },
      () => {},
    );
  }

  stop() {
    this.#timers.abort();
  }
}
