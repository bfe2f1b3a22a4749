import { withGame } from "../common/games.js";
import { bot_move, sample } from "../engine/api.js";

/** @import { BotName, GameEvent, State } from "../engine/api-types.js" */

/** @typedef {{ state: State, events: GameEvent[], bot: string, seed: number }} Question */

/**
 * A bot's move, from nothing but what its seat has seen.
 * @param {Question} question
 */
export function answer({ state, events, bot, seed }) {
  const name = /** @type {BotName} */ (bot);
  return withGame(sample(state, events, 0), (game) => bot_move(game, name, { seed }));
}
