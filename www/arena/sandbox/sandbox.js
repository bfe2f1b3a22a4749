// A place where one bot at a time runs: a worker that can be killed, inside a frame that has an
// origin of its own and may make no request.

import { h } from "../../common/dom.js";
import { engineBytes } from "../../engine/compile.js";
import { arenaProblem } from "../texts.js";
import { FRAME_POLICY, STARTER } from "./policy.js";

/** Starting runs none of a bot's code, so only a page that forbids it waits this long. */
const START_MILLIS = 30_000;
/** Chromium keeps over 100 kB for each worker that has ended, until its frame goes too. */
const WORKERS_PER_FRAME = 40;

/** @typedef {Record<string, unknown>} Answer Whatever the worker says; a bot may have forged it. */

/** @type {Promise<Record<string, unknown>> | undefined} */
let loadingKit;

/** All that the frame needs, fetched here because it can fetch nothing itself. */
async function loadKit() {
  const addresses = [
    new URL("./frame.js", import.meta.url),
    new URL("./worker.js", import.meta.url),
    new URL("../../engine/api.js", import.meta.url),
    new URL("../../pkg/spieltisch_bg.js", import.meta.url),
  ];
  const texts = addresses.map(async (address) => (await fetch(address)).text());
  const [code, worker, api, glue] = await Promise.all(texts);
  return { code, worker, api, glue, wasm: await engineBytes(), starter: STARTER };
}

export class Sandbox {
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  #workersStarted = 0;
  /** @type {Promise<MessagePort> | undefined} */
  #orders;
  /** @type {MessagePort | undefined} */
  #worker;
  /** Ends the wait for the worker's answer. */
  #settle = (/** @type {Answer | undefined} */ _answer) => {};
  #isClosed = false;
  /** Gets what the bot logs. */
  onlog = (/** @type {Answer} */ _entry) => {};

  get isRunning() {
    return this.#worker !== undefined;
  }

  async #openFrame() {
    loadingKit ??= loadKit().catch((error) => {
      loadingKit = undefined;
      throw error;
    });
    const kit = await loadingKit;
    const { port1, port2 } = new MessageChannel();
    if (this.#isClosed) return port1;
    const frame = h("iframe", { sandbox: "allow-scripts", hidden: true, title: "Bot" });
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><script>${STARTER}</script>`;
    this.#frame?.remove();
    this.#frame = frame;
    await new Promise((resolve) => {
      frame.onload = resolve;
      this.#settle = resolve;
      document.documentElement.append(frame);
    });
    frame.contentWindow?.postMessage(kit, "*", [port2]);
    return port1;
  }

  /** Kills the worker, if there is one, and starts a fresh one. */
  async restart() {
    // First, or the old worker's messages could end the wait for a new frame.
    this.#worker?.close();
    if (++this.#workersStarted % WORKERS_PER_FRAME === 0) this.#orders = undefined;
    this.#orders ??= this.#openFrame();
    const orders = await this.#orders;
    if (this.#isClosed) throw arenaProblem("stopped");
    const { port1, port2 } = new MessageChannel();
    this.#worker = port1;
    port1.onmessage = ({ data }) => {
      const answer = Object(data);
      if ("log" in answer || "logCut" in answer) this.onlog(answer);
      else this.#settle(answer);
    };
    orders.postMessage(null, [port2]);
    if (!(await this.#answer(START_MILLIS))) throw arenaProblem("no_sandbox");
  }

  /**
   * The worker's answer, or undefined if it gave none in time and was killed.
   * @param {object} order
   * @param {number} millis
   */
  ask(order, millis) {
    if (this.#isClosed) throw arenaProblem("stopped");
    this.#worker?.postMessage(order);
    return this.#answer(millis);
  }

  /**
   * @param {number} millis
   * @returns {Promise<Answer | undefined>}
   */
  async #answer(millis) {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    /** @type {Answer | undefined} */
    const answer = await new Promise((resolve) => {
      this.#settle = resolve;
      // In two steps: if this page was the slow one, the answer is already waiting behind the first.
      timer = setTimeout(() => {
        timer = setTimeout(() => resolve(undefined), 20);
      }, millis);
    });
    clearTimeout(timer);
    if (this.#isClosed) throw arenaProblem("stopped");
    if (!answer) this.kill();
    return answer;
  }

  kill() {
    this.#worker?.close();
    this.#worker = undefined;
    this.#orders?.then(
      (orders) => orders.postMessage(null),
      () => {},
    );
  }

  close() {
    this.#isClosed = true;
    this.kill();
    this.#settle(undefined);
    this.#frame?.remove();
  }
}
