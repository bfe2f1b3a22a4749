// The bar that asks for what a card alone does not say: a colour, a seat, an answer.

import { button, fill, focusedNear, h } from "../kit.js";
import { colorShape, signOf } from "./cards.js";
import { partsOf } from "./spelling.js";
import { cardInWords } from "./words.js";

/** @import { BuiltInFrame, Host } from "../types.js" */

export class Question {
  element = h("div", { class: "question", role: "group" });
  /** The spellings of the chosen card that are still open. Empty when no card is chosen. */
  open = /** @type {string[]} */ ([]);
  #shown = "";
  #host;
  #onchange;

  /**
   * @param {Host} host
   * @param {() => void} onchange
   */
  constructor(host, onchange) {
    this.#host = host;
    this.#onchange = onchange;
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.narrowTo([]);
    });
  }

  /**
   * Plays the move if only one is left, and otherwise asks on.
   * @param {string[]} spellings
   */
  narrowTo(spellings) {
    // The call comes afterwards, and is the table's business.
    const silent = spellings.filter((move) => !partsOf(move).calls);
    this.open = silent.length > 1 ? silent : [];
    if (silent.length === 1) this.#host.play(silent[0] ?? "");
    else this.#onchange();
  }

  reset() {
    this.open = [];
  }

  /** @param {BuiltInFrame<"uno">} frame */
  render(frame) {
    const asked = JSON.stringify([this.open, frame.legal, frame.state.moves]);
    if (asked !== this.#shown) {
      this.#shown = asked;
      const hasFocus = this.element.parentElement?.contains(focusedNear(this.element));
      const [key, ...buttons] = this.#ask(frame);
      this.element.ariaLabel = key ? this.#host.voice.t(key) : null;
      fill(this.element, key && h("span", {}, this.#host.voice.t(key)), ...buttons);
      buttons[0]?.toggleAttribute("data-asks");
      if (hasFocus) buttons[0]?.focus({ preventScroll: true });
    }
    for (const option of this.element.querySelectorAll("button")) {
      option.classList.toggle(
        "hinted",
        option.dataset.move === frame.hint?.replace("!", "") && !!frame.hint,
      );
    }
  }

  /**
   * @param {BuiltInFrame<"uno">} frame
   * @returns {[key: string, ...buttons: HTMLButtonElement[]]}
   */
  #ask({ legal, state: { view } }) {
    const { t } = this.#host.voice;
    const cards = t("cards", { count: view.penalty?.cards });
    const answers = ["accept", "challenge", "pass"]
      .filter((move) => legal.includes(move) && (move !== "pass" || legal.length > 1))
      .map((move) => this.#option(t(`${move}`, { cards }), [move]));
    if (view.drawn && answers[0]) {
      // A drawn card's choices come at once, or they would come under the finger that chose "Play it".
      const spellings = legal.filter((move) => partsOf(move).isCard && !partsOf(move).calls);
      if (spellings[1]) return [...this.#choices(spellings, view.hand_sizes), ...answers];
      const play = button(t("play.drawn"), () => this.narrowTo(spellings), {
        class: "button primary",
      });
      return ["ask.drawn", this.#host.protect(play), ...answers];
    }
    if (this.open.length > 0) {
      const cancel = button("✕", () => this.narrowTo([]), { "aria-label": t("cancel") });
      return [...this.#choices(this.open, view.hand_sizes), cancel];
    }
    if (view.phase === "name_color" && legal.length > 0)
      return ["ask.color", ...this.#colors(legal)];
    return ["", ...answers];
  }

  /**
   * @param {string[]} spellings Those of one card.
   * @param {number[]} handSizes
   * @returns {[key: string, ...buttons: HTMLButtonElement[]]}
   */
  #choices(spellings, handSizes) {
    if (spellings[0]?.startsWith("wild")) return ["ask.color", ...this.#colors(spellings)];
    const seats = spellings.map((move) => {
      const seat = Number(partsOf(move).choice);
      const option = this.#option("", [move], "partner");
      const name = h("span", {}, this.#host.voice.names[seat]);
      return fill(option, signOf("reverse"), name, ` (${handSizes[seat]})`);
    });
    return ["ask.seat", ...seats];
  }

  /** @param {string[]} moves */
  #colors(moves) {
    const colors = new Set(moves.map((move) => partsOf(move).choice ?? ""));
    return [...colors].map((color) => {
      const spellings = moves.filter((move) => partsOf(move).choice === color);
      const option = this.#option(
        cardInWords(color, this.#host.voice.texts),
        spellings,
        `color ${color}`,
      );
      option.prepend(colorShape(color));
      return option;
    });
  }

  /**
   * @param {string} label
   * @param {string[]} spellings
   */
  #option(label, spellings, look = "") {
    const attributes = { class: `button ${look}`, "data-move": spellings.at(-1) };
    return this.#host.protect(button(label, () => this.narrowTo(spellings), attributes));
  }
}
