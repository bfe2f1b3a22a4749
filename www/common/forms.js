// The parts from which the pages' screens and forms are built.

import { button, field, h, select } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const box = (title, ...content) =>
  h("section", { class: "box" }, h("h2", {}, title), ...content);

/** @type {(summary: string, ...content: Child[]) => HTMLDetailsElement} */
export const folded = (summary, ...content) =>
  h("details", {}, h("summary", {}, summary), ...content);

/** @param {Child[]} buttons */
export const buttonRow = (...buttons) => h("div", { class: "actions" }, ...buttons);

/** @param {Child[]} fields */
export const fieldGrid = (...fields) => h("div", { class: "options" }, ...fields);

/** @param {string} [text] */
export const alertLine = (text) => h("p", { class: "failure", role: "alert" }, text);

/** @type {(label: string, onclick: () => unknown) => HTMLButtonElement} */
export const mainButton = (label, onclick) => button(label, onclick, { class: "button primary" });

/** @type {(label: string, onclick: () => unknown) => HTMLButtonElement} */
export const crossButton = (label, onclick) => button("✕", onclick, { "aria-label": label });

/** @param {string} label That of a button which shows only a picture. */
export const named = (label) => ({ "aria-label": label, title: label });

/** @type {(label: string, ...choice: Parameters<typeof select>) => HTMLElement} */
export const choiceField = (label, ...choice) => field(label, select(...choice));

/**
 * Choices that are all in view, each with a picture if it has one.
 * @param {string} legend
 * @param {[value: string, label: string, picture?: Child][]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} onchange
 * @param {string} name No other choices on the screen have it.
 */
export function choiceCards(legend, choices, chosen, onchange, name) {
  const cards = choices.map(([value, label, picture]) => {
    const input = h("input", { type: "radio", name, value, checked: value === chosen });
    input.addEventListener("change", () => onchange(value));
    return h("label", {}, input, picture, h("span", {}, label));
  });
  const attributes = { class: "choices", "data-name": name };
  return h("fieldset", attributes, h("legend", {}, legend), h("div", {}, ...cards));
}

/** @type {(min: number, max: number, word?: (value: string) => string) => [string, string][]} */
export const numberChoices = (min, max, word = String) =>
  Array.from({ length: max - min + 1 }, (_, step) => [`${min + step}`, word(`${min + step}`)]);

/** @type {(label: string, attributes: Attributes, oninput: (text: string, validity: ValidityState) => unknown) => HTMLElement} */
export function inputField(label, attributes, oninput) {
  const input = h("input", { type: "text", autocomplete: "off", ...attributes });
  input.addEventListener("input", () => oninput(input.value, input.validity));
  return field(label, input);
}

/** @type {(label: string, attributes: Attributes, onchange: (isOn: boolean) => unknown, about?: Child) => HTMLElement} */
export function switchField(label, attributes, onchange, about) {
  const input = h("input", { type: "checkbox", ...attributes });
  input.addEventListener("change", () => onchange(input.checked));
  const words = h("span", {}, label, about && h("small", {}, about));
  return h("label", { class: "switch" }, words, input);
}

/** @type {(attributes: Attributes, onsubmit: () => unknown, ...content: Child[]) => HTMLFormElement} */
export function form(attributes, onsubmit, ...content) {
  const element = h("form", attributes, ...content);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onsubmit();
  });
  return element;
}
