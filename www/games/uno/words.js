// Uno's moves and events in words.

import { partsOf } from "./spelling.js";

/** @import { GameEvent } from "../../engine/api-types.js" */
/** @import { Voice } from "../../table/voice.js" */
/** @import { Texts } from "../../texts/index.js" */

/**
 * A card or a colour in words. Any other text stays as it is.
 * @param {string} name Such as `red-skip`.
 * @param {Texts} texts
 */
export function cardInWords(name, texts) {
  if (texts.has(`card.${name}`)) return texts.get(`card.${name}`);
  const [color, rank] = name.split("-");
  return texts.has(`card.${color}`)
    ? `${texts.get(`card.${color}`)} ${texts.get(`card.${rank}`)}`
    : name;
}

/**
 * @param {Record<string, unknown>} facts
 * @param {Texts} texts
 */
export function factsInWords(facts, texts) {
  const worded = (/** @type {string} */ name) => [
    `${name}_words`,
    cardInWords(`${facts[name]}`, texts),
  ];
  return Object.fromEntries(["card", "top", "color"].map(worded));
}

/**
 * @param {string} move
 * @param {Voice} voice
 */
export function moveInWords(move, { t, texts, names, you }) {
  const { card, choice, isCard } = partsOf(move);
  if (card === "color") return cardInWords(choice ?? "", texts);
  if (!isCard) return t(`${move}`, { cards: t("the_cards") });
  if (choice === undefined) return cardInWords(card, texts);
  const facts = { card: cardInWords(card, texts), color: cardInWords(choice, texts) };
  if (card.startsWith("wild")) return t("with.color", facts);
  const partner = Number(choice);
  return t("with.seat", {
    ...facts,
    name: partner === you ? t("with.you") : names[partner],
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
      if (isCard) return about(event.seat, "plays", { move }) + (calls ? ` ${t("call")}` : "");
      if (card === "color") return about(event.seat, "names", { move });
      if (card === "pass") return about(event.seat, "passes");
      // The events that follow `draw` and `accept` say it all.
      return card === "challenge" ? about(event.seat, "challenges") : "";
    }
    case "deal":
      return t("dealt", { round: event.round, card: cardInWords(event.top, texts) });
    case "draw": {
      const seen = event.cards?.map((card) => cardInWords(card, texts)).join(", ");
      const key = event.cause === "missed_call" ? "forgot" : "draws";
      return about(event.seat, key, { cards: seen || t("cards", event) });
    }
    case "reshuffle":
      return t("reshuffle");
    case "skip":
      return about(event.seat, "skipped");
    case "reverse":
      return t("reversed");
    case "exchange":
      return t("exchanged");
    case "challenge":
      return about(event.against, event.bluff ? "bluff" : "honest");
    case "round_end":
      if (event.winner === null) return t("round.blocked");
      return about(event.winner, "round.won", { points: t("points", { count: event.points }) });
    default:
      return undefined;
  }
}

/**
 * @param {GameEvent<"uno">} event
 * @param {number} seat
 */
export function befalls(event, seat) {
  if (event.type === "draw") return event.seat === seat && event.cause !== "move";
  if (event.type === "exchange") return event.from[seat] !== seat;
  if (event.type === "challenge") return event.against === seat;
  return event.type === "skip" && event.seat === seat;
}
