// Makes the moves that no person chooses: those of the computers, and forced ones.

import { forgetfulnessOf, withCall } from "../engine/table.js";
import { BotWorker } from "./bot-worker-client.js";
import { PAUSE_MILLIS } from "./clock.js";
import { isPlayedByComputer, isWatching, peopleIn } from "./seats.js";
import { standInAt } from "./turn-clock.js";

/** In a game with jumps, computers take this many pauses over a move, so that people can get in. */
const PAUSES_WITH_JUMPS = 1.8;
/** Between cards that are laid together. */
const PAUSES_WHEN_LED_ON = 0.35;
/** In a room no screen can keep the computers waiting, so they leave time to read a score sheet. */
const PAUSES_FOR_SHEET = 6;
/** How long a computer may think while a person waits for the end. */
const MILLIS_WHEN_SKIPPING = 10;

export class AutomaticMoves {
  /** @type {AbortController | undefined} */
  #turn;
  #worker = new BotWorker();
  #match;
  #onfailure;

  /**
   * @param {import("./match.js").Match} match
   * @param {(error: unknown) => void} onfailure A computer player gave no usable move.
   */
  constructor(match, onfailure) {
    this.#match = match;
    this.#onfailure = onfailure;
  }

  /**
   * @param {boolean} computersWait A forced move is made all the same, since a guest may need it.
   * @param {number} [late] The seat whose time has run out.
   */
  async goOn(computersWait, late) {
    const { state, seats, laid, isWaiting } = this.#match;
    const seat = state.to_move;
    if (this.#turn || seat === null || isWaiting || laid) return;
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    const isComputers = isPlayedByComputer(seats[seat]) || seat === late;
    const isForced = !isComputers && seats[seat]?.kind !== "absent" && this.#match.isForced;
    // Whoever is first ends the turn for all the others.
    const moves = [];
    if (isForced) moves.push(this.#playForced(seat, signal));
    if (!computersWait) {
      if (isComputers) moves.push(this.#playComputer(seat, seat === late, signal));
      for (const jumper of this.#jumpers()) moves.push(this.#jump(jumper, signal));
    }
    if (moves.length === 0) return this.stop();
    try {
      await Promise.all(moves);
    } catch (error) {
      if (!signal.aborted) this.#onfailure(error);
    }
  }

  /** The built-in computers that could move out of turn. A program is asked only in its turn. */
  #jumpers() {
    const match = this.#match;
    if (!match.hasJumps) return [];
    const isBuiltIn = (/** @type {number} */ seat) =>
      match.seats[seat]?.bot || match.seats[seat]?.standIn;
    return [...match.seats.keys()].filter(
      (seat) => seat !== match.next && isBuiltIn(seat) && match.movesFor(seat).length > 0,
    );
  }

  /**
   * It takes one to two pauses to see its chance, and a forgetful one may miss it.
   * @param {number} seat
   * @param {AbortSignal} signal
   */
  async #jump(seat, signal) {
    await this.#pause(1 + this.#match.settings.clock.random(), signal);
    if (!signal.aborted && !this.#forgets(seat))
      this.#make(seat, this.#match.movesFor(seat)[0] ?? "");
  }

  /**
   * @param {number} seat
   * @param {AbortSignal} signal
   */
  async #playForced(seat, signal) {
    const { seats, settings } = this.#match;
    // Before a shared device is handed on, its holder needs a moment to see what they drew.
    const pace = peopleIn(seats).length > 1 ? Math.max(1, settings.pace) : settings.pace;
    await settings.clock.wait(PAUSE_MILLIS * pace, signal);
    if (!signal.aborted) this.#match.playForced(seat);
  }

  /**
   * @param {number} seat
   * @param {boolean} isLate Everybody has waited enough then.
   * @param {AbortSignal} signal
   */
  async #playComputer(seat, isLate, signal) {
    const match = this.#match;
    const usual = match.hasJumps ? PAUSES_WITH_JUMPS : 1;
    const reading = match.settings.isRoom && match.hasSheet ? PAUSES_FOR_SHEET : 0;
    const pauses = match.isLedOn || isLate ? PAUSES_WHEN_LED_ON : usual + reading;
    const [move] = await Promise.all([this.#choose(seat, signal), this.#pause(pauses, signal)]);
    if (move !== undefined && !signal.aborted) this.#make(seat, move);
  }

  /** @type {(count: number, signal: AbortSignal) => Promise<unknown>} */
  #pause(count, signal) {
    const { settings, isSkipping } = this.#match;
    return settings.clock.wait(isSkipping ? 0 : PAUSE_MILLIS * settings.pace * count, signal);
  }

  /** @param {number} seat */
  #forgets(seat) {
    const { settings, seats, state } = this.#match;
    const bot = seats[seat]?.bot;
    return bot !== undefined && settings.clock.random() < forgetfulnessOf(state.game, bot);
  }

  /** @type {(seat: number, move: string) => void} */
  #make(seat, move) {
    const match = this.#match;
    if (!match.isSkipping && this.#forgets(seat) && match.seats.some(isWatching))
      match.play(seat, withCall(match.state.game, move, false), { lays: true });
    else match.play(seat, move);
  }

  /**
   * @param {number} seat
   * @param {AbortSignal} signal
   */
  async #choose(seat, signal) {
    const match = this.#match;
    const {
      standIn = standInAt(match.state.game),
      bot = standIn,
      program,
    } = match.seats[seat] ?? {};
    if (program) {
      const seen = { state: match.stateFor(seat), events: match.eventsFor(seat) };
      return program({ ...seen, seat, legal_moves: match.movesFor(seat) }, signal);
    }
    const own = match.seats[seat];
    // By default a fresh seed each time, or a computer player would open every game alike.
    const fresh = Math.floor(match.settings.clock.random() * 2 ** 32);
    const seed = (own?.kind === "bot" ? own.seed : undefined) ?? fresh;
    const settings = match.isSkipping ? { seed, millis: MILLIS_WHEN_SKIPPING } : { seed };
    return this.#worker.ask(match.game, { bot, settings }, signal);
  }

  /** Drops the move that is under way. Every change of the match needs this. */
  stop() {
    this.#turn?.abort();
    this.#turn = undefined;
  }

  close() {
    this.stop();
    this.#worker.close();
  }
}
