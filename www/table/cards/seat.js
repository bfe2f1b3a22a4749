// One player at the felt: their face, name and cards, and the game's marks.

import { h, renew, set } from "../../common/dom.js";
import { nameTag } from "../../common/short-names.js";
import { ownBack } from "./art.js";
import { portrait } from "./faces.js";

/** @import { Voice } from "../voice.js" */
/** @import { CardState, Deck } from "./types.js" */

/** So that teams are told apart by more than a colour. */
const TEAM_SIGNS = "★▲■◆✚";
const MOST_BACKS_SHOWN = 7;

/** @type {(team: number, voice: Voice) => HTMLElement} */
function teamSign(team, { t }) {
  const picture = { role: "img", "aria-label": t("team", { number: team + 1 }) };
  return h("span", { class: "team", "data-team": team, ...picture }, TEAM_SIGNS[team]);
}

/** @type {(count: number, place: number | undefined, voice: Voice) => HTMLElement} */
function cardsOrPlace(count, place, { t, texts }) {
  const label = place ? t("place", { number: place }) : t("cards", { count });
  const attributes = { class: "held", role: "img", "aria-label": label };
  if (place) return h("span", attributes, t("place.short", { number: place }));
  const backs = Array.from({ length: Math.min(count, MOST_BACKS_SHOWN) }, () =>
    h("i", {}, ownBack(texts)),
  );
  const back = ownBack(texts);
  const under = back && h("span", { class: "under-count" }, back);
  return h("span", attributes, under, h("span", { class: "backs" }, ...backs), `${count}`);
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} effects They lie on the face, and outlast each drawing.
 * @param {{ seat: number, state: CardState, voice: Voice, deck: Deck }} scene
 */
export function drawSeat(element, effects, { seat, state, voice, deck }) {
  const name = voice.names[seat];
  const level = voice.levels[seat];
  const count = state.view.hand_sizes[seat] ?? 0;
  const { score, team, place } = deck.marks?.(state, seat) ?? {};
  set(element, { "aria-current": seat === (state.to_move ?? state.outcome?.winner) });
  element.classList.toggle("out", Boolean(place));
  element.classList.toggle("on-last", !place && count === 1);
  // Each move changes a count, and a name is costly to fit.
  renew(element, [name, level, team], () => {
    const sign = team !== undefined && teamSign(team, voice);
    return [
      h("span", { class: "head" }, portrait(seat, voice), sign, effects),
      nameTag(seat, voice),
      level && level !== name && h("small", { class: "level" }, level),
      h("span", { class: "figures" }),
    ];
  });
  if (!element.lastElementChild) return;
  renew(element.lastElementChild, [count, score, place], () => [
    cardsOrPlace(count, place, voice),
    score !== undefined && h("small", { class: "score" }, voice.t("score", { count: score })),
  ]);
}
