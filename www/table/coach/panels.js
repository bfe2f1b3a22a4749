// What stands in the review round its chart. Each button's value is the position that it shows.

import { h, icon, styled } from "../../common/dom.js";
import { isUnknown } from "./judge.js";
import { NOTABLE } from "./story.js";

/** @import { Decision } from "./judge.js" */
/** @import { Coach } from "./words.js" */

const CHEVRON = "M9 6l6 6-6 6";
const CROSS = "M7 7l10 10M17 7L7 17";
const TICK = "M6 12.5l4 4 8-9";
/** A part of the account from this size on is called big. */
const BIG = 20;
/** A bar of this size fills its half, unless another is longer. */
const FULL = 50;

/** @type {(moves: number, ...content: import("../../common/dom.js").Child[]) => HTMLElement} */
const wayTo = (moves, ...content) =>
  h("button", { type: "button", value: moves }, h("span", {}, ...content), icon(CHEVRON));

/** @param {NonNullable<ReturnType<typeof import("./story.js").tell>>} story */
export function storyParts({ result, cause, turning, moves }) {
  return [
    h("p", { class: "lead" }, h("span", {}, result), " ", h("strong", {}, cause)),
    turning && (moves === undefined ? h("p", {}, turning) : wayTo(moves, turning)),
  ];
}

/**
 * @param {Decision} decision
 * @param {{ place: string, lesson?: string }} words
 * @param {Coach} coach
 */
export function mistakeCard(decision, { place, lesson }, coach) {
  const fall = coach.fall(decision);
  const title = coach.voice.t("review.at", { place, move: coach.movesOf(decision).played });
  const cost = fall && h("small", {}, coach.voice.t("review.fall", fall));
  const made = h(
    "span",
    { class: "made" },
    icon(CROSS),
    h("span", {}, h("b", {}, title), " ", cost),
  );
  const better = h("span", { class: "better" }, icon(TICK), h("span", {}, lesson));
  return h("li", {}, wayTo(decision.moves, made, " ", better));
}

/** @type {(decision: Decision, coach: Coach) => HTMLElement} */
export function moveRow(decision, coach) {
  const { moves, played, better } = decision;
  const row = h(
    "button",
    { type: "button", value: moves, class: better && "is-mistake" },
    h("small", {}, `${moves + 1}`),
    h("span", {}, coach.line(decision)),
    !isUnknown(decision) && h("b", {}, coach.percent(played)),
  );
  return h("li", {}, row);
}

/**
 * Bars that go left for what hurt, and right for what helped.
 * @param {import("./story.js").Account} account
 * @param {import("../voice.js").Voice} voice
 */
export function accountBars(account, { t }) {
  const full = Math.max(FULL, ...Object.values(account).map(Math.abs));
  const rows = Object.entries(account).map(([part, amount]) => {
    const size = Math.abs(amount);
    const side = amount < 0 ? "hurt" : "helped";
    const effect = size < NOTABLE ? "level" : size < BIG ? side : `${side}_much`;
    const words = t(part === "play" && size === 0 ? "luck.none" : `luck.${effect}`);
    const bar = styled(h("i", { class: side }), { size: size / full });
    return h("li", {}, h("span", {}, t(`luck.${part}`)), " ", h("b", {}, words), bar);
  });
  return h("ul", { class: "account" }, ...rows);
}
