// One seat's chances through a round, as a line. A mistake is a drop in it. Where the chances are
// unknown, there is a grey stretch and no line.

import { fill, h, set, styled, svg } from "../../common/dom.js";
import { isUnknown } from "./judge.js";

/** @import { Decision } from "./judge.js" */
/** @import { Round } from "./study.js" */

export class Chart {
  #drawing = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  #plot = h("div", { class: "plot" });
  #cursor = h("i", { class: "cursor" });
  #axis = h("div", { class: "axis" });
  #legend = h("div", { class: "legend" });
  /** @type {Round} */
  #round = { first: 0, last: 1 };
  /** @type {Decision[]} */
  #decisions = [];
  #t;

  /**
   * @param {import("../voice.js").Voice} voice
   * @param {(moves: number) => void} onpick
   */
  constructor({ t }, onpick) {
    this.#t = t;
    const scale = [100, 50, 0].map((number) => h("span", {}, t("percent", { number })));
    this.element = h(
      "div",
      { class: "chart", role: "img", "aria-label": t("review.chart") },
      h("div", { class: "scale" }, ...scale),
      this.#plot,
      this.#axis,
      this.#legend,
    );
    // The keyboard has the same places in the list of every move.
    this.#plot.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      const distance = (/** @type {Decision} */ { moves }) =>
        Math.abs(this.#across(moves) - (100 * (clientX - left)) / width);
      const [nearest] = this.#decisions.toSorted((a, b) => distance(a) - distance(b));
      if (nearest) onpick(nearest.moves);
    });
  }

  /** @param {number} moves */
  #across(moves) {
    const { first, last } = this.#round;
    return (100 * (moves - first)) / Math.max(last - first, 1);
  }

  /** @type {(moves: number, chance: number) => string} */
  #point(moves, chance) {
    return `${this.#across(moves)},${100 - 100 * chance}`;
  }

  /** @param {Decision} decision */
  #drop({ moves, played, better = played }) {
    return `${this.#point(moves, better.chance)} ${this.#point(moves, played.chance)}`;
  }

  /**
   * @param {Round} round Without a result, the line stops at the last decision.
   * @param {Decision[]} decisions
   */
  draw(round, decisions) {
    this.#round = round;
    this.#decisions = decisions;
    const stops = decisions.map((each) => ({
      moves: each.moves,
      points: !isUnknown(each) && this.#drop(each),
    }));
    if (round.result !== undefined)
      stops.push({ moves: round.last, points: this.#point(round.last, round.result) });
    /** @type {string[][]} */
    const lines = [[]];
    const gaps = [];
    for (const [index, { moves, points }] of stops.entries()) {
      if (points) lines.at(-1)?.push(points);
      else lines.push([]);
      const previous = stops[index - 1];
      if (points && previous?.points !== false) continue;
      const x = this.#across(previous?.moves ?? round.first);
      gaps.push(svg("rect", { x, width: this.#across(moves) - x, height: 100 }));
    }
    const mistakes = decisions.filter((each) => each.better && !isUnknown(each));
    fill(
      this.#drawing,
      ...gaps,
      ...lines.filter(([first]) => first).flatMap(shaded),
      ...mistakes.map((each) => svg("polyline", { class: "drop", points: this.#drop(each) })),
    );
    const marks = mistakes.map(({ moves, played }) =>
      styled(h("i", { class: "mark" }), { x: this.#across(moves), y: played.chance }),
    );
    fill(this.#plot, this.#drawing, this.#cursor, ...marks);
    const ends = [round.first + 1, round.last].map((number) => this.#t("review.move", { number }));
    fill(this.#axis, ...ends.map((end) => h("span", {}, end)));
    fill(
      this.#legend,
      marks[0] && h("span", { class: "is-mistake" }, this.#t("review.mistake")),
      gaps[0] && h("span", { class: "is-unknown" }, this.#t("review.unknown")),
    );
  }

  /** @param {number} moves */
  pointAt(moves) {
    const x = this.#across(moves);
    set(styled(this.#cursor, { x }), { hidden: x < 0 || x >= 100 });
  }
}

/**
 * A line, and the area under it.
 * @param {string[]} points
 */
function shaded(points) {
  const feet = [points.at(-1), points[0]].map((each) => `${Number.parseFloat(each ?? "0")},100`);
  return [
    svg("polygon", { points: [...points, ...feet].join(" ") }),
    svg("polyline", { points: points.join(" ") }),
  ];
}
