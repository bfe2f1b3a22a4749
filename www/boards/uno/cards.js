// The artwork. Each colour has a shape of its own, so that cards can be told apart without colour.

import { svg } from "../../common/dom.js";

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
 * Strokes around the point 0, 0.
 * @type {Record<string, string>}
 */
const SIGNS = {
  skip: "M-9-8l8 8-8 8M0-8l8 8-8 8M10-8V8",
  reverse: "M-9-5H9L4-10M9 5H-9l5 5",
};

/** @type {Record<string, string>} */
const LETTERING = { draw2: "+2", draw4: "+4", 6: "6.", 9: "9." };

/**
 * @param {string} color
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} look
 */
function shape(color, x, y, size, look) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return svg("path", { d: SHAPES[color], transform, class: look });
}

/**
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 * @param {string} look
 */
function sign(rank, x, y, scale, look) {
  const text = LETTERING[rank] ?? rank;
  const drawn = SIGNS[rank]
    ? svg("path", { d: SIGNS[rank] })
    : svg("text", { y: 9, "font-size": text.startsWith("+") ? 23 : 27 }, text);
  return svg(
    "g",
    { class: `sign ${look}`, transform: `translate(${x} ${y}) scale(${scale})` },
    drawn,
  );
}

/**
 * @param {string} look
 * @param {(SVGElement | false)[]} art
 */
function blank(look, ...art) {
  const body = svg("rect", { class: "body", x: 1.5, y: 1.5, width: 57, height: 85, rx: 7 });
  return svg(
    "svg",
    { class: `card ${look}`, viewBox: "0 0 60 88", "aria-hidden": true },
    body,
    ...art,
  );
}

/** @param {string} card Such as `red-7` or `wild`. */
export function cardFace(card) {
  const [color = "", rank = ""] = card.split("-");
  if (color === "wild") {
    const middle = rank ? 52 : 44;
    const four = Object.keys(SHAPES).map((each, index) =>
      shape(each, index % 2 ? 41 : 19, middle + (index < 2 ? -11 : 11), 19, `tinted ${each}`),
    );
    return blank("wild", ...four, rank !== "" && sign(rank, 18, 16, 0.75, "corner"));
  }
  return blank(
    color,
    shape(color, 30, 48, 47, "plate"),
    sign(rank, 30, color === "red" ? 46 : 48, 1, "main"),
    sign(rank, 13, 13, 0.5, "corner"),
    shape(color, 49, 77, 10, "pip"),
  );
}

export function cardBack() {
  const lattice = "M30 22l15 22-15 22-15-22zM30 34l7 10-7 10-7-10zM9 10h8M9 10v8M51 78h-8M51 78v-8";
  return blank("back", svg("path", { class: "lattice", d: lattice }));
}

/** @param {string} color */
export function colorShape(color) {
  const attributes = { class: "shape", viewBox: "-4 -8 108 112", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: SHAPES[color] }));
}
