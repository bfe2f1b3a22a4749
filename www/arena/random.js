/**
 * Seeded random integers below 2⁵³ (SplitMix64). Each `stream` of a seed is a sequence of its own.
 * @param {number} seed
 * @param {number} stream
 */
export function randomStream(seed, stream) {
  let state = BigInt(seed) + (BigInt(stream) << 53n);
  return () => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let word = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    word = BigInt.asUintN(64, (word ^ (word >> 27n)) * 0x94d049bb133111ebn);
    return Number((word ^ (word >> 31n)) >> 11n);
  };
}

/** A seed that nobody can guess. */
export function secretSeed() {
  const [word = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(word >> 11n);
}
