// The messages above a page's content.

import { button, h } from "../common/dom.js";
import { crossButton } from "../common/forms.js";

export class Notices {
  element = h("div", { class: "notices", "aria-live": "polite" });
  /** @type {Map<unknown, HTMLElement>} */
  #byKey = new Map();
  #shell;

  /** @param {Pick<import("./shell.js").Shell, "texts" | "main">} shell */
  constructor(shell) {
    this.#shell = shell;
  }

  /**
   * @param {string} text
   * @param {object} [how]
   * @param {string} [how.key] It takes the place of an earlier notice with this key.
   * @param {[label: string, act: () => unknown]} [how.offer]
   */
  show(text, { key, offer } = {}) {
    const notice = h("div", { class: "notice" }, h("p", {}, text));
    const close = () => {
      notice.remove();
      this.#shell.main.focus({ preventScroll: true });
    };
    if (offer) {
      const [label, act] = offer;
      const accept = () => {
        close();
        act();
      };
      notice.append(button(label, accept));
    }
    notice.append(crossButton(this.#shell.texts.get("dismiss"), close));
    this.remove(key);
    this.#byKey.set(key ?? notice, notice);
    this.element.append(notice);
  }

  /**
   * Shows a notice unless this screen has had it.
   * @param {string} text
   * @param {string} key
   */
  showOnce(text, key) {
    if (!this.#byKey.has(key)) this.show(text, { key });
  }

  /** @param {unknown} key */
  remove(key) {
    this.#byKey.get(key)?.remove();
    this.#byKey.delete(key);
  }

  /** A new screen begins. */
  clear() {
    for (const key of this.#byKey.keys()) this.remove(key);
  }
}
