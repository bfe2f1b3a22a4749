// A guest's end: it shakes hands with the host, and again whenever the host may have started anew.

import { concatBytes, equalBytes, randomBytes } from "../../vendor/relay.js";
import { initiate } from "./noise.js";
import {
  FATE,
  ID_BYTES,
  packetOf,
  partsOf,
  readWelcome,
  Session,
  TYPE,
  termsOf,
} from "./packets.js";
import { Relays } from "./relays.js";
import { Stream } from "./stream.js";

/** A host that owes an answer for so long may have lost the session. */
const HELLO_TICKS = 4;
/** A host who comes back knocks, so after this long there is no hurry. */
const EAGER_TICKS = 30;
/** Anybody can knock. */
const MOST_HELLOS_A_TICK = 3;

export class Caller {
  #box = randomBytes(ID_BYTES);
  /** @type {ReturnType<typeof initiate> | undefined} */
  #handshake;
  #hellos = 0;
  #term;
  #pair;
  #terms;
  #relays;

  /**
   * @param {import("./keys.js").KeyPair} pair
   * @param {import("./keys.js").Room} room
   * @param {string[]} addresses
   * @param {number} [term] A door of an earlier term is passed by: its host has been replaced.
   */
  constructor(pair, room, addresses, term = 0) {
    this.#term = term;
    this.#pair = pair;
    this.#terms = termsOf(room);
    const { topics } = this.#terms;
    this.stream = new Stream({
      publish: (packet) => this.#relays.publish(topics.door, packet),
      isOnline: () => this.#relays.isOnline,
      onclose: () => this.#relays.close(),
    });
    this.#relays = new Relays(addresses, [topics.all, topics.guest(this.#box)], {
      packet: (packet) => this.#receive(packet),
      connected: () => this.#hello(),
      status: () => this.stream.dispatchEvent(new Event("status")),
      tick: () => this.#tick(),
    });
    this.ready = this.#relays.ready;
  }

  #tick() {
    const { stream } = this;
    this.#hellos = 0;
    stream.tick();
    const isResting = stream.quietTicks > EAGER_TICKS && stream.quietTicks % HELLO_TICKS > 0;
    if (!isResting && (!stream.session || stream.overdueTicks >= HELLO_TICKS)) this.#hello();
  }

  #hello() {
    if (!this.#relays.isOnline || this.#hellos >= MOST_HELLOS_A_TICK) return;
    this.#hellos += 1;
    this.stream.ask();
    const payload = concatBytes(this.#box, this.stream.session?.id ?? new Uint8Array(ID_BYTES));
    this.#handshake ??= initiate(this.#terms.handshake, this.#pair, payload);
    const { message } = this.#handshake;
    const packet = packetOf(TYPE.hello, message.subarray(0, ID_BYTES), message);
    this.#relays.publish(this.#terms.topics.door, this.#terms.marked(packet));
  }

  /** @param {Uint8Array} packet */
  #receive(packet) {
    const { type, session, body } = partsOf(packet);
    if (type === TYPE.knock) this.#hello();
    if (type === TYPE.welcome) this.#welcomed(session, body);
    const frame = type === TYPE.sealed && this.stream.session?.open(packet);
    if (!frame) return;
    this.#handshake = undefined;
    this.stream.receive(frame);
  }

  /**
   * @param {Uint8Array} id
   * @param {Uint8Array} answer
   */
  #welcomed(id, answer) {
    const handshake = this.#handshake;
    const { stream } = this;
    if (!handshake || !equalBytes(id, handshake.message.subarray(0, ID_BYTES))) return;
    try {
      const { payload, keys } = handshake.finish(answer);
      const { fate, term } = readWelcome(payload);
      if (term < this.#term) return;
      this.#term = term;
      this.#handshake = undefined;
      if (fate === FATE.ended) stream.end();
      if (fate === FATE.unknown) stream.begin(new Session(id, keys));
    } catch {
      return;
    }
    stream.ask();
  }
}
