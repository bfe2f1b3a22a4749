// The time for a turn. When it runs out a computer plays that turn, and after two in a row it stands in.

import { infoOf } from "../engine/games.js";
import { problem } from "../texts/problem.js";
import { isPlayedByComputer } from "./seats.js";

const MOST_TURN_SECONDS = 3600;
const MOST_MISSED_TURNS = 2;
/** The first turn after a score sheet is longer by so much. */
const READING_MILLIS = 10_000;
/** A timer that rings so much too late was on a device that slept, and nobody could move. */
const OVERSLEPT_MILLIS = 2000;

/** @param {unknown} seconds As a developer gives them. 0 is no limit. */
export function checkedTurnSeconds(seconds) {
  if (typeof seconds === "number" && seconds >= 0 && seconds <= MOST_TURN_SECONDS) return seconds;
  throw problem("bad_turn_seconds", { max: MOST_TURN_SECONDS });
}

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
  /** How many moves had been made when the time ran out. */
  #lateAfter = 0;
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
    const isTurnOver = this.late !== undefined && (this.late !== match.next || !this.#isSameTurn);
    if (isTurnOver) this.late = undefined;
    // An open call may keep a computer waiting.
    const waitsForPerson = match.laid || (this.late === undefined && this.#person !== undefined);
    const isTimed = turnSeconds > 0 && !match.isWaiting && waitsForPerson;
    const timed = isTimed ? `${match.revision} ${turnSeconds}` : "";
    if (timed && timed === this.#timed) return;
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

  /** @param {number} seat It has another person now, who gets a whole turn. */
  reset(seat) {
    this.#missed.delete(seat);
    if (seat !== this.#match.next) return;
    this.late = undefined;
    this.#timed = "";
  }

  stop() {
    this.#timer.abort();
  }

  /** A turn goes on while a further card is promised, or a drawn one may be played or kept. */
  get #isSameTurn() {
    const match = this.#match;
    if (match.state.moves === this.#lateAfter || match.isLedOn) return true;
    return match.movesFor(match.next).includes(match.forcedMove ?? "");
  }

  /** The seat to move, unless a computer plays it. */
  get #person() {
    const { next, seats } = this.#match;
    return next === null || isPlayedByComputer(seats[next]) ? undefined : next;
  }

  #runOut() {
    const match = this.#match;
    if (performance.now() > this.#ends + OVERSLEPT_MILLIS) {
      this.#timed = "";
      return match.retime({});
    }
    match.settle(false);
    const seat = this.#person;
    if (seat === undefined) return;
    this.late = seat;
    this.#lateAfter = match.state.moves;
    const missed = (this.#missed.get(seat) ?? 0) + 1;
    this.#missed.set(seat, missed);
    if (missed >= MOST_MISSED_TURNS) match.reseat(seat, { standIn: standInAt(match.state.game) });
    this.#onlate();
  }
}
