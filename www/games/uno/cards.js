// The artwork. Each colour has a shape of its own, so that cards can be told apart without colour.
// It needs no stylesheet, so that a card can be put into any page.

import { svg } from "../kit.js";

const [PAPER, WHITE] = ["#fffdf6", "#fff"];

/**
 * A card's colour, what can be read on white, and what on the colour itself.
 * @type {Record<string, [hue: string, deep: string, on: string]>}
 */
const INKS = {
  red: ["#c9372c", "#a52219", WHITE],
  yellow: ["#f6bd2b", "#5f4100", "#2e2000"],
  green: ["#2b8140", "#1b612d", WHITE],
  blue: ["#2459b8", "#1b4691", WHITE],
};

/**
 * Outlines in a box of 100 by 100: a heart, a sun, a leaf and a drop.
 * @type {Record<string, string>}
 */
const SHAPES = {
  red: "M50 96C24 76 2 58 2 34 2 19 13 9 27 9c10 0 18 5 23 12 5-7 13-12 23-12 14 0 25 10 25 25 0 24-22 42-48 62z",
  yellow:
    "M50 0l10 13 15-6 2 16 16 2-6 15 13 10-13 10 6 15-16 2-2 16-15-6-10 13-10-13-15 6-2-16-16-2 6-15L0 50l13-10-6-15 16-2 2-16 15 6z",
  green: "M94 6v42c0 28-18 46-46 46H6V52C6 24 24 6 52 6z",
  blue: "M50-6c16 18 41 36 41 62 0 23-18 40-41 40S9 79 9 56C9 30 34 12 50-6z",
};

/**
 * Strokes around the point 0, 0. The digits are drawn too, so that they look alike everywhere.
 * @type {Record<string, string>}
 */
const SIGNS = {
  skip: "M-10.5 0a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0M-7 7L7-7",
  reverse:
    "M-10.5-2A10.7 10.7 0 0 1 7-8M10.5-11v7.5h-7.5zM10.5 2A10.7 10.7 0 0 1-7 8M-10.5 11v-7.5h7.5z",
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
  9: "M-2.5 10L5-.7M-6-4a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
};

/**
 * @param {string} color
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {import("../../common/dom.js").Attributes} paint
 */
function shape(color, x, y, size, paint) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return svg("path", { d: SHAPES[color], transform, ...paint });
}

/**
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 * @param {string} stroke
 */
function sign(rank, x, y, scale, stroke) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  const pen = {
    "stroke-width": /^(skip|reverse)$/.test(rank) ? 3.4 : 4,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return svg("path", { d: SIGNS[rank], transform, fill: "none", stroke, ...pen });
}

/**
 * @param {string} fill
 * @param {SVGElement[]} art
 */
function blank(fill, ...art) {
  const outline = { x: 1.5, y: 1.5, width: 57, height: 85, rx: 7 };
  const body = svg("rect", { ...outline, fill, stroke: PAPER, "stroke-width": 3 });
  return svg("svg", { class: "card", viewBox: "0 0 60 88", "aria-hidden": true }, body, ...art);
}

/** @param {string} card Such as `red-7` or `wild`. */
export function cardFace(card) {
  const [color = "", rank = ""] = card.split("-");
  const [hue, deep, on] = INKS[color] ?? [];
  if (!hue || !deep || !on) return wildFace(rank);
  return blank(
    hue,
    shape(color, 30, 57, 45, { fill: PAPER }),
    sign(rank, 30, color === "red" ? 55 : 57, rank === "draw2" ? 0.9 : 1, deep),
    // All that a card in a fan shows of itself.
    sign(rank, rank.length > 1 ? 15.5 : 13, 14, rank === "draw2" ? 0.58 : 0.66, on),
    shape(color, 12, 29, 9, { fill: on }),
  );
}

/** @param {string} rank */
function wildFace(rank) {
  const art = Object.entries(INKS).flatMap(([color, [fill]], index) => {
    const [column, row] = [index % 2, index >> 1];
    const paint = { fill, stroke: PAPER, "stroke-width": 7 };
    const dot = { cx: 10 + 7 * column, cy: 10 + 7 * row, r: 3.4, ...paint, "stroke-width": 0.8 };
    const large = shape(color, 19 + 22 * column, 41 + 22 * row, 19, paint);
    return rank ? [large] : [large, svg("circle", dot)];
  });
  return blank("#20242c", ...art, ...(rank ? [sign(rank, 16, 15, 0.6, WHITE)] : []));
}

/** @param {string} rank */
export function signOf(rank) {
  return svg("svg", { viewBox: "-14 -14 28 28" }, sign(rank, 0, 0, 1, "currentcolor"));
}

export function cardBack() {
  const d = "M30 22l15 22-15 22-15-22zM30 34l7 10-7 10-7-10zM9 10h8M9 10v8M51 78h-8M51 78v-8";
  return blank("#45304f", svg("path", { d, fill: "none", stroke: "#e7c47d", "stroke-width": 1.6 }));
}

/** @param {string} color */
export function colorShape(color) {
  const attributes = { class: "shape", viewBox: "-4 -8 108 112", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: SHAPES[color] }));
}
