// Unpacks the engine inside a bundle. LZMA makes it a fifth smaller than gzip does, but browsers
// cannot read that, and a library's decoder would cost most of the gain. This one reads only what
// `bundle.js` packs: the format's usual settings (lc = 3, lp = 0, pb = 2), and a known size.

/** The header has the settings, the size at byte 5, and ends here. */
const HEADER = 13;

/** For each context, how likely its next bit is 0, in 2048ths. Both sides learn them as they go. */
const chances = (/** @type {number} */ count) => new Uint16Array(count).fill(1024);

/** @param {string} packed One character for each byte. */
function rangeDecoder(packed) {
  let place = HEADER;
  let range = 2 ** 32 - 1;
  let code = 0;
  while (place < HEADER + 5) code = code * 256 + packed.charCodeAt(place++);

  /** @param {number} bound Where the range is divided between 0 and 1. */
  function split(bound, above = range - bound) {
    const isOne = code >= bound;
    if (isOne) code -= bound;
    range = isOne ? above : bound;
    if (range < 2 ** 24) {
      range *= 256;
      code = code * 256 + packed.charCodeAt(place++);
    }
    return Number(isOne);
  }

  /** @type {(model: Uint16Array, context: number) => number} */
  function bit(model, context) {
    const chance = model[context] ?? 0;
    const found = split((range >>> 11) * chance);
    model[context] = found ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return found;
  }

  /** @type {(model: Uint16Array, start: number, bits: number, isReversed?: boolean) => number} */
  function number(model, start, bits, isReversed) {
    let node = 1;
    let reversed = 0;
    for (let index = 0; index < bits; index++) {
      node = node * 2 + bit(model, start + node);
      reversed |= (node & 1) << index;
    }
    return isReversed ? reversed : node - (1 << bits);
  }

  return { bit, number, evenBit: () => split(range >>> 1, range >>> 1) };
}

/** @param {string} base64 */
export function unpack(base64) {
  const packed = atob(base64);
  const size = [8, 7, 6, 5].reduce((sum, place) => sum * 256 + packed.charCodeAt(place), 0);
  const bytes = new Uint8Array(size);
  const { bit, number, evenBit } = rangeDecoder(packed);
  const kinds = chances(12 * 16);
  const literals = chances(8 * 768);
  const newLengths = chances(512);
  const repeatedLengths = chances(512);
  const slots = chances(4 * 64);
  const lowBits = chances(128 + 16);
  /** The last four distances, each less one. */
  const distances = [0, 0, 0, 0];
  /** Sums up the last packets. From 7 on, the last was a copy. */
  let state = 0;
  let end = 0;

  const earlier = () => bytes[end - 1 - (distances[0] ?? 0)] ?? 0;
  const decide = (/** @type {number} */ question) => bit(kinds, state * 16 + question);

  function literal() {
    const start = ((bytes[end - 1] ?? 0) >> 5) * 768;
    // After a copy, the byte that would have come next is a good guess until a bit differs.
    const guess = earlier();
    let isAlike = state >= 7;
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const guessed = (guess >> shift) & 1;
      node = node * 2 + bit(literals, start + (isAlike ? 256 << guessed : 0) + node);
      isAlike &&= (node & 1) === guessed;
    }
    return node;
  }

  /** @param {Uint16Array} model */
  function length(model) {
    if (!bit(model, 0)) return 2 + number(model, 8 + (end & 3) * 8, 3);
    if (!bit(model, 1)) return 10 + number(model, 40 + (end & 3) * 8, 3);
    return 18 + number(model, 256, 8);
  }

  /** @param {number} count The copy's length. */
  function distance(count) {
    const slot = number(slots, Math.min(count - 2, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let found = (2 | (slot & 1)) << bits;
    if (slot < 14) return found + number(lowBits, found - slot, bits, true);
    for (let shift = bits - 1; shift >= 4; shift--) found += evenBit() << shift;
    return found + number(lowBits, 128, 4, true);
  }

  /** Reads from where the next bytes are copied, and gives how many they are. */
  function copy() {
    const followsCopy = state >= 7;
    if (!decide(4)) {
      const count = length(newLengths);
      distances.unshift(distance(count));
      distances.pop();
      state = followsCopy ? 10 : 7;
      return count;
    }
    if (decide(5)) {
      const age = decide(6) ? 2 + decide(7) : 1;
      distances.unshift(...distances.splice(age, 1));
    } else if (!decide(8 + (end & 3))) {
      state = followsCopy ? 11 : 9;
      return 1;
    }
    state = followsCopy ? 11 : 8;
    return length(repeatedLengths);
  }

  while (end < size) {
    if (decide(end & 3)) {
      for (let left = copy(); left > 0; left--, end++) bytes[end] = earlier();
    } else {
      bytes[end] = literal();
      end += 1;
      state = state < 10 ? Math.max(state - 3, 0) : state - 6;
    }
  }
  return bytes;
}
