// The host's side: it keeps its will up to date with the guests, and lets nobody see a move until a
// majority of the voters holds it. So whoever takes over has every move that anybody has seen.

import { isEqual } from "../wire/catching-up.js";
import { hasMajority } from "./council.js";
import { readersOf, sealText, stampOf, writeWill } from "./will.js";

/** @import { Council } from "./council.js" */
/** @import { Stamp, Will } from "./will.js" */

/**
 * @typedef {object} Testator
 * @property {() => string} estate All that the next host needs.
 * @property {() => Council & { heir?: string }} council As it ought to be now.
 * @property {(id: string) => boolean} isHere
 * @property {(id: string, message: import("../wire/wire.js").Message) => void} send
 * @property {(will: Will) => void} keep It is stored before anybody hears of it.
 * @property {() => void} onheld
 */

/** A guest who lags behind for so long has missed something, and gets the whole will again. */
const RESEND_TICKS = 4;

export class Journal {
  /** @type {{ will: Will, key: Uint8Array } | undefined} */
  #written;
  /** Sealing takes a moment, and must keep its order. */
  #writing = Promise.resolve();
  /** The latest step, and the latest that changed the game, the voters, and that a majority holds. */
  #step;
  #gameStep = 0;
  #councilStep = 0;
  #safeStep = 0;
  /**
   * The step that each device holds.
   * @type {Map<string, number>}
   */
  #held = new Map();
  /** @type {Map<string, number>} */
  #lagTicks = new Map();
  /**
   * Those who have voted in a later term, and so hold nothing more for this host.
   * @type {Set<string>}
   */
  #defectors = new Set();
  /** @type {{ step: number, act: () => void }[]} */
  #gated = [];
  #councils;
  /** @type {(Omit<Council, "voters"> & { heir?: string }) | undefined} */
  #keeping;
  #isClosed = false;
  #seals;
  #testator;

  /**
   * @param {import("../relay/seals.js").Seals} seals
   * @param {{ term: number, will?: Will }} pledge This host's term, and the will that it goes on from.
   * @param {Testator} testator
   */
  constructor(seals, { term, will }, testator) {
    this.term = term;
    this.#seals = seals;
    this.#testator = testator;
    this.#step = stampOf(will).step;
    this.#councils = will?.councils ?? [[seals.id]];
  }

  /** The voters who are waited for, while too few are here. */
  get missing() {
    const short = this.#councils.filter((voters) => !hasMajority(voters, this.counts));
    return [...new Set(short.flat())].filter((id) => !this.counts(id));
  }

