// The host's own pictures of cards.

import { fill, h } from "../../common/dom.js";

/** @import { CardPictures } from "./types.js" */

/** @typedef {Node | string | undefined} Answer */

/**
 * A function that fails must not stop the game, so the card then keeps our picture.
 * @param {CardPictures | null} cards
 * @param {string} card
 * @returns {Answer}
 */
function ask(cards, card) {
  try {
    const answer = cards?.(card) || undefined;
    if (answer === undefined || answer instanceof Node) return answer;
    if (typeof answer === "string" || answer instanceof URL) return `${answer}`;
    throw new TypeError(`cards must give an address, a Node or undefined at once, for "${card}".`);
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

/**
 * One node may be given for many cards, or stand in the host's page.
 * @param {Node} node
 */
function placeable(node) {
  if (!node.parentNode && !(node instanceof DocumentFragment)) return node;
  const copy = node.cloneNode(true);
  if (copy instanceof HTMLCanvasElement && node instanceof HTMLCanvasElement)
    copy.getContext("2d")?.drawImage(node, 0, 0);
  return copy;
}

/**
 * Gives the table the pictures of the element's `cards`.
 * @param {import("./settings.js").CommonSettings} element
 * @returns {import("../../texts/index.js").PictureOf}
 */
export function picturesOf(element) {
  /** @type {Map<string, Answer>} */
  const drawn = new Map();
  /** @type {Set<string>} */
  const broken = new Set();

  // A framework gives a new function with each render, which must not build the table anew.
  element.looksAlike = (cards) =>
    [...drawn].every(([card, before]) => {
      const now = ask(cards, card);
      return now instanceof Node && before instanceof Node
        ? now.isEqualNode(before)
        : now === before;
    });

  return (card, drawOurs) => {
    const answer = ask(element.cards, card);
    drawn.set(card, answer);
    if (answer === undefined || broken.has(`${answer}`)) return undefined;
    const picture = h("span", { class: "card own", "aria-hidden": true });
    if (answer instanceof Node) return fill(picture, placeable(answer));
    const onerror = () => {
      broken.add(answer);
      fill(picture, drawOurs());
    };
    return fill(picture, h("img", { src: answer, alt: "", draggable: "false", onerror }));
  };
}
