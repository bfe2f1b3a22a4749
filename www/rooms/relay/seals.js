// Seals that only one other person in a room can open, and that prove who has made them.

import { base64UrlOf, bytesOfBase64Url } from "../../common/base64.js";
import {
  chacha20poly1305,
  concatBytes,
  randomBytes,
  utf8ToBytes,
  x25519,
} from "../../vendor/relay.js";
import { derived } from "./keys.js";

const NONCE_BYTES = 12;
const MOST_KEYS = 64;

/** @param {string} id Whether it is a public key. A guest who was paired by codes has none. */
export const hasKey = (id) => /^[\w-]{43}$/.test(id);

export class Seals {
  /**
   * By the other's id, since working one out takes milliseconds.
   * @type {Map<string, Uint8Array>}
   */
  #keys = new Map();
  #pair;

  /** @param {import("./keys.js").KeyPair} pair This device's in that room. */
  constructor(pair) {
    this.#pair = pair;
    this.id = base64UrlOf(pair.public);
  }

  /**
   * @param {string} to
   * @param {string} purpose It opens only for the same purpose.
   * @param {Uint8Array} plain
   */
  seal(to, purpose, plain) {
    const nonce = randomBytes(NONCE_BYTES);
    const context = utf8ToBytes(`${this.id} ${purpose}`);
    return concatBytes(nonce, chacha20poly1305(this.#keyWith(to), nonce, context).encrypt(plain));
  }

  /**
   * Gives nothing for what is damaged, or is not from them to this device.
   * @param {string} from
   * @param {string} purpose
   * @param {Uint8Array} sealed
   */
  open(from, purpose, sealed) {
    try {
      const nonce = sealed.subarray(0, NONCE_BYTES);
      const cipher = chacha20poly1305(
        this.#keyWith(from),
        nonce,
        utf8ToBytes(`${from} ${purpose}`),
      );
      return cipher.decrypt(sealed.subarray(NONCE_BYTES));
    } catch {
      return undefined;
    }
  }

  /** @param {string} id */
  #keyWith(id) {
    const known = this.#keys.get(id);
    if (known) return known;
    const key = derived(x25519.getSharedSecret(this.#pair.secret, bytesOfBase64Url(id)), "seal");
    if (this.#keys.size >= MOST_KEYS) this.#keys.clear();
    this.#keys.set(id, key);
    return key;
  }
}
