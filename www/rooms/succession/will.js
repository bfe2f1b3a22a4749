// The host's will: the whole room with its cards, sealed, and kept by the guests. Its key is split
// among them, so that only enough of them together can open it.

import { base64UrlOf, bytesOfBase64Url } from "../../common/base64.js";
import { combine, randomBytes, split, utf8ToBytes } from "../../vendor/relay.js";
import * as v from "../../vendor/valibot.js";
import { cipherOf } from "../relay/noise.js";
import { hasKey } from "../relay/seals.js";
import { COUNT } from "../wire/messages.js";

/** @import { Seals } from "../relay/seals.js" */

const KEY_BYTES = 32;
const NO_CONTEXT = new Uint8Array();

export const ID = v.pipe(v.string(), v.check(hasKey));
/** Bytes in base64url. No number of bytes leaves a single letter over. */
export const BYTES = v.pipe(
  v.string(),
  v.check((text) => !/[^\w-]/.test(text) && text.length % 4 !== 1),
);

/** Names one will. Each new host has a later term, and each will and each move is a further step. */
export const EDITION = v.object({ author: ID, term: COUNT, step: COUNT });

export const WILL = v.object({
  ...EDITION.entries,
  /** To whom the host is handing over. */
  heir: v.optional(ID),
  /** The voters. While they change, the old ones and the new ones must both agree. */
  councils: v.array(v.array(ID)),
  threshold: COUNT,
  /** By id, and each sealed for its owner. Only the author and an heir have the whole key. */
  shares: v.record(ID, BYTES),
  keys: v.record(ID, BYTES),
  text: BYTES,
  /** What has been played since, sealed with the same key. */
  moves: v.array(BYTES),
});

/** @typedef {v.InferOutput<typeof WILL>} Will */
/** @typedef {v.InferOutput<typeof EDITION>} Edition */
/** @typedef {"share" | "key"} Kind */
/** @typedef {{ term: number, step: number }} Stamp How far a will has got. */

/** @type {(will: Will | undefined) => Stamp} */
export const stampOf = (will) =>
  will ? { term: will.term, step: will.step + will.moves.length } : { term: 0, step: 0 };

/** @type {(one: Stamp, other: Stamp) => number} Above 0 if the first is the later one. */
export const compareStamps = (one, other) => one.term - other.term || one.step - other.step;

/** @param {Will} will All who are sent it. */
export const readersOf = ({ councils, shares, keys }) => [
  ...new Set([...councils.flat(), ...Object.keys(shares), ...Object.keys(keys)]),
];

/**
 * So a voter cannot be tricked into opening an old share, or a whole key, for another.
 * @type {(kind: Kind, edition: Edition) => string}
 */
const purposeOf = (kind, { term, step }) => `${kind} ${term} ${step}`;

/** @type {(key: Uint8Array, count: number, text: string) => string} */
export const sealText = (key, count, text) =>
  base64UrlOf(cipherOf(key, count, NO_CONTEXT).encrypt(utf8ToBytes(text)));

/**
 * @param {Omit<Will, "shares" | "keys" | "text" | "moves"> & { keepers: string[] }} terms
 * @param {string} text
 * @param {Seals} seals The author's.
 */
export async function writeWill({ keepers, ...terms }, text, seals) {
  const key = randomBytes(KEY_BYTES);
  const parts = keepers.length > 0 ? await split(key, keepers.length, terms.threshold) : [];
  /** @type {(kind: Kind, ids: string[], secretOf: (index: number) => Uint8Array) => Record<string, string>} */
  const sealedFor = (kind, ids, secretOf) =>
    Object.fromEntries(
      ids.map((id, index) => [
        id,
        base64UrlOf(seals.seal(id, purposeOf(kind, terms), secretOf(index))),
      ]),
    );
  /** @type {Will} */
  const will = {
    ...terms,
    shares: sealedFor("share", keepers, (index) => parts[index] ?? new Uint8Array()),
    keys: sealedFor("key", terms.heir ? [terms.author, terms.heir] : [terms.author], () => key),
    text: sealText(key, 0, text),
    moves: [],
  };
  return { will, key };
}

/**
 * This device's share or key, if that was sealed for it in this edition.
 * @param {Edition} edition
 * @param {string | undefined} sealed
 * @param {Seals} seals
 * @param {Kind} kind
 */
export function unseal(edition, sealed, seals, kind) {
  return seals.open(edition.author, purposeOf(kind, edition), bytesOfBase64Url(sealed ?? ""));
}

/**
 * Its text, and then its moves. Rejects if the shares are too few, or one of them is false.
 * @param {Will} will
 * @param {Uint8Array[]} shares
 * @param {Seals} seals
 */
export async function openWill(will, shares, seals) {
  const key = unseal(will, will.keys[seals.id], seals, "key") ?? (await combine(shares));
  return [will.text, ...will.moves].map((sealed, count) =>
    new TextDecoder().decode(cipherOf(key, count, NO_CONTEXT).decrypt(bytesOfBase64Url(sealed))),
  );
}
