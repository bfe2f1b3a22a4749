// The column beside the board. On a small table it is a drawer, which takes the board's place.

import { button, h, icon, set } from "../common/dom.js";

export class Drawer {
  element = h("div", { class: "side", part: "side" });

  /** @param {import("./voice.js").Voice} voice */
  constructor({ t }) {
    const lines = icon("M4 6h16M4 12h16M4 18h16");
    const attributes = {
      class: "button square opener",
      "aria-label": t("drawer"),
      title: t("drawer"),
    };
    this.button = button(lines, () => this.toggle(!this.isOpen), attributes);
    for (const part of [this.element, this.button]) {
      part.addEventListener("keydown", (event) => {
        if (Object(event).key !== "Escape" || !this.isOpen) return;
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
    set(this.button, { "aria-expanded": `${isOpen}` });
  }
}
