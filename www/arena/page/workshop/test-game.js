// One game of a student's bot, played while they watch.

import { infoOf, stateOf } from "../../../engine/games.js";
import { load, undo } from "../../../engine.js";
import { REAL_CLOCK } from "../../../match/clock.js";
import { openMatch } from "../../../match/local.js";
import { seatOf } from "../../../match/seats.js";
import { onUpdate } from "../../../match/updates.js";
import { timing } from "../../../storage/settings.js";
import { defaultSeats } from "../../../table/seating.js";
import { problemIn } from "../../../texts/problem.js";
import { browserRunner } from "../../browser/runner.js";
import { Fault } from "../../core/fault.js";
import { playOrFault } from "../../core/play.js";
import { Player } from "../../core/player.js";

/** @import { Game } from "../../../engine.js" */
/** @import { State } from "../../../engine/api-types.js" */

/**
 * All that a game needs to begin in the same way again.
 * @typedef {object} Start
 * @property {string} record
 * @property {number} seat The bot's.
 * @property {string} against A built-in's name, or `human`.
 * @property {number} seed For the bot's own chance. It is below 2³¹.
 * @property {number} builtInSeed For its opponents', as in a tournament.
 */

/** Generous: here a limit only has to catch a loop that never ends. */
const MILLIS = 3000;

export class TestGame {
  /** @type {Player | undefined} */
  #player;
  #entrant;
  #seating;
  #stage;

  /**
   * @param {import("../../core/plan.js").Entrant} entrant
   * @param {Start} start
   * @param {boolean} searches
   * @param {import("./stage.js").Stage} stage
   */
  constructor(entrant, { record, seat, against, seed, builtInSeed }, searches, stage) {
    this.#entrant = entrant;
    this.#stage = stage;
    this.#seating = { millis: MILLIS, stretch: 1, searches, isFresh: true, seed };
    const game = load(record);
    const isWatched = against !== "human";
    const [weakest] = infoOf(stateOf(game).game).bots;
    const seats = defaultSeats(game, isWatched ? against : weakest);
    if (isWatched) seats[0] = seatOf({ bot: against });
    seats.pop();
    seats.splice(seat, 0, {
      kind: "program",
      name: entrant.name,
      program: (turn, signal) => this.#move(game, turn.state, signal),
    });
    for (const [number, each] of seats.entries())
      if (each.kind === "bot") each.seed = builtInSeed + number;
    // As in a tournament, no computer forgets a call.
    const clock = { ...REAL_CLOCK, random: () => 0.999 };
    // Whoever only watches wants the result, and can step through the game afterwards.
    this.timing = { ...timing(), ...(isWatched && { pace: 0 }) };
    this.source = openMatch(game, seats, { ...this.timing, clock, watched: seat });
    // After an undo the bot has seen too much, and is loaded anew.
    onUpdate(this.source, ({ type }) => {
      if (type === "undo") this.unload();
    });
  }

  unload() {
    this.#player?.close();
    this.#player = undefined;
    this.#stage.clearFailure();
  }

  /**
   * After a fault there is no move, and the game stays as it is, to be looked at.
   * @param {Game} game
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async #move(game, state, signal) {
    const isNew = !this.#player;
    const showLog = () => this.#player === player && this.#stage.showLog(player.log);
    /** @type {Player} */
    const player = this.#player ?? new Player(browserRunner(), showLog);
    this.#player = player;
    try {
      if (isNew) await player.sitDown(this.#entrant, this.#seating);
      signal.throwIfAborted();
      const move = await player.move(game, state);
      signal.throwIfAborted();
      playOrFault(game, move);
      undo(game);
      return move;
    } catch (error) {
      const isMissing = /python/.test(problemIn(error).reason ?? "");
      if (!(error instanceof Fault || isMissing) || signal.aborted) throw error;
      if (error instanceof Fault)
        this.#stage.showFailure(error.failure, state.moves, this.#entrant);
      else this.#stage.showError(error);
      return undefined;
    }
  }
}
