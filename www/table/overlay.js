// What covers the board until somebody has read it, has answered it or has taken the device.

import { button, fill, h } from "../common/dom.js";

/**
 * @typedef {object} Panel
 * @property {string} name While it stays the same, the panel is not built again under a finger.
 * @property {() => HTMLElement | undefined} content
 * @property {[label: string, act: () => void][]} buttons The first is the usual answer.
 */

/** @param {string} text */
export const headline = (text) => () => h("p", { class: "headline" }, text);

export class Overlay {
  element = h("div", { class: "overlay" });
  /** @type {string | undefined} */
  #shown;
  #guard;

  /** @param {import("./guard.js").PressGuard} guard */
  constructor(guard) {
    this.#guard = guard;
  }

  get isShown() {
    return this.#shown !== undefined;
  }

  /** @param {Panel | undefined} panel */
  render(panel) {
    if (panel?.name !== this.#shown) fill(this.element, panel && this.#build(panel));
    this.#shown = panel?.name;
  }

  /** @param {Panel} panel */
  #build(panel) {
    const content = panel.content();
    const buttons = panel.buttons.map(([label, act], index) =>
      this.#guard.protect(button(label, act, { class: index === 0 ? "button primary" : "button" })),
    );
    return h(
      "div",
      { class: "panel", role: "group", "aria-label": content?.firstChild?.textContent },
      h("div", { class: "pane", tabindex: content?.querySelector("table") ? 0 : null }, content),
      ...buttons,
    );
  }
}
