import { withGame } from "../common/games.js";
import { bot_move, sample } from "../engine/api.js";

/** @import { BotName, BotSettings, GameEvent, State } from "../engine/api-types.js" */

/** @typedef {{ state: State, events: GameEvent[], bot: string, settings?: BotSettings }} Question */

/**
 * A bot's move, from nothing but what its seat has seen.
 * @param {Question} question
 */
export function answer({ state, events, bot, settings }) {
  const name = /** @type {BotName} */ (bot);
  return withGame(sample(state, events, 0), (game) => bot_move(game, name, settings));
}
