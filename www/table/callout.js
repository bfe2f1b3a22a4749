// A speech bubble beside the move that a hint or the review marks.

import { fill, h, styled } from "../common/dom.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/** It tries these widths, and places this far apart. */
const WIDTHS = [300, 210, 128];
const STEP = 6;
const GAP = 10;
/** It keeps clear of all that a move is chosen by. */
const NEEDED = "button:not([inert]), input, .card, .asked, .tag";
/** These give way to it for the moment. The others' seats do so only if it finds no other room. */
const LABELS = ".seat, .player, .signs > *, .direction, .grid-footer > :not(button)";
const SEATS = ".tabletop .seat";
/** What it costs to cover such a seat, or what is needed, against a pixel of distance. */
const COSTS = { seat: 200, needed: 1000 };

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

/** @type {(part: Element, drawn: Box) => boolean} */
const isUnder = (part, drawn) => distance(drawn, part.getBoundingClientRect()) < 0;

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
    const marked = this.#board.querySelector(".hinted");
    // The person has picked another card.
    const isPassedOver = !marked && this.#board.querySelector(".chosen") !== null;
    this.element.classList.toggle("behind", isPassedOver);
    if (room.width === 0 || isPassedOver) return;
    // A replay has no button for a move such as a pass.
    const foot = new DOMRect(room.left + room.width / 2, room.bottom);
    const target = (marked?.querySelector(".card") ?? marked)?.getBoundingClientRect() ?? foot;
    const box = this.#bestPlace(room, target);
    for (const label of labels) label.classList.toggle("behind", isUnder(label, box));

    const from = {
      x: clamp((target.left + target.right) / 2, box.left + 18, box.right - 18),
      y: clamp((target.top + target.bottom) / 2, box.top + 14, box.bottom - 14),
    };
    const to = {
      x: clamp(from.x, target.left, target.right),
      y: clamp(from.y, target.top, target.bottom),
    };
    // The line must not strike through words.
    const words = [
      ...this.#board.querySelectorAll(`.asked, .tag, :is(${LABELS}):not(.behind, .direction)`),
    ];
    this.#pointer.hidden = !marked || words.some((each) => isUnder(each, boxBetween(from, to)));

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
    /** @param {string} selector */
    const boxesOf = (selector) =>
      [...this.#board.querySelectorAll(selector)]
        .map((each) => each.getBoundingClientRect())
        .filter(({ width }) => width > 0);
    const needed = boxesOf(NEEDED);
    const seats = boxesOf(SEATS);
    /** @param {Box} box */
    const costOf = (box) => {
      const countIn = (/** @type {Box[]} */ boxes) =>
        boxes.filter((other) => distance(box, other) < 2).length;
      const covered = COSTS.needed * countIn(needed) + COSTS.seat * countIn(seats);
      const away = distance(box, target);
      const aside = Math.abs(box.left + box.right - target.left - target.right) / 2;
      const height = box.bottom - box.top;
      return (away < GAP ? 1e6 : away) + covered + aside / 4 + height;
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
