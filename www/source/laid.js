// A move that lies on the table while its call is still open. The engine gets it only once it is
// settled: with the call, such as `b2!`, or without it if its player was caught.

import { shownStateOf } from "../common/games.js";
import { events, legal_moves, play, undo } from "../engine.js";

/** @import { Laid } from "./types.js" */

/** @param {string} move */
export const withCall = (move) => `${move}!`;

/** @param {string} move */
export const hasCall = (move) => move.endsWith("!");

/** @param {string} move */
export const withoutCall = (move) => move.replace("!", "");

/**
 * Whether `move` could be made with a call, and has none.
 * @param {string} move
 * @param {string[]} legal
 */
export const owesCall = (move, legal) => legal.includes(move) && legal.includes(withCall(move));

/**
 * How each seat, and last a spectator, sees the game while the move lies there.
 * @param {import("../engine.js").Game} game It is left as it was.
 * @param {string} move
 * @param {number} seats
 * @param {number} from How many events there are.
 * @returns {(Pick<Laid, "state" | "events"> & { legal_moves: string[] })[]}
 */
export function viewsAfter(game, move, seats, from) {
  const viewers = [...Array(seats).keys(), null];
  const before = viewers.map((viewer) => shownStateOf(game, viewer));
  play(game, withCall(move));
  const [open, news] = [shownStateOf(game), events(game, null, from)];
  const views = viewers.map((seat) => {
    const legal = seat !== null && seat === open.to_move ? legal_moves(game) : [];
    const hasSecret = JSON.stringify(events(game, seat, from)) !== JSON.stringify(news);
    if (!hasSecret) return { state: shownStateOf(game, seat), events: news, legal_moves: legal };
    // After a catch, cards that it draws now would go to another. So it keeps its old secrets.
    const old = Object(before[seat ?? seats]?.view);
    const view = Object.entries(open.view).map(([name, value]) => [name, value ?? old[name]]);
    const state = { ...open, seat, view: Object.fromEntries(view) };
    return { state, events: news, legal_moves: [] };
  });
  undo(game);
  return views;
}
