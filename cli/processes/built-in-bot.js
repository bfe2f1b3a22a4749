// A built-in player in the referee's own process. A thread of its own would cost more than its games.

import { setImmediate } from "node:timers/promises";
import { arenaProblem } from "../../www/arena/core/texts/index.js";
import { bot_move } from "../../www/engine.js";
import { timedWork } from "./own-work.js";

/** @import { BotName } from "../../www/engine/api-types.js" */
/** @import { BuiltIn } from "../../www/arena/core/types.js" */

/** After working so long, it lets the process hear whether it should end. */
const BREATH_MILLIS = 50;

let breathed = 0;

/** @implements {BuiltIn} */
export class BuiltInBot {
  #isClosed = false;

  /** @type {BuiltIn["move"]} */
  async move(game, bot, seed) {
    if (performance.now() - breathed > BREATH_MILLIS) {
      await setImmediate();
      breathed = performance.now();
    }
    if (this.#isClosed) throw arenaProblem("stopped");
    return timedWork(() => bot_move(game, /** @type {BotName} */ (bot), { seed }));
  }

  close() {
    this.#isClosed = true;
  }
}
