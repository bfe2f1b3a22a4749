// Users' text, made fit for a record's tags.

export const LONGEST_GUEST_NAME = 40;

export const LONGEST_NAME = 100;
/** Leaves room for the number that tells equal names apart. */
export const LONGEST_WISH = 90;

/**
 * The start of `text`, with a space for each control character or half of a surrogate pair.
 * @param {string} text
 * @param {number} [longest]
 */
export function oneLine(text, longest = LONGEST_NAME) {
  return text
    .slice(0, longest)
    .replace(/[\p{Cc}\p{Cs}\u2028\u2029]+/gu, " ")
    .trim();
}

/**
 * `wish`, with a number after it if that name is taken.
 * @param {string} wish
 * @param {{ name: string }[]} others
 */
export function freeName(wish, others) {
  const base = oneLine(wish.normalize(), LONGEST_WISH) || "Bot";
  const taken = new Set(others.map((other) => other.name));
  let name = base;
  for (let number = 2; taken.has(name); number++) name = `${base} (${number})`;
  return name;
}
