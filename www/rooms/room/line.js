// A channel whose other end may change: to the host's door, or to the host on this very device.

/** @import { OwnChannel } from "./guests.js" */

export class Line extends EventTarget {
  /** @type {OwnChannel | undefined} */
  #channel;

  /** @param {OwnChannel} [channel] The one before it is closed, and nobody here is told. */
  use(channel) {
    const old = this.#channel;
    this.#channel = channel;
    old?.close();
    for (const type of ["message", "close"]) {
      channel?.addEventListener(type, (/** @type {MessageEvent} */ { data }) => {
        if (this.#channel === channel) this.dispatchEvent(new MessageEvent(type, { data }));
      });
    }
  }

  /** @param {string} text */
  send(text) {
    this.#channel?.send?.(text);
  }

  close() {
    this.use(undefined);
  }
}

/**
 * The two ends of a channel within one page.
 * @returns {[OwnChannel, OwnChannel]}
 */
export function shortLine() {
  const near = new EventTarget();
  const far = new EventTarget();
  /** @type {(own: EventTarget, other: EventTarget) => OwnChannel} */
  const endOf = (own, other) => ({
    addEventListener: own.addEventListener.bind(own),
    send: (data) => other.dispatchEvent(new MessageEvent("message", { data })),
    close: () => other.dispatchEvent(new Event("close")),
  });
  return [endOf(near, far), endOf(far, near)];
}
