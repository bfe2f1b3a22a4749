// Texts in order and at most once, over relays that lose and repeat packets.
//
// Each text has a number, and each frame says how many texts its sender has received. A text is
// kept until then, and is sent again if the other end reports a gap. A long one goes in pieces,
// which count like texts.

import { problem } from "../../texts/problem.js";
import { concatBytes, utf8ToBytes } from "../../vendor/relay.js";

/** @import { Session } from "./packets.js" */

/** `ASK` is answered by `SEEN` or `GAP`. `CLOSE` ends the channel, and `GONE` only the session. */
const TEXT = 0;
const SEEN = 1;
const ASK = 2;
const GAP = 3;
const CLOSE = 4;
const GONE = 5;
/** Like `TEXT`, but more of it follows. */
const PIECE = 6;
/** The kind, the frame's number, the count of received texts, and the text's length. */
const HEAD = 1 + 4 + 4 + 2;
/** Otherwise a frame's length would tell a relay which card it names. */
const PADDED_TO = 256;

/** Mosquitto 2.0 takes 200 ms over each packet of more than 4 kB, and 1 ms over a smaller one. */
const LONGEST_PIECE = 15 * PADDED_TO - HEAD;
const LONGEST_TEXT = 64_000;
const MOST_WAITING_BYTES = 16 << 20;
/** So many texts may be under way, and the other end confirms them by the quarter. */
const WINDOW = 128;
const MOST_FRAMES_A_TICK = 1000;
/** A session that carries nothing for so long is tried, so that neither end keeps a dead one. */
const IDLE_TICKS = 15;

const DECODER = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * @typedef {object} Owner
 * @property {(packet: Uint8Array) => void} publish
 * @property {() => boolean} isOnline
 * @property {(isForGood: boolean) => void} onclose
 */

/** A program sees it as a `RelayChannel`. */
export class Stream extends EventTarget {
  /** @type {Session | undefined} */
  session;
  /** Since the last frame came. */
  quietTicks = 0;
  /** @type {"open" | "closed"} */
  readyState = "open";
  /**
   * The texts that are not confirmed yet. The first has the number `#confirmed`.
   * @type {{ bytes: Uint8Array, isFirst: boolean, isLast: boolean }[]}
   */
  #outbox = [];
  /** The pieces of the text that is coming in. */
  #pieces = new Uint8Array();
  #waitingBytes = 0;
  #confirmed = 0;
  /** The number of the next text to go out, and of the first that never has. */
  #next = 0;
  #fresh = 0;
  #received = 0;
  /** What `#received` was in the last frame, and at this tick's report of a gap. */
  #told = 0;
  #gapAt = -1;
  /** From where texts have been sent again in this tick. Once is enough, whatever the other end asks. */
  #resentAt = -1;
  #frames = 0;
  /** No text goes into a session until the other end is known to have it too. */
  #isShared = false;
  /** Until somebody listens, the other end keeps its texts. */
  #isWanted = false;
  #hasRefused = false;
  #owner;

  /** @param {Owner} owner */
  constructor(owner) {
    super();
    this.#owner = owner;
  }

  get isOnline() {
    return this.readyState === "open" && this.#owner.isOnline();
  }

