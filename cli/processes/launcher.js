// Starts other people's programs, and sees to it that none outlives its use.

import { mkdirSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Encloser, teachersEnvironment } from "../sandbox/index.js";
import { ATTACHED, Attached } from "./attached.js";
import { inputPipesIn } from "./input-pipe.js";
import { IS_WINDOWS, Launched } from "./launched.js";
import { Reaper } from "./reaper.js";

/**
 * @typedef {object} Launch
 * @property {string} [cwd] A bot plays in a copy of it.
 * @property {"compile" | "play" | "own"} step Our own code needs no sandbox.
 * @property {boolean} [isEntrants] Whether the command is an entrant's.
 * @property {boolean} [watchesInput] Whether `hasReadAll` will be asked.
 * @property {Record<string, string>} [env] Further variables.
 */

/** How often the sandboxes' use of memory and disk is added up. On macOS that takes two programs. */
const CHECK_MILLIS = process.platform === "darwin" ? 500 : 100;

/**
 * Python would otherwise print in the machine's own encoding, hide a missing flush, and go through
 * a set in another order each time.
 */
const PYTHON = { PYTHONUTF8: "1", PYTHONUNBUFFERED: "", PYTHONHASHSEED: "0" };

/**
 * On Windows a program that has just ended may still hold it. Node multiplies the retries at each
 * level, so with more of them a child that lives on would hold up the end for a minute.
 * @param {string} folder
 */
const remove = (folder) =>
  rm(folder, { recursive: true, force: true, maxRetries: 2 }).catch(() => {});

export class Launcher {
  /** @type {Map<Launched, Promise<unknown>>} Each with the end of its cleaning up. */
  #running = new Map();
  #checks = setInterval(() => this.#checkUsage(), CHECK_MILLIS).unref();
  /** @type {string | undefined} */
  #scratch;
  /** @type {Reaper | undefined} */
  #reaper;
  /** @type {Encloser | undefined} */
  #encloser;
  /** @type {ReturnType<typeof inputPipesIn> | undefined} */
  #pipes;
  /** @type {Set<number>} */
  #groups = new Set();

  /** @param {import("../sandbox/index.js").Confinement} confinement */
  constructor(confinement) {
    this.confinement = confinement;
  }

  /**
   * May throw a `Fault` if the program is not installed.
   * @param {readonly string[]} command
   * @param {Launch & import("./launched.js").Listeners} how
   */
  launch(command, { cwd, step, isEntrants, watchesInput, env, ...listeners }) {
    if (command === ATTACHED)
      return /** @type {Launched} */ (/** @type {unknown} */ (new Attached(listeners)));
    this.#encloser ??= new Encloser(this.confinement, this.scratchFolder("sandbox"));
    /** @type {import("../sandbox/index.js").Enclosure} */
    const enclosure =
      step === "own"
        ? { command, cwd, env: teachersEnvironment() }
        : this.#encloser.enclose({ command, cwd, step, isEntrants });
    enclosure.env = { ...enclosure.env, ...PYTHON, ...env, SPIELTISCH_STEP: step };
    const launched = new Launched(enclosure, listeners, watchesInput ? this.#pipe() : undefined);
    const { pid } = launched;
    if (pid) this.#reaper?.watch([...this.#groups.add(pid)]);
    const cleanUp = async () => {
      if (pid && this.#groups.delete(pid)) this.#reaper?.watch([...this.#groups]);
      if (enclosure.litter) await remove(enclosure.litter);
      this.#running.delete(launched);
    };
    this.#running.set(launched, launched.ended.then(cleanUp));
    return launched;
  }

  #pipe() {
    if (IS_WINDOWS || this.confinement.readsAhead) return undefined;
    this.#pipes ??= inputPipesIn(this.scratchFolder("pipes"));
    return this.#pipes.next().value;
  }

  #checkUsage() {
    for (const launched of this.#running.keys()) launched.checkUsage();
  }

  /**
   * A folder that goes when this is closed.
   * @param {"empty" | "programs" | "proof" | "sandbox" | "pipes"} name
   */
  scratchFolder(name) {
    this.#scratch ??= mkdtempSync(join(tmpdir(), "spieltisch-"));
    if (!IS_WINDOWS) this.#reaper ??= new Reaper(this.#scratch);
    mkdirSync(join(this.#scratch, name), { recursive: true });
    return join(this.#scratch, name);
  }

  /** Resolves once nothing that was launched is left. Whoever launched it must have ended it. */
  async close() {
    await Promise.all(this.#running.values());
    clearInterval(this.#checks);
    await this.#reaper?.close();
    if (this.#scratch) await remove(this.#scratch);
  }
}
