// Several people with hidden cards at one screen: who holds it, and who must get it next.

import { lastMoveStart } from "../engine/games.js";
import { stopsFor } from "../engine/table.js";
import { peopleIn } from "./seats.js";

export class SharedDevice {
  /**
   * The seat whose cards may be on the screen.
   * @type {number | null}
   */
  holder = null;
  /**
   * The seat that has yet to read something that only it may see.
   * @type {number | null}
   */
  #reader = null;
  #match;
  #people;

  /** @param {import("./match.js").Match} match */
  constructor(match) {
    this.#match = match;
    this.#people = peopleIn(match.seats);
  }

  /** The seat to which the device must go, if any. */
  get awaited() {
    const next = this.#reader ?? this.#match.next;
    return this.holder === null && next !== null && this.#people.includes(next) ? next : null;
  }

  /** Whether the game waits for somebody to take the device, or to read. */
  get holdsUp() {
    return this.#reader !== null || this.awaited !== null;
  }

  /** Whether nobody here has seen more than a spectator since the move that undo would take back. */
  get undoKeepsSecrets() {
    const match = this.#match;
    const people = this.#people;
    if (!match.canUndo(people)) return true;
    const start = match.undoPoint(people);
    const seen = (/** @type {number | null} */ seat) =>
      JSON.stringify(match.eventsFor(seat).slice(start));
    return people.every((seat) => seen(seat) === seen(null));
  }

  takeOver() {
    this.holder ??= this.awaited;
  }

  /** Somebody else may have the device now. Answers whether a hand was shown. */
  putDown() {
    const wasHeld = this.holder !== null;
    this.holder = null;
    return wasHeld;
  }

  /** A move was made. Its player keeps the device for as long as they have a secret to read. */
  moved() {
    const match = this.#match;
    const start = lastMoveStart(match.eventsFor(null));
    const move = match.eventsFor(null)[start];
    const stops = (/** @type {number | null} */ seat) =>
      match
        .eventsFor(seat)
        .slice(start)
        .filter((event) => stopsFor(match.state.game, event));
    const isOurs = move?.type === "move" && this.#people.includes(move.seat);
    const hasSecret = isOurs && JSON.stringify(stops(move.seat)) !== JSON.stringify(stops(null));
    this.#reader = hasSecret && !match.state.outcome ? move.seat : null;
    if (this.#reader !== null) return;
    // What everybody must read, everybody looks at.
    if (stops(null).length > 0) this.holder = null;
    this.release();
  }

  /** Answers whether the holder was reading a secret. */
  finishReading() {
    const wasReading = this.#reader !== null && this.#reader === this.holder;
    if (wasReading) this.release();
    return wasReading;
  }

  /** Nothing is left to read, so only the seat to move may keep the device. */
  release() {
    this.#reader = null;
    if (this.holder !== this.#match.next) this.holder = null;
  }
}
