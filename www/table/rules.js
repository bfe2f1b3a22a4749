// The rules beside a game.

import { h, set } from "../common/dom.js";
import { folded } from "../common/forms.js";
import { idleOptions } from "../engine/table.js";

/** @import { Texts } from "../texts/index.js" */

/**
 * The options without the switches that are off or have no effect.
 * @param {string} game
 * @param {object} options
 */
export function activeOptions(game, options) {
  const idle = idleOptions(game, options);
  return Object.entries(options).filter(([name, value]) => value !== false && !idle[name]);
}

/**
 * @param {[name: string, value: unknown]} option
 * @param {Texts} texts Those of the game.
 */
export function optionInWords([name, value], texts) {
  const label = texts.get(`option.${name}`);
  const key = typeof value === "string" ? `choice.${value}` : `value.${name}`;
  return value === true
    ? label
    : texts.get("labelled", { label, value: texts.has(key) ? texts.get(key, { value }) : value });
}

/** @param {[name: string, value: unknown]} option */
const textOf = ([name, value]) => (value === true ? `explain.${name}` : `rules.${value}`);

/**
 * One line that names the options which change the rules.
 * @type {(game: string, options: object, texts: Texts) => HTMLElement | undefined}
 */
export function rulesInForce(game, options, texts) {
  const changing = activeOptions(game, options).filter((option) => texts.has(textOf(option)));
  const names = changing.map((option) => optionInWords(option, texts));
  return names[0] ? h("p", { class: "rules-in-force" }, names.join(" · ")) : undefined;
}

/**
 * The game's rules, and a line for each option that changes them.
 * @type {(game: string, options: object, texts: Texts) => HTMLElement}
 */
export function rulesOf(game, options, texts) {
  const t = texts.get;
  const keys = ["rules", ...activeOptions(game, options).map(textOf)].filter((key) =>
    texts.has(key),
  );
  const paragraphs = keys.flatMap((key) => t(key).split("\n")).map((text) => h("p", {}, text));
  return set(folded(t("rules.heading"), ...paragraphs), { class: "rules", part: "rules" });
}
