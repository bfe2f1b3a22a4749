// The frames in which bots' workers live. Chromium on a computer gives them all one process, and
// tells nobody when a bot has crashed it: they just fall silent.

import { h } from "../../common/dom.js";
import { deadline } from "../core/deadline.js";
import { FRAME_POLICY, STARTER } from "./policy.js";

/** How often the frames are asked whether they are still there. */
const PATROL_MILLIS = 1000;
/** Frames that answer within this time need no further proof. */
const PROMPT_MILLIS = 250;

/**
 * Adds a frame that waits for a module's text.
 * @param {import("../../common/dom.js").Attributes} attributes
 */
export function addFrame(attributes) {
  const frame = h("iframe", { hidden: true, title: "Bot", ...attributes });
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><script>${STARTER}</script>`;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.documentElement.append(frame);
  return { frame, loaded };
}

/** The page's end of `frame.js`. It takes orders at once, which wait until the frame has started. */
export class Frame {
  hasAnswered = false;
  /** @type {((answer?: unknown) => void)[]} */
  #asking = [];
  #element;
  #orders;

  /** @param {object} kit */
  constructor(kit) {
    const { port1, port2 } = new MessageChannel();
    const { frame, loaded } = addFrame({ sandbox: "allow-scripts" });
    loaded.then(() => frame.contentWindow?.postMessage(kit, "*", [port2]));
    port1.onmessage = () => {
      this.hasAnswered = true;
      this.#asking.shift()?.();
    };
    this.#element = frame;
    this.#orders = port1;
    this.ping();
  }

  /** @type {(order: unknown, ports?: MessagePort[]) => void} */
  order(order, ports = []) {
    this.#orders.postMessage(order, ports);
  }

  /** Resolves when the frame has answered, or is closed. */
  ping() {
    this.order("ping");
    return new Promise((resolve) => this.#asking.push(resolve));
  }

  close() {
    this.#element.remove();
    for (const resolve of this.#asking.splice(0)) resolve();
  }
}

/** @param {number} millis */
const after = (millis) => new Promise((resolve) => deadline(millis, () => resolve(false)));

export class Frames {
  /**
   * Each with what is called if it is lost.
   * @type {Map<Frame, () => void>}
   */
  #open = new Map();
  #kit = {};
  #isPatrolling = false;
  #oncrash;

  /** @param {() => void} oncrash Is called before the frames are given up. */
  constructor(oncrash) {
    this.#oncrash = oncrash;
  }

  /**
   * @param {object} kit
   * @param {() => void} onloss
   */
  open(kit, onloss) {
    const frame = new Frame(kit);
    this.#kit = kit;
    this.#open.set(frame, onloss);
    if (!this.#isPatrolling) this.#patrol();
    return frame;
  }

  /** @param {Frame} frame */
  close(frame) {
    this.#open.delete(frame);
    frame.close();
  }

  async #patrol() {
    this.#isPatrolling = true;
    while (this.#open.size > 0) {
      await after(PATROL_MILLIS);
      await this.check();
    }
    this.#isPatrolling = false;
  }

  /**
   * Resolves once all frames have answered, or have been given up. Time cannot tell a dead frame
   * from a slow one, but a new frame can: however busy the machine, it answers after the living.
   */
  async check() {
    const silent = new Set(this.#open.keys());
    const pings = [...silent].map((frame) => frame.ping().then(() => silent.delete(frame)));
    const answered = Promise.all(pings).then(() => false);
    await Promise.race([answered, after(PROMPT_MILLIS)]);
    // The new frame may have been put into the process just as it was dying.
    for (let millis = PATROL_MILLIS; silent.size > 0; millis *= 2) {
      const witness = new Frame(this.#kit);
      const overtook = witness.ping().then(() => witness.ping().then(() => true));
      const isDead = await Promise.race([answered, overtook, after(millis)]);
      witness.close();
      if (isDead && silent.size > 0) return this.#giveUp([...silent]);
    }
  }

  /** @param {Frame[]} dead */
  #giveUp(dead) {
    // In a frame that never started, no bot can have done anything.
    if (dead.some(({ hasAnswered }) => hasAnswered)) this.#oncrash();
    for (const onloss of [...this.#open.values()]) onloss();
  }
}
