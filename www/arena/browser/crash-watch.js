// In a browser all bots share one process, and a bot that takes all memory ends it. This finds out
// which one that was. Where there is doubt, the suspects run one at a time until it happens again.

import { deferred } from "../../common/waiting.js";
import { deadline } from "../core/deadline.js";
import { Fault } from "../core/fault.js";
import { pythonStartOf } from "../core/hand-ins/folder.js";
import { isPythonSource } from "../core/hand-ins/languages.js";
import { hashOf } from "../core/random.js";

/** @import { Entrant } from "../core/plan.js" */

/** @typedef {{ code: string, name: string }} Occupant A bot is known by the hash of its code. */

/**
 * What was going on when the process ended.
 * @typedef {object} Scene
 * @property {Occupant[]} present All that had a worker.
 * @property {Occupant[]} busy Suspects at work, and bots that were taking unusually long.
 * @property {string[]} suspects
 */

/** Filling the memory takes longer than this, and a quick move leaves no trace. */
const QUICK_MILLIS = 30;
/** Chromium lets a worker run on for two seconds after it has been killed. */
const DYING_MILLIS = 3000;
/** A suspect that has run alone for so long, without a crash, is none from its next game on. */
const PROBATION_MILLIS = 30_000;

/** @param {Entrant} entrant */
export function codeOf(entrant) {
  const code = isPythonSource(entrant) ? pythonStartOf(entrant) : entrant.source;
  return hashOf(JSON.stringify(code)).toString(36);
}

/** Sends `scene` when that has changed, `verdict` when `blamed` or `refused` has, and `pardon`. */
export class CrashWatch extends EventTarget {
  /**
   * The codes that have crashed the process.
   * @type {Set<string>}
   */
  blamed = new Set();
  /**
   * The names of those that were blamed or turned away since the page was opened, by code.
   * @type {Map<string, string>}
   */
  refused = new Map();
  /**
   * By code, how long each has run alone.
   * @type {Map<string, number>}
   */
  #suspects = new Map();
  /**
   * By code, the longest call that has done no harm.
   * @type {Map<string, number>}
   */
  #longest = new Map();
  /** @type {Set<Occupant>} */
  #seated = new Set();
  /** @type {Set<{ occupant: Occupant, isBusy: boolean, ended: Promise<void>, end(): void }>} */
  #calls = new Set();
  /**
   * The end of a suspect's call.
   * @type {Promise<void> | undefined}
   */
  #alone;

  /** @returns {Scene} */
  get scene() {
    const calls = [...this.#calls];
    return {
      present: [...new Set([...this.#seated, ...calls.map(({ occupant }) => occupant)])],
      busy: calls.filter(({ isBusy }) => isBusy).map(({ occupant }) => occupant),
      suspects: [...this.#suspects.keys()],
    };
  }

  /**
   * @param {Entrant} entrant
   * @returns {import("../core/types.js").WatchedSeat}
   */
  seat(entrant) {
    const occupant = { code: codeOf(entrant), name: entrant.name };
    this.#seated.add(occupant);
    this.#tell("scene");
    return {
      begin: (isNewGame) => this.#begin(occupant, isNewGame),
      leave: () => this.#seated.delete(occupant) && this.#tell("scene"),
    };
  }

  /** @type {(occupant: Occupant, isNewGame: boolean) => Promise<(hasAnswered: boolean) => void>} */
  async #begin(occupant, isNewGame) {
    const { code } = occupant;
    while (this.#alone) await this.#alone;
    if (this.blamed.has(code)) {
      this.#blame(occupant);
      throw Fault.diagnosed("exception", "crashed_page");
    }
    if (isNewGame && Number(this.#suspects.get(code)) > PROBATION_MILLIS)
      this.#suspects.delete(code);

    const isSuspect = this.#suspects.has(code);
    const { promise: ended, resolve } = deferred();
    if (isSuspect) {
      this.#alone = ended;
      await Promise.all([...this.#calls].map((other) => other.ended));
    }
    const start = performance.now();
    const longest = this.#longest.get(code) ?? 0;
    const markBusy = () => {
      call.isBusy = true;
      this.#tell("scene");
    };
    const cancel = deadline(Math.max(QUICK_MILLIS, 2 * longest), markBusy);
    const end = () => {
      if (!this.#calls.delete(call)) return;
      cancel();
      if (isSuspect) this.#alone = undefined;
      resolve();
      if (call.isBusy || !this.#seated.has(occupant)) this.#tell("scene");
    };
    const survive = () => {
      if (this.#calls.has(call)) this.#noteHarmless(code, performance.now() - start);
      end();
    };
    const call = { occupant, isBusy: false, ended, end };
    this.#calls.add(call);
    if (isSuspect) markBusy();
    return (hasAnswered) => (hasAnswered ? survive() : deadline(DYING_MILLIS, survive));
  }

  /** @type {(code: string, millis: number) => void} */
  #noteHarmless(code, millis) {
    this.#longest.set(code, Math.max(millis, this.#longest.get(code) ?? 0));
    const alone = this.#suspects.get(code);
    if (alone !== undefined) this.#suspects.set(code, alone + millis);
  }

  /** The frames' process has ended, and the page lives. A second try is cheap, so it takes proof. */
  crashed() {
    this.judge(this.scene, false);
    for (const call of [...this.#calls]) call.end();
  }

  /**
   * @param {Scene} scene
   * @param {boolean} mayInfer Whether it is enough that just one bot was taking unusually long.
   */
  judge({ present, busy, suspects }, mayInfer) {
    const [first] = busy;
    const isOnlyOne = first && busy.every(({ code }) => code === first.code);
    if (isOnlyOne && (mayInfer || suspects.includes(first.code))) {
      this.#suspects.clear();
      this.#blame(first);
    } else {
      for (const code of [...suspects, ...present.map((each) => each.code)])
        this.#suspects.set(code, 0);
    }
    this.#tell("scene");
  }

  /** @param {Occupant} occupant */
  #blame({ code, name }) {
    if (this.refused.has(code)) return;
    this.blamed.add(code);
    this.refused.set(code, name);
    this.#tell("verdict");
  }

  /** @param {string} code If it is blamed, it gets another try, as a suspect. */
  pardon(code) {
    if (!this.blamed.delete(code)) return;
    this.refused.delete(code);
    this.#suspects.set(code, 0);
    this.#tell("verdict");
    this.#tell("pardon");
  }

  /** @param {"scene" | "verdict" | "pardon"} type */
  #tell(type) {
    this.dispatchEvent(new Event(type));
  }
}
