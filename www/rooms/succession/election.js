// The guests' side: those who have lost the host find each other by letters, and elect the one with
// the latest will. As in Raft, each votes once in a term, and never for an older will than its own.

import { base64UrlOf, bytesOfBase64Url } from "../../common/base64.js";
import * as v from "../../vendor/valibot.js";
import { COUNT } from "../wire/messages.js";
import { hasMajority } from "./council.js";
import { BYTES, compareStamps, EDITION, openWill, readersOf, stampOf, unseal } from "./will.js";

/** @import { Will } from "./will.js" */

/** Shows that somebody with the door's key has been the host in that term. */
export const REIGN = v.object({ term: COUNT, proof: v.string() });

const STATUS = v.object({
  type: v.picklist(["call", "answer"]),
  term: COUNT,
  stamp: v.object({ term: COUNT, step: COUNT }),
  isSeeking: v.boolean(),
  reign: v.optional(REIGN),
});
/** It brings the voter's own share, since the voter may lack the latest will. */
const BID = v.object({
  type: v.literal("bid"),
  term: COUNT,
  edition: EDITION,
  moves: COUNT,
  share: v.optional(BYTES),
});
const VOTE = v.object({ type: v.literal("vote"), term: COUNT, share: v.optional(BYTES) });
const LETTER = v.pipe(v.string(), v.parseJson(), v.variant("type", [STATUS, BID, VOTE]));

/** @typedef {v.InferOutput<typeof STATUS>} Status */
/** @typedef {{ term: number, vote?: string, will?: Will }} Pledge What a device must never forget. */

/**
 * @typedef {object} Elector
 * @property {() => Pledge} pledge
 * @property {(changes: Pledge) => void} keep
 * @property {() => Status["reign"]} reign The latest that this device has seen.
 * @property {(to: string, text: string) => void} send
 * @property {(from: string, status: Status) => void} onstatus
 * @property {(texts: string[]) => void} onwon It gets the opened will.
 */

/** For so long a status counts, and a bid stays open. */
const FRESH_TICKS = 3;
/** So long an heir has to stand, and a winner to open its door, before another stands. */
const PATIENT_TICKS = 8;
/** Of those with the same will, each waits so much longer than the one before. */
const TURN_TICKS = 2;
/** No evening has so many hosts. A guest could otherwise use all numbers up. */
const LONGEST_LEAP = 1000;

export class Election {
  #isSeeking = false;
  #now = 0;
  /**
   * The others who have lost the host.
   * @type {Map<string, Status & { heard: number }>}
   */
  #seekers = new Map();
  /** For how long this device could have won. */
  #ableTicks = 0;
  #waitsUntil = 0;
  /**
   * The votes for this device's bid, each with any share.
   * @type {{ term: number, will: Will, votes: Map<string, Uint8Array | undefined> } | undefined}
   */
  #bid;
  #seals;
  #elector;

  /**
   * @param {import("../relay/seals.js").Seals} seals
   * @param {Elector} elector
   */
  constructor(seals, elector) {
    this.#seals = seals;
    this.#elector = elector;
  }

