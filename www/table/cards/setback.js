import { partnerOf } from "../../engine/table.js";
import { SHORT_HAND } from "./words.js";

/** @import { CardState, Deck, TableEvent } from "./types.js" */

/** More would bury the story. */
const MOST_SENTENCES = 2;

/**
 * What went against a seat between two of its decisions, for the story of its round.
 * @param {{ before: CardState, news: TableEvent[], after: CardState }} stretch
 * @param {import("../voice.js").Voice} voice
 * @param {Deck} deck
 */
export function setbackIn({ news, before, after }, { t, about }, deck) {
  const seat = before.seat ?? 0;
  const cards = (/** @type {number} */ count) => ({ cards: t("cards", { count }) });
  const draws = news.filter((event) => event.type === "draw").filter((draw) => draw.seat === seat);
  // The cards for a forgotten call are a mistake's, and no bad luck.
  const taken = draws.reduce(
    (sum, { cause, count }) => sum + (cause === "missed_call" ? 0 : count),
    0,
  );
  const owed = after.to_move === seat ? deck.owed(after) : 0;
  const gains = after.view.hand_sizes.map((size, each) => {
    const isOpponent = each !== seat && each !== partnerOf(before, seat);
    const hasGained = size <= SHORT_HAND && size < Number(before.view.hand_sizes[each]);
    return isOpponent && hasGained && about(each, size ? "turn.short" : "turn.out", cards(size));
  });
  const sentences = [
    news.some(({ type }) => type === "exchange") && t("turn.swapped"),
    owed > 0 && about(seat, "turn.owed", cards(owed)),
    taken > 0 && about(seat, "turn.drew", cards(taken)),
    ...gains,
  ];
  return sentences.filter(Boolean).slice(0, MOST_SENTENCES).join(" ");
}
