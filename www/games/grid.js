// A square board of buttons, and the two players above it.

import { h, renew, set, styled } from "../common/dom.js";
import { nameTag } from "../common/short-names.js";

/** @import { StateOf } from "../engine/types.js" */
/** @import { Frame, Host } from "./types.js" */

/** @typedef {{ piece: string, note?: string }} Side What a seat plays with. */

export const GRID_STYLES = new URL("./grid.css", import.meta.url);

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {number} column
 * @param {number} rowFromTop
 * @param {number} size
 */
function cellName(column, rowFromTop, size) {
  return String.fromCharCode(97 + column) + (size - rowFromTop);
}

/** @param {string | undefined} piece */
function piecePicture(piece) {
  return h("span", { class: "cell", "data-piece": piece }, h("span", { class: "piece" }));
}

/**
 * A board that is only looked at.
 * @param {string} look The board's class: `wood`, or one of the game's own.
 * @param {string[]} rows
 * @param {Record<string, string>} pieces The name of the piece for each letter in `rows`.
 */
export function gridPicture(look, rows, pieces) {
  const cells = [...rows.join("")].map((letter) => piecePicture(pieces[letter]));
  const grid = h("div", { class: `grid picture ${look}`, "aria-hidden": true }, ...cells);
  return styled(grid, { size: rows.length });
}

/**
 * The rows of a board of that size, over which the pattern repeats.
 * @param {string[]} pattern
 * @param {unknown} [size] By default, the pattern's.
 */
export function tiled(pattern, size = pattern.length) {
  const length = Number(size);
  const rowAt = (/** @type {number} */ index) => pattern[index % pattern.length] ?? "";
  return Array.from({ length }, (_, index) => rowAt(index).repeat(length).slice(0, length));
}

/**
 * The players side by side, with the one to move marked.
 * @param {Host} host
 * @param {StateOf<string, unknown, unknown>} state
 * @param {Side[]} sides
 */
export function playerStrip({ voice }, state, sides) {
  const players = sides.map(({ piece, note }, seat) =>
    h(
      "div",
      { class: "player", "aria-current": seat === (state.to_move ?? state.outcome?.winner) },
      piecePicture(piece),
      h("span", { class: "who" }, nameTag(seat, voice), note && h("small", {}, note)),
    ),
  );
  return h("div", { class: "players" }, ...players);
}

export class Grid {
  /** @type {HTMLButtonElement[]} */
  #cells = [];
  #players = h("div");
  #host;
  #pieces;

  /**
   * @param {Host} host
   * @param {string} look The board's class: `wood`, or one of the game's own.
   * @param {Record<string, string>} pieces The name of the piece for each letter in a view.
   */
  constructor(host, look, pieces) {
    this.#host = host;
    this.#pieces = pieces;
    this.grid = h("div", {
      class: `grid ${look}`,
      role: "group",
      "aria-label": host.voice.t("board"),
    });
    this.grid.addEventListener("keydown", (event) => this.#moveFocus(event));
    /** Room under the board for what the game has to add. */
    this.footer = h("div", { class: "grid-footer" });
    this.element = h("div", { class: "grid-game" }, this.#players, this.grid, this.footer);
  }

  /**
   * @param {Frame<StateOf<string, unknown, { board: string[] }>, unknown>} frame
   * @param {Record<string, string[]>} marks The cells that get each mark.
   * @param {Side[]} sides
   */
  render({ state, legal, lastMove, hint }, marks, sides) {
    const { t } = this.#host.voice;
    const letters = state.view.board.join("");
    if (this.#cells.length === 0) this.#build(state.view.board.length);
    const allMarks = Object.entries({ ...marks, last: [lastMove] });
    for (const [index, cell] of this.#cells.entries()) {
      const name = cell.dataset.move ?? "";
      const piece = this.#pieces[letters.charAt(index)];
      const own = allMarks.filter(([, cells]) => cells.includes(name)).map(([mark]) => mark);
      set(cell, {
        class: ["cell", ...own, name === hint ? "hinted" : ""].join(" "),
        "data-piece": piece,
        "aria-disabled": !legal.includes(name),
        "aria-label": [name, t(`piece.${piece}`), ...own.map((mark) => t(`mark.${mark}`))].join(
          ", ",
        ),
      });
    }
    const facts = [this.#host.voice.names, state.to_move, state.outcome, sides];
    renew(this.#players, facts, () => [playerStrip(this.#host, state, sides)]);
  }

  /** @param {number} size */
  #build(size) {
    const middle = Math.floor(size / 2) * (size + 1);
    this.#cells = Array.from({ length: size * size }, (_, index) => {
      const column = index % size;
      const row = Math.floor(index / size);
      const name = cellName(column, row, size);
      const attributes = {
        type: "button",
        part: "cell",
        tabindex: index === middle ? 0 : -1,
        "data-move": name,
        "data-column": row === size - 1 && name.charAt(0),
        "data-row": column === 0 && name.slice(1),
        onclick: () => this.#host.play(name),
        onfocus: () => this.#makeTabStop(index),
      };
      return h("button", attributes, h("span", { class: "piece" }));
    });
    styled(this.element, { size });
    this.grid.append(...this.#cells);
  }

  /**
   * The board is one stop for the Tab key; the arrows move within it.
   * @param {number} chosen
   */
  #makeTabStop(chosen) {
    for (const [index, cell] of this.#cells.entries()) cell.tabIndex = index === chosen ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = ARROWS[event.key];
    if (!step || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const size = Math.sqrt(this.#cells.length);
    const index = this.#cells.indexOf(event.target);
    const within = (/** @type {number} */ line) => Math.max(0, Math.min(size - 1, line));
    const column = within((index % size) + step[0]);
    const row = within(Math.floor(index / size) + step[1]);
    this.#cells[row * size + column]?.focus();
  }
}
