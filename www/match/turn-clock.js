// The time for a turn. When it runs out a computer plays that turn, and after two in a row it stands in.

import { infoOf } from "../engine/games.js";
import { isPlayedByComputer } from "./seats.js";

export const MOST_TURN_SECONDS = 3600;
const MOST_MISSED_TURNS = 2;
/** The first turn after a score sheet is longer by so much. */
const READING_MILLIS = 10_000;

/** @param {import("../engine/types.js").GameId} game One without `medium` gives its middle level. */
export function standInAt(game) {
  const { bots } = infoOf(game);
  return bots.find((bot) => bot === "medium") ?? bots[Math.floor(bots.length / 2)] ?? "";
}

export class TurnClock {
  /**
   * The seat whose time has run out. A computer makes its moves until the turn is over.
   * @type {number | undefined}
   */
  late;
  /**
   * By seat, how many turns in a row have run out.
   * @type {Map<number, number>}
   */
  #missed = new Map();
  /** Names the move that is timed, and is empty while none is. */
  #timed = "";
  #ends = 0;
  #timer = new AbortController();
  #match;
  #onlate;

  /**
   * @param {import("./match.js").Match} match
   * @param {() => void} onlate
   */
  constructor(match, onlate) {
    this.#match = match;
    this.#onlate = onlate;
  }

  /** @returns {import("./types.js").TurnTime | null} */
  get time() {
    this.update();
    const seconds = this.#match.settings.turnSeconds;
    return this.#timed ? { seconds, ends: this.#ends } : null;
  }

  /** Call it after every change of the match. */
  update() {
    const match = this.#match;
    const { turnSeconds, clock } = match.settings;
    if (this.late !== match.next) this.late = undefined;
    // An open call may keep a computer waiting.
    const waitsForPerson = match.laid || (this.late === undefined && this.#person !== undefined);
    const isTimed = turnSeconds > 0 && !match.isWaiting && waitsForPerson;
    const timed = isTimed ? `${match.revision} ${turnSeconds}` : "";
    if (timed === this.#timed) return;
    this.stop();
    this.#timed = timed;
    if (!timed) return;
    const millis = 1000 * turnSeconds + (match.hasSheet ? READING_MILLIS : 0);
    this.#ends = performance.now() + millis;
    this.#timer = new AbortController();
    const { signal } = this.#timer;
    clock.wait(millis, signal).then(
      () => signal.aborted || this.#runOut(),
      () => {},
    );
  }

  /** @param {number | null} seat Its person has done something, and so needs no stand-in. */
  heardFrom(seat) {
    if (seat === null) return;
    const isStoodIn = this.#match.seats[seat]?.standIn !== undefined;
    this.#missed.delete(seat);
    if (!isStoodIn && this.late !== seat) return;
    if (this.late === seat) this.late = undefined;
    this.#match.reseat(seat, { standIn: undefined });
  }

  stop() {
    this.#timer.abort();
  }

  /** The seat to move, unless a computer plays it. */
  get #person() {
    const { next, seats } = this.#match;
    return next === null || isPlayedByComputer(seats[next]) ? undefined : next;
  }

  #runOut() {
    const match = this.#match;
    const seat = this.#person;
    this.late = seat;
    match.settle(false);
    if (seat === undefined) return;
    const missed = (this.#missed.get(seat) ?? 0) + 1;
    this.#missed.set(seat, missed);
    if (missed >= MOST_MISSED_TURNS) match.reseat(seat, { standIn: standInAt(match.state.game) });
    this.#onlate();
  }
}
