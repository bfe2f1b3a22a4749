// The pictures by which a game, its rules and a computer player are chosen.

import { fill, h, styled } from "../common/dom.js";
import { kindOf } from "../games/kinds.js";
import { oval, pair, pictureOf } from "../table/cards/faces.js";

/** @typedef {import("../table/cards/faces.js").Patch} Patch */

const DARK = "#25303a";
const LIGHT = "#8ff0e0";
const GOLD = "#e9a512";
/** @type {Patch[]} */
const ROBOT = [
  ["#7d8b98", "M5 22h30v7H5z"],
  ["#f4f7fa", "M13 15h14q5 0 5 5v11q0 5-5 5H13q-5 0-5-5V20q0-5 5-5z"],
  [DARK, "M14 18h12q3 0 3 3v9q0 3-3 3H14q-3 0-3-3v-9q0-3 3-3z"],
  [LIGHT, `${pair(16, 23.5, 2)}M15.5 28q4.5 4.5 9 0-4.5 1.8-9 0`],
];

/** @param {number} x */
const star = (x) => `M${x} 5l1.4 3.2 3.4.3-2.6 2.3.8 3.4-3-1.8-3 1.8.8-3.4-2.6-2.3 3.4-.3z`;

/**
 * A robot's background, and what it wears: a die, a seedling, stars, a scholar's cap or a crown.
 * @type {Record<string, [tint: string, ...Patch[]]>}
 */
const LEVELS = {
  random: [
    "#ffc9d1",
    ["#fff", "M15 4h10v10H15z"],
    [DARK, oval(17.5, 6.5, 1) + oval(20, 9, 1) + oval(22.5, 11.5, 1)],
  ],
  first: ["#c8ecc0", ["#2f8a3c", "M19 15v-4q-7 1-8-6 7-1 9 4 2-6 9-5-1 8-8 7v4z"]],
  easy: ["#bfe3f2", [GOLD, star(20)]],
  medium: ["#a9c8f5", [GOLD, star(14.5) + star(25.5)]],
  learned: ["#d9cdf2", [DARK, "M20 4l13 5-6 2.5V15H13v-3.5L7 9z"], [GOLD, "M30 9.5h1.5V16H30z"]],
  expert: ["#5b3f8c", ["#ffd166", "M11 15L9.5 6l6 4L20 3l4.5 7 6-4L29 15z"]],
};

/** @param {string} bot One with a name of its own wears nothing. */
export function botPicture(bot) {
  const [tint, ...worn] = Object.hasOwn(LEVELS, bot) && LEVELS[bot] ? LEVELS[bot] : ["#d5dce0"];
  const face = styled(h("span", { class: "face", "aria-hidden": true }), { tint });
  return fill(face, pictureOf([...ROBOT, ...worn]));
}

/**
 * @param {string} id
 * @param {import("../texts/index.js").Texts} texts
 * @param {Record<string, string | number | boolean>} [options] Without them, it stands for the game.
 */
export function gamePicture(id, texts, options) {
  const { look, picture } = kindOf(id);
  const attributes = { class: "art", "data-game": id, "data-look": look, "aria-hidden": true };
  return h("span", attributes, picture?.(options, texts.of(id)));
}
