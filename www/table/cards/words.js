// Cards, moves and events in words.

import { partsOf } from "../../engine/table.js";

/** @import { Voice } from "../voice.js" */
/** @import { Texts } from "../../texts/index.js" */
/** @import { CardState, Deck, TableEvent } from "./types.js" */

/** It is worth saying that a player has no more cards than this. */
export const SHORT_HAND = 2;

/**
 * A card or a suit in words. Any other text stays as it is.
 * @param {string} name Such as `hearts-7`.
 * @param {Texts} texts
 */
export function cardInWords(name, texts) {
  if (texts.has(`card.${name}`)) return texts.get(`card.${name}`);
  const [suit, rank] = name.split("-");
  if (!texts.has(`card.${suit}`)) return name;
  return texts.get("card", { suit: texts.get(`card.${suit}`), rank: texts.get(`card.${rank}`) });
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
  return Object.fromEntries(["card", "top", "color", "suit"].map(worded));
}

/**
 * @param {string} move
 * @param {Voice} voice
 */
export function moveInWords(move, voice) {
  const { hasMore, isJump } = partsOf(move);
  const card = plainMoveInWords(move, voice);
  return hasMore || isJump ? voice.t(hasMore ? "with.more" : "with.jump", { card }) : card;
}

/**
 * @param {string} move
 * @param {Voice} voice
 */
function plainMoveInWords(move, { t, texts, about }) {
  const { card: name, choice, suit, isCard } = partsOf(move);
  if (!isCard) return suit ? cardInWords(suit, texts) : t(move, { cards: t("the_cards") });
  const card = cardInWords(name, texts);
  if (suit) return t("with.color", { card, color: cardInWords(suit, texts) });
  if (choice === undefined) return card;
  return about(Number(choice), "with.seat", { card });
}

/**
 * @param {TableEvent} event
 * @param {Voice} voice
 * @returns {string | undefined}
 */
export function describe(event, voice) {
  const { t, texts, about } = voice;
  switch (event.type) {
    case "move": {
      const { card, suit, calls, isCard, isJump } = partsOf(event.move);
      const move = plainMoveInWords(event.move, voice);
      if (isCard)
        return (
          about(event.seat, isJump ? "jumps" : "plays", { move }) + (calls ? ` ${t("call")}` : "")
        );
      if (suit) return about(event.seat, "names", { move });
      if (card === "pass") return about(event.seat, "passes");
      // The events that follow say it all.
      return card === "draw" || card === "accept" ? "" : undefined;
    }
    case "deal":
      return t("dealt", { ...event, card: cardInWords(event.top, texts) });
    case "draw": {
      const named = voice.isBrief && event.count > 1 ? undefined : event.cards;
      const seen = named?.map((card) => cardInWords(card, texts)).join(", ");
      const key = event.cause === "missed_call" ? "forgot" : "draws";
      return about(event.seat, key, { cards: seen || t("cards", event) });
    }
    case "reshuffle":
      return t("reshuffle");
    case "skip":
      return about(event.seat, "skipped");
    case "reverse":
      return t("reversed");
    case "exchange": {
      const seats = [...event.from.keys()].filter((seat) => event.from[seat] !== seat);
      return seats.length === 2 ? voice.aboutAll(seats, "swapped") : t("exchanged");
    }
    case "round_end":
      return event.winner === null ? t("round.blocked") : about(event.winner, "round.won");
    default:
      return undefined;
  }
}

/**
 * @param {TableEvent} event
 * @param {number} seat
 */
export function befalls(event, seat) {
  if (event.type === "draw") return event.seat === seat && event.cause !== "move";
  if (event.type === "exchange") return event.from[seat] !== seat;
  return event.type === "skip" && event.seat === seat;
}

/**
 * Who has just gone out, or what hangs over the seat to move.
 * @param {CardState} state
 * @param {Voice} voice
 * @param {number | undefined} mover The seat that moved last.
 * @param {Deck} deck
 */
export function threatIn(state, { about }, mover, deck) {
  const count = deck.owed(state);
  const number = deck.marks?.(state, mover ?? -1).place;
  if (number && mover !== undefined) return about(mover, "is_out", { number });
  return count > 0 && state.to_move !== null ? about(state.to_move, "hits", { count }) : undefined;
}
