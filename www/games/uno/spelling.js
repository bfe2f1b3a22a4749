/**
 * The parts of a move such as `wild:blue!`. For `draw` and its like, `card` is that word.
 * @param {string} move
 */
export function partsOf(move) {
  const [card = "", choice] = move.replace("!", "").split(":");
  return { card, choice, calls: move.endsWith("!"), isCard: /^wild|-/.test(card) };
}
