// Makes the moves that no person chooses: those of the computers, and forced ones.

import { withCall } from "../engine/table.js";
import { BotWorker } from "./bot-worker-client.js";
import { PAUSE_MILLIS } from "./clock.js";
import { isComputer, isWatching, peopleIn } from "./seats.js";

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

  /** @param {boolean} computersWait A forced move is made all the same, since a guest may need it. */
  async goOn(computersWait) {
    const { state, seats, laid, isWaiting } = this.#match;
    const seat = state.to_move;
    if (this.#turn || seat === null || isWaiting || laid) return;
    const isComputers = isComputer(seats[seat]) || seats[seat]?.standIn;
    if (isComputers ? computersWait : seats[seat]?.kind === "absent" || !this.#match.isForced)
      return;
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    try {
      await (isComputers ? this.#playComputer(seat, signal) : this.#playForced(seat, signal));
    } catch (error) {
      if (!signal.aborted) this.#onfailure(error);
    }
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
   * @param {AbortSignal} signal
   */
  async #playComputer(seat, signal) {
    const match = this.#match;
    const { clock, pace, forgetful } = match.settings;
    const [move] = await Promise.all([
      this.#choose(seat, signal),
      clock.wait(PAUSE_MILLIS * pace, signal),
    ]);
    if (move === undefined || signal.aborted) return;
    const forgets = clock.random() < (forgetful?.[match.seats[seat]?.bot ?? ""] ?? 0);
    if (forgets && match.seats.some(isWatching))
      match.play(seat, withCall(match.state.game, move, false), { lays: true });
    else match.play(seat, move);
  }

  /**
   * @param {number} seat
   * @param {AbortSignal} signal
   */
  async #choose(seat, signal) {
    const match = this.#match;
    const { standIn = "", bot = standIn, program } = match.seats[seat] ?? {};
    const seen = { state: match.stateFor(seat), events: match.eventsFor(seat) };
    if (program) return program({ ...seen, seat, legal_moves: match.movesFor(seat) }, signal);
    // A fresh seed each time, or a computer player would open every game alike.
    const seed = Math.floor(match.settings.clock.random() * 2 ** 32);
    return this.#worker.ask({ ...seen, bot, settings: { seed } }, signal);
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
