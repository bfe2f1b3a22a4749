// The list of what has happened. Only its end is built, so a long match costs no more than a short one.

import { button, fill, h } from "../common/dom.js";

/** @import { GameEvent } from "../engine/api-types.js" */

const LINES_AT_FIRST = 50;

export class Log {
  #lines = h("ol");
  #wanted = LINES_AT_FIRST;
  #describe;
  #history = /** @type {GameEvent[]} */ ([]);
  #end = 0;
  #moves = 0;

  /**
   * @param {import("./voice.js").Voice} voice
   * @param {(event: GameEvent) => string | undefined} describe
   */
  constructor({ t }, describe) {
    this.#describe = describe;
    this.earlier = button(t("log.earlier"), () => {
      this.#wanted *= 4;
      this.#build();
      if (this.earlier.hidden) this.element.focus({ preventScroll: true });
    });
    const attributes = {
      class: "log",
      part: "log",
      role: "group",
      tabindex: 0,
      "aria-label": t("log"),
    };
    this.element = h("div", attributes, this.earlier, this.#lines);
  }

  /**
   * @param {GameEvent[]} history
   * @param {number} end How many of its events to show.
   * @param {number} moves How many moves are among those.
   */
  show(history, end, moves) {
    if (history[end - 1] === this.#history[this.#end - 1] && end === this.#end) return;
    this.#moves = moves;
    this.#history = history;
    this.#end = end;
    this.#wanted = LINES_AT_FIRST;
    this.#build();
    this.element.scrollTop = this.element.scrollHeight;
  }

  #build() {
    const lines = [];
    let [index, number] = [this.#end, this.#moves];
    while (index > 0 && lines.length < this.#wanted) {
      const event = this.#history[--index];
      const text = event && this.#describe(event);
      if (text) lines.push(h("li", { "data-type": event.type }, text));
      // A move that has no line of its own gives its number to the first of its effects.
      if (event?.type === "move") {
        lines.at(-1)?.prepend(h("span", { class: "number" }, `${number}. `));
        number -= 1;
      }
    }
    this.earlier.hidden = index === 0;
    fill(this.#lines);
    for (const line of lines.reverse()) this.#lines.append(line);
  }
}
