// Steps through a game on a copy of it.

import { button, h, icon, set } from "../common/dom.js";
import { load, play, save, undo } from "../engine.js";

/** @import { Session } from "./session.js" */

const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
};

export class Replay {
  #session;
  #onstep;
  #t;
  #slider;

  /**
   * @param {Session} session
   * @param {import("./voice.js").Voice} voice
   * @param {(wasOneForward: boolean) => void} onstep
   */
  constructor(session, { t }, onstep) {
    this.#session = session;
    this.#onstep = onstep;
    this.#t = t;
    this.game = load(save(session.game));
    this.total = session.state.moves;
    /** How many moves the copy has. */
    this.moves = this.total;
    this.#slider = h("input", {
      type: "range",
      min: 0,
      max: this.total,
      "aria-label": t("replay"),
    });
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    const step = (/** @type {keyof typeof ICONS} */ name, /** @type {() => number} */ target) =>
      button(icon(ICONS[name]), () => this.#goTo(target()), { "aria-label": t(`replay.${name}`) });
    this.element = h(
      "div",
      { class: "replay", part: "replay", role: "group", "aria-label": t("replay") },
      step("first", () => 0),
      step("back", () => this.moves - 1),
      this.#slider,
      step("next", () => this.moves + 1),
      step("last", () => this.total),
    );
    this.#showPlace();
  }

  get place() {
    return this.#t("replay.at", { number: this.moves, total: this.total });
  }

  /** @param {number} target */
  #goTo(target) {
    if (target < 0 || target > this.total) return;
    const wasOneForward = target === this.moves + 1;
    if (target < this.moves) undo(this.game, this.moves - target);
    for (let number = this.moves; number < target; number++) {
      play(this.game, this.#session.moveAt(number)?.move ?? "");
    }
    this.moves = target;
    this.#showPlace();
    this.#onstep(wasOneForward);
  }

  #showPlace() {
    set(this.#slider, { "aria-valuetext": this.place }).valueAsNumber = this.moves;
  }

  close() {
    this.game.free();
    this.element.remove();
  }
}
