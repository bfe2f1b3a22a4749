// A JavaScript bot, or on the page a Python bot, in a worker that can be killed.

import { deadline, ENDLESS_MILLIS, stretched } from "./deadline.js";
import { Fault } from "./fault.js";
import { pythonStartOf } from "./hand-ins/folder.js";
import { isPythonSource } from "./hand-ins/languages.js";
import { findingsIn, lineOfThrow } from "./syntax.js";
import { arenaProblem } from "./texts/index.js";
import { isOurs } from "./trivial.js";

/** @import { Entrant } from "./plan.js" */
/** @import { Answer, Bot, Seating, MoveRequest, Sandbox } from "./types.js" */

/** Starting runs none of a bot's code, so only a very busy machine takes this long. */
const START_MILLIS = 30_000;
/** A process that takes longer to clear up after a game is replaced. */
export const RENEWAL_MILLIS = 2000;
/** Loading has a limit of its own, so that it never counts against the first move. */
const LOAD_MILLIS = { JavaScript: 2000, Python: 5000 };
/** Clocks in a sandbox are coarse, and a garbage collection is nobody's fault. */
export const GRACE_MILLIS = 20;
/** How long past its time a worker may still deliver an answer that it found in time. */
const DELIVERY_MILLIS = 250;

/** @implements {Bot} */
export class ModuleBot {
  /**
   * Whose worker is running. A worker never serves two entrants.
   * @type {Entrant | undefined}
   */
  #tenant;
  /** @type {import("./types.js").WatchedSeat | undefined} */
  #seat;
  /** @type {(order: object) => void} */
  #send = () => {};
  /**
   * Ends the wait for the worker's answer.
   * @type {(answer: Answer | undefined) => void}
   */
  #answered = () => {};
  /** @type {Set<number | undefined>} Those that the process of its worker has seen. */
  #deals = new Set();
  #limit = 0;
  #isClosed = false;
  #sandbox;
  #onlog;

  /**
   * @param {Sandbox} sandbox
   * @param {(line: string) => void} onlog
   */
  constructor(sandbox, onlog) {
    this.#sandbox = sandbox;
    this.#onlog = onlog;
  }

