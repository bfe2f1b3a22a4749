// Asks a worker for computer moves, and can stop it in mid-thought.

import { unlessAborted } from "../common/waiting.js";
import { compiledEngine } from "../engine/compile.js";
import { answer } from "./question.js";

/** @import { Question } from "./question.js" */

function createWorker() {
  if (import.meta.url.startsWith(`${location.origin}/`) && location.protocol !== "file:") {
    // Spelled out in one piece, because that is what bundlers look for.
    return new Worker(new URL("./bot-worker.js", import.meta.url), { type: "module" });
  }
  // A worker's script must come from the page's origin, but it may import from any.
  const address = new URL("./bot-worker.js", import.meta.url);
  const starter = `import(${JSON.stringify(address)}).catch(() => postMessage({}))`;
  const blob = URL.createObjectURL(new Blob([starter], { type: "text/javascript" }));
  const worker = new Worker(blob);
  worker.addEventListener("message", () => URL.revokeObjectURL(blob), { once: true });
  return worker;
}

/**
 * @param {Worker} worker
 * @returns {Promise<{ ready?: true, move?: string }>} Empty if the worker failed.
 */
function nextMessage(worker) {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({});
  });
}

/** Takes one question at a time. */
export class Thinker {
  /** @type {Worker | undefined} */
  #worker;
  #hasWorkers = "Worker" in globalThis;

  /**
   * @param {Pick<Question, "state" | "events">} seen What the seat to move has seen.
   * @param {string} bot
   * @param {AbortSignal} signal
   */
  async think({ state, events }, bot, signal) {
    // A fresh seed each time, or a computer player would open every game alike.
    const question = { state, events, bot, seed: Math.floor(Math.random() * 2 ** 32) };
    if (this.#hasWorkers) {
      const stop = () => this.close();
      signal.addEventListener("abort", stop);
      const move = await unlessAborted(this.#askWorker(question), signal).catch(() => undefined);
      signal.removeEventListener("abort", stop);
      signal.throwIfAborted();
      if (move) return move;
      // A host page's policy may forbid workers. A short freeze is better than no game.
      this.#hasWorkers = false;
    }
    return answer(question);
  }

  /** @param {Question} question */
  async #askWorker(question) {
    const isNew = !this.#worker;
    this.#worker ??= createWorker();
    const worker = this.#worker;
    if (isNew && !(await nextMessage(worker)).ready) return undefined;
    worker.postMessage({ question, engine: await compiledEngine() });
    return (await nextMessage(worker)).move;
  }

  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
