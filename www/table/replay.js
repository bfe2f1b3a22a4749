// Steps through the positions of a game.

import { button, h, icon, set } from "../common/dom.js";

/** @import { GameEvent } from "../engine/api-types.js" */
/** @import { History } from "../source/history.js" */

const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
};

export class Replay {
  #history;
  #events;
  /** For each move, where its events begin. */
  #moveStarts;
  #onstep;
  #t;
  #slider;
  /** The index of the position shown, among the history's stops. */
  #stop;

  /**
   * @param {History} history It is closed with the replay.
   * @param {GameEvent[]} events
   * @param {import("./voice.js").Voice} voice
   * @param {(news: GameEvent[]) => void} onstep A step forward by one has news.
   */
  constructor(history, events, { t }, onstep) {
    this.#history = history;
    this.#events = events;
    this.#moveStarts = [...events.keys()].filter((index) => events[index]?.type === "move");
    this.#onstep = onstep;
    this.#t = t;
    const last = history.stops.length - 1;
    this.#stop = last;
    this.#slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("replay") });
    this.#slider.addEventListener("input", () => this.#goTo(this.#slider.valueAsNumber));
    const step = (/** @type {keyof typeof ICONS} */ name, /** @type {() => number} */ target) =>
      button(icon(ICONS[name]), () => this.#goTo(target()), { "aria-label": t(`replay.${name}`) });
    this.element = h(
      "div",
      { class: "replay", part: "replay", role: "group", "aria-label": t("replay") },
      step("first", () => 0),
      step("back", () => this.#stop - 1),
      this.#slider,
      step("next", () => this.#stop + 1),
      step("last", () => last),
    );
    this.#showPlace();
  }

  get #moves() {
    return this.#history.stops[this.#stop] ?? 0;
  }

  get state() {
    return this.#history.stateAfter(this.#moves);
  }

  /** How many events led to the position shown. */
  get eventCount() {
    return this.#moveStarts[this.#moves] ?? this.#events.length;
  }

  get place() {
    return this.#t("replay.at", { number: this.#moves, total: this.#moveStarts.length });
  }

  /** @param {number} stop */
  #goTo(stop) {
    if (stop < 0 || stop >= this.#history.stops.length) return;
    const from = stop === this.#stop + 1 ? this.eventCount : Infinity;
    this.#stop = stop;
    this.#showPlace();
    this.#onstep(this.#events.slice(from, this.eventCount));
  }

  #showPlace() {
    set(this.#slider, { "aria-valuetext": this.place }).valueAsNumber = this.#stop;
  }

  close() {
    this.#history.close();
    this.element.remove();
  }
}
