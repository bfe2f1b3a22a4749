// The rules beside a game.

import { h, set } from "../common/dom.js";
import { folded } from "../common/forms.js";

/**
 * The game's rules, and a line for each option that changes them.
 * @param {object} options
 * @param {import("../texts/index.js").Texts} texts Those of the game.
 */
export function rulesOf(options, texts) {
  const t = texts.get;
  const extras = Object.entries(options).map(([name, value]) =>
    value === true ? `explain.${name}` : `rules.${value}`,
  );
  const keys = ["rules", ...extras].filter((key) => texts.has(key));
  const paragraphs = keys.flatMap((key) => t(key).split("\n")).map((text) => h("p", {}, text));
  return set(folded(t("rules.heading"), ...paragraphs), { class: "rules", part: "rules" });
}
