// Asks a worker for computer moves, and can stop it in mid-thought.

import { compiledEngine } from "../engine/compile.js";
import { bot_move, load } from "../engine.js";

/** @import { BotName } from "../engine/api-types.js" */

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

export class Thinker {
  /** @type {Worker | undefined} */
  #worker;
  /** Stands for the question being thought about. */
  #question = /** @type {object | undefined} */ (undefined);
  #workersFail = false;

  /**
   * The bot's move in the game of this record. After `cancel`, the promise never settles.
   * @param {string} record
   * @param {BotName} bot
   * @returns {Promise<string>}
   */
  async think(record, bot) {
    this.cancel();
    // A fresh seed each time, or a computer player would open every game alike.
    const question = { record, bot, seed: Math.floor(Math.random() * 2 ** 32) };
    this.#question = question;
    const move = this.#workersFail
      ? undefined
      : await this.#askWorker(question).catch(() => undefined);
    if (this.#question !== question) return new Promise(() => {});
    this.#question = undefined;
    if (move) return move;

    // A host page's policy may forbid workers. A short freeze is better than no game.
    this.#workersFail = true;
    const game = load(record);
    try {
      return bot_move(game, bot, { seed: question.seed });
    } finally {
      game.free();
    }
  }

  /** @param {object} question */
  async #askWorker(question) {
    const isNew = !this.#worker;
    this.#worker ??= createWorker();
    const worker = this.#worker;
    if (isNew && !(await nextMessage(worker)).ready) return undefined;
    worker.postMessage({ ...question, engine: await compiledEngine() });
    return (await nextMessage(worker)).move;
  }

  cancel() {
    if (this.#question) this.close();
  }

  close() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#question = undefined;
  }
}