  /** Whether some of those will never agree, so that only an election helps. */
  get isOutvoted() {
    return this.missing.some((id) => this.#defectors.has(id));
  }

  get isHolding() {
    return this.#gated.length > 0;
  }

  /** Whether the guests could go on without this host. */
  get hasKeepers() {
    return Boolean(this.#keeping?.keepers.length);
  }

  /** Whether the heir has the key and the latest will, and so would win an election. */
  get isHandedOver() {
    const heir = this.#keeping?.heir ?? "";
    const isSettled = this.#councils.length === 1 && this.#safeStep === this.#step;
    return isSettled && this.#held.get(heir) === this.#step;
  }

  /** @param {() => void} act It is done once the game as it stands is safe, and after all earlier ones. */
  gate = (act) => {
    if (this.#gameStep <= this.#safeStep && !this.isHolding) act();
    else this.#gated.push({ step: this.#gameStep, act });
  };

  /**
   * Writes a new will, with a new key.
   * @param {{ changesGame?: boolean }} [how]
   */
  write({ changesGame = false } = {}) {
    const { voters, ...keeping } = this.#testator.council();
    const councils = this.#councilsToward(voters);
    this.#step += 1;
    if (changesGame) this.#gameStep = this.#step;
    if (!this.#keeping || !isEqual(councils, this.#councils)) this.#councilStep = this.#step;
    this.#councils = councils;
    this.#keeping = keeping;
    const terms = {
      ...keeping,
      author: this.#seals.id,
      term: this.term,
      step: this.#step,
      councils,
    };
    const text = this.#testator.estate();
    this.#later(async () => {
      this.#written = await writeWill(terms, text, this.#seals);
      const { will } = this.#written;
      this.#publish(will, { type: "room.will", will });
    });
  }

  /** @param {string} text A move, which is added to the will. */
  append(text) {
    this.#step += 1;
    this.#gameStep = this.#step;
    this.#later(() => {
      if (!this.#written) return;
      const { will, key } = this.#written;
      const move = sealText(key, will.moves.length + 1, text);
      will.moves.push(move);
      this.#publish(will, { type: "log", move });
    });
  }

  /** Writes a new will if the voters or the keepers ought to change. */
  review() {
    const { voters, ...keeping } = this.#testator.council();
    const isSame = isEqual(this.#councilsToward(voters), this.#councils);
    if (!isSame || !isEqual(keeping, this.#keeping)) this.write();
  }

  /** Changes the voters without the old ones' consent. Only the host in person may decide that. */
  overrule() {
    this.#councils = [this.#testator.council().voters];
    this.write();
  }

  /** @param {string} id They have just come, or have missed something. */
  brief(id) {
    this.#lagTicks.delete(id);
    this.#later(() => {
      const will = this.#written?.will;
      if (will && readersOf(will).includes(id))
        this.#testator.send(id, { type: "room.will", will });
    });
  }

  /**
   * @param {string} id
   * @param {Stamp} stamp The term is the latest that they have voted in or heard of.
   */
  hear(id, { term, step }) {
    if (!this.#written || !readersOf(this.#written.will).includes(id)) return;
    if (term > this.term) this.#defectors.add(id);
    else if (term === this.term) this.#held.set(id, step);
    this.#lagTicks.delete(id);
    const holds = (/** @type {number} */ wanted) =>
      this.#councils.every((voters) =>
        hasMajority(voters, (voter) => (this.#held.get(voter) ?? 0) >= wanted),
      );
    const safe = [...this.#held.values()].filter((each) => each <= this.#step && holds(each));
    this.#safeStep = Math.max(this.#safeStep, ...safe);
    while (this.#gated[0] && this.#gated[0].step <= this.#safeStep) this.#gated.shift()?.act();
    this.#testator.onheld();
  }

  /** Call it once a second. */
  tick() {
    for (const id of this.#written ? readersOf(this.#written.will) : []) {
      if (this.#held.get(id) === this.#step || !this.counts(id)) continue;
      const ticks = (this.#lagTicks.get(id) ?? 0) + 1;
      this.#lagTicks.set(id, ticks);
      if (ticks >= RESEND_TICKS) this.brief(id);
    }
  }

  close() {
    this.#isClosed = true;
    this.#gated = [];
  }

  /** @param {string} id Whether they are here, and hold what this host writes. */
  counts = (id) => id === this.#seals.id || (this.#testator.isHere(id) && !this.#defectors.has(id));

  /**
   * The next step on the way to these voters. For a while, the old and the new must both agree.
   * @param {string[]} voters
   */
  #councilsToward(voters) {
    const councils = this.#councils;
    if (councils.length > 1)
      return this.#keeping && this.#safeStep >= this.#councilStep ? councils.slice(1) : councils;
    const isBetter = !isEqual(voters, councils[0]) && hasMajority(voters, this.counts);
    return isBetter && this.missing.length === 0 ? [...councils, voters] : councils;
  }

  /** @param {() => unknown} act */
  #later(act) {
    this.#writing = this.#writing.then(async () => void (this.#isClosed || (await act())));
  }

  /** @type {(will: Will, message: import("../wire/wire.js").Message) => void} */
  #publish(will, message) {
    if (this.#isClosed) return;
    const own = this.#seals.id;
    this.#testator.keep(will);
    for (const id of readersOf(will)) if (id !== own) this.#testator.send(id, message);
    this.hear(own, stampOf(will));
  }
}
