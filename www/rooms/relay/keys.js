// Keys, and the invitation that tells a guest whom to find and where.

import { base64UrlOf, bytesOfBase64Url } from "../../common/base64.js";
import { packed, unpacked } from "../../storage/links.js";
import { problem, problemIn } from "../../texts/problem.js";
import {
  concatBytes,
  equalBytes,
  hkdf,
  randomBytes,
  sha256,
  utf8ToBytes,
  x25519,
} from "../../vendor/relay.js";
import { checkedRelays } from "./addresses.js";

/** @typedef {{ secret: Uint8Array, public: Uint8Array }} KeyPair */

/**
 * What host and guests all know, and no relay does.
 * @typedef {object} Room
 * @property {Uint8Array} host The host's public key.
 * @property {Uint8Array} password
 */

const KEY_BYTES = 32;
const PASSWORD_BYTES = 16;
const CHECK_BYTES = 4;

/** A secret, for the caller to keep. */
export function newKey() {
  return base64UrlOf(randomBytes(KEY_BYTES));
}

/**
 * A key of its own for each purpose.
 * @param {Uint8Array} secret
 * @param {string} purpose
 * @param {number} [length]
 */
export function derived(secret, purpose, length = KEY_BYTES) {
  return hkdf(sha256, secret, undefined, utf8ToBytes(`spieltisch ${purpose}`), length);
}

/** @type {(secret?: Uint8Array) => KeyPair} */
export const pairOf = (secret = randomBytes(KEY_BYTES)) => ({
  secret,
  public: x25519.getPublicKey(secret),
});

/** @param {unknown} key */
function secretOf(key) {
  if (typeof key !== "string" || !/^[\w-]{43}$/.test(key)) throw problem("bad_key");
  return bytesOfBase64Url(key);
}

/** @param {unknown} key */
export function hostOf(key) {
  const pair = pairOf(derived(secretOf(key), "host"));
  const password = derived(secretOf(key), "password", PASSWORD_BYTES);
  return { pair, room: { host: pair.public, password } };
}

/**
 * Another pair in each room, so that two hosts cannot tell that they have the same guest.
 * @param {unknown} key
 * @param {Room} room
 */
export function guestOf(key, room) {
  return pairOf(derived(secretOf(key), `guest of ${base64UrlOf(room.host)}`));
}

/** @param {Uint8Array} bytes */
const checkOf = (bytes) => sha256(bytes).subarray(0, CHECK_BYTES);

/**
 * @param {Room} room
 * @param {string[]} relays
 * @param {string[]} [notes] Lines that a guest can read before anything is contacted.
 */
export function invitationOf({ host, password }, relays, notes = []) {
  const body = concatBytes(host, password, utf8ToBytes([relays.join(" "), ...notes].join("\n")));
  return packed(concatBytes(body, checkOf(body)));
}

/** @param {unknown} invitation */
export function readInvitation(invitation) {
  let bytes = new Uint8Array();
  try {
    if (typeof invitation === "string") bytes = unpacked(invitation);
  } catch (error) {
    if (problemIn(error).reason === "link_version") throw error;
  }
  const body = bytes.subarray(0, -CHECK_BYTES);
  if (!equalBytes(checkOf(body), bytes.subarray(-CHECK_BYTES))) throw problem("bad_invitation");
  const end = KEY_BYTES + PASSWORD_BYTES;
  const [relays = "", ...notes] = new TextDecoder().decode(body.subarray(end)).split("\n");
  return {
    room: { host: body.slice(0, KEY_BYTES), password: body.slice(KEY_BYTES, end) },
    relays: checkedRelays(relays.split(" ")),
    notes,
  };
}
