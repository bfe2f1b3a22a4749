import { focusedNear, h } from "../kit.js";
import { cardFace } from "./cards.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { Felt } from "./felt.js";
import { fly } from "./flights.js";
import { Hand } from "./hand.js";
import { Question } from "./question.js";
import { partsOf } from "./spelling.js";
import { readMove } from "./typed.js";
import { describe, factsInWords, moveInWords, notice } from "./words.js";

/** @import { BuiltInKind, BuiltInFrame } from "../types.js" */

/** @type {BuiltInKind<"uno">} */
export default {
  texts: { en, de },
  styles: [new URL("./cards.css", import.meta.url), new URL("./table.css", import.meta.url)],
  example: "red-7, wild:blue, draw",
  asks: "rules",
  opponent: "first",
  automatic: "pass",
  judgement: 'view.hand.filter((card) => card.startsWith("wild")).length / 2 - view.hand.length',
  picture: () =>
    h(
      "div",
      { class: "fan" },
      ...["red-7", "yellow-reverse", "green-2", "blue-draw2"].map(cardFace),
    ),
  moveInWords,
  readMove,
  factsInWords,
  describe,
  stopsFor: (event) =>
    event.type === "round_end" || (event.type === "challenge" && event.hand !== null),
  notice,

  create(host) {
    const felt = new Felt(host);
    const hand = new Hand(host.voice, choose);
    const question = new Question(host, renderChoices);
    /** @type {BuiltInFrame<"uno"> | undefined} */
    let shown;

    /** @param {string} card */
    function choose(card) {
      if (question.awaitsCall) return;
      const spellings = shown?.legal.filter((move) => partsOf(move).card === card) ?? [];
      if (spellings.length > 0) question.narrowTo(spellings);
      // The engine is asked all the same, to hear its reason.
      else host.play(card.startsWith("wild") ? `${card}:red` : card);
    }

    function renderChoices() {
      if (!shown) return;
      const [chosen] = question.open;
      const usable = chosen ? [] : shown.legal;
      felt.render(shown.state, usable.includes("draw"));
      felt.pile.classList.toggle("hinted", shown.hint === "draw");
      felt.pile.inert = chosen !== undefined;
      const wasChosen = hand.buttons.find((card) => card.classList.contains("chosen"));
      const asked = question.element.contains(focusedNear(question.element));
      hand.render(shown, usable, chosen && partsOf(chosen).card);
      question.render(shown);
      if (asked && !chosen) wasChosen?.focus();
    }

    return {
      element: h("div", { class: "uno" }, felt.element, question.element, hand.element),
      destroy: () => question.reset(),
      render(frame) {
        const played = partsOf(frame.lastMove ?? "").card;
        const playedFrom = hand.buttons
          .find(({ dataset }) => dataset.move === played)
          ?.getBoundingClientRect();
        if (frame.state.moves !== shown?.state.moves || frame.legal.length === 0) question.reset();
        shown = frame;
        renderChoices();
        fly(frame.news, {
          felt,
          hand: hand.buttons,
          viewer: frame.state.seat,
          playedFrom,
          pace: host.pace(),
        });
      },
    };
  },
};
