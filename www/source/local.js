// The source for a game that runs on this device.

import { infoOf } from "../common/games.js";
import { problem } from "../texts/problem.js";
import { BotTurns } from "./bot-turns.js";
import { CallClock } from "./call-clock.js";
import { peopleIn } from "./seats.js";
import { SharedDevice } from "./shared-device.js";

/** @import { GameEvent, State } from "../engine/api-types.js" */
/** @import { Match } from "./match.js" */
/** @import { Source } from "./types.js" */

/**
 * @typedef {object} LocalSettings
 * @property {number} [pace] How long the computers take; 1 is the normal speed.
 * @property {number} [watched] Whose view to give while no person is at this device.
 * @property {string} [automatic] A move that undo passes over when it was the only one.
 * @property {(event: GameEvent) => boolean} [stopsFor] Whether an event must be read.
 * @property {boolean} [isRead] Whether what the last move brought has been read already.
 * @property {boolean} [isRelaxed] Whether a computer's forgotten call waits for a person.
 * @property {boolean} [hints] Default true.
 * @property {boolean} [undo] Default true.
 * @property {Record<string, number>} [forgetful] How often each computer player forgets its call.
 * @property {boolean} [isLive] Whether the people elsewhere see each move as it is made.
 */

/**
 * Beside `change`, it sends `failure` with the error of a computer player that gave no usable move.
 * @implements {Source}
 */
export class LocalSource extends EventTarget {
  #settings;
  #bots;
  #clock;
  #moves;
  /** @type {SharedDevice | undefined} */
  #device;
  #isPaused = false;
  /**
   * What can still be read after the close.
   * @type {{ state: State, events: GameEvent[], record: string } | undefined}
   */
  #last;
  #closing = new AbortController();

  /**
   * @param {Match} match It is closed with the source.
   * @param {LocalSettings} [settings]
   */
  constructor(match, settings = {}) {
    super();
    this.match = match;
    this.#settings = settings;
    this.#moves = match.state.moves;
    this.#bots = new BotTurns(match, (detail) =>
      this.dispatchEvent(new CustomEvent("failure", { detail })),
    );
    this.#bots.forgetful = settings.forgetful ?? {};
    this.#clock = new CallClock(match, settings.isLive ?? false);
    this.isRelaxed = settings.isRelaxed ?? false;
    this.allowsHints = settings.hints ?? true;
    this.pace = settings.pace ?? 1;
    if (this.#people.length > 1 && infoOf(match.state.game).hidden_cards) {
      this.#device = new SharedDevice(match, this.#people, settings.stopsFor ?? (() => false));
      if (!settings.isRead) this.#device.moved();
    }
    match.addEventListener("change", () => this.#matchChanged(), this.#closing);
    // Later, so that whoever shows this can first pause it.
    queueMicrotask(() => this.#goOn());
  }

  get #people() {
    return peopleIn(this.match.seats);
  }

  get seat() {
    if (this.#device) return this.#device.holder;
    const [people, { to_move }] = [this.#people, this.match.shown];
    return people.find((seat) => seat === to_move) ?? people[0] ?? this.#settings.watched ?? null;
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
    const laid = this.#last ? null : this.match.laidFor(this.seat);
    const all = this.#people.map((seat) => this.match.laidFor(seat));
    const [mayCall, mayCatch] = [
      all.some((each) => each?.mayCall),
      all.some((each) => each?.mayCatch),
    ];
    return laid && { ...laid, mayCall, mayCatch };
  }

  get restarts() {
    return this.match.restarts;
  }

  get isClosed() {
    return this.#closing.signal.aborted;
  }

  /**
   * A move that somebody elsewhere has answered stands.
   * @returns {boolean | undefined}
   */
  get canUndo() {
    if (this.#settings.undo === false) return undefined;
    if (this.#people.includes(this.match.laid?.seat ?? -1)) return true;
    const remote = [...this.seats.keys()].filter((seat) => this.seats[seat]?.remote);
    return this.match.lastMoveBy(this.#people) > this.match.lastMoveBy(remote);
  }

  get undoKeepsSecrets() {
    if (this.#people.includes(this.match.laid?.seat ?? -1)) return true;
    return this.#device?.hasNoSecretsSince(this.match.lastMoveBy(this.#people)) ?? true;
  }

  get handover() {
    return this.#device?.awaited ?? null;
  }

  /** @param {number} pace */
  set pace(pace) {
    this.#bots.pace = this.#clock.pace = pace;
  }

  /** @param {boolean} isRelaxed */
  set isRelaxed(isRelaxed) {
    this.#clock.isRelaxed = isRelaxed;
  }

  /** @param {string} move */
  async play(move) {
    this.match.playFor(this.#mover(), move);
  }

  /**
   * @param {string} move
   * @param {boolean} [isRelaxed]
   */
  async lay(move, isRelaxed) {
    this.match.layFor(this.#mover(), move, isRelaxed);
  }

  /** @param {boolean} isCaught */
  async settle(isCaught) {
    this.#mover();
    this.match.settleFor(this.#people, isCaught);
  }

  #mover() {
    if (this.isClosed) throw problem("disconnected");
    return this.#people.length > 0 ? this.seat : null;
  }

  async undo() {
    if (this.canUndo) this.match.undo(this.#people, this.#settings.automatic);
  }

  takeOver() {
    this.match.settle(false);
    this.#device?.takeOver();
    this.#announce();
  }

  pause() {
    this.#isPaused = true;
    this.#bots.stop();
  }

  resume() {
    this.#isPaused = false;
    if (this.#device && this.#device.reader === this.#device.holder) this.#device.release();
    this.#announce();
  }

  close() {
    this.#last ??= { state: this.state, events: this.events, record: this.record };
    this.#closing.abort();
    this.#bots.close();
    this.#clock.stop();
    this.match.close();
  }

  #matchChanged() {
    this.#bots.stop();
    const step = this.match.state.moves - this.#moves;
    this.#moves += step;
    if (step < 0) {
      this.#isPaused = false;
      this.#device?.release();
    } else if (step > 0) {
      this.#device?.moved();
    } else if (this.#device?.reader === null) {
      this.#device.release();
    }
    this.#announce();
    if (!this.isClosed) this.#clock.update();
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
    this.#goOn();
  }

  #goOn() {
    const isHeldUp = this.#isPaused || typeof this.#device?.reader === "number";
    if (!isHeldUp && !this.isClosed) this.#bots.goOn();
  }
}
