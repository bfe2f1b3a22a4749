// The source for a game that runs on this device.

import { infoOf } from "../engine/games.js";
import { withCall } from "../engine/table.js";
import { problem } from "../texts/problem.js";
import { AutomaticMoves } from "./automatic.js";
import { CallClock } from "./call-clock.js";
import { REAL_CLOCK } from "./clock.js";
import { Match } from "./match.js";
import { isComputer, peopleIn } from "./seats.js";
import { SharedDevice } from "./shared-device.js";
import { TurnClock } from "./turn-clock.js";
import { eventsOfLaid, UpdateSender } from "./updates.js";

/** @import { GameEvent, State } from "../engine/api-types.js" */
/** @import { MatchSettings, Seat, Source } from "./types.js" */

/**
 * The one way to make a match: for the page, the element, the arena and `spieltisch/live`.
 * @param {import("../engine/api.js").Game} game It is freed when the source is closed.
 * @param {Seat[]} seats
 * @param {Partial<MatchSettings>} [settings]
 */
export function openMatch(game, seats, settings = {}) {
  const timing = { pace: 1, isRelaxed: false, turnSeconds: 0, clock: REAL_CLOCK };
  const all = { ...timing, hints: true, undo: true, waiting: false, ...settings };
  return new LocalSource(new Match(game, seats, all));
}

/**
 * It also sends `failure`, with the error of a computer player that gave no usable move.
 * @implements {Source}
 */
export class LocalSource extends UpdateSender {
  #automatic;
  #callClock;
  /** @type {SharedDevice | undefined} */
  #device;
  #isPaused = false;
  /**
   * What can still be read after the close.
   * @type {{ state: State, events: GameEvent[], record: string } | undefined}
   */
  #last;

  /** @param {Match} match It is closed with the source. */
  constructor(match) {
    super();
    this.match = match;
    this.allowsHints = match.settings.hints;
    this.forcedMove = match.forcedMove;
    this.#automatic = new AutomaticMoves(match, (detail) =>
      this.dispatchEvent(new CustomEvent("failure", { detail })),
    );
    this.#callClock = new CallClock(match);
    this.turnClock = new TurnClock(match, () => this.#matchChanged({ type: "seats" }));
    if (this.#people.length > 1 && infoOf(match.state.game).hidden_cards) {
      this.#device = new SharedDevice(match);
      if (!match.settings.isRead) this.#device.moved();
    }
    match.onchange = (change) => this.#matchChanged(change);
    // Later, so that whoever shows this can first pause it.
    queueMicrotask(() => this.#goOn());
  }

  get #people() {
    return peopleIn(this.match.seats);
  }

