// A program's standard input, of which we can tell whether it has been read. That is how a bot is
// known to have started, without a word from it.

import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync, readSync, unlinkSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";

/** Node cannot make a named pipe, so `mkfifo` makes many at once. */
const MADE_AT_ONCE = 64;
/** As much as a pipe holds. */
const buffer = Buffer.alloc(1 << 16);

export class InputPipe {
  /** @type {number | undefined} */
  #reader;
  #wasEmpty = false;

  /** @param {string} path A named pipe, which is used up. */
  constructor(path) {
    this.#reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    this.stream = new Socket({ fd: openSync(path, constants.O_WRONLY), readable: false });
    /** For the program. Whoever starts it closes this. */
    this.descriptor = openSync(path, constants.O_RDONLY);
    unlinkSync(path);
  }

  /** Reads what is waiting, and puts it back. */
  isEmpty() {
    if (this.#reader === undefined) return this.#wasEmpty;
    if (this.stream.writableLength > 0 || !this.stream.writable) return false;
    try {
      this.stream.write(Buffer.from(buffer.subarray(0, readSync(this.#reader, buffer))));
      return false;
    } catch {
      return true;
    }
  }

  close() {
    if (this.#reader === undefined) return;
    this.#wasEmpty = this.isEmpty();
    closeSync(this.#reader);
    this.#reader = undefined;
    this.stream.destroy();
  }
}

/**
 * @param {string} folder
 * @returns {Generator<InputPipe, never>}
 */
export function* inputPipesIn(folder) {
  const paths = Array.from({ length: MADE_AT_ONCE }, (_, number) => join(folder, `${number}`));
  while (true) {
    execFileSync("/bin/sh", ["-c", 'command -p mkfifo "$@"', "sh", ...paths]);
    for (const path of paths) yield new InputPipe(path);
  }
}
