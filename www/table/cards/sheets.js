// Cards laid out to be read: after a round, in a replay, and as a picture of their game.

import { dataTable, h, styled } from "../../common/dom.js";
import { nameTag } from "../../common/short-names.js";
import { drawCard } from "./art.js";
import { portrait } from "./faces.js";
import { cardInWords, describe } from "./words.js";

/** @import { Voice } from "../voice.js" */
/** @import { CardState, Deck, TableEvent } from "./types.js" */

/**
 * @param {string[]} cards
 * @param {Voice} voice
 * @param {Deck["face"]} face
 */
export function laidOut(cards, { texts }, face) {
  const label = cards.map((card) => cardInWords(card, texts)).join(", ");
  const attributes = { class: "laid-out", role: "img", "aria-label": label };
  const faces = cards.map((card) => drawCard(card, texts, face));
  return cards.length > 0 ? styled(h("span", attributes, ...faces), { count: cards.length }) : "–";
}

/**
 * A game's picture: three or four cards in a fan.
 * @param {string[]} cards
 * @param {Voice["texts"]} texts
 * @param {Deck["face"]} face
 * @param {Node | string} [sign] It lies over them.
 */
export function cardFan(cards, texts, face, sign) {
  return h("div", { class: "fan" }, ...cards.map((card) => drawCard(card, texts, face)), sign);
}

/**
 * A table with a row for each of `rows`, which begins with that seat's player.
 * @param {string | undefined} headline
 * @param {string[]} columns Those after the player's, by the texts `sheet.<name>`.
 * @param {[seat: number, ...cells: (Node | string)[]][]} rows
 * @param {Voice} voice
 */
export function sheet(headline, columns, rows, voice) {
  const heads = ["player", ...columns].map((column) => voice.t(`sheet.${column}`));
  const body = rows.map(([seat, ...cells]) => [player(seat, voice), ...cells]);
  const table = dataTable(voice.t("sheet"), heads, body);
  return h("div", { class: "sheet" }, h("p", { class: "headline" }, headline), table);
}

/**
 * @param {number} seat
 * @param {Voice} voice
 */
const player = (seat, voice) =>
  h("span", { class: "scorer" }, portrait(seat, voice), nameTag(seat, voice));

/**
 * @param {TableEvent} event
 * @param {Voice} voice
 * @param {Deck} deck
 */
export function handsLeft(event, voice, { face }) {
  const all = event.type === "round_end" ? [...event.hands.entries()] : [];
  const hands = all.filter(([, hand]) => hand.length > 0);
  hands.sort(([, a], [, b]) => a.length - b.length);
  return sheet(
    describe(event, voice),
    ["hand"],
    hands.map(([seat, hand]) => [seat, laidOut(hand, voice, face)]),
    voice,
  );
}

/**
 * @param {CardState[]} states
 * @param {Voice} voice
 * @param {Deck} deck
 */
export function reveal(states, voice, { face }) {
  const { t } = voice;
  const rows = states.map(({ view }, seat) => [
    player(seat, voice),
    laidOut(view.hand ?? [], voice, face),
  ]);
  const top = states.slice(0, 1).map(({ view }) => view.top);
  const body = [...rows, [t("sheet.top"), laidOut(top, voice, face)]];
  return h(
    "div",
    { class: "sheet" },
    dataTable(t("secrets"), [t("sheet.player"), t("sheet.cards")], body),
  );
}
