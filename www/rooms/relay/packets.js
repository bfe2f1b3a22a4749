// What a relay carries. A packet is one byte for its type, eight for its session, and a body.

import {
  bytesToHex,
  concatBytes,
  equalBytes,
  hmac,
  sha256,
  utf8ToBytes,
} from "../../vendor/relay.js";
import { derived } from "./keys.js";
import { cipherOf } from "./noise.js";

/** @import { Room } from "./keys.js" */

/** A guest's handshake, the host's answer, all that follows it, and the host's "I am back". */
export const TYPE = { hello: 1, welcome: 2, sealed: 3, knock: 4 };
/** What a welcome says of the session that the guest has had so far. */
export const FATE = { unknown: 0, alive: 1, ended: 2 };
export const ID_BYTES = 8;
export const LARGEST_PACKET = 65_535;
const HEAD = 1 + ID_BYTES;
const COUNT_BYTES = 8;
const MARK_BYTES = 16;

/** @type {(type: number, session: Uint8Array, ...body: Uint8Array[]) => Uint8Array} */
export const packetOf = (type, session, ...body) =>
  concatBytes(Uint8Array.of(type), session, ...body);

/** @param {Uint8Array} packet */
export function partsOf(packet) {
  const session = packet.subarray(1, HEAD);
  return { type: packet[0], session, name: bytesToHex(session), body: packet.subarray(HEAD) };
}

/** @type {(fate: number, term: number) => Uint8Array} */
export const welcomeOf = (fate, term) => concatBytes(Uint8Array.of(fate), utf8ToBytes(`${term}`));

/** @param {Uint8Array} payload */
export const readWelcome = (payload) => ({
  fate: payload[0],
  term: Number(new TextDecoder().decode(payload.subarray(1))),
});

/**
 * All that both ends make of an invitation.
 * @param {Room} room
 */
export function termsOf({ host, password }) {
  const base = `spieltisch/1/${bytesToHex(derived(password, "topic", 16))}`;
  const markKey = derived(password, "mark");
  const markOf = (/** @type {Uint8Array} */ bytes) =>
    hmac(sha256, markKey, bytes).subarray(0, MARK_BYTES);
  return {
    handshake: {
      prologue: utf8ToBytes("spieltisch relay 1"),
      shared: derived(password, "shared"),
      host,
    },
    topics: {
      door: `${base}/door`,
      all: `${base}/all`,
      guest: (/** @type {Uint8Array} */ box) => `${base}/${bytesToHex(box)}`,
    },
    // A handshake costs milliseconds, so a stranger's is told by this cheaper mark.
    marked: (/** @type {Uint8Array} */ bytes) => concatBytes(bytes, markOf(bytes)),
    unmarked(/** @type {Uint8Array} */ bytes) {
      const rest = bytes.subarray(0, -MARK_BYTES);
      return equalBytes(markOf(rest), bytes.subarray(-MARK_BYTES)) ? rest : undefined;
    },
  };
}

/** Seals and opens the packets after one handshake. */
export class Session {
  #sent = 0;
  #latest = -1;
  #keys;

  /**
   * @param {Uint8Array} id
   * @param {import("./noise.js").SessionKeys} keys
   */
  constructor(id, keys) {
    this.id = Uint8Array.from(id);
    this.#keys = keys;
  }

  /** @param {Uint8Array} plain */
  seal(plain) {
    const count = this.#sent;
    this.#sent += 1;
    const number = new Uint8Array(COUNT_BYTES);
    new DataView(number.buffer).setBigUint64(0, BigInt(count));
    const head = packetOf(TYPE.sealed, this.id, number);
    return concatBytes(head, cipherOf(this.#keys.sending, count, head).encrypt(plain));
  }

  /**
   * Gives nothing for a packet that is damaged, foreign, repeated or overtaken.
   * @param {Uint8Array} packet
   */
  open(packet) {
    try {
      const head = packet.slice(0, HEAD + COUNT_BYTES);
      const count = Number(new DataView(head.buffer).getBigUint64(HEAD));
      if (count <= this.#latest) return undefined;
      const cipher = cipherOf(this.#keys.receiving, count, head);
      const plain = cipher.decrypt(packet.subarray(head.length));
      this.#latest = count;
      return plain;
    } catch {
      return undefined;
    }
  }
}
