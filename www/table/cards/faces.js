// The players' pictures: an animal for each computer, and an initial for a person.

import { fill, h, styled, svg } from "../../common/dom.js";
import { lettersOf } from "../../common/short-names.js";

/** @typedef {[fill: string, outline: string]} Patch In a box of 40 by 40. */

/** @type {(x: number, y: number, across: number, down?: number) => string} */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
/** @type {(x: number, y: number, across: number, down?: number) => string} */
export const pair = (x, y, across, down) =>
  oval(x, y, across, down) + oval(40 - x, y, across, down);

const INK = "#2a2320";
const WHITE = "#fffaf0";
const PINK = "#f2a0a8";
const HEAD = oval(20, 23, 14, 12.5);
/** @type {Patch} */
const EYES = [INK, pair(14.5, 21, 1.7)];
/** @type {Patch} */
const NOSE = [INK, oval(20, 26, 2.2, 1.5)];
/** @type {Patch} */
const SMILE = [INK, "M16 29q4 4 8 0-4 2-8 0"];
/** @type {Patch} */
const PERSON = ["#33403d", oval(20, 15, 6.5) + oval(20, 35, 12, 11)];

/**
 * By seat, as the texts `character.<seat>` name them: a background, and patches from back to front.
 * @type {[string, ...Patch[]][]}
 */
const ANIMALS = [
  [
    "#ffe1a8",
    ["#c8935a", HEAD],
    ["#6f4526", pair(7, 21, 4.5, 9)],
    [WHITE, oval(20, 28, 6, 5)],
    EYES,
    NOSE,
    SMILE,
  ],
  [
    "#bfe3f2",
    ["#e5762c", `${HEAD}M7 19L6 4l12 8zM22 12l12-8-1 15z`],
    [WHITE, "M6 24q10-2 14 5 4-7 14-5-2 11-14 11.5Q8 35 6 24"],
    EYES,
    [INK, oval(20, 29, 2.2, 1.6)],
  ],
  [
    "#d9cdf2",
    ["#7d5a3c", `${HEAD}M7 18L7 6l9 6zM24 12l9-6v12z`],
    [WHITE, pair(14, 21, 5.8)],
    [INK, pair(14.5, 21, 2.5)],
    ["#f6bd2b", "M17.5 25h5L20 31z"],
  ],
  [
    "#cdebc5",
    ["#8a5632", HEAD + pair(9.5, 12, 5)],
    ["#e8c49a", oval(20, 28, 6.5, 5.5) + pair(9.5, 12, 2.3)],
    EYES,
    NOSE,
    SMILE,
  ],
  [
    "#ffd3d8",
    ["#7e8790", `${HEAD}M7 19L8 5l10 7zM22 12l10-7 1 14z`],
    ["#d7ee8c", pair(14.5, 21, 3.2, 2.6)],
    [INK, pair(14.5, 21, 1, 2.3)],
    [PINK, "M17.5 25h5L20 28z"],
    SMILE,
  ],
  [
    "#fff0b3",
    ["#55a544", oval(20, 25, 15, 10.5) + pair(12.5, 14, 6)],
    [WHITE, pair(12.5, 14, 4)],
    [INK, pair(13, 14, 2)],
    [INK, "M11 26q9 8 18 0-9 4.5-18 0"],
  ],
  [
    "#a9d8f5",
    [WHITE, oval(20, 26, 12, 11) + pair(14.5, 11, 3.8, 9)],
    [PINK, pair(14.5, 11, 1.7, 6) + oval(20, 28, 2, 1.4)],
    [INK, pair(15, 24, 1.7)],
    [INK, "M17 31q3 3 6 0-3 1.4-6 0"],
  ],
  [
    "#c6ecdf",
    ["#f4a9b4", `${HEAD}M7 19L6 8l11 4zM23 12l11-4-1 11z`],
    ["#e07b8d", oval(20, 27, 6, 4.2)],
    [INK, pair(14.5, 20, 1.7) + pair(18, 27, 0.9, 1.4)],
  ],
  [
    "#9fd6a5",
    [INK, pair(9.5, 12, 5)],
    [WHITE, HEAD],
    [INK, pair(14, 21.5, 3.6, 4.4)],
    [WHITE, pair(14.5, 21, 1.2)],
    [INK, oval(20, 27, 2.2, 1.5)],
    SMILE,
  ],
  [
    "#ffd9a0",
    ["#9a9aa6", oval(20, 25, 11.5, 10.5) + pair(9.5, 13, 7)],
    [PINK, pair(9, 12.5, 4.2) + oval(20, 29, 2.2, 1.8)],
    [INK, pair(15.5, 23.5, 1.7)],
  ],
];

/**
 * @param {number} seat
 * @param {import("../voice.js").Voice} voice
 */
export function portrait(seat, { levels, names, you, t }) {
  const name = names[seat] ?? "";
  const isNamed = name !== t("player", { number: seat + 1 }) && name !== t("you");
  // In a room the seats move up with each game, so a face goes by the name.
  const character = ANIMALS.findIndex(
    (_, index) => levels[seat] && t(`character.${index}`) === name,
  );
  const usual = isNamed ? names.toSorted().indexOf(name) : seat;
  const [tint = "", ...patches] =
    ANIMALS[character >= 0 ? character : usual % ANIMALS.length] ?? [];
  const face = styled(h("span", { class: "face", "aria-hidden": true }), { tint });
  if (levels[seat]) return fill(face, pictureOf(patches));
  const [initial] = lettersOf(name);
  return fill(face, isNamed && seat !== you ? initial : pictureOf([PERSON]));
}

/** @param {Patch[]} patches */
export function pictureOf(patches) {
  const paths = patches.map(([paint, d]) => svg("path", { fill: paint, d }));
  return svg("svg", { viewBox: "0 0 40 40" }, ...paths);
}
