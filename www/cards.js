// The entry point `spieltisch/cards`: a card for a page with a table of its own.

import { h } from "./common/dom.js";
import { cardFace as mauMauFace } from "./games/mau-mau/cards.js";
import { cardFace as unoFace } from "./games/uno/cards.js";
import { cardBack } from "./table/cards/art.js";

/** @import { Card, SuitCard } from "./engine/types.js" */

/** @type {[names: RegExp, face: (card: string) => SVGElement][]} */
const DECKS = [
  [/^((red|yellow|green|blue)-(\d|skip|reverse|draw2)|wild(-draw4)?)$/, unoFace],
  [/^(clubs|spades|hearts|diamonds)-([789]|10|jack|queen|king|ace)$/, mauMauFace],
  [/^back$/, cardBack],
];

/**
 * A picture of a card, which needs neither the engine nor a stylesheet. It is 60 px wide, or as
 * `--spieltisch-card-width` says.
 * @param {Card | SuitCard | "back"} card
 * @param {string} [label] For screen readers. By default, the card's name in English.
 * @returns {HTMLElement}
 */
export function cardElement(card, label) {
  const [, face] = DECKS.find(([names]) => typeof card === "string" && names.test(card)) ?? [];
  if (!face) {
    const message = "cardElement takes a card such as red-7, wild-draw4 or hearts-king, or back.";
    const coded = { code: "bad_argument", reason: "not_a_card", facts: {} };
    throw Object.assign(new Error(message), coded);
  }
  const picture = face(card);
  // The host may have a class of that name.
  picture.removeAttribute("class");
  picture.style.cssText =
    "display:block;width:100%;border-radius:13%/9%;box-shadow:0 1px 4px #0006";
  const words = label ?? card.replace("-", " ").replace("draw", "+");
  const element = h("span", { role: "img", "aria-label": words, "data-card": card }, picture);
  element.style.cssText =
    "display:inline-block;width:var(--spieltisch-card-width,60px);vertical-align:top;forced-color-adjust:none";
  return element;
}
