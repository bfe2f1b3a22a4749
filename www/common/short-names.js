// Names where there is little room. A name is shortened as people do it, and never just cut off.

import { fitted } from "./fitted.js";

/** The most letters of a name in a line of news. */
const BRIEF = 14;
const LETTERS = new Intl.Segmenter();

/** @param {string} text */
export const lettersOf = (text) => Array.from(LETTERS.segment(text), ({ segment }) => segment);

/** @param {string} name */
const firstOf = (name) => name.split(/\s/)[0] ?? "";

/**
 * What tells a name from others that begin alike: its number, or else the initial of its last word.
 * @param {string} name
 * @param {string[]} all
 */
function markOf(name, all) {
  const [number] = name.match(/(?<=\D)\(?\d{1,3}\)?$/) ?? [];
  if (number) return ` ${number}`;
  const [, ...rest] = name.split(/\s+/);
  const [initial] = lettersOf(rest.at(-1) ?? "");
  const hasNamesake = all.some((other) => other !== name && firstOf(other) === firstOf(name));
  return initial && hasNamesake ? ` ${initial}.` : "";
}

/**
 * Ever shorter ways to write a name: "Annalena Berg", "Annalena", "Annale.", "Annal." and so on.
 * @param {string} name
 * @param {string[]} all Those at the table.
 */
export function shorterNames(name, all) {
  const mark = markOf(name, all);
  const first = firstOf(name.replace(/(?<=\D)\(?\d{1,3}\)?$/, ""));
  const [part = first] = first.split(/(?<=..)-/);
  const letters = lettersOf(part);
  const starts = letters.slice(2).map((_, count) => `${letters.slice(0, count + 1).join("")}.`);
  const shorter = [first, part, ...starts.toReversed()].map((start) => start + mark);
  return [...new Set([name, ...shorter])];
}

/** @type {(name: string, all: string[]) => string} */
export function briefName(name, all) {
  return shorterNames(name, all).find((each) => lettersOf(each).length <= BRIEF) ?? name;
}

/** @type {(seat: number, voice: { names: string[] }) => HTMLElement} It fills the width that it gets. */
export function nameTag(seat, { names }) {
  const tag = fitted(shorterNames(names[seat] ?? "", names));
  tag.classList.add("name");
  return tag;
}
