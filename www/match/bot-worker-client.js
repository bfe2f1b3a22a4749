// Asks a worker for computer moves and analyses, and can stop it in mid-thought.

import { unlessAborted } from "../common/waiting.js";
import { engine } from "../engine/api.js";
import { onEngine } from "../engine/games.js";
import { answer, Told, work } from "./question.js";
import { nextMessage, startWorker } from "./workers.js";

/** @import { Game } from "../engine/api.js" */
/** @import { Question, Seen, Task } from "./question.js" */
/** @import { AnyWorker } from "./workers.js" */
/** @import { RatedMove } from "../engine/types.js" */

const NO_WORKER =
  "Spieltisch: bot-worker.js could not be started, so the computer players think on this thread. " +
  "Does the page's Content-Security-Policy lack worker-src, or is the file missing on the server?";

/** Takes one question at a time. */
export class BotWorker {
  /** @type {AnyWorker | undefined} */
  #worker;
  #told = new Told();
  #usesWorker;
  #engine;

  /**
   * @param {boolean} [usesWorker] By default not in Node, where a thread for each game would not pay.
   * @param {import("../engine/handles.js").Engine} [own] By default, the one that makes new games.
   */
  constructor(usesWorker = "Worker" in globalThis, own = undefined) {
    this.#usesWorker = usesWorker;
    this.#engine = () => own ?? engine;
  }

  /**
   * @param {Game | Seen} about A game may be played on or freed as soon as this returns.
   * @param {Task & { bot: string }} task
   * @param {AbortSignal} signal
   */
  async ask(about, task, signal) {
    signal.throwIfAborted();
    if ("state" in about) return `${await this.#answer({ ...about, ...task }, signal)}`;
    if (!this.#usesWorker) return `${work(about, task)}`;
    // A worker that has failed may have missed some moves.
    const forget = (/** @type {unknown} */ error) => {
      this.#told = new Told();
      throw error;
    };
    const question = { ...this.#told.newsOf(about), ...task };
    const isWhole = "state" in question || question.record;
    const here = isWhole ? undefined : () => work(about, task);
    return `${await this.#answer(question, signal, here).catch(forget)}`;
  }

  /**
   * @param {Seen} seen
   * @param {number} seed
   * @param {AbortSignal} signal
   */
  analyze({ state, events }, seed, signal) {
    const answered = this.#answer({ state, events, settings: { seed } }, signal);
    return /** @type {Promise<RatedMove[]>} */ (answered);
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} signal
   * @param {() => unknown} [here] Answers it on this thread.
   */
  async #answer(question, signal, here = () => answer(question)) {
    signal.throwIfAborted();
    const answerHere = () => onEngine(this.#engine(), here);
    if (!this.#usesWorker) return answerHere();
    const stop = () => this.close();
    signal.addEventListener("abort", stop);
    const reply = await unlessAborted(this.#askWorker(question, signal), signal).finally(() =>
      signal.removeEventListener("abort", stop),
    );
    if (reply.error) throw Object.assign(new Error(), reply.error);
    if ("answer" in reply) return reply.answer;
    // A short freeze is better than no game.
    console.warn(NO_WORKER);
    this.#usesWorker = false;
    return answerHere();
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} signal
   */
  async #askWorker(question, signal) {
    const worker = this.#worker ?? (await startWorker());
    if (signal.aborted && worker !== this.#worker) worker?.terminate();
    if (signal.aborted || !worker) return {};
    this.#worker = worker;
    worker.ref?.();
    worker.postMessage({ question, engine: this.#engine().module });
    const reply = await nextMessage(worker);
    // In Node, a thread with nothing to do must not keep a program running.
    worker.unref?.();
    return reply;
  }

  close() {
    // A thread's last message may still be on its way.
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#told = new Told();
  }
}
