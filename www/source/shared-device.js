// Several people with hidden cards at one screen: who holds it, and who must get it next.

/** @import { GameEvent } from "../engine/api-types.js" */
/** @import { Match } from "./match.js" */

export class SharedDevice {
  /** The seat whose cards may be on the screen. */
  holder = /** @type {number | null} */ (null);
  /** The seat that has yet to read something that only it may see. */
  reader = /** @type {number | null} */ (null);
  #match;
  #people;
  #stopsFor;

  /**
   * @param {Match} match
   * @param {number[]} people The seats of those who share it.
   * @param {(event: GameEvent) => boolean} stopsFor Whether an event must be read.
   */
  constructor(match, people, stopsFor) {
    this.#match = match;
    this.#people = people;
    this.#stopsFor = stopsFor;
  }

  /** The seat to which the device must go, if any. */
  get awaited() {
    const next = this.reader ?? this.#match.shown.to_move;
    return this.holder === null && next !== null && this.#people.includes(next) ? next : null;
  }

  takeOver() {
    this.holder ??= this.awaited;
  }

  /** A move was made. Its player keeps the device for as long as they have a secret to read. */
  moved() {
    const all = this.#match.eventsFor(null);
    const start = all.findLastIndex(({ type }) => type === "move");
    const move = all[start];
    const stops = (/** @type {number | null} */ seat) =>
      this.#match.eventsFor(seat).slice(start).filter(this.#stopsFor);
    const isOurs = move?.type === "move" && this.#people.includes(move.seat);
    const hasSecret = isOurs && JSON.stringify(stops(move.seat)) !== JSON.stringify(stops(null));
    this.reader = hasSecret && !this.#match.state.outcome ? move.seat : null;
    if (this.reader !== null) return;
    // What everybody must read, everybody looks at.
    if (stops(null).length > 0) this.holder = null;
    this.release();
  }

  /**
   * Whether nobody here has seen more than a spectator, from this event on.
   * @param {number} start
   */
  hasNoSecretsSince(start) {
    const seen = (/** @type {number | null} */ seat) =>
      JSON.stringify(this.#match.eventsFor(seat).slice(start));
    return this.#people.every((seat) => seen(seat) === seen(null));
  }

  /** Nothing is left to read, so only the seat to move may keep the device. */
  release() {
    this.reader = null;
    if (this.holder !== this.#match.shown.to_move) this.holder = null;
  }
}
