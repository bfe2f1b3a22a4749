// Thinks for the computer players, away from the page or from Node's main thread. One of its
// own wakes a hidden page for `timers.js`.

import { instantiate } from "../engine/api.js";
import { chosen } from "../engine/compile.js";
import { answer } from "./question.js";

const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
const port = /** @type {MessagePort} */ (
  /** @type {unknown} */ (threads?.parentPort ?? globalThis)
);

port.addEventListener("message", async ({ data: { engine, question, wakeEvery } }) => {
  if (wakeEvery) return void setInterval(() => port.postMessage({}), wakeEvery);
  try {
    await instantiate(engine, chosen.glue);
    port.postMessage({ answer: answer(question) });
  } catch (error) {
    // Cloning an error would drop its code.
    const plain =
      error instanceof Error ? { ...error, message: error.message } : { message: `${error}` };
    port.postMessage({ error: plain });
  }
});
port.postMessage({ ready: true });
