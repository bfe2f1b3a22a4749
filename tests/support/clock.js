/** A match's clock, whose time stands still between ticks. Pages get it as text. */
export class TestClock {
  #now = 0;
  #waits = new Set();

  constructor(random = () => 0.5) {
    this.random = random;
  }

  wait = (millis, signal) => {
    // A page gets to run its other tasks first, as with the real clock.
    if (millis === 0) return globalThis.scheduler?.postTask(() => {}) ?? Promise.resolve();
    return new Promise((resolve, reject) => {
      const wait = { due: this.#now + millis, resolve };
      this.#waits.add(wait);
      signal.addEventListener("abort", () => this.#waits.delete(wait) && reject(signal.reason));
    });
  };

  async tick(millis) {
    for (const end = this.#now + millis; ; ) {
      await new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
      const [next] = [...this.#waits].sort((one, other) => one.due - other.due);
      this.#now = Math.min(next?.due ?? end, end);
      if (!(next?.due <= end)) return;
      this.#waits.delete(next);
      next.resolve();
    }
  }
}
