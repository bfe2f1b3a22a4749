// The bar that asks for what a card alone does not say: a suit, a seat, more cards, an answer.

import { button, fill, focusedNear, h, renew } from "../../common/dom.js";
import { crossButton } from "../../common/forms.js";
import { partsOf, withCall } from "../../engine/table.js";
import { suitShape } from "./art.js";
import { spellingsOf } from "./choice.js";
import { portrait } from "./faces.js";
import { cardInWords } from "./words.js";

/** @import { Host } from "../types.js" */
/** @import { CardFrame, Deck } from "./types.js" */

/** @typedef {[question: string, ...buttons: HTMLButtonElement[]]} Asked */

/** So many names of up to so many letters fit into one row. */
const IN_A_ROW = { names: 3, letters: 8 };

/** @param {HTMLButtonElement[]} buttons */
function needsList(buttons) {
  const names = buttons.flatMap((each) => each.querySelector("b")?.textContent ?? []);
  const hasMore =
    buttons.length > IN_A_ROW.names + 1 || buttons.some((each) => each.dataset.move === "pass");
  return names.length > 0 && (hasMore || names.some((name) => name.length > IN_A_ROW.letters));
}

export class Question {
  element = h("div", { class: "question", role: "group" });
  #lay;
  #host;
  #deck;
  #choice;

  /**
   * @param {Host} host
   * @param {Deck} deck
   * @param {import("./choice.js").Choice} choice
   */
  constructor(host, deck, choice) {
    this.#host = host;
    this.#deck = deck;
    this.#choice = choice;
    this.#lay = button("", () => choice.lay(), { class: "button primary lay" });
  }

  /** @param {CardFrame} frame */
  render(frame) {
    const { t } = this.#host.voice;
    const { open, picked, isGathering } = this.#choice;
    const { state, legal, hint } = frame;
    const hasFocus = this.element.parentElement?.contains(focusedNear(this.element));
    fill(this.#lay, t("lay", { count: picked.length }));
    const isNew = renew(this.element, [open, isGathering, legal, state.moves], () => {
      const [question, ...buttons] = this.#ask(frame);
      const isAsking = buttons.length > 0;
      this.element.ariaLabel = isAsking ? question : null;
      this.element.classList.toggle("listing", needsList(buttons));
      if (!isAsking) return [];
      return [h("p", { class: "asked" }, question), h("div", { class: "answers" }, ...buttons)];
    });
    const options = [...this.element.querySelectorAll("button")];
    // While cards are gathered, the keyboard stays in the hand.
    if (isNew && !isGathering) {
      options[0]?.toggleAttribute("data-asks");
      if (hasFocus) options[0]?.focus({ preventScroll: true });
    }
    const hinted = hint ? withCall(state.game, hint, false) : null;
    for (const option of options) option.classList.toggle("hinted", option.dataset.move === hinted);
  }

  /**
   * @param {CardFrame} frame
   * @returns {Asked}
   */
  #ask({ legal, state }) {
    const { voice } = this.#host;
    const { t } = voice;
    const { view } = state;
    const choice = this.#choice;
    const cancel = crossButton(t("cancel"), () => choice.cancel());
    const cards = t("cards", { count: this.#deck.owed(state) });
    const words = legal.filter((move) => !partsOf(move).isCard && move !== "draw");
    if (words.some((move) => partsOf(move).suit)) return this.#choices(words, view.hand_sizes);
    const answers = words
      .filter((move) => move !== "pass" || legal.length > 1)
      .map((move) => this.#option(t(move, { cards }), move));
    const drawn = spellingsOf(legal, view.drawn ?? undefined);
    // A drawn card's choices come at once, or they would come under the finger that chose "Play it".
    if (drawn[1]) return [...this.#choices(drawn, view.hand_sizes), ...answers];
    if (drawn[0]) {
      const play = button(t("play.drawn"), () => this.#host.play(drawn[0] ?? ""), {
        class: "button primary",
      });
      return [t("ask.drawn"), this.#host.protect(play), ...answers];
    }
    if (choice.isGathering) return [t("ask.more"), this.#lay, cancel];
    if (choice.open[0]) return [...this.#choices(choice.open, view.hand_sizes), cancel];
    const own = this.#deck.question?.(state, legal, voice.brief);
    if (own || !legal.includes("accept")) return [own ?? t("ask.move"), ...answers];
    const mayAdd = legal.some((move) => partsOf(move).isCard);
    return [t(mayAdd ? "ask.stack" : "ask.take", { cards }), ...answers];
  }

  /**
   * @param {string[]} moves They differ in their suit, or in their seat.
   * @param {number[]} handSizes
   * @returns {Asked}
   */
  #choices(moves, handSizes) {
    const { voice } = this.#host;
    const { t, texts, names } = voice;
    const options = moves.map((move) => {
      const { suit, choice } = partsOf(move);
      if (suit) {
        const shape = suitShape(this.#deck.outline(suit));
        const name = h("span", {}, cardInWords(suit, texts));
        return fill(this.#option("", move, `color ${suit}`), shape, name);
      }
      const seat = Number(choice);
      const cards = h("small", {}, t("cards", { count: handSizes[seat] }));
      const words = h("span", {}, h("b", {}, names[seat]), " ", cards);
      return fill(this.#option("", move, "partner"), portrait(seat, voice), words);
    });
    return [t(partsOf(moves[0] ?? "").suit ? "ask.color" : "ask.seat"), ...options];
  }

  /**
   * @param {string} label
   * @param {string} move
   */
  #option(label, move, look = "") {
    const attributes = { class: `button ${look}`, "data-move": move };
    return this.#host.protect(button(label, () => this.#host.play(move), attributes));
  }
}