  /**
   * What went out in an earlier session may have arrived, and so is not sent again.
   * @param {Session} session
   */
  begin(session) {
    this.#confirm(this.#fresh);
    while (this.#outbox[0]?.isFirst === false) this.#confirm(this.#confirmed + 1);
    this.#pieces = new Uint8Array();
    this.session = session;
    this.#confirmed = 0;
    this.#next = 0;
    this.#fresh = 0;
    this.#received = 0;
    this.#told = 0;
    this.quietTicks = 0;
    this.#isShared = false;
  }

  /** @param {string} text */
  send(text) {
    if (typeof text !== "string") throw problem("not_text");
    if (this.readyState === "closed") return;
    const bytes = utf8ToBytes(text.slice(0, LONGEST_TEXT + 1));
    if (bytes.length > LONGEST_TEXT) throw problem("long_text", { max: LONGEST_TEXT });
    if (this.#waitingBytes > MOST_WAITING_BYTES)
      throw problem("backlog", { max: MOST_WAITING_BYTES >> 20 });
    for (let start = 0; start === 0 || start < bytes.length; start += LONGEST_PIECE) {
      const piece = bytes.subarray(start, start + LONGEST_PIECE);
      const isLast = start + LONGEST_PIECE >= bytes.length;
      this.#outbox.push({ bytes: piece, isFirst: start === 0, isLast });
      this.#waitingBytes += piece.length + PADDED_TO;
    }
    this.#flush();
  }

  /**
   * Takes a frame that the session has opened.
   * @param {Uint8Array} frame
   */
  receive(frame) {
    this.#frames += 1;
    if (frame.length < HEAD || this.#frames > MOST_FRAMES_A_TICK) return;
    const view = new DataView(frame.buffer, frame.byteOffset);
    const kind = frame[0];
    const number = view.getUint32(1);
    const seen = view.getUint32(5);
    this.quietTicks = 0;
    this.#isShared = true;
    if (kind === CLOSE) return this.end();
    if (kind === GONE) {
      this.session = undefined;
      return;
    }
    if (seen > this.#confirmed && seen <= this.#fresh) this.#confirm(seen);
    if (kind === GAP && this.#resentAt !== this.#confirmed) {
      this.#next = this.#confirmed;
      this.#resentAt = this.#confirmed;
    }
    if (kind === ASK) this.#post(number > this.#received && this.#isWanted ? GAP : SEEN);
    this.#flush();
    if (kind === TEXT || kind === PIECE)
      this.#take(number, frame.subarray(HEAD, HEAD + view.getUint16(9)), kind === TEXT);
  }

  /**
   * @param {number} number
   * @param {Uint8Array} bytes
   * @param {boolean} isLast
   */
  #take(number, bytes, isLast) {
    if (!this.#isWanted) {
      this.#hasRefused = true;
    } else if (number === this.#received) {
      this.#received += 1;
      if (this.#received - this.#told >= WINDOW / 4) this.#post(SEEN);
      // Only a peer that breaks the limit can lose something here.
      const whole = concatBytes(this.#pieces, bytes).subarray(0, LONGEST_TEXT);
      this.#pieces = isLast ? new Uint8Array() : whole;
      if (isLast) this.dispatchEvent(new MessageEvent("message", { data: DECODER.decode(whole) }));
    } else if (number > this.#received && this.#gapAt !== this.#received) {
      this.#gapAt = this.#received;
      this.#post(GAP);
    }
  }

  /** @type {(type: string, listener: any, options?: boolean | AddEventListenerOptions) => void} */
  addEventListener(type, listener, options) {
    super.addEventListener(type, listener, options);
    if (type !== "message") return;
    if (this.#hasRefused) this.#post(GAP);
    this.#isWanted = true;
    this.#hasRefused = false;
  }

  /** For how long this end has been asking in vain. It is not above 0 while all is well. */
  get overdueTicks() {
    const isWaiting = this.#outbox.length > 0 || !this.#isShared;
    return isWaiting ? this.quietTicks : this.quietTicks - IDLE_TICKS;
  }

  /** Call it once a second. */
  tick() {
    this.#frames = 0;
    this.#gapAt = -1;
    this.#resentAt = -1;
    this.quietTicks += 1;
    if (this.overdueTicks > 0) this.ask();
    else if (this.#received > this.#told) this.#post(SEEN);
  }

  /** Has the other end say whether it misses anything. */
  ask() {
    this.#post(ASK);
  }

  /** Closes both ends, after a last try at sending what waits. */
  close() {
    this.#flush(Infinity);
    this.#post(CLOSE);
    this.end();
  }

  /** Closes this end likewise. The other waits for a new session. */
  leave() {
    this.#flush(Infinity);
    this.#post(GONE);
    this.end(false);
  }

  /** Closes this end without a word. */
  end(isForGood = true) {
    if (this.readyState === "closed") return;
    this.readyState = "closed";
    this.session = undefined;
    this.#outbox = [];
    this.#owner.onclose(isForGood);
    this.dispatchEvent(new Event("close"));
  }

  /** @param {number} count */
  #confirm(count) {
    for (const { bytes } of this.#outbox.splice(0, count - this.#confirmed))
      this.#waitingBytes -= bytes.length + PADDED_TO;
    this.#confirmed = count;
    this.#next = Math.max(count, this.#next);
  }

  #flush(window = this.#isShared ? WINDOW : 0) {
    const end = this.#confirmed + Math.min(window, this.#outbox.length);
    while (this.session && this.#next < end && this.isOnline) {
      const { bytes, isLast } = this.#outbox[this.#next - this.#confirmed] ?? {};
      this.#post(isLast ? TEXT : PIECE, this.#next, bytes);
      this.#next += 1;
      this.#fresh = Math.max(this.#fresh, this.#next);
    }
  }

  /**
   * @param {number} kind
   * @param {number} [number]
   * @param {Uint8Array} [bytes]
   */
  #post(kind, number = this.#fresh, bytes = new Uint8Array()) {
    if (!this.session) return;
    const frame = new Uint8Array(Math.ceil((HEAD + bytes.length) / PADDED_TO) * PADDED_TO);
    const view = new DataView(frame.buffer);
    view.setUint8(0, kind);
    view.setUint32(1, number);
    view.setUint32(5, this.#received);
    view.setUint16(9, bytes.length);
    frame.set(bytes, HEAD);
    this.#told = this.#received;
    this.#owner.publish(this.session.seal(frame));
  }
}
