// The cards of the person at the screen.

import { h, set, styled } from "../kit.js";
import { cardFace } from "./cards.js";
import { playable } from "./drag.js";
import { fanOf } from "./fan.js";
import { partsOf } from "./spelling.js";
import { cardInWords } from "./words.js";

/** @import { BuiltInFrame } from "../types.js" */
/** @import { Voice } from "../../table/voice.js" */

export class Hand {
  /** @type {HTMLButtonElement[]} */
  buttons = [];
  #room = { width: 320, height: 420 };
  /** For each card, its place in a sorted hand. */
  #places = /** @type {number[]} */ ([]);
  #voice;
  #choose;

  /**
   * @param {Voice} voice
   * @param {(card: string) => void} choose
   */
  constructor(voice, choose) {
    this.#voice = voice;
    this.#choose = choose;
    this.element = h("div", {
      class: "hand",
      part: "hand",
      role: "group",
      "aria-label": voice.t("hand"),
    });
    this.element.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      const placeOf = (/** @type {Element} */ card) => Number(getComputedStyle(card).order);
      const shown = this.buttons.toSorted((a, b) => placeOf(a) - placeOf(b));
      const index = shown.indexOf(/** @type {HTMLButtonElement} */ (event.target));
      shown.at((index + step) % shown.length)?.focus();
    });
  }

  /**
   * @param {BuiltInFrame<"uno">} frame
   * @param {string[]} usable The moves that can be chosen now.
   * @param {string} [chosen] The card that waits for a colour, a seat or the call.
   */
  render({ state: { view }, hint }, usable, chosen) {
    const cards = view.hand ?? [];
    this.#keepInStep(cards);
    const fitting = new Set(usable.map((move) => partsOf(move).card));
    // By name, which is by colour and then by rank, and with the wilds last.
    const nameAt = (/** @type {number} */ index) => cards[index]?.replace(/^wild/, "zz") ?? "";
    const sorted = [...cards.keys()].sort((a, b) => nameAt(a).localeCompare(nameAt(b)));
    this.#places = cards.map((_, index) => sorted.indexOf(index));
    for (const [index, button] of this.buttons.entries()) {
      const card = cards[index] ?? "wild";
      const isInPlay = !view.drawn || index === cards.length - 1;
      const isUsable = fitting.has(card) && isInPlay;
      // Tab visits the cards that fit. The arrows visit them all.
      set(button, { "aria-disabled": !isUsable, tabindex: isUsable || index === 0 ? 0 : -1 });
      button.classList.toggle("hinted", isInPlay && !chosen && partsOf(hint ?? "").card === card);
      button.classList.toggle("chosen", card === chosen);
    }
    // Whoever names a colour or answers a penalty needs to see all of their cards.
    const isPicking = usable.some((move) => partsOf(move).isCard || move === "draw");
    this.element.classList.toggle("deciding", isPicking);
    this.fit(this.#room);
  }

  /**
   * Each card gets its place in both orders, and the styles choose one.
   * @param {{ width: number, height: number }} room That of the whole table.
   */
  fit({ width, height }) {
    this.#room = { width, height };
    const fan = fanOf(this.buttons.length, width, height);
    const spot = (/** @type {number} */ slot) => {
      const { x, y, angle } = fan.placeOf(slot);
      return [`translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`, `${angle.toFixed(1)}deg`];
    };
    for (const [index, button] of this.buttons.entries()) {
      const place = this.#places[index] ?? 0;
      const [[at = "", angle = ""], [sortedAt = "", sortedAngle = ""]] = [spot(index), spot(place)];
      styled(button, { place, at, angle, "sorted-at": sortedAt, "sorted-angle": sortedAngle });
    }
    styled(this.element, {
      lift: `${-fan.lift}px`,
      card: `${fan.card}px`,
      step: `${fan.step}px`,
      shown: `${fan.shown}px`,
    });
    // The call is the table's, and stands above the cards.
    const layout = this.element.closest(".layout");
    if (layout instanceof HTMLElement)
      styled(layout, { "hand-height": `${Math.round(fan.height)}px` });
  }

  /**
   * Cards leave a hand anywhere and join it at the end. Those that stay keep their buttons, and
   * with them the focus.
   * @param {string[]} cards
   */
  #keepInStep(cards) {
    /** @type {HTMLButtonElement[]} */
    const kept = [];
    for (const button of this.buttons) {
      if (button.dataset.move === cards[kept.length]) kept.push(button);
      else button.remove();
    }
    const added = cards.slice(kept.length).map((card) => {
      const label = cardInWords(card, this.#voice.texts);
      const attributes = { type: "button", part: "card", "data-move": card, "aria-label": label };
      return playable(h("button", attributes, cardFace(card)), () => this.#choose(card));
    });
    this.element.append(...added);
    this.buttons = [...kept, ...added];
  }
}
