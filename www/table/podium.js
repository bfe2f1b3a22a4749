// The best three on their steps. The heading has named the winner, and the sheet names the others.

import { counter } from "../common/counter.js";
import { h, styled } from "../common/dom.js";
import { teamOf, winnersOf } from "../engine/table.js";
import { portrait } from "./cards/faces.js";

/** @import { Child } from "../common/dom.js" */
/** @import { State } from "../engine/api-types.js" */
/** @import { Standing } from "./types.js" */

/** @typedef {Standing & { seats: number[], place: number }} Step A player, or a team. */

const STEPS = 3;

/**
 * The best first. Those who have done equally well share a place.
 * @param {State} state That of a game with a winner.
 * @param {Standing[]} standings One for each seat.
 * @returns {Step[]}
 */
export function stepsOf(state, standings) {
  const { outcome } = state;
  const winners = winnersOf(outcome);
  const all = [...standings.keys()];
  const sideOf = (/** @type {number} */ seat) => teamOf(state, seat) ?? `seat ${seat}`;
  const steps = [...new Set(all.map(sideOf))].map((side) => {
    const seats = all.filter((seat) => sideOf(seat) === side);
    const [seat = 0] = seats;
    const place = outcome?.places?.[seat] ?? (winners.includes(seat) ? 1 : 2);
    const behind = seats.reduce((sum, each) => sum + (standings[each]?.behind ?? 0), 0);
    return { ...standings[seat], seats, place, behind };
  });
  /** @type {(a: Step, b: Step) => number} */
  const compare = (a, b) => a.place - b.place || a.behind - b.behind;
  return steps.toSorted(compare).map((step) => ({
    ...step,
    place: 1 + steps.filter((other) => compare(other, step) < 0).length,
  }));
}

/**
 * @param {Step[]} steps
 * @param {import("./table.js").Parts} parts
 */
export function podium(steps, { kind, voice }) {
  const drawn = steps.map(({ seats, place, points, gained = 0 }) => {
    const faces = seats.map((seat) => (kind.portrait ?? portrait)(seat, voice));
    const names = seats.map((seat) => voice.names[seat]);
    const label = voice.t("podium.place", { number: place, names });
    const score = points !== undefined && [
      counter(points - gained, points),
      h("small", {}, voice.t("podium.points", { count: points })),
    ];
    return { place, faces, label, score };
  });
  return podiumOf(drawn);
}

/** @param {{ place: number, faces: Child[], label: string, score: Child[] | false }[]} steps The best first. */
export function podiumOf(steps) {
  const drawn = steps.slice(0, STEPS).map(({ place, faces, label, score }) => {
    const points = score && h("span", { class: "points" }, ...score);
    const step = h(
      "li",
      { "data-place": place },
      h("span", { class: "faces", role: "img", "aria-label": label }, ...faces),
      h("span", { class: "block" }, h("b", { "aria-hidden": true }, `${place}`), points),
    );
    return styled(step, { faces: faces.length });
  });
  return h("ol", { class: "podium" }, ...drawn);
}
