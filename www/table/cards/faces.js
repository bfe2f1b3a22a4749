// The players' pictures: an animal for each computer, and for a person an initial or a party hat.

import { h, styled, svg } from "../../common/dom.js";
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

const SKINS = [
  "#ffd43b",
  "#7fd6c2",
  "#ff9f80",
  "#b9a2f2",
  "#8cc8ff",
  "#b5e061",
  "#ffa8d2",
  "#f2c894",
];
const BACKGROUNDS = ["#5b3f8c", "#c8372d", "#6fb7d9", "#e39b12", "#25303a", "#1f5fa8", "#7a2e55"];
const RED = "#e5484d";

/**
 * What the people in a room wear: a party hat, a bow, a top hat, headphones, a cap, a flower, glasses,
 * feelers and a woolly hat. The three lists differ in length, so a picture comes again only after 504.
 * @type {Patch[][]}
 */
const OUTFITS = [
  [
    [RED, "M13 16L21 3l7 13q-7.5 3-15 0"],
    [WHITE, `M16 11l9.5.5 1.2 2.3-12.3-.2z${oval(21, 4, 2)}`],
  ],
  [
    [WHITE, "M26 15l-9-2 4-7zM26 15l9-1-3 8z"],
    ["#ffd166", oval(26, 14.5, 2.4)],
  ],
  [
    [INK, "M13 4h14v11h4v3H9v-3h4z"],
    [RED, "M13 11.5h14V15H13z"],
  ],
  [[INK, `M6 24a14 14 0 0128 0h-2.5a11.5 11.5 0 00-23 0z${pair(7.5, 26, 3.5, 5.5)}`]],
  [
    ["#2f8a3c", "M9 19q0-10 11-10t11 10z"],
    [WHITE, "M18 17h18q1 3-3 3H18z"],
  ],
  [
    [WHITE, oval(27, 8.5, 3) + oval(31, 13, 3) + oval(27, 17, 3) + oval(23, 13, 3)],
    ["#f6bd2b", oval(27, 13, 2.4)],
  ],
  [
    [INK, "M9 20h22v3q0 5-5 5t-5-5h-2q0 5-5 5t-5-5z"],
    [WHITE, "M11.5 22h3l-2 3zM23.5 22h3l-2 3z"],
  ],
  [[WHITE, `M15 15l-3-7h1.6l3 7zM25 15l3-7h-1.6l-3 7z${pair(12.5, 7.5, 2.8)}`]],
  [
    [RED, `M9.5 18q0-10 10.5-10t10.5 10z${oval(20, 6.5, 3)}`],
    [WHITE, "M8.5 16.5h23v4h-23z"],
  ],
];

/** @type {(tint: string, content: import("../../common/dom.js").Child) => HTMLElement} */
const faceWith = (tint, content) =>
  styled(h("span", { class: "face", "aria-hidden": true }, content), { tint });

/**
 * The picture that a person or a computer keeps for a whole evening in a room.
 * @param {number} face
 * @param {boolean} isComputer
 */
export function partyFace(face, isComputer) {
  const [tint = "", ...patches] = ANIMALS[face % ANIMALS.length] ?? [];
  if (isComputer) return faceWith(tint, pictureOf(patches));
  const picture = pictureOf([
    [SKINS[face % SKINS.length] ?? "", oval(20, 25, 12)],
    [INK, `${pair(15.5, 24, 1.6)}M14.5 29q5.5 7 11 0z`],
    ...(OUTFITS[face % OUTFITS.length] ?? []),
  ]);
  return faceWith(BACKGROUNDS[face % BACKGROUNDS.length] ?? "", picture);
}

/**
 * @param {number} seat
 * @param {import("../voice.js").Voice} voice
 */
export function portrait(seat, { levels, names, faces, you, t }) {
  const face = faces[seat];
  if (face !== undefined) return partyFace(face, Boolean(levels[seat]));
  const name = names[seat] ?? "";
  const isNamed = name !== t("player", { number: seat + 1 }) && name !== t("you");
  // A rematch may move the seats up, so a face goes by the name.
  const character = ANIMALS.findIndex(
    (_, index) => levels[seat] && t(`character.${index}`) === name,
  );
  const usual = isNamed ? names.toSorted().indexOf(name) : seat;
  const [tint = "", ...patches] =
    ANIMALS[character >= 0 ? character : usual % ANIMALS.length] ?? [];
  if (levels[seat]) return faceWith(tint, pictureOf(patches));
  const [initial] = lettersOf(name);
  return faceWith(tint, isNamed && seat !== you ? initial : pictureOf([PERSON]));
}

/** @param {Patch[]} patches */
export function pictureOf(patches) {
  const paths = patches.map(([paint, d]) => svg("path", { fill: paint, d }));
  return svg("svg", { viewBox: "0 0 40 40" }, ...paths);
}
