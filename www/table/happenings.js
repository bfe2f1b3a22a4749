// What a table has to tell and to show after a change of its source. A laid move is shown when it
// is laid, and must not be shown a second time when it is settled.

import { Follower } from "../source/follower.js";
import { hasCall, withoutCall } from "../source/laid.js";

/** @import { GameEvent } from "../engine/api-types.js" */
/** @import { Source } from "../source/types.js" */

/**
 * @typedef {object} Happening
 * @property {"moved" | "undone" | "restarted" | "laid"} kind
 * @property {GameEvent[]} told What goes into words.
 * @property {GameEvent[]} shown What is animated and heard.
 * @property {boolean} [wasLaid]
 */

export class Happenings {
  /** @type {Source["laid"]} */
  #laid;
  #source;
  #follower;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
    this.#follower = new Follower(source);
    this.#laid = source.laid;
  }

  /** @returns {Happening | undefined} Nothing, if the position is the same. */
  next() {
    const { news, isUndo, isRestart } = this.#follower.next();
    const [before, { laid }] = [this.#laid, this.#source];
    this.#laid = laid;
    if (isRestart) return { kind: "restarted", told: news, shown: news };
    if (isUndo || (before && !laid && news.length === 0 && !this.#source.disconnected))
      return { kind: "undone", told: [], shown: [] };
    if (news.length > 0) {
      const seen = (before?.events ?? []).map(gistOf);
      const isCall = (/** @type {GameEvent} */ event) =>
        event.type === "move" && hasCall(event.move);
      const shown = news.filter((event) => isCall(event) || !seen.includes(gistOf(event)));
      return { kind: "moved", told: news, shown, wasLaid: Boolean(before) };
    }
    if (!laid || before) return undefined;
    const told = laid.events.map((event) =>
      event.type === "move" ? { ...event, move: laid.move } : event,
    );
    return { kind: "laid", told, shown: told };
  }
}

/**
 * What stays the same about an event when its move is settled: all but the call and the cards seen.
 * @param {GameEvent} event
 */
function gistOf(event) {
  const plain = Object.values(event).filter((value) => typeof value !== "object");
  return withoutCall(plain.join());
}

/**
 * @param {GameEvent[]} news
 * @returns {Happening}
 */
export const moved = (news) => ({ kind: "moved", told: news, shown: news });
