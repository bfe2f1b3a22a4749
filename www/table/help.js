// The rules beside a game, and the field to type a move.

import { field, h } from "../common/dom.js";

/** @import { Voice } from "./voice.js" */

/**
 * The game's rules, and a line for each option that changes them.
 * @param {import("../engine/api-types.js").State} state
 * @param {Voice} voice
 */
export function rulesOf({ options }, { t, texts }) {
  const extras = Object.entries(options).map(([name, value]) =>
    value === true ? `explain.${name}` : `rules.${value}`,
  );
  const keys = ["rules", ...extras].filter((key) => texts.has(key));
  const paragraphs = keys.flatMap((key) => t(key).split("\n")).map((text) => h("p", {}, text));
  return h(
    "details",
    { class: "rules", part: "rules" },
    h("summary", {}, t("rules.heading")),
    ...paragraphs,
  );
}

/**
 * @param {Voice} voice
 * @param {string | undefined} example
 * @param {(move: string) => Promise<boolean>} play Answers whether the move was accepted.
 */
export function moveField({ t }, example, play) {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = h("input", { type: "text", placeholder: example, required: true, ...plain });
  const send = h("button", { class: "button" }, t("type.send"));
  const form = h("form", { class: "typed" }, field(t("type"), input), send);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await play(input.value)) input.value = "";
  });
  return form;
}
