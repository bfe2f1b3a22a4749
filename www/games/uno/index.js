import { focusedNear, h } from "../kit.js";
import { cardFace } from "./cards.js";
import { de } from "./de.js";
import { showBadge, showEffects, soundOf } from "./effects.js";
import { en } from "./en.js";
import { portrait } from "./faces.js";
import { Felt } from "./felt.js";
import { fly } from "./flights.js";
import { Hand } from "./hand.js";
import { Question } from "./question.js";
import { reasonFor } from "./reasons.js";
import { notice, reveal } from "./sheets.js";
import { partsOf } from "./spelling.js";
import { readMove } from "./typed.js";
import { befalls, describe, factsInWords, moveInWords } from "./words.js";

/** @import { BuiltInKind, BuiltInFrame } from "../types.js" */

/** @type {BuiltInKind<"uno">} */
export default {
  texts: { en, de },
  styles: [
    new URL("./cards.css", import.meta.url),
    new URL("./table.css", import.meta.url),
    new URL("./hand.css", import.meta.url),
  ],
  example: "red-7, wild:blue, draw",
  presets: {
    actions: { rules: "actions" },
    numbers: { rules: "numbers" },
    round: { rules: "official", target_score: 0 },
    official: { rules: "official" },
  },
  seatsOption: "players",
  hasCalls: true,
  forgetful: { easy: 0.4, medium: 0.15 },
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
  befalls,
  threatIn: ({ view: { penalty }, to_move }, { about }) =>
    penalty && to_move !== null ? about(to_move, "hits", { count: penalty.cards }) : undefined,
  notice,
  reveal,
  reasonFor,
  roundWinner: (event) => (event.type === "round_end" ? event.winner : undefined),
  soundOf,
  portrait,

  create(host) {
    const felt = new Felt(host);
    const hand = new Hand(host.voice, choose);
    const question = new Question(host, renderChoices);
    /** @type {BuiltInFrame<"uno"> | undefined} */
    let shown;

    /** @param {string} card */
    function choose(card) {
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

    const element = h(
      "div",
      { class: "felt", part: "felt" },
      felt.element,
      question.element,
      felt.near,
      hand.element,
    );
    const resizing = new ResizeObserver(([entry]) => entry && hand.fit(entry.contentRect));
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
        if (frame.state.moves !== shown?.state.moves || frame.legal.length === 0) question.reset();
        shown = frame;
        renderChoices();
        showEffects(frame, felt.effects, host.voice);
        fly(frame.wasLaid ? frame.news.filter(({ type }) => type !== "move") : frame.news, {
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
