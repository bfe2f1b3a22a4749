// What the decks' artwork shares. It needs no stylesheet, so that a card can be put into any page.

import { svg } from "../../common/dom.js";

/** @import { Texts } from "../../texts/index.js" */

export const PAPER = "#fffdf6";

/**
 * Strokes around the point 0, 0. The digits are drawn too, so that they look alike everywhere.
 * @type {Record<string, string>}
 */
const SIGNS = {
  skip: "M-10.5 0a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0M-7 7L7-7",
  reverse:
    "M-10.5-2A10.7 10.7 0 0 1 7-8M10.5-11v7.5h-7.5zM10.5 2A10.7 10.7 0 0 1-7 8M-10.5 11v-7.5h7.5z",
  swap: "M-10-5H9M4-10l5 5-5 5M10 6H-9M-4 1l-5 5 5 5",
  draw2: "M-15 0h9M-10.5-4.5v9M0-5a6 5.5 0 1 1 10 4.5L0 10h12",
  draw4: "M-15 0h9M-10.5-4.5v9M9 10v-20L-1 4h14",
  0: "M-6-4a6 6 0 0 1 12 0v8a6 6 0 0 1-12 0z",
  1: "M-4-6l6-4v20",
  2: "M-6-5a6 5.5 0 1 1 10 4.5L-6 10H6",
  3: "M-5.5-10H5L-1-2.5a6.3 6.3 0 1 1-5 9.5",
  4: "M3 10v-20L-7 4H7",
  5: "M5-10h-9l-1 8.5a6.4 6.4 0 1 1-.5 9.5",
  6: "M2.5-10L-5 .7M-6 4a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
  7: "M-6-10H6L-2 10",
  8: "M-4.5-5.7a4.5 4.3 0 1 0 9 0a4.5 4.3 0 1 0-9 0M-6 4.3a6 5.7 0 1 0 12 0a6 5.7 0 1 0-12 0",
  10: "M-12-6l5-4v20M0-4a5.5 6 0 0 1 11 0v8a5.5 6 0 0 1-11 0z",
  A: "M-7 10L0-10l7 20M-4.5 4h9",
  B: "M-5 10v-20h5a4.6 4.6 0 0 1 0 9.2h-5h5.5a5.4 5.4 0 0 1 0 10.8z",
  D: "M-6 10v-20h3a10 10 0 0 1 0 20z",
  J: "M4-10V5a5 5 0 0 1-10 0",
  K: "M-5-10v20M6-10L-5 2M-1.5-1.5L6 10",
  Q: "M-7-3a7 7 0 0 1 14 0v6a7 7 0 0 1-14 0zM2 4l6 7",
  R: "M-5 10v-20h5a5.3 5.3 0 0 1 0 10.6h-5M0 .6L6 10",
  V: "M-7-10L0 10l7-20",
  9: "M-2.5 10L5-.7M-6-4a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
};

/**
 * A number, a letter or a symbol, around a point.
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 * @param {string} stroke
 */
export function sign(rank, x, y, scale, stroke) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  const pen = {
    "stroke-width": /^(skip|reverse|swap)$/.test(rank) ? 3.4 : 4,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return svg("path", { d: SIGNS[rank], transform, fill: "none", stroke, ...pen });
}

/**
 * @param {string} fill
 * @param {SVGElement[]} art
 */
export function blankCard(fill, ...art) {
  const outline = { x: 1.5, y: 1.5, width: 57, height: 85, rx: 7 };
  const body = svg("rect", { ...outline, fill, stroke: PAPER, "stroke-width": 3 });
  return svg("svg", { class: "card", viewBox: "0 0 60 88", "aria-hidden": true }, body, ...art);
}

/** @param {string} rank */
export function signOf(rank) {
  return svg("svg", { viewBox: "-14 -14 28 28" }, sign(rank, 0, 0, 1, "currentcolor"));
}

export function cardBack() {
  const d = "M30 22l15 22-15 22-15-22zM30 34l7 10-7 10-7-10zM9 10h8M9 10v8M51 78h-8M51 78v-8";
  return blankCard(
    "#45304f",
    svg("path", { d, fill: "none", stroke: "#e7c47d", "stroke-width": 1.6 }),
  );
}

/**
 * The host page's picture of a card, or else the deck's.
 * @param {string} card
 * @param {Texts} texts
 * @param {(card: string, texts: Texts) => SVGElement} face
 */
export function drawCard(card, texts, face) {
  const drawOurs = () => face(card, texts);
  return texts.pictureOf?.(card, drawOurs) ?? drawOurs();
}

/** @param {Texts} texts For the small backs, which are otherwise drawn by their styles. */
export const ownBack = (texts) => texts.pictureOf?.("back", cardBack);

/** @param {string} outline In a box of 100 by 100. */
export function suitShape(outline) {
  const attributes = { class: "shape", viewBox: "-4 -8 108 112", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: outline }));
}

/**
 * Such an outline around a point of a card.
 * @param {string | undefined} outline
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {import("../../common/dom.js").Attributes} paint
 */
export function pip(outline, x, y, size, paint) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return svg("path", { d: outline, transform, ...paint });
}
