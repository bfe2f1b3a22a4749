// In a browser a bot's worker lives in a frame that has an origin of its own and may make no request.

import { h } from "../../common/dom.js";
import { workerKit } from "./kit.js";
import { FRAME_POLICY, STARTER } from "./policy.js";

/** @import { Answer, Runner, Sandbox } from "../types.js" */

/** Chromium keeps over 100 kB for each worker that has ended, until its frame goes too. */
const WORKERS_PER_FRAME = 40;

/** @returns {Runner} */
export function browserRunner() {
  return { cores: navigator.hardwareConcurrency || 2, sandbox: () => new FrameSandbox() };
}

/** @implements {Sandbox} */
class FrameSandbox {
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  #workersStarted = 0;
  /** @type {Promise<MessagePort> | undefined} */
  #orders;
  /** @type {MessagePort | undefined} */
  #worker;
  #stopWaiting = (/** @type {unknown} */ _event) => {};
  #isClosed = false;

  async #openFrame() {
    const { frame: code, ...kit } = await workerKit();
    const { port1, port2 } = new MessageChannel();
    if (this.#isClosed) return port1;
    const frame = h("iframe", { sandbox: "allow-scripts", hidden: true, title: "Bot" });
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><script>${STARTER}</script>`;
    this.#frame?.remove();
    this.#frame = frame;
    await new Promise((resolve) => {
      frame.onload = resolve;
      this.#stopWaiting = resolve;
      document.documentElement.append(frame);
    });
    frame.contentWindow?.postMessage({ ...kit, code, starter: STARTER }, "*", [port2]);
    return port1;
  }

  /** @param {(answer: Answer) => void} onmessage */
  async start(onmessage) {
    this.#worker?.close();
    if (++this.#workersStarted % WORKERS_PER_FRAME === 0) this.#orders = undefined;
    this.#orders ??= this.#openFrame();
    const orders = await this.#orders;
    const { port1, port2 } = new MessageChannel();
    this.#worker = port1;
    port1.onmessage = ({ data }) => onmessage(Object(data));
    orders.postMessage(null, [port2]);
    return (/** @type {object} */ order) => port1.postMessage(order);
  }

  kill() {
    this.#worker?.close();
    this.#orders?.then(
      (orders) => orders.postMessage(null),
      () => {},
    );
  }

  close() {
    this.#isClosed = true;
    this.kill();
    this.#stopWaiting(undefined);
    this.#frame?.remove();
  }
}
