// The host's end: it answers handshakes, and keeps a stream for each guest.

import { base64UrlOf } from "../../common/base64.js";
import { bytesToHex, equalBytes } from "../../vendor/relay.js";
import { invitationOf } from "./keys.js";
import { respond } from "./noise.js";
import { FATE, ID_BYTES, packetOf, partsOf, Session, TYPE, termsOf, welcomeOf } from "./packets.js";
import { Relays } from "./relays.js";
import { Stream } from "./stream.js";

/** @typedef {{ id: string, topic: string, session: Session, welcome: Uint8Array }} Greeted */

const MOST_GUESTS = 128;
const MOST_HANDSHAKES_A_TICK = 30;
const MOST_GREETED = 256;
/** A guest who is silent for so long is forgotten, and arrives anew when they are back. */
const FORGET_TICKS = 120;

export class RelayDoor extends EventTarget {
  /**
   * Anybody can repeat a handshake. So a guest counts only once a sealed packet has followed it.
   * @type {Map<string, Greeted>}
   */
  #greeted = new Map();
  /**
   * Both go by the session's name.
   * @type {Map<string, { id: string, stream: Stream }>}
   */
  #guests = new Map();
  /**
   * The latest sessions that were closed for good, since their guests may have missed that.
   * @type {string[]}
   */
  #ended = [];
  #handshakes = 0;
  /** Until somebody listens for guests, they get no answer. */
  #isWanted = false;
  #pair;
  #term;
  #terms;
  #relays;

  /**
   * @param {ReturnType<typeof import("./keys.js").hostOf>} host
   * @param {string[]} addresses
   * @param {number} [term] Of two doors with one key, guests keep to that of the later term.
   */
  constructor({ pair, room }, addresses, term = 0) {
    super();
    this.#term = term;
    this.invitation = invitationOf(room, addresses);
    this.#pair = pair;
    this.#terms = termsOf(room);
    this.#relays = new Relays(addresses, [this.#terms.topics.door], {
      packet: (packet) => this.#receive(packet),
      connected: () => this.#knock(),
      status: () => this.dispatchEvent(new Event("status")),
      tick: () => this.#tick(),
    });
    this.ready = this.#relays.ready;
  }

  get isOnline() {
    return this.#relays.isOnline;
  }

  /** @type {(type: string, listener: any, options?: boolean | AddEventListenerOptions) => void} */
  addEventListener(type, listener, options) {
    super.addEventListener(type, listener, options);
    if (type !== "guest" || this.#isWanted) return;
    this.#isWanted = true;
    this.#knock();
  }

  close() {
    for (const { stream } of this.#guests.values()) stream.leave();
    this.#relays.close();
  }

  #knock() {
    if (this.#isWanted) this.#relays.publish(this.#terms.topics.all, Uint8Array.of(TYPE.knock));
    for (const { stream } of this.#guests.values()) stream.ask();
  }

  #tick() {
    this.#handshakes = 0;
    if (!this.isOnline) return;
    for (const { stream } of this.#guests.values()) {
      stream.tick();
      if (stream.quietTicks > FORGET_TICKS) stream.leave();
    }
  }

  /** @param {Uint8Array} packet */
  #receive(packet) {
    const { type, name } = partsOf(packet);
    const stream = this.#guests.get(name)?.stream;
    const greeted = this.#greeted.get(name);
    if (type === TYPE.hello && !stream && this.#isWanted) {
      const answered = greeted ?? this.#greet(packet);
      if (answered) this.#relays.publish(answered.topic, answered.welcome);
    }
    const frame = type === TYPE.sealed && (stream ?? greeted)?.session?.open(packet);
    if (frame && stream) stream.receive(frame);
    else if (frame && greeted) this.#admit(name, greeted)?.receive(frame);
  }

  /**
   * The guest's payload is the box at which it listens, and the session that it has had so far.
   * The answer says whether that session still works.
   * @param {Uint8Array} packet
   */
  #greet(packet) {
    const hello = this.#terms.unmarked(packet);
    if (!hello || this.#handshakes >= MOST_HANDSHAKES_A_TICK) return undefined;
    this.#handshakes += 1;
    const { session, name, body } = partsOf(hello);
    // So no guest can take the name of another's session.
    if (!equalBytes(session, body.subarray(0, ID_BYTES))) return undefined;
    try {
      const { guest, payload, answer } = respond(this.#terms.handshake, this.#pair, body);
      const earlier = bytesToHex(payload.subarray(ID_BYTES, 2 * ID_BYTES));
      const { message, keys } = answer(welcomeOf(this.#fateOf(earlier), this.#term));
      const greeted = {
        id: base64UrlOf(guest),
        topic: this.#terms.topics.guest(payload.subarray(0, ID_BYTES)),
        session: new Session(session, keys),
        welcome: packetOf(TYPE.welcome, session, message),
      };
      const [oldest = ""] = this.#greeted.keys();
      if (this.#greeted.size >= MOST_GREETED) this.#greeted.delete(oldest);
      this.#greeted.set(name, greeted);
      return greeted;
    } catch {
      return undefined;
    }
  }

  /** @param {string} name A session's. */
  #fateOf(name) {
    if (this.#guests.has(name)) return FATE.alive;
    return this.#ended.includes(name) ? FATE.ended : FATE.unknown;
  }

  /**
   * @param {string} name
   * @param {Greeted} greeted
   */
  #admit(name, { id, topic, session }) {
    const earlier = [...this.#guests.values()].find((guest) => guest.id === id);
    if (!earlier && this.#guests.size >= MOST_GUESTS) return undefined;
    const stream = new Stream({
      publish: (packet) => this.#relays.publish(topic, packet),
      isOnline: () => this.isOnline,
      onclose: (isForGood) => {
        this.#guests.delete(name);
        if (isForGood) this.#ended = [...this.#ended.slice(-MOST_GREETED), name];
      },
    });
    stream.begin(session);
    // A late packet of a handshake that this guest has given up must not take the place of this one.
    for (const [other, greeted] of this.#greeted)
      if (greeted.id === id) this.#greeted.delete(other);
    this.#guests.set(name, { id, stream });
    this.dispatchEvent(new CustomEvent("guest", { detail: { id, channel: stream } }));
    // Only now, so that the host can still tell the earlier channel why.
    earlier?.stream.close();
    return stream.readyState === "open" ? stream : undefined;
  }
}
