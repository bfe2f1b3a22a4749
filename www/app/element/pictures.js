// The host's own pictures of cards.

import { fill, h } from "../../common/dom.js";

/** @import { CardPictures } from "./types.js" */

/** @typedef {Node | string | undefined} Answer */

/** Each fault would otherwise be told for every card. */
const reported = new Set();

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
    throw new TypeError(`cards must give an address, a Node or undefined, and not be async.`);
  } catch (error) {
    if (!reported.has(`${error}`)) console.error(error);
    reported.add(`${error}`);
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

/** @type {(one: Answer, other: Answer) => boolean} */
function isAlike(one, other) {
  if (!(one instanceof Node && other instanceof Node)) return one === other;
  if (one instanceof HTMLCanvasElement && other instanceof HTMLCanvasElement) {
    try {
      return one.toDataURL() === other.toDataURL();
    } catch {
      // It shows an image from another origin, and cannot be read.
    }
  }
  return one.isEqualNode(other);
}

/**
 * Our picture stays until the image has come, and for good if it fails to.
 * @param {HTMLElement} picture
 * @param {string} src
 * @param {() => SVGElement} drawOurs
 */
function withImage(picture, src, drawOurs) {
  const image = h("img", { src, alt: "", draggable: "false" });
  if (image.complete && image.naturalWidth > 0) return fill(picture, image);
  image.addEventListener("load", () => fill(picture, image));
  image.addEventListener("error", () => image.remove());
  return fill(picture, drawOurs(), image);
}

/**
 * Gives the table the pictures of the element's `cards`.
 * @param {import("./settings.js").CommonSettings} element
 * @returns {import("../../texts/index.js").PictureOf}
 */
export function picturesOf(element) {
  /** @type {Map<string, Answer>} */
  const drawn = new Map();
  // A framework gives a new function with each render, which must not build the table anew.
  element.looksAlike = (cards) =>
    [...drawn].every(([card, before]) => isAlike(ask(cards, card), before));

  return (card, drawOurs) => {
    const answer = ask(element.cards, card);
    drawn.set(card, answer);
    if (answer === undefined) return undefined;
    const picture = h("span", { class: "card own", "aria-hidden": true });
    if (answer instanceof Node) return fill(picture, placeable(answer));
    return withImage(picture, answer, drawOurs);
  };
}
