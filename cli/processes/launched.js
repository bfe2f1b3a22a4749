// A running program, with all that it has started.

import { spawn, spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { excessIn } from "../sandbox/limits.js";
import { LONGEST_LINE } from "./protocol.js";

/** @import { Readable, Writable } from "node:stream" */

/**
 * @typedef {object} Listeners
 * @property {(line: string) => void} onoutput
 * @property {() => void} [onread] All lines that have come together were given to `onoutput`.
 * @property {(line: string) => void} [onlog]
 */

export const IS_WINDOWS = process.platform === "win32";
/** How much of the end of a program's standard error is kept, to explain its end. */
const KEPT_ERRORS = 8000;
/** A program that prints more is stopped. Reading it all would stall every other game. */
const MOST_PRINTED = 32 << 20;
/** Its log is cut long before this, so later lines need not be looked at. */
const MOST_LOGGED = 1 << 20;
/** Java says this of the limit that the sandbox gives it. */
const JAVAS_NOTICE = /^Picked up JAVA_TOOL_OPTIONS: .*\n?/gm;
/** A shell adds this to the number of the signal that has ended its program. */
const SIGNALLED = 128;

/**
 * Calls `online` with each line of a stream, and gives a way to see the unfinished one.
 * @param {Readable} stream
 * @param {(line: string) => void} online
 * @param {number} [most] After so many characters, the rest is dropped.
 */
function readLines(stream, online, most = Infinity) {
  let rest = "";
  let count = 0;
  stream.setEncoding("utf8").on("data", (/** @type {string} */ text) => {
    if (count > most) return;
    count += text.length;
    const lines = (rest + text).split("\n");
    rest = (lines.pop() ?? "").slice(0, LONGEST_LINE);
    for (const line of lines) online(line.replace(/\r$/, ""));
  });
  stream.on("end", () => rest && online(rest));
  return () => rest;
}

/**
 * @param {import("../sandbox/index.js").Enclosure} enclosure
 * @param {number} [input] A descriptor, which is closed here.
 */
function start({ command: [program = "", ...words], cwd, env, files = [] }, input) {
  const opened = Array.from(files, (file) => (file ? openSync(file, "r") : "ignore"));
  try {
    // In a group of its own, which can be stopped or killed as one, and which Ctrl-C does not reach.
    const how = { cwd, env, detached: !IS_WINDOWS, windowsHide: true };
    const child = spawn(program, words, {
      ...how,
      stdio: [input ?? "pipe", "pipe", "pipe", ...opened],
    });
    return /** @type {import("node:child_process").ChildProcessWithoutNullStreams} */ (child);
  } finally {
    for (const each of [input, ...opened]) if (typeof each === "number") closeSync(each);
  }
}

/**
 * @param {number} pid
 * @param {NodeJS.Signals} signal
 */
function send(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch {
    // Nothing of it is left.
  }
}

export class Launched {
  /** @type {"flood" | ReturnType<typeof excessIn>} What it was killed for. */
  excess;
  #errors = "";
  #child;
  #enclosure;
  #pipe;
  /** @type {Writable} */
  #input;
  /** From then on, its number may be another program's. */
  #hasExited = false;
  #isKilled = false;
  #isPaused = false;
  #hasRun = true;
  #printed = 0;

  /**
   * @param {import("../sandbox/index.js").Enclosure} enclosure
   * @param {Listeners} listeners
   * @param {import("./input-pipe.js").InputPipe} [pipe]
   */
  constructor(enclosure, { onoutput, onread, onlog }, pipe) {
    const child = start(enclosure, pipe?.descriptor);
    this.#child = child;
    this.#enclosure = enclosure;
    this.#pipe = pipe;
    this.#input = pipe?.stream ?? child.stdin;
    /** It has none if it could not be started. */
    this.pid = child.pid;
    /** Whether the sandbox has come as far as the program. If not, no bot is to blame. */
    this.hasStarted = !enclosure.firstProcessOf;
    this.unfinishedLine = readLines(child.stdout, (line) => {
      if (this.hasStarted) onoutput(line);
      this.hasStarted = true;
    });
    /** @param {string} line */
    const log = (line) => line.search(JAVAS_NOTICE) < 0 && onlog?.(this.#withoutPlace(line));
    readLines(child.stderr, log, MOST_LOGGED);
    child.stderr.on("data", (text) => {
      this.#errors = (this.#errors + text).slice(-KEPT_ERRORS);
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", ({ length }) => {
        this.#printed += length;
        if (this.#printed > MOST_PRINTED) this.#killFor("flood");
      });
    }
    if (onread) child.stdout.on("data", onread).on("end", onread);
    // A program that has ended is noticed by that, not by its broken input.
    this.#input.on("error", () => {});
    child.on("exit", () => this.#afterExit());
    /**
     * Resolves after its last output: to its exit status, its signal, or why it did not start.
     * @type {Promise<number | string | Error>}
     */
    this.ended = new Promise((resolve) => {
      child.on("error", resolve);
      child.on("close", (status, signal) => resolve(this.#endOf(status) ?? `${signal}`));
    }).finally(() => pipe?.close());
  }

  /** @param {number | null} status */
  #endOf(status) {
    if (status === null || !this.#enclosure.firstProcessOf) return status;
    const signals = Object.entries(constants.signals);
    return signals.find(([, number]) => number === status - SIGNALLED)?.[0] ?? status;
  }

  #afterExit() {
    this.#signal("SIGKILL");
    this.#hasExited = true;
    const { stdout, stderr } = this.#child;
    // A child that has left the group may hold the output open. If this process has stalled
    // meanwhile, what is waiting is read before the immediate.
    const letGo = () => {
      stdout.destroy();
      stderr.destroy();
    };
    const timer = setTimeout(() => setImmediate(letGo), 200);
    this.#child.on("close", () => clearTimeout(timer));
  }

  /**
   * A student has no use for the teacher's folders.
   * @param {string} text
   */
  #withoutPlace(text) {
    const { place } = this.#enclosure;
    return place ? text.replaceAll(place, ".") : text;
  }

  /** The end of its standard error. */
  get errors() {
    return this.#withoutPlace(this.#errors.replace(JAVAS_NOTICE, ""));
  }

  /** @param {string | Uint8Array} text */
  write(text) {
    this.#input.write(text);
  }

  /**
   * A question is no part of a flood, since its answer takes the asker's own time.
   * @param {string} question
   * @param {string} text
   */
  answer(question, text) {
    this.#printed -= question.length + 1;
    this.write(text);
  }

  /** Whether `hasReadAll` can tell. */
  get isInputWatched() {
    return this.#pipe !== undefined;
  }

  hasReadAll() {
    return this.#pipe?.isEmpty() ?? false;
  }

  /**
   * Calls `next` after all else that is waiting, and only once the program has read its input.
   * @param {() => void} next
   */
  whenListening(next) {
    if (this.isListening) setImmediate(next);
    else this.#input.once("drain", next);
  }

  get isListening() {
    return !this.#input.writableNeedDrain;
  }

  /** @param {boolean} isHeld While it is, a program that prints more has to wait. */
  holdOutput(isHeld) {
    if (isHeld) this.#child.stdout.pause();
    else this.#child.stdout.resume();
  }

  get allowsRenewal() {
    return Boolean(this.#enclosure.allowsRenewal) && !this.#isKilled && !this.#hasExited;
  }

  /**
   * It is about to begin another game.
   * @param {NodeJS.Signals} [signal] For the program itself, and not for its children.
   */
  renew(signal) {
    this.#errors = "";
    this.#printed = 0;
    const { firstProcessOf } = this.#enclosure;
    const program = signal && firstProcessOf?.(firstProcessOf(this.pid ?? 0) ?? 0);
    if (program) send(program, signal);
    this.resume();
  }

  endInput() {
    this.#input.end();
  }

  /** It gets no processor until it is resumed. Windows has no way to do that. */
  pause() {
    if (this.#isPaused || this.#isKilled) return;
    this.#isPaused = true;
    this.#signal("SIGSTOP");
  }

  resume() {
    if (this.#isPaused) this.#signal("SIGCONT");
    this.#isPaused = false;
    this.#hasRun = true;
  }

  /** Kills it if it takes more than its sandbox allows. */
  async checkUsage() {
    if (!this.pid || !this.hasStarted || !this.#hasRun || this.#hasExited) return;
    this.#hasRun = !this.#isPaused;
    // It may end while it is measured.
    const usage = await this.#enclosure.usageOf?.(this.pid).catch(() => undefined);
    const excess = usage && excessIn(usage);
    if (excess) this.#killFor(excess);
  }

  /** @param {Launched["excess"]} excess */
  #killFor(excess) {
    this.excess ??= excess;
    this.kill();
  }

  kill() {
    const { pid } = this;
    if (this.#isKilled || this.#hasExited || !pid) return;
    this.#isKilled = true;
    const first = this.hasStarted ? this.#enclosure.firstProcessOf?.(pid) : undefined;
    if (first) {
      // The sandbox must live to bury it. In a container, nobody else may do that.
      send(first, "SIGKILL");
      send(pid, "SIGCONT");
    } else if (IS_WINDOWS) {
      // Only `taskkill` finds its children, but it may be missing or fail.
      spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { stdio: "ignore", windowsHide: true });
      this.#child.kill();
    } else {
      this.#signal("SIGKILL");
    }
  }

  /** @param {NodeJS.Signals} signal For its whole group. */
  #signal(signal) {
    if (this.pid && !this.#hasExited && !IS_WINDOWS) send(-this.pid, signal);
  }
}
