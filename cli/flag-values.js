// The kinds of flags that the commands have, and how their values are read.

import { LIMITS } from "../www/arena/core/limits.js";
import { InvalidArgumentError, Option } from "./vendor/libraries.js";

/**
 * Commander would take the next flag for a value that was forgotten.
 * @param {string} text
 */
function valueIn(text) {
  if (text.startsWith("--")) throw new InvalidArgumentError("It needs a value before that flag.");
  return text;
}

/**
 * @param {string} syntax
 * @param {string} help
 */
export const flag = (syntax, help) => new Option(syntax, help).argParser(valueIn);

/**
 * @param {string} syntax
 * @param {string} help
 */
export function listFlag(syntax, help) {
  /** @type {(text: string, earlier?: string[]) => string[]} */
  const collect = (text, earlier = []) => [...earlier, valueIn(text)];
  return new Option(syntax, `${help}; may be given several times`).argParser(collect);
}

/**
 * @param {string} name
 * @param {string} help
 */
export function numberFlag(name, help, min = 0, max = Infinity) {
  return new Option(`${name} <n>`, help).argParser((text) => {
    if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
    const number = Number(text);
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be from ${min} to ${max}.`);
  });
}

/** @param {string} text Such as `60`, `66.7%`, `66,7` or `none`. */
export function percentIn(text) {
  if (/^none$/i.test(text)) return "none";
  const percent = Number(/^(\d+([.,]\d+)?)%?$/.exec(text)?.[1]?.replace(",", "."));
  if (percent <= 100) return percent;
  throw new InvalidArgumentError("It must be a number from 0 to 100, or none.");
}

/** @param {string} text Such as `2/8`. */
export function partIn(text) {
  const [part = 0, parts = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (part >= 1 && part <= parts && parts <= LIMITS.parts) return { part, parts };
  throw new InvalidArgumentError(
    `It must be I/N, such as 2/8, with I from 1 to N and N at most ${LIMITS.parts}.`,
  );
}

/** @param {string} text */
export function zipNameIn(text) {
  if (/\.zip$/i.test(text)) return text;
  throw new InvalidArgumentError("It must end in .zip.");
}
