// What plainly speaks for or against a move.

import { cardInWords, partsOf } from "../kit.js";

/** It is worth saying that a move holds up a player with so few cards. */
const SHORT_HAND = 3;

/** @type {NonNullable<import("../types.js").BuiltInKind<"uno">["reasonFor"]>} */
export function reasonFor({ move, better, legal, before, after, news }, { t, texts, names }) {
  const { card, choice = "", isCard } = partsOf(move);
  const { hand, hand_sizes } = before.view;
  const fitting = legal.map(partsOf).filter((parts) => parts.isCard);
  const isWild = (/** @type {string} */ name) => name.startsWith("wild");
  const namesColor = isWild(card) || card === "color";
  const held = (hand ?? []).filter((each) => each.startsWith(`${choice}-`)).length;

  if (better) {
    const isForgotten = news.some(
      (event) => event.type === "draw" && event.cause === "missed_call",
    );
    if (isForgotten) return { key: "why.no_call" };
    const instead = partsOf(better);
    if (instead.isCard && (move === "draw" || move === "pass"))
      return { key: "why.fits", facts: { card: cardInWords(instead.card, texts) } };
    if (namesColor && held === 0)
      return { key: "why.color_lacked", facts: { color: cardInWords(choice, texts) } };
    return undefined;
  }
  if (isCard && hand?.length === 1) return { key: "why.last_card" };
  const skip = news.find((event) => event.type === "skip" || event.type === "draw");
  const victim = after.view.penalty ? after.to_move : skip && "seat" in skip ? skip.seat : null;
  const count = hand_sizes[victim ?? -1] ?? Infinity;
  if (isCard && victim !== null && victim !== before.seat && count <= SHORT_HAND)
    return { key: "why.holds_up", facts: { name: names[victim], cards: t("cards", { count }) } };
  if (!isWild(card) && fitting.some((parts) => isWild(parts.card))) return { key: "why.wild_kept" };
  if (namesColor && held > 1) return { key: "why.color_held", facts: { count: held } };
  return undefined;
}