  /** @param {boolean} isSeeking Whether this device has lost the host. Call it once a second. */
  tick(isSeeking) {
    this.#isSeeking = isSeeking;
    this.#now += 1;
    for (const [id, { heard }] of this.#seekers)
      if (this.#now - heard >= FRESH_TICKS) this.#seekers.delete(id);
    const { term, will } = this.#elector.pledge();
    // The winner has written a will, so its election is over, and the next need not wait.
    if (will?.term === term) this.#waitsUntil = 0;
    if (!isSeeking || this.#now >= this.#waitsUntil) this.#bid = undefined;
    if (isSeeking && will) this.call(readersOf(will));
    const isAble = isSeeking && will && this.#now >= this.#waitsUntil && this.#couldWin(will);
    this.#ableTicks = isAble ? this.#ableTicks + 1 : 0;
    if (isAble && this.#ableTicks > this.#ticksToWait(will)) this.#stand(will);
  }

  /** @param {string[]} ids They are told how this device stands, and answer in kind. */
  call(ids) {
    for (const id of ids) if (id !== this.#seals.id) this.#tell(id, "call");
  }

  /**
   * @param {string} from
   * @param {string} text
   */
  receive(from, text) {
    const { success, output: letter } = v.safeParse(LETTER, text);
    if (!success) return;
    const terms = "reign" in letter ? [letter.term, letter.reign?.term ?? 0] : [letter.term];
    if (Math.max(...terms) > this.#elector.pledge().term + LONGEST_LEAP) return;
    if (letter.type === "bid") return this.#vote(from, letter);
    if (letter.type === "vote") return this.#count(from, letter);
    if (letter.isSeeking) this.#seekers.set(from, { ...letter, heard: this.#now });
    else this.#seekers.delete(from);
    if (letter.type === "call") this.#tell(from, "answer");
    this.#elector.onstatus(from, letter);
  }

  /** @type {(to: string, letter: v.InferOutput<typeof LETTER>) => void} */
  #send(to, letter) {
    this.#elector.send(to, JSON.stringify(letter));
  }

  /** @type {(to: string, type: Status["type"]) => void} */
  #tell(to, type) {
    const { term, will } = this.#elector.pledge();
    const reign = this.#elector.reign();
    this.#send(to, { type, term, stamp: stampOf(will), isSeeking: this.#isSeeking, reign });
  }

  /** @type {(will: Will, agrees: (id: string) => boolean) => boolean} */
  #isEnough({ councils, shares, keys, threshold }, agrees) {
    const hasKey = this.#seals.id in keys || Object.keys(shares).filter(agrees).length >= threshold;
    return hasKey && councils.every((voters) => hasMajority(voters, agrees));
  }

  /** @param {Will} will No term is begun in vain, so a guest who is merely cut off disturbs nobody. */
  #couldWin(will) {
    const isLater = (/** @type {Status} */ { stamp }) => compareStamps(stamp, stampOf(will)) > 0;
    if ([...this.#seekers.values()].some(isLater)) return false;
    return this.#isEnough(will, (id) => id === this.#seals.id || this.#seekers.has(id));
  }

  /** @param {Will} will Everybody first listens for a tick, since another may have a later will. */
  #ticksToWait(will) {
    const yieldsToHeir = will.heir !== undefined && will.heir !== this.#seals.id;
    return 1 + TURN_TICKS * this.#rivalsBefore(will) + (yieldsToHeir ? PATIENT_TICKS : 0);
  }

  /** @param {Will} will */
  #rivalsBefore(will) {
    const order = [...new Set([will.heir ?? will.author, will.author, ...readersOf(will)])];
    return order.slice(0, order.indexOf(this.#seals.id)).filter((id) => {
      const rival = this.#seekers.get(id);
      return rival && compareStamps(rival.stamp, stampOf(will)) === 0;
    }).length;
  }

  /** @param {Will} will */
  #stand(will) {
    const own = this.#seals.id;
    const known = [this.#elector.pledge(), this.#elector.reign(), ...this.#seekers.values()];
    const term = 1 + Math.max(...known.map((each) => each?.term ?? 0));
    this.#elector.keep({ term, vote: own });
    this.#bid = { term, will, votes: new Map() };
    this.#waitsUntil = this.#now + FRESH_TICKS;
    const edition = { author: will.author, term: will.term, step: will.step };
    const moves = will.moves.length;
    for (const id of this.#seekers.keys())
      this.#send(id, { type: "bid", term, edition, moves, share: will.shares[id] });
    this.#count(own, { type: "vote", term, share: this.#shareOf(will, will.shares[own]) });
  }

  /** @type {(edition: import("./will.js").Edition, sealed?: string) => string | undefined} */
  #shareOf(edition, sealed) {
    const share = unseal(edition, sealed, this.#seals, "share");
    return share && base64UrlOf(share);
  }

  /** @type {(from: string, bid: v.InferOutput<typeof BID>) => void} */
  #vote(from, { term, edition, moves, share }) {
    const pledge = this.#elector.pledge();
    const isFree = term > pledge.term || (term === pledge.term && pledge.vote === from);
    const stamp = { term: edition.term, step: edition.step + moves };
    if (!this.#isSeeking || !isFree || compareStamps(stamp, stampOf(pledge.will)) < 0) return;
    // Shares of an old will must not be gathered one by one, at different times.
    const lead = pledge.will ? compareStamps(edition, pledge.will) : 1;
    if (lead < 0 || (pledge.will && lead === 0 && !readersOf(pledge.will).includes(from))) return;
    this.#elector.keep({ term, vote: from });
    this.#bid = undefined;
    this.#waitsUntil = this.#now + PATIENT_TICKS;
    this.#send(from, { type: "vote", term, share: this.#shareOf(edition, share) });
  }

  /** @type {(from: string, vote: v.InferOutput<typeof VOTE>) => Promise<void>} */
  async #count(from, { term, share }) {
    const bid = this.#bid;
    if (bid?.term !== term || !readersOf(bid.will).includes(from)) return;
    const { will, votes } = bid;
    votes.set(from, share ? bytesOfBase64Url(share) : undefined);
    if (!this.#isEnough(will, (id) => votes.has(id))) return;
    const shares = [...votes.values()].filter((each) => each !== undefined);
    const texts = await openWill(will, shares, this.#seals).catch(() => undefined);
    if (!texts || this.#bid !== bid || this.#elector.pledge().term !== term) return;
    this.#bid = undefined;
    this.#isSeeking = false;
    this.#elector.onwon(texts);
  }
}
