// From a move in words, such as "Wild +4 for blue" or „Rot 7 Uno“, to the engine's spelling.

/** @import { Voice } from "../../table/voice.js" */

const COLORS = ["red", "yellow", "green", "blue"];
const RANKS = ["skip", "reverse", "draw2"];
const ACTIONS = ["draw", "pass", "accept", "challenge"];

/** @param {string} text */
const wordsIn = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/\+\s*\d|[\p{L}\p{N}]+|!/gu)
    ?.map((word) => word.replace(/\s/g, "")) ?? [];

/**
 * @param {string} text
 * @param {Voice[]} voices
 * @returns {string | undefined}
 */
export function readMove(text, voices) {
  /** @type {(name: string, word?: string) => boolean} */
  const means = (name, word = "") =>
    word === name || voices.some(({ t }) => wordsIn(t(`typed.${name}`)).includes(word));
  const all = wordsIn(text);
  const call = all.some((word) => word === "!" || word === "uno") ? "!" : "";
  const [first, ...rest] = all.filter((word) => !means("filler", word) && !/^(!|uno)$/.test(word));
  const colorOf = (/** @type {string | undefined} */ word) =>
    COLORS.find((each) => means(each, word));

  if (means("wild", first) || first === "+4") {
    const isDraw4 = [first, ...rest].some((word) => word === "+4" || word === "draw4");
    const named = rest.filter((word) => word !== "+4" && word !== "draw4");
    const color = named.length > 0 ? `:${colorOf(named[0]) ?? named[0]}` : "";
    return named.length > 1 ? undefined : `wild${isDraw4 ? "-draw4" : ""}${color}${call}`;
  }
  const color = colorOf(first);
  if (color) {
    const [word, ...partner] = rest;
    if (word === undefined) return `color:${color}`;
    const rank = /^\d$/.test(word) ? word : RANKS.find((each) => means(each, word));
    const seat = partner.length > 0 ? seatCalled(partner.join(" ")) : "";
    return rank && seat !== undefined ? `${color}-${rank}${seat}${call}` : undefined;
  }
  const meant = ACTIONS.filter((action) => all.some((word) => means(action, word)));
  const isKnown = (/** @type {string} */ word) =>
    /^\d+$/.test(word) || [...meant, "filler"].some((each) => means(each, word));
  return meant.length === 1 && all.every(isKnown) ? meant[0] : undefined;

  /** @param {string} name A number is the engine's. Without one seat of that name, it asks for one. */
  function seatCalled(name) {
    if (/^\d+$/.test(name)) return `:${name}`;
    const bare = (/** @type {string} */ each) =>
      wordsIn(each)
        .filter((word) => !means("filler", word))
        .join(" ");
    const seats = voices.flatMap(({ names }) =>
      [...names.keys()].filter((seat) => bare(names[seat] ?? "") === name),
    );
    return new Set(seats).size === 1 ? `:${seats[0]}` : rest[0] === "7" ? "" : undefined;
  }
}
