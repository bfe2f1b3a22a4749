// The lines above a table that say who is away.

import { fill, h } from "../common/dom.js";

/** @import { Seat } from "../source/types.js" */

export class Absences {
  element = h("div", { class: "absences", "aria-live": "polite" });
  #shown = "";
  #voice;
  #actionsFor;

  /**
   * @param {import("./voice.js").Voice} voice
   * @param {(seat: number) => import("../common/dom.js").Child[]} [actionsFor]
   */
  constructor(voice, actionsFor) {
    this.#voice = voice;
    this.#actionsFor = actionsFor;
  }

  /**
   * @param {Seat[]} seats
   * @param {boolean} isOver
   */
  render(seats, isOver) {
    const lines = seats.map(({ away, standIn }, seat) => {
      const text = this.#voice.about(seat, standIn && !isOver ? "away.stand_in" : "away");
      return away && h("div", {}, h("p", {}, text), ...(this.#actionsFor?.(seat) ?? []));
    });
    // Built anew only if it reads differently, so that a button keeps the focus.
    const shown = lines.map((line) => Object(line).textContent).join();
    if (shown !== this.#shown) fill(this.element, ...lines);
    this.#shown = shown;
  }
}
