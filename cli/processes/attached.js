// A bot that has started us, as one in an IDE does. Its turns go to our output, and its moves come in.

import { createInterface } from "node:readline";

/** The command of such a bot. No hand-in can name it. */
export const ATTACHED = ["-"];

/** Does for it what `Launched` does for a program that we have started. */
export class Attached {
  errors = "";
  hasStarted = true;
  isInputWatched = false;
  isListening = true;
  #lines = createInterface({ input: process.stdin });
  ended = new Promise((resolve) => this.#lines.on("close", () => resolve(0)));

  /** @param {import("./launched.js").Listeners} listeners */
  constructor({ onoutput, onread }) {
    // That it has ended is noticed by its silence.
    process.stdout.on("error", () => {});
    this.#lines.on("line", (line) => {
      onoutput(line);
      onread?.();
    });
    this.#lines.on("close", () => onread?.());
  }

  write = (/** @type {string} */ text) => process.stdout.write(text);
  /** @type {(question: string, text: string) => void} */
  answer = (_question, text) => this.write(text);
  whenListening = (/** @type {() => void} */ next) => setImmediate(next);
  hasReadAll = () => false;
  unfinishedLine = () => "";
  holdOutput() {}
  resume() {}

  endInput() {
    this.#lines.close();
    process.stdin.destroy();
  }

  kill() {
    this.endInput();
  }
}
