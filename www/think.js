// The entry point `spieltisch/think`: a computer player's move, worked out on another thread.

import { bot_move, handleOf } from "./engine/api.js";
import { BotWorker } from "./match/bot-worker-client.js";

/** @import { BotName, BotSettings } from "./engine/api-types.js" */
/** @import { GameId } from "./engine/types.js" */

/**
 * For each engine, one worker waits for the next call. Calls that overlap each start their own.
 * @type {Map<object, BotWorker>}
 */
const spares = new Map();

/**
 * What `bot_move` gives for the game as it is now. The game may be played on or freed meanwhile.
 * @template {GameId} Id
 * @param {import("./engine.js").Game<Id>} game
 * @param {BotName<Id>} bot
 * @param {BotSettings & { signal?: AbortSignal }} [settings] The signal stops the thinking.
 * @returns {Promise<string>}
 */
export async function think(game, bot, settings) {
  const { signal = new AbortController().signal, ...rest } = settings ?? {};
  if (!(signal instanceof AbortSignal)) {
    const facts = { code: "bad_argument", reason: "bad_signal", facts: {} };
    throw Object.assign(new Error("signal must be an AbortSignal."), facts);
  }
  const { engine } = handleOf(game);
  // What cannot be sent to a worker is no name and no number, and the engine words that best.
  const isPlain = (/** @type {unknown} */ value) => !/object|function|symbol/.test(typeof value);
  if (settings && isPlain(settings)) return bot_move(game, bot, settings);
  if (![bot, ...Object.values(rest)].every(isPlain)) return bot_move(game, bot, rest);
  const worker = spares.get(engine) ?? new BotWorker(true, engine);
  spares.delete(engine);
  try {
    return await worker.ask(game, { bot, settings: rest }, signal);
  } finally {
    if (spares.has(engine)) worker.close();
    else spares.set(engine, worker);
  }
}
