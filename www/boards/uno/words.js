// Uno's moves and events in words.

import { dataTable, h } from "../../common/dom.js";
import { cardFace } from "./cards.js";
import { partsOf } from "./spelling.js";

/** @import { GameEvent } from "../../engine/api-types.js" */
/** @import { Voice } from "../../table/voice.js" */

/**
 * @param {string} move
 * @param {Voice} voice
 */
export function moveInWords(move, { t, texts, names, you }) {
  const { card, choice, isCard } = partsOf(move);
  if (card === "color") return texts.card(choice ?? "");
  if (!isCard) return t(`uno.${move}`, { cards: t("uno.the_cards") });
  if (choice === undefined) return texts.card(card);
  const facts = { card: texts.card(card), color: texts.card(choice) };
  if (card.startsWith("wild")) return t("uno.with.color", facts);
  const partner = Number(choice);
  return t("uno.with.seat", {
    ...facts,
    name: partner === you ? t("uno.with.you") : names[partner],
  });
}

/**
 * @param {GameEvent<"uno">} event
 * @param {Voice} voice
 * @returns {string | undefined}
 */
export function describe(event, voice) {
  const { t, texts, about } = voice;
  switch (event.type) {
    case "move": {
      const { card, calls, isCard } = partsOf(event.move);
      const move = moveInWords(event.move, voice);
      if (isCard)
        return about(event.seat, "uno.plays", { move }) + (calls ? ` ${t("uno.call")}` : "");
      if (card === "color") return about(event.seat, "uno.names", { move });
      if (card === "pass") return about(event.seat, "uno.passes");
      // The events that follow `draw` and `accept` say it all.
      return card === "challenge" ? about(event.seat, "uno.challenges") : undefined;
    }
    case "deal":
      return t("uno.dealt", { round: event.round, card: texts.card(event.top) });
    case "draw": {
      const seen = event.cards?.map((card) => texts.card(card)).join(", ");
      const key = event.cause === "missed_call" ? "uno.forgot" : "uno.draws";
      return about(event.seat, key, { cards: seen || t("cards", event) });
    }
    case "reshuffle":
      return t("uno.reshuffle");
    case "skip":
      return about(event.seat, "uno.skipped");
    case "reverse":
      return t("uno.reversed");
    case "exchange":
      return t("uno.exchanged");
    case "challenge":
      return about(event.against, event.bluff ? "uno.bluff" : "uno.honest");
    case "round_end":
      if (event.winner === null) return t("uno.round.blocked");
      return about(event.winner, "uno.round.won", { points: t("points", { count: event.points }) });
    default:
      return undefined;
  }
}

/**
 * The verdict for a challenger, and the score sheet after a round.
 * @param {GameEvent<"uno">} event
 * @param {Voice} voice
 */
export function interlude(event, voice) {
  const { t, texts, names } = voice;
  const laidOut = (/** @type {string[]} */ cards) => {
    const label = cards.map((card) => texts.card(card)).join(", ");
    const attributes = { class: "laid-out", role: "img", "aria-label": label };
    return cards.length > 0 ? h("span", attributes, ...cards.map(cardFace)) : "–";
  };
  const headline = () => h("p", { class: "headline" }, describe(event, voice));
  if (event.type === "challenge" && event.hand) {
    const result = event.bluff ? "uno.bluff.result" : "uno.honest.result";
    return h(
      "div",
      {},
      headline(),
      laidOut(event.hand),
      h("p", {}, voice.about(event.against, result)),
    );
  }
  if (event.type !== "round_end") return undefined;
  const columns = ["player", "hand", "total"].map((column) => t(`uno.sheet.${column}`));
  const rows = event.hands.map((hand, seat) => [
    names[seat],
    laidOut(hand),
    `${event.scores[seat]}`,
  ]);
  return h("div", { class: "sheet" }, headline(), dataTable(t("uno.sheet"), columns, rows));
}
