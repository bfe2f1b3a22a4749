// Thinks for the computer players, away from the page.

import { instantiate } from "../engine/api.js";
import { answer } from "./question.js";

addEventListener("message", async ({ data: { engine, question } }) => {
  try {
    await instantiate(engine);
    postMessage({ move: answer(question) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
postMessage({ ready: true });
