// Users' text, made fit for a record's tags.

export const LONGEST_NAME = 100;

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
