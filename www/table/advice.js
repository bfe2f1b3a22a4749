// Help with a move, worked out from nothing but the seat's own view.

import { infoOf, stateOf, withGame } from "../common/games.js";
import { play, sample, undo } from "../engine.js";
import { Thinker } from "../source/thinker.js";

/** @import { Source } from "../source/types.js" */

export class Adviser {
  #thinker = new Thinker();
  /** @type {Promise<string> | undefined} */
  #thinking;
  #source;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
  }

  /**
   * The move of the game's strongest bot.
   * @param {AbortSignal} signal
   */
  hint(signal) {
    const strongest = infoOf(this.#source.state.game).bots.at(-1) ?? "";
    // A second press while it thinks gets the same answer.
    this.#thinking ??= this.#thinker.think(this.#seen(), strongest, signal).finally(() => {
      this.#thinking = undefined;
    });
    return this.#thinking;
  }

  /** With a laid move, as if its call were made. */
  #seen() {
    const { laid, state, events } = this.#source;
    return { state: laid?.state ?? state, events: [...events, ...(laid?.events ?? [])] };
  }

  /** The moves that would lose at once. */
  losingMoves() {
    const { state, events, legal_moves, seat } = this.#source;
    return withGame(sample(state, events), (game) =>
      legal_moves.filter((move) => {
        play(game, move);
        const winner = stateOf(game).outcome?.winner ?? seat;
        undo(game);
        return winner !== seat;
      }),
    );
  }

  close() {
    this.#thinker.close();
  }
}
