// A speech bubble beside the move that a hint or the review marks.

import { fill, h, styled } from "../common/dom.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/** It tries these widths, and places this far apart. */
const WIDTHS = [300, 210, 128];
const STEP = 6;
const GAP = 10;
/** It keeps clear of all that a move is chosen by. */
const NEEDED = "button:not([inert]), input, .card, .asked, .tag";
/** These give way to it for the moment. */
const LABELS = ".seat, .player, .signs > *, .direction, .grid-footer > :not(button)";

/** @type {(a: Box, b: Box) => number} Less than 0 if they overlap. */
function distance(a, b) {
  const across = Math.max(a.left - b.right, b.left - a.right);
  const down = Math.max(a.top - b.bottom, b.top - a.bottom);
  return across > 0 && down > 0 ? Math.hypot(across, down) : Math.max(across, down);
}

/** @type {(a: { x: number, y: number }, b: { x: number, y: number }) => Box} */
const boxBetween = (a, b) => ({
  left: Math.min(a.x, b.x),
  top: Math.min(a.y, b.y),
  right: Math.max(a.x, b.x),
  bottom: Math.max(a.y, b.y),
});

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Callout {
  #bubble = h("p", { class: "bubble" });
  #pointer = h("i", { class: "pointer" });
  /** The news says the same to a screen reader. */
  element = h("div", { class: "callout", "aria-hidden": true, hidden: true });
  #resizing = new ResizeObserver(() => this.#place());
  /** A board may ask a question of its own, without a new frame. */
  #changing = new MutationObserver(() => this.#place());
  #board;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
    fill(this.element, this.#pointer, this.#bubble);
    this.#resizing.observe(this.element);
  }

  /** @param {string | undefined} words Without any, it goes. */
  show(words) {
    if (!words && this.element.hidden) return;
    this.element.hidden = !words;
    fill(this.#bubble, words);
    if (words) this.#changing.observe(this.#board, { childList: true, subtree: true });
    else this.#changing.disconnect();
    this.#place();
  }

  close() {
    this.#resizing.disconnect();
    this.#changing.disconnect();
  }

  #place() {
    const labels = [...this.#board.querySelectorAll(LABELS)];
    for (const label of labels) label.classList.remove("behind");
    const room = this.element.getBoundingClientRect();
    const marked = this.#board.querySelector(".hinted") ?? this.#board;
    // The person has picked another card.
    const isPassedOver = this.#board.querySelector(".chosen") && marked === this.#board;
    this.element.classList.toggle("behind", Boolean(isPassedOver));
    if (room.width === 0 || isPassedOver) return;
    const target = (marked.querySelector(".card") ?? marked).getBoundingClientRect();
    const box = this.#bestPlace(room, target);
    const from = {
      x: clamp((target.left + target.right) / 2, box.left + 18, box.right - 18),
      y: clamp((target.top + target.bottom) / 2, box.top + 14, box.bottom - 14),
    };
    const to = {
      x: clamp(from.x, target.left, target.right),
      y: clamp(from.y, target.top, target.bottom),
    };
    const line = boxBetween(from, to);
    /** @type {(part: Element, drawn: Box) => boolean} */
    const isUnder = (part, drawn) => distance(drawn, part.getBoundingClientRect()) < 0;
    for (const label of labels)
      label.classList.toggle("behind", isUnder(label, box) || isUnder(label, line));
    // The line would strike through words that must stay.
    this.#pointer.hidden = [...this.#board.querySelectorAll(".asked, .tag")].some((words) =>
      isUnder(words, line),
    );

    const across = to.x - from.x;
    const down = to.y - from.y;
    styled(this.#bubble, {
      left: `${box.left - room.left}px`,
      top: `${box.top - room.top}px`,
      width: `${box.right - box.left}px`,
    });
    styled(this.#pointer, {
      left: `${from.x - room.left}px`,
      top: `${from.y - room.top}px`,
      width: `${Math.hypot(across, down)}px`,
      angle: `${Math.atan2(down, across)}rad`,
    });
  }

  /**
   * The place nearest to the target at which it covers nothing that is needed, or else the least.
   * @param {DOMRect} room
   * @param {DOMRect} target
   * @returns {Box}
   */
  #bestPlace(room, target) {
    const needed = [...this.#board.querySelectorAll(NEEDED)]
      .map((each) => each.getBoundingClientRect())
      .filter(({ width }) => width > 0);
    /** @param {Box} box */
    const costOf = (box) => {
      const covered = needed.filter((other) => distance(box, other) < 2).length;
      const away = distance(box, target);
      const aside = Math.abs(box.left + box.right - target.left - target.right) / 2;
      const height = box.bottom - box.top;
      return (away < GAP ? 1e6 : away) + 1e3 * covered + aside / 4 + height;
    };
    let best = { box: /** @type {Box} */ (room), cost: Infinity };
    for (const most of WIDTHS) {
      styled(this.#bubble, { left: "0px", width: `${Math.min(most, room.width - 2 * STEP)}px` });
      const { offsetWidth: width, offsetHeight: height } = this.#bubble;
      for (let top = room.top + 2; top + height < room.bottom; top += STEP) {
        for (let left = room.left + 2; left + width < room.right; left += STEP) {
          const box = { left, top, right: left + width, bottom: top + height };
          if (distance(box, target) + height > best.cost) continue;
          const cost = costOf(box);
          if (cost < best.cost) best = { box, cost };
        }
      }
    }
    return best.box;
  }
}
