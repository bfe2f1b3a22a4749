// The earlier positions of a source's game, as far as its seat can know them.

import { shownStateOf } from "../common/games.js";
import { has_chance, load, new_game, play, undo } from "../engine.js";

/** @import { State } from "../engine/api-types.js" */
/** @import { Source } from "./types.js" */

/**
 * @typedef {object} History
 * @property {number[]} stops The numbers of moves after which a position is known, rising.
 * @property {(moves: number) => State} stateAfter
 * @property {() => void} close
 */

/**
 * With a record, or without chance, the game is played again. Otherwise there are only the states
 * that this seat was shown.
 * @param {Source} source
 * @param {State[]} shown In order, the present one last.
 * @param {number | null} viewer With `null`, each position is seen by its mover.
 * @returns {History}
 */
export function historyOf({ record, state, events }, shown, viewer) {
  if (!record && has_chance(state.game)) {
    return {
      stops: shown.map(({ moves }) => moves),
      stateAfter: (moves) => shown.find((each) => each.moves === moves) ?? state,
      close() {},
    };
  }
  const played = events.flatMap((event) => (event.type === "move" ? [event.move] : []));
  const game = record ? load(record) : new_game(state.game, state.options);
  let reached = record ? played.length : 0;
  return {
    stops: [...played.keys(), played.length],
    stateAfter(moves) {
      if (moves < reached) undo(game, reached - moves);
      for (const move of played.slice(reached, moves)) play(game, move);
      reached = moves;
      return shownStateOf(game, viewer ?? shownStateOf(game).to_move);
    },
    close: () => game.free(),
  };
}