  get seat() {
    if (this.#last) return this.#last.state.seat;
    if (this.#device) return this.#device.holder;
    const people = this.#people;
    const { next, settings } = this.match;
    return people.find((seat) => seat === next) ?? people[0] ?? settings.watched ?? null;
  }

  get state() {
    return this.#last?.state ?? this.match.stateFor(this.seat);
  }

  get events() {
    return this.#last?.events ?? this.match.eventsFor(this.seat);
  }

  get legal_moves() {
    return this.#people.length > 0 && !this.#last ? this.match.movesFor(this.seat) : [];
  }

  get seats() {
    return this.match.seats;
  }

  get record() {
    return this.#last?.record ?? this.match.record;
  }

  /** On a shared device, whoever is there may call or catch. */
  get laid() {
    return this.#last ? null : this.match.laidFor(this.seat, this.#people);
  }

  get lastCatch() {
    return this.match.lastCatch;
  }

  get waiting() {
    return this.match.isWaiting;
  }

  get turnTime() {
    return this.#last ? null : this.turnClock.time;
  }

  wake() {
    if (!this.#last) for (const seat of this.#people) this.turnClock.heardFrom(seat);
  }

  get isClosed() {
    return this.#last !== undefined;
  }

  get canUndo() {
    return !this.#last && this.match.canUndo(this.#people);
  }

  get undoKeepsSecrets() {
    return this.#device?.undoKeepsSecrets ?? true;
  }

  get handover() {
    return this.#last ? null : (this.#device?.awaited ?? null);
  }

  get jumpers() {
    if (this.#last || !this.#device || !this.match.hasJumps) return undefined;
    return this.#people.filter((seat) => seat !== this.match.next && !this.match.isOut(seat));
  }

  get canSkip() {
    const { match } = this;
    if (this.#last || match.isSkipping || match.state.outcome) return false;
    const isDone = (/** @type {Seat} */ seat, /** @type {number} */ index) =>
      isComputer(seat) || match.isOut(index);
    return this.#people.length > 0 && match.seats.every(isDone);
  }

  get isSkipping() {
    return this.match.isSkipping && !this.state.outcome;
  }

  skip() {
    if (!this.canSkip) return;
    this.match.isSkipping = true;
    this.match.settle(false);
    this.#matchChanged({ type: "seats" });
  }

  /** @param {number} seat */
  async jump(seat) {
    const { match } = this;
    const [move] = this.jumpers?.includes(seat) ? match.movesFor(seat) : [];
    if (!move) throw problem("no_jump", match.factsAgainstJump(seat));
    const { isRelaxed } = match.settings;
    match.play(seat, withCall(match.state.game, move, false), { lays: true, isRelaxed });
  }

  /** @param {Pick<MatchSettings, "pace" | "isRelaxed">} timing */
  retime(timing) {
    Object.assign(this.match.settings, timing);
    this.#goOn();
  }

  /** @type {(move: string, how?: Parameters<Match["play"]>[2]) => Promise<void>} */
  async play(move, how) {
    const seat = this.#mover();
    const { match } = this;
    const isLate = (/** @type {number} */ each) => match.takeAsForced(each, move);
    const wasMade = !this.legal_moves.includes(move) && this.#people.some(isLate);
    if (!wasMade) match.play(seat, move, how);
  }

  /** @type {(move: string, isRelaxed?: boolean) => Promise<void>} */
  lay(move, isRelaxed) {
    return this.play(move, { lays: true, isRelaxed });
  }

  /** @param {boolean} isCaught */
  async settle(isCaught) {
    this.#mover();
    this.match.settle(isCaught, this.#people);
  }

  #mover() {
    if (this.#last) throw problem("disconnected");
    const seat = this.#people.length > 0 ? this.seat : null;
    this.turnClock.heardFrom(seat);
    return seat;
  }

  async undo() {
    this.wake();
    if (this.canUndo) this.match.undo(this.#people);
  }

  takeOver() {
    if (this.handover === null) return;
    this.match.settle(false);
    this.#device?.takeOver();
    this.#announce({ type: "viewer" });
  }

  putDown() {
    if (!this.#last && this.#device?.putDown()) this.#announce({ type: "viewer" });
  }

  pause() {
    // Otherwise an idle reader would hold up a game whose turns are timed.
    if (this.match.settings.turnSeconds > 0) return;
    this.#isPaused = true;
    this.#automatic.stop();
    this.#goOn();
  }

  resume() {
    this.#isPaused = false;
    if (!this.#last && this.#device?.finishReading()) this.#announce({ type: "viewer" });
    this.#goOn();
  }

  close() {
    this.#last ??= { state: this.state, events: this.events, record: this.record };
    this.#automatic.close();
    this.#callClock.stop();
    this.turnClock.stop();
    this.match.close();
  }

  /** @param {import("./match.js").Change} change */
  #matchChanged(change) {
    const { type } = change;
    this.#automatic.stop();
    if (type === "undo" || type === "new_game") {
      this.#isPaused = false;
      this.#device?.release();
    }
    if (type === "move") this.#device?.moved();
    if (type === "lay") this.#device?.release();
    this.#announce(change);
  }

  /** @param {import("./match.js").Change} change */
  #announce({ from = Infinity, ...update }) {
    const laid = update.type === "lay" && this.laid;
    const events = laid ? eventsOfLaid(laid) : this.events.slice(from);
    this.send({ ...update, events });
    this.#goOn();
  }

  #goOn() {
    if (this.#last) return;
    this.#callClock.update();
    this.turnClock.update();
    const { late } = this.turnClock;
    if (!this.#device?.holdsUp || late !== undefined) this.#automatic.goOn(this.#isPaused, late);
  }
}
