// Cards laid out to be read: after a challenge, after a round, and in a replay.

import { dataTable, h, pointsOf } from "../kit.js";
import { cardFace } from "./cards.js";
import { portrait } from "./faces.js";
import { cardInWords, describe } from "./words.js";

/** @import { GameEvent, State } from "../../engine/api-types.js" */
/** @import { Voice } from "../../table/voice.js" */

/**
 * @param {string[]} cards
 * @param {Voice} voice
 */
function laidOut(cards, { texts }) {
  const label = cards.map((card) => cardInWords(card, texts)).join(", ");
  const attributes = { class: "laid-out", role: "img", "aria-label": label };
  return cards.length > 0 ? h("span", attributes, ...cards.map(cardFace)) : "–";
}

/**
 * @param {number} seat
 * @param {Voice} voice
 */
const player = (seat, voice) =>
  h("span", { class: "scorer" }, portrait(seat, voice), h("span", {}, voice.names[seat]));

/**
 * The verdict for a challenger, and the score sheet after a round.
 * @param {GameEvent<"uno">} event
 * @param {Voice} voice
 */
export function notice(event, voice) {
  const { t } = voice;
  const headline = () => h("p", { class: "headline" }, describe(event, voice));
  if (event.type === "challenge" && event.hand) {
    const result = event.bluff ? "bluff.result" : "honest.result";
    return h(
      "div",
      {},
      headline(),
      laidOut(event.hand, voice),
      h("p", {}, voice.about(event.against, result)),
    );
  }
  if (event.type !== "round_end") return headline();
  const columns = ["player", "hand", "points", "total"].map((column) => t(`sheet.${column}`));
  const scoreOf = (/** @type {number} */ seat) => event.scores[seat] ?? 0;
  const held = (/** @type {number} */ seat) => event.hands[seat] ?? [];
  const ranked = [...event.hands.keys()].sort(
    (a, b) => scoreOf(b) - scoreOf(a) || held(a).length - held(b).length,
  );
  const rows = ranked.map((seat) => [
    player(seat, voice),
    laidOut(held(seat), voice),
    `${pointsOf("uno", held(seat))}`,
    `${scoreOf(seat)}`,
  ]);
  return h("div", { class: "sheet" }, headline(), dataTable(t("sheet"), columns, rows));
}

/**
 * @param {State<"uno">[]} states
 * @param {Voice} voice
 */
export function reveal(states, voice) {
  const { t } = voice;
  const rows = states.map(({ view }, seat) => [
    player(seat, voice),
    laidOut(view.hand ?? [], voice),
  ]);
  const top = [
    t("sheet.top"),
    laidOut(
      states.slice(0, 1).map(({ view }) => view.top),
      voice,
    ),
  ];
  const columns = [t("sheet.player"), t("sheet.cards")];
  return h("div", { class: "sheet" }, dataTable(t("secrets"), columns, [...rows, top]));
}
