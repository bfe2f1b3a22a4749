// Whom a game is played against, unless the person says otherwise.

import { infoOf } from "../engine/games.js";
import { kindOf } from "../games/kinds.js";
import { setting } from "../storage/settings.js";

/** @import { GameId } from "../engine/types.js" */

/**
 * The bot that this person has chosen, or that the game suggests, or else the weakest that tries.
 * @param {GameId} id
 */
export function usualBot(id) {
  const { bots } = infoOf(id);
  const wishes = [setting(`against.${id}`), kindOf(id).opponent];
  const wished = wishes.find((wish) => bots.some((bot) => bot === wish));
  return wished ?? bots.find((bot) => bot !== "random") ?? "random";
}
