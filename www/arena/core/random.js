import { sha256 } from "../../vendor/hash.js";

/** Each use of chance has a stream of the seed to itself. */
export const STREAMS = { deals: 0, builtIns: 1, tables: 2, late: 3, final: 4, openings: 5 };

/**
 * Seeded random integers below 2⁵³ (SplitMix64). Each `stream` of a seed is a sequence of its own.
 * @param {number} seed
 * @param {number} stream
 * @param {number} [skip] It begins after so many numbers.
 */
export function randomStream(seed, stream, skip = 0) {
  const step = 0x9e3779b97f4a7c15n;
  let state = BigInt(seed) + (BigInt(stream) << 53n) + BigInt(skip) * step;
  return () => {
    state = BigInt.asUintN(64, state + step);
    let word = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    word = BigInt.asUintN(64, (word ^ (word >> 27n)) * 0x94d049bb133111ebn);
    return Number((word ^ (word >> 31n)) >> 11n);
  };
}

/**
 * @template T
 * @param {T[]} list It is changed.
 * @param {() => number} random
 */
export function shuffle(list, random) {
  for (let place = list.length - 1; place > 0; place--) {
    const other = random() % (place + 1);
    const moved = /** @type {T} */ (list[place]);
    list[place] = /** @type {T} */ (list[other]);
    list[other] = moved;
  }
  return list;
}

/**
 * The number below 2³¹ that a bot is given for its own chance. A number of `randomStream` could be
 * traced back to the tournament's seed, and so to the cards.
 * @param {number} seed
 * @param {number} deal
 * @param {number} seat
 */
export function botSeedOf(seed, deal, seat) {
  const hash = sha256(new TextEncoder().encode(`${seed} ${deal} ${seat}`));
  return new DataView(hash.buffer).getUint32(0) >>> 1;
}

/** A seed that nobody can guess. */
export function secretSeed() {
  const [word = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(word >> 11n);
}

/**
 * A number that no bot can work out, since it does not know the others' code, and that is the same
 * whenever the same bots meet.
 * @param {import("./plan.js").Entrant[]} entrants
 */
export function saltOf(entrants) {
  // The program knows a hand-in in Python only by its files, and must deal as the page does.
  const code = entrants.map(({ source, files, language }) =>
    source === undefined || (files && language === "Python") ? JSON.stringify(files ?? "") : source,
  );
  return hashOf(code.sort().join(""));
}

/**
 * 53 bits of two FNV-1a hashes.
 * @param {string} text
 */
export function hashOf(text) {
  let low = 0x811c9dc5;
  let high = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) {
    low = Math.imul(low ^ text.charCodeAt(place), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(text.length - 1 - place), 0x01000193);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
