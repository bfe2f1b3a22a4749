// Short letters between any two devices of a room, which need no host. A letter may be lost or come twice.

import { base64UrlOf, bytesOfBase64Url } from "../../common/base64.js";
import { concatBytes, utf8ToBytes } from "../../vendor/relay.js";
import { derived } from "./keys.js";
import { ID_BYTES, termsOf } from "./packets.js";
import { Relays } from "./relays.js";

const SENDER_BYTES = 32;
const MOST_LETTERS_A_TICK = 200;

export class Post {
  #letters = 0;
  #seals;
  #terms;
  #relays;

  /**
   * @param {import("./seals.js").Seals} seals
   * @param {import("./keys.js").Room} room
   * @param {string[]} addresses
   * @param {(from: string, text: string) => void} onletter
   */
  constructor(seals, room, addresses, onletter) {
    this.#seals = seals;
    this.#terms = termsOf(room);
    this.#relays = new Relays(addresses, [this.#boxOf(seals.id)], {
      packet: (packet) => {
        const letter = this.#open(packet);
        if (letter) onletter(letter.from, letter.text);
      },
      connected() {},
      status() {},
      tick: () => {
        this.#letters = 0;
      },
    });
  }

  get isOnline() {
    return this.#relays.isOnline;
  }

  /**
   * @param {string} to
   * @param {string} text
   */
  send(to, text) {
    const seals = this.#seals;
    const packet = concatBytes(
      bytesOfBase64Url(seals.id),
      seals.seal(to, "letter", utf8ToBytes(text)),
    );
    this.#relays.publish(this.#boxOf(to), this.#terms.marked(packet));
  }

  close() {
    this.#relays.close();
  }

  /** @param {string} id */
  #boxOf(id) {
    return this.#terms.topics.guest(derived(bytesOfBase64Url(id), "box", ID_BYTES));
  }

  /** @param {Uint8Array} packet */
  #open(packet) {
    const bytes = this.#terms.unmarked(packet);
    if (!bytes || this.#letters >= MOST_LETTERS_A_TICK) return undefined;
    this.#letters += 1;
    const from = base64UrlOf(bytes.subarray(0, SENDER_BYTES));
    const plain = this.#seals.open(from, "letter", bytes.subarray(SENDER_BYTES));
    return plain && { from, text: new TextDecoder().decode(plain) };
  }
}
