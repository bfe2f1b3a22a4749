// Thinks for the computer players, away from the page.

import { bot_move, instantiate, load } from "../engine/api.js";

addEventListener("message", async ({ data: { engine, record, bot, seed } }) => {
  try {
    await instantiate(engine);
    const game = load(record);
    postMessage({ move: bot_move(game, bot, { seed }) });
    game.free();
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
postMessage({ ready: true });
