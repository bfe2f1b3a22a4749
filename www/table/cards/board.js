// A card table: the felt, the hand, and the question between them.

import { focusedNear, h } from "../../common/dom.js";
import { partsOf } from "../../engine/table.js";
import { Choice } from "./choice.js";
import { showBadge, showEffects } from "./effects.js";
import { Felt } from "./felt.js";
import { fly } from "./flights.js";
import { Hand } from "./hand.js";
import { Question } from "./question.js";

/** @import { CardFrame, CardState, TableEvent } from "./types.js" */

/**
 * @param {import("../types.js").Host} host
 * @param {import("./types.js").Deck} deck
 * @returns {import("../types.js").Board<CardState, TableEvent>}
 */
export function cardBoard(host, deck) {
  const choice = new Choice(host, deck, renderChoices);
  const felt = new Felt(host, deck);
  const hand = new Hand(host.voice, deck, (place) => choice.pick(place));
  const question = new Question(host, deck, choice);
  /** @type {CardFrame | undefined} */
  let shown;

  function renderChoices() {
    if (!shown) return;
    const isChoosing = choice.picked.length > 0;
    felt.render(shown.state, !isChoosing && shown.legal.includes("draw"));
    felt.pile.classList.toggle("hinted", shown.hint === "draw");
    felt.pile.inert = isChoosing;
    const wasChosen = hand.buttons.find((card) => card.classList.contains("chosen"));
    const asked = question.element.contains(focusedNear(question.element));
    hand.render(shown, choice);
    question.render(shown);
    if (asked && !isChoosing) wasChosen?.focus();
  }

  const parts = [felt.element, question.element, felt.near, hand.element];
  const element = h("div", { class: "felt", part: "felt" }, ...parts);
  element.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") choice.cancel();
  });
  const resizing = new ResizeObserver(([entry]) => {
    if (entry) hand.fit(entry.contentRect);
  });
  resizing.observe(element);
  return {
    element,
    showAt: (seat, sign) => showBadge(felt.effects[seat], "reaction", [sign]),
    destroy: () => resizing.disconnect(),
    render(frame) {
      if (!shown) hand.fit(element.getBoundingClientRect());
      const played = partsOf(frame.lastMove ?? "").card;
      const playedFrom = hand.buttons
        .find(({ dataset }) => frame.news.length > 0 && dataset.move === played)
        ?.firstElementChild?.getBoundingClientRect();
      shown = frame;
      choice.follow(frame);
      renderChoices();
      showEffects(frame, felt.effects, host.voice, deck);
      fly(frame.wasLaid ? frame.news.filter(({ type }) => type !== "move") : frame.news, {
        felt,
        hand: hand.buttons,
        viewer: frame.state.seat,
        playedFrom,
        pace: host.pace(),
        texts: host.voice.texts,
      });
    },
  };
}
