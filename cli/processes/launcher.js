// Starts other people's programs, and sees to it that none outlives its use.

import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { reap } from "./reaper.js";

/** @typedef {import("node:child_process").ChildProcessWithoutNullStreams} Child */

const IS_WINDOWS = process.platform === "win32";
/** Of a longer line of output, the rest is dropped. */
const LONGEST_LINE = 1 << 16;
/** How much of the end of a program's standard error is kept, to explain its end. */
const KEPT_ERRORS = 8000;
/** A program that prints more is stopped. Reading it all would stall every other game. */
const MOST_PRINTED = 32 << 20;
/** Its log is cut long before this, so later lines need not be looked at. */
const MOST_LOGGED = 1 << 20;
/** How often the reaper is told what is running. Telling it of each program costs a tenth of a quick game. */
const REPORT_MILLIS = 250;

/**
 * Calls `online` with each line of a stream, and gives a way to see the unfinished one.
 * @param {import("node:stream").Readable} stream
 * @param {(line: string) => void} online
 * @param {number} [most] After so many characters, the rest is dropped.
 */
function readLines(stream, online, most = Infinity) {
  let [rest, count] = ["", 0];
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

/** A program with all that it has started. */
export class Launched {
  /** The end of its standard error. */
  errors = "";
  hasFlooded = false;
  #child;
  #isKilled = false;

  /**
   * @param {Child} child
   * @param {{ onoutput: (line: string) => void, onlog?: (line: string) => void }} listeners
   */
  constructor(child, { onoutput, onlog }) {
    this.#child = child;
    /** It has none if it could not be started. */
    this.pid = child.pid;
    this.unfinishedLine = readLines(child.stdout, onoutput);
    readLines(child.stderr, (line) => onlog?.(line), MOST_LOGGED);
    child.stderr.on("data", (text) => {
      this.errors = (this.errors + text).slice(-KEPT_ERRORS);
    });
    let printed = 0;
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", ({ length }) => {
        printed += length;
        this.hasFlooded = printed > MOST_PRINTED;
        if (this.hasFlooded) this.kill();
      });
    }
    // A program that has ended is noticed by that, not by its broken input.
    child.stdin.on("error", () => {});
    child.on("exit", () => {
      this.kill();
      // A child that has left the group may hold the output open.
      const timer = setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], 200);
      child.on("close", () => clearTimeout(timer));
    });
    /**
     * Resolves after its last output: to its exit status, its signal, or why it did not start.
     * @type {Promise<number | string | Error>}
     */
    this.ended = new Promise((resolve) => {
      child.on("error", resolve).on("close", (status, signal) => resolve(status ?? `${signal}`));
    });
  }

  /** @param {string} text */
  write(text) {
    this.#child.stdin.write(text);
  }

  endInput() {
    this.#child.stdin.end();
  }

  kill() {
    const { pid } = this;
    // Only once: later, the number may be another program's.
    if (this.#isKilled || !pid) return;
    this.#isKilled = true;
    try {
      if (IS_WINDOWS) spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
      else process.kill(-pid, "SIGKILL");
    } catch {
      // Nothing of it is left.
    }
  }
}

export class Launcher {
  /** @type {Map<number, Launched>} */
  #running = new Map();
  #reports = setInterval(() => this.#report(), REPORT_MILLIS);
  #mark = crypto.randomUUID();
  #count = 0;
  /** Python would otherwise print in the machine's own encoding, or hide a missing flush. */
  #environment = { ...process.env, PYTHONUTF8: "1", PYTHONUNBUFFERED: "" };
  #reaper = spawn(process.execPath, ["-e", `(${reap})("${this.#mark}")`], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    windowsHide: true,
  });
  #reaped = new Promise((resolve) => this.#reaper.on("close", resolve).on("error", resolve));
  /** @type {string | undefined} */
  #emptyFolder;
  #sandbox;

  /** @param {string} [sandbox] A shell command, which gets each program's command after it. */
  constructor(sandbox) {
    this.#sandbox = sandbox;
    this.#reaper.stdin.on("error", () => {});
  }

  /**
   * @param {readonly string[]} command
   * @param {object} how
   * @param {string} [how.cwd]
   * @param {"compile" | "play" | "own"} how.step Our own code needs no sandbox.
   * @param {(line: string) => void} how.onoutput
   * @param {(line: string) => void} [how.onlog]
   */
  launch(command, { cwd, step, ...listeners }) {
    const isWrapped = this.#sandbox && step !== "own";
    const wrapper = isWrapped ? ["/bin/sh", "-c", `${this.#sandbox} "$@"`, "sandbox"] : [];
    const [program = "", ...words] = [...wrapper, ...command];
    const number = ++this.#count;
    const marks = { SPIELTISCH_PROCESS: `${this.#mark}:${number}`, SPIELTISCH_STEP: step };
    const env = { ...this.#environment, ...marks };
    // In a group of its own, which can be killed as one, and which Ctrl-C does not reach.
    const child = spawn(program, words, { cwd, env, detached: !IS_WINDOWS, windowsHide: true });
    const launched = new Launched(child, listeners);
    this.#running.set(number, launched);
    launched.ended.then(() => this.#running.delete(number));
    return launched;
  }

  #report() {
    const running = [...this.#running].flatMap(([number, { pid }]) => (pid ? [[number, pid]] : []));
    this.#reaper.stdin.write(`${JSON.stringify({ latest: this.#count, running })}\n`);
  }

  /** A place for a bot that has no folder, since a sandbox shows a bot the folder that it is in. */
  emptyFolder() {
    this.#emptyFolder ??= mkdtempSync(`${tmpdir()}/spieltisch-`);
    return this.#emptyFolder;
  }

  /** Resolves once nothing that was launched is left. Whoever launched it must have ended it. */
  async close() {
    await Promise.all([...this.#running.values()].map(({ ended }) => ended));
    clearInterval(this.#reports);
    this.#report();
    this.#reaper.stdin.end();
    await this.#reaped;
    if (this.#emptyFolder) rmSync(this.#emptyFolder, { recursive: true, force: true });
  }
}
