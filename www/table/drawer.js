// The column beside the board. On a small table it is a drawer, which takes the board's place.

import { button, fill, h, icon, set } from "../common/dom.js";
import { named } from "../common/forms.js";

const LINES = "M4 6h16M4 12h16M4 18h16";
const CROSS = "M6 6l12 12M18 6L6 18";

export class Drawer {
  element = h("div", { class: "side", part: "side" });

  /** @param {import("./voice.js").Voice} voice */
  constructor({ t }) {
    const attributes = { class: "button square opener", ...named(t("drawer")) };
    this.button = button("", () => this.toggle(!this.isOpen), attributes);
    /** @type {HTMLElement[]} */
    const parts = [this.element, this.button];
    for (const part of parts) {
      part.addEventListener("keydown", (event) => {
        if (event.key !== "Escape" || !this.isOpen) return;
        this.toggle(false);
        this.button.focus();
      });
    }
    this.toggle(false);
  }

  get isOpen() {
    return this.element.classList.contains("open");
  }

  /** @param {boolean} isOpen */
  toggle(isOpen) {
    this.element.classList.toggle("open", isOpen);
    fill(set(this.button, { "aria-expanded": `${isOpen}` }), icon(isOpen ? CROSS : LINES));
  }
}
