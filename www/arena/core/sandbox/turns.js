// Keeps a bot's timers and messages for its own turns. It runs in the bot's worker, from its text,
// and so imports nothing.

/** Gives a way to wait until no promise has work left. A timer would take 4 ms. */
function taskWaiter() {
  const immediate = Reflect.get(globalThis, "setImmediate");
  if (immediate) return () => new Promise((resolve) => immediate(resolve));
  const { port1, port2 } = new MessageChannel();
  return () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
}

export class Turns {
  #isOpen = true;
  #game = 0;
  /**
   * What has come due since the bot's last turn. An interval counts once.
   * @type {Set<() => void>}
   */
  #held = new Set();
  #nextTask = taskWaiter();

  /** Replaces this worker's timers and channels. */
  constructor() {
    for (const name of ["setTimeout", "setInterval", "setImmediate"]) {
      const original = Reflect.get(globalThis, name);
      /** @type {(act: Function, ...rest: unknown[]) => unknown} */
      const inTurn = (act, ...rest) => original(this.#deferring(act), ...rest);
      if (original) Reflect.set(globalThis, name, inTurn);
    }
    // Node's process is stopped from outside, and its ports have other ways to listen.
    if (!("process" in globalThis)) this.#holdMessages();
  }

  /** @param {Function} act */
  #deferring(act) {
    const game = this.#game;
    /** @type {unknown[]} */
    let given = [];
    const run = () => act(...given);
    return (/** @type {unknown[]} */ ...values) => {
      given = values;
      if (game !== this.#game) return;
      if (this.#isOpen) run();
      else this.#held.add(run);
    };
  }

  #holdMessages() {
    /** @param {MessagePort} port */
    const guard = (port) => {
      const game = this.#game;
      port.addEventListener("message", (event) => {
        if (this.#isOpen && game === this.#game) return;
        event.stopImmediatePropagation();
        const copy = new MessageEvent("message", { data: event.data });
        if (game === this.#game) this.#held.add(() => port.dispatchEvent(copy));
      });
    };
    globalThis.MessageChannel = class extends MessageChannel {
      constructor() {
        super();
        guard(this.port1);
        guard(this.port2);
      }
    };
  }

  /** What the last game has left waiting will never run. */
  newGame() {
    this.#game += 1;
    this.#held.clear();
  }

  /**
   * One turn: first what was held, then `act`, then all promises that it has set going.
   * @template T
   * @param {() => T} act
   */
  async take(act) {
    this.#isOpen = true;
    try {
      if (this.#held.size > 0) await this.#release();
      return await act();
    } finally {
      this.#isOpen = false;
      await this.#nextTask();
    }
  }

  #release() {
    // An error in one of them is no failure of the move.
    for (const run of this.#held) queueMicrotask(run);
    this.#held.clear();
    return this.#nextTask();
  }
}
