// Which saved game a record from outside belongs to.

import { stateOf } from "../common/games.js";
import { load, save, undo } from "../engine.js";
import { SaveSlot, savedGames } from "./saved-games.js";

/**
 * The slot of the same game, if it is saved already.
 * @param {string} record
 */
export function slotHolding(record) {
  const same = savedGames().find((saved) => saved.record === record);
  return same && new SaveSlot(same.id, same);
}

/**
 * The slot for a game that came as a link. An answer to a link goes on in the game that was sent.
 * @param {string} record
 */
export function slotForLink(record) {
  const game = load(record);
  try {
    const { to_move, ...state } = stateOf(game);
    const sent = savedGames()
      .filter((saved) => typeof saved.linkSeat === "number" && saved.game === state.game)
      .sort((a, b) => b.moves - a.moves);
    let { moves } = state;
    for (const saved of sent.filter((each) => each.moves < moves)) {
      undo(game, moves - saved.moves);
      moves = saved.moves;
      if (save(game) === saved.record) return new SaveSlot(saved.id, saved);
    }
    return new SaveSlot(undefined, { linkSeat: to_move });
  } finally {
    game.free();
  }
}
