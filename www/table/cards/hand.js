// The cards of the person at the screen.

import { h, set, styled } from "../../common/dom.js";
import { partsOf } from "../../engine/table.js";
import { drawCard } from "./art.js";
import { playable } from "./drag.js";
import { fanOf } from "./fan.js";
import { cardInWords } from "./words.js";

/** @import { CardFrame, Deck } from "./types.js" */
/** @import { Voice } from "../voice.js" */

/**
 * How many cards these events have put at the end of the hand.
 * @param {import("./types.js").TableEvent[]} befallen
 */
function penaltyIn(befallen) {
  const since = befallen.slice(befallen.findLastIndex(({ type }) => type === "exchange") + 1);
  return since.reduce((sum, event) => sum + (event.type === "draw" ? event.count : 0), 0);
}

export class Hand {
  /** @type {HTMLButtonElement[]} */
  buttons = [];
  #room = { width: 320, height: 420 };
  /**
   * For each card, its place in a sorted hand.
   * @type {number[]}
   */
  #places = [];
  #voice;
  #deck;
  #choose;

  /**
   * @param {Voice} voice
   * @param {Deck} deck
   * @param {(place: number) => void} choose Gets the card's place in the view's `hand`.
   */
  constructor(voice, deck, choose) {
    this.#deck = deck;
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
      if (!step || !(event.target instanceof HTMLButtonElement)) return;
      const placeOf = (/** @type {Element} */ card) => Number(getComputedStyle(card).order);
      const shown = this.buttons.toSorted((a, b) => placeOf(a) - placeOf(b));
      const index = shown.indexOf(event.target);
      shown.at((index + step) % shown.length)?.focus();
    });
  }

  /**
   * @param {CardFrame} frame
   * @param {import("./choice.js").Choice} choice
   */
  render({ state: { view }, hint, legal, befallen = [] }, choice) {
    const cards = view.hand ?? [];
    this.#keepInStep(cards);
    const keys = cards.map((card) => this.#deck.sortKey?.(card) ?? card);
    const sorted = [...cards.keys()].sort((a, b) => keys[a]?.localeCompare(keys[b] ?? "") ?? 0);
    this.#places = cards.map((_, index) => sorted.indexOf(index));
    const jumps = legal.map(partsOf).filter(({ isJump }) => isJump);
    const hasUsable = cards.some((_, index) => choice.allows(index));
    const firstFresh = cards.length - penaltyIn(befallen);
    for (const [index, button] of this.buttons.entries()) {
      const card = cards[index] ?? "";
      const isUsable = choice.allows(index);
      const turn = choice.picked.indexOf(index);
      const isJump = isUsable && jumps.some((jump) => jump.card === card);
      const name = cardInWords(card, this.#voice.texts);
      set(button, {
        "aria-label": isJump ? this.#voice.t("with.jump", { card: name }) : name,
        "aria-disabled": !isUsable,
        "aria-pressed": choice.isGathering && isUsable && `${turn >= 0}`,
        "data-turn": choice.isGathering && turn >= 0 && turn + 1,
        // Tab visits the cards that fit. The arrows visit them all.
        tabindex: isUsable || (index === 0 && !hasUsable) ? 0 : -1,
      });
      const isHinted = choice.isInPlay(index) && partsOf(hint ?? "").card === card;
      button.classList.toggle("hinted", isHinted && choice.picked.length === 0);
      button.classList.toggle("chosen", turn >= 0);
      button.classList.toggle("jump", isJump);
      button.classList.toggle("fresh", index >= firstFresh);
    }
    // Whoever names a suit or answers a penalty needs to see all of their cards.
    const isPicking = legal.some((move) => partsOf(move).isCard || move === "draw");
    this.element.classList.toggle("deciding", isPicking && choice.open.length === 0 && !jumps[0]);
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
      return {
        at: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`,
        angle: `${angle.toFixed(1)}deg`,
      };
    };
    for (const [index, button] of this.buttons.entries()) {
      const place = this.#places[index] ?? 0;
      const sorted = spot(place);
      styled(button, {
        place,
        ...spot(index),
        "sorted-at": sorted.at,
        "sorted-angle": sorted.angle,
      });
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
      const face = drawCard(card, this.#voice.texts, this.#deck.face);
      const button = h("button", { type: "button", part: "card", "data-move": card }, face);
      return playable(button, () => this.#choose(this.buttons.indexOf(button)));
    });
    this.element.append(...added);
    this.buttons = [...kept, ...added];
  }
}
