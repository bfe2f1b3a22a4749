// From a move in words, such as "Wild +4 for blue" or „Rot 7 Uno“, to the engine's spelling.

import { partsOf, TypedWords } from "../kit.js";

/** @import { Voice } from "../../table/voice.js" */

const COLORS = ["red", "yellow", "green", "blue"];
const RANKS = ["skip", "reverse", "draw2"];
const ACTIONS = ["draw", "pass", "accept", "challenge"];

/**
 * @param {string} text
 * @param {Voice[]} voices
 * @param {string[]} [legal]
 * @returns {string | undefined}
 */
export function readMove(text, voices, legal = []) {
  if (/^\s*jump:/i.test(text)) return undefined;
  const typed = new TypedWords(text, voices);
  const words = typed.words.filter((word) => !typed.which(["more", "jump"], word));
  const move = plainMove(typed, colorFirst(typed, words), voices);
  if (move && typed.words.some((word) => typed.which(["more"], word))) return `${move}+`;
  // Out of turn, a card can only be meant as a jump.
  const jump = legal.find((each) => partsOf(each).isJump);
  if (!move || !jump || !partsOf(move).isCard) return move;
  return jump.slice(0, jump.indexOf(partsOf(jump).card)) + move;
}

/**
 * Some languages name the rank first, as in « 7 rouge ».
 * @param {TypedWords} typed
 * @param {string[]} words
 */
function colorFirst(typed, words) {
  const [first = "", second = "", ...rest] = words;
  const isRank = /^\d$/.test(first) || typed.which(RANKS, first);
  return isRank && typed.which(COLORS, second) ? [second, first, ...rest] : words;
}

/**
 * @param {TypedWords} typed
 * @param {string[]} words
 * @param {Voice[]} voices
 */
function plainMove(typed, [first, ...rest], voices) {
  if (typed.which(["wild"], first) || first === "+4") {
    const isDraw4 = [first, ...rest].some((word) => word === "+4" || word === "draw4");
    const named = rest.filter((word) => word !== "+4" && word !== "draw4");
    const color = named.length > 0 ? `:${typed.which(COLORS, named[0]) ?? named[0]}` : "";
    return named.length > 1 ? undefined : `wild${isDraw4 ? "-draw4" : ""}${color}${typed.call}`;
  }
  const color = typed.which(COLORS, first);
  if (!color) return typed.action(ACTIONS);
  const [word, ...partner] = rest;
  if (word === undefined) return `color:${color}`;
  const rank = /^\d$/.test(word) ? word : typed.which(RANKS, word);
  const seat = partner.length > 0 ? seatCalled(partner.join(" ")) : "";
  return rank && seat !== undefined ? `${color}-${rank}${seat}${typed.call}` : undefined;

  /** @param {string} name A number is the engine's. Without one seat of that name, it asks for one. */
  function seatCalled(name) {
    if (/^\d+$/.test(name)) return `:${name}`;
    const seats = voices.flatMap(({ names }) =>
      [...names.keys()].filter((seat) => typed.bare(names[seat] ?? "").join(" ") === name),
    );
    if (new Set(seats).size === 1) return `:${seats[0]}`;
    return word === "7" ? "" : undefined;
  }
}