  /**
   * @param {Entrant} entrant
   * @param {Seating} seating
   */
  async start(entrant, { millis, stretch, searches, noClock, deal, isFresh, seed }) {
    const { source = "" } = entrant;
    const isPython = isPythonSource(entrant);
    if (entrant !== this.#tenant) this.#leaveSeat();
    const mustForget = !isOurs(entrant) && (isFresh || this.#sandbox.lastsOneGame);
    const isReady = entrant === this.#tenant && (!mustForget || (await this.#renew(deal)));
    if (!isReady) await this.#restart(isOurs(entrant), isPython);
    this.#deals.add(deal);
    if (this.#isClosed) throw arenaProblem("stopped");
    this.#tenant = entrant;
    this.#seat ??= this.#sandbox.watch?.seat(entrant);
    const moveMillis = stretched(millis, stretch) + GRACE_MILLIS;
    const loadMillis = stretched(isPython ? LOAD_MILLIS.Python : LOAD_MILLIS.JavaScript, stretch);
    this.#limit = noClock ? ENDLESS_MILLIS : moveMillis;
    const loadLimit = noClock ? ENDLESS_MILLIS : loadMillis;
    const longestCall = Math.ceil(Math.max(moveMillis, loadMillis));
    const code = isPython ? { source: "", start: pythonStartOf(entrant) } : { source };
    const limits = { load: loadLimit, move: this.#limit };
    const order = { ...code, seed, searches, longestCall, limits };
    const answer = await this.#call(order, loadLimit + DELIVERY_MILLIS);
    if (answer?.type !== "loaded") throw faultIn(answer, "load", isPython ? undefined : source);
    if (answer.hasFunction) return;
    throw isPython ? Fault.diagnosed("no_function", "no_play") : new Fault("no_function");
  }

  /** @param {MoveRequest} turn */
  async move(turn) {
    const source = isPythonSource(this.#tenant ?? {}) ? undefined : this.#tenant?.source;
    const answer = await this.#call(turn, this.#limit + DELIVERY_MILLIS);
    if (answer?.type !== "move") throw faultIn(answer, "exception", source);
    if (answer.millis > this.#limit) throw new Fault("timeout");
    if (!answer.isText) throw new Fault("illegal_move", answer.move);
    return answer.move;
  }

  async measureSlowdown() {
    try {
      await this.#restart(true);
    } catch (error) {
      if (error instanceof Fault) return Infinity;
      throw error;
    }
    const answer = await this.#ask({ measure: true }, 10_000);
    return answer?.type === "slowdown" ? answer.factor : Infinity;
  }

  stop() {
    this.#tenant = undefined;
    this.#leaveSeat();
    this.#sandbox.kill();
  }

  close() {
    this.#isClosed = true;
    this.#leaveSeat();
    this.#sandbox.close();
    this.#answered(undefined);
  }

  #leaveSeat() {
    this.#seat?.leave();
    this.#seat = undefined;
  }

  /**
   * Answers whether the bot has a new worker in its old process. A bot that sets out to can leave a
   * note there, which is of no use as long as no deal comes twice. Without the system's sandbox it
   * could as well write a file, and a new process would prevent nothing.
   * @param {number | undefined} deal
   */
  async #renew(deal) {
    if (this.#sandbox.lastsOneGame && this.#deals.has(deal)) return false;
    if (!this.#sandbox.renew?.()) return false;
    return (await this.#ask(undefined, RENEWAL_MILLIS))?.type === "ready";
  }

  /**
   * @param {boolean} isOurs Whether only our own code will run in it.
   * @param {boolean} [isPython]
   */
  async #restart(isOurs, isPython) {
    this.#tenant = undefined;
    this.#deals.clear();
    const hear = (/** @type {Answer} */ answer) =>
      answer.type === "log" ? this.#onlog(answer.text) : this.#answered(answer);
    this.#send = await this.#sandbox.start(hear, isOurs, isPython);
    const answer = await this.#ask(undefined, this.#sandbox.startMillis ?? START_MILLIS);
    if (answer?.type === "ready") return;
    if (answer?.type === "interrupted") throw faultIn(answer, "load", undefined);
    if (answer?.type !== "ended") throw arenaProblem(this.#sandbox.whyUnstarted);
    throw arenaProblem(isPython ? "python_failed" : "no_process", { why: answer.why });
  }

  /**
   * Gives an order that runs the bot's own code.
   * @param {object} order
   * @param {number} millis
   */
  async #call(order, millis) {
    const end = this.#seat && (await this.#seat.begin("source" in order));
    /** @type {Answer | undefined} */
    let answer;
    try {
      answer = await this.#ask(order, millis);
      return answer;
    } finally {
      end?.(answer !== undefined);
    }
  }

  /**
   * The worker's answer, or undefined if it gave none in time and was killed.
   * @param {object | undefined} order
   * @param {number} millis
   */
  async #ask(order, millis) {
    if (this.#isClosed) throw arenaProblem("stopped");
    if (order) this.#send(order);
    let cancel = () => {};
    /** @type {Answer | undefined} */
    const answer = await new Promise((resolve) => {
      this.#answered = resolve;
      cancel = deadline(millis, async () => {
        await this.#sandbox.check?.();
        resolve(undefined);
      });
    });
    cancel();
    if (this.#isClosed) throw arenaProblem("stopped");
    if (!answer || answer.type === "ended" || answer.type === "interrupted") this.stop();
    return answer;
  }
}

/**
 * @param {Answer | undefined} answer Not the one that was asked for.
 * @param {"load" | "exception"} reason What an error counts as.
 * @param {string | undefined} source If it is JavaScript, in which the error's line can be found.
 */
function faultIn(answer, reason, source) {
  if (!answer) return new Fault("timeout");
  if (answer.type === "interrupted") return Fault.diagnosed(reason, "interrupted");
  if (answer.type === "ended") return Fault.diagnosed(reason, "crash", answer.why);
  if (answer.type !== "error") return new Fault(reason);
  if (answer.isLate) return new Fault("timeout", "", answer.line);
  if (answer.line || source === undefined) return new Fault(reason, answer.text, answer.line);
  const [found] = reason === "load" ? findingsIn(source) : [];
  if (found?.kind === "import") return Fault.diagnosed(reason, "import", found.detail, found.line);
  const line = found?.kind === "syntax" ? found.line : lineOfThrow(source, answer.text);
  return new Fault(reason, answer.text, line);
}
