import { befalls, cardFan, cardGame, cardInWords, h, partnerOf, teamOf } from "../kit.js";
import { cardFace, SHAPES } from "./cards.js";
import { en } from "./en.js";
import { reasonFor } from "./reasons.js";
import { describe, notice, standings } from "./scores.js";
import { readMove } from "./typed.js";

/**
 * The cards that mark each deck.
 * @type {Record<string, string[]>}
 */
const TYPICAL = {
  numbers: ["blue-1", "yellow-2", "red-3"],
  actions: ["green-skip", "yellow-reverse", "blue-draw2"],
  official: ["wild-draw4", "red-7", "wild"],
};

/** @type {NonNullable<import("../types.js").Kind["picture"]>} */
function picture(options, texts) {
  const cards = TYPICAL[`${options?.rules}`] ?? [
    "red-7",
    "yellow-reverse",
    "green-2",
    "blue-draw2",
  ];
  const target = options?.target_score
    ? h("b", { class: "target" }, `${options.target_score}`)
    : "";
  return cardFan(cards, texts, cardFace, target);
}

/** @type {import("../types.js").BuiltInCards<"uno">} */
const uno = {
  texts: { en },
  styles: [new URL("./colors.css", import.meta.url)],
  presets: {
    actions: { rules: "actions" },
    numbers: { rules: "numbers" },
    round: { rules: "official", target_score: 0 },
    official: { rules: "official" },
  },
  optionGroups: {
    favourites: ["stacking", "jump_in", "seven_zero", "draw_until_playable", "several_cards"],
    drawing: ["hand_size", "play_drawn", "must_play_drawn", "forced_play"],
    penalties: ["draw4_on_draw2", "draw2_on_draw4", "challenge", "free_draw4"],
    winning: ["target_score", "uno_call", "teams", "play_on", "last_card"],
  },
  seatsOption: "players",
  opponent: "first",
  judgement: 'view.hand.filter((card) => card.startsWith("wild")).length / 2 - view.hand.length',
  picture,
  readMove,
  describe,
  notice,
  standings,
  reasonFor,
  befalls: (event, seat) =>
    event.type === "challenge" ? event.against === seat : befalls(event, seat),

  deck: {
    face: cardFace,
    outline: (color) => SHAPES[color] ?? "",
    inForce: ({ view }) => view.color,
    owed: ({ view }) => view.penalty?.cards ?? 0,
    moveWith: (card) => (card.startsWith("wild") ? `${card}:red` : card),
    sortKey: (card) => card.replace(/^wild/, "zz"),
    goesWith: (card, other) => card.split("-")[1] === other.split("-")[1],
    marks: (state, seat) => ({
      score: state.options.target_score > 0 ? state.view.scores[seat] : undefined,
      team: teamOf(state, seat),
      place: (state.view.out?.indexOf(seat) ?? -1) + 1,
    }),
    question({ view: { penalty } }, legal, { about, texts }) {
      if (!penalty || !legal.includes("challenge")) return undefined;
      return about(penalty.from, "ask.bluff", { color: cardInWords(penalty.color_before, texts) });
    },
    caption(state, { t, names }) {
      const { round } = state.view;
      const { target_score: target } = state.options;
      const name = state.seat !== null && names[partnerOf(state, state.seat) ?? -1];
      return [target > 0 && t("round", { round, target }), name && t("partner", { name })]
        .filter(Boolean)
        .join(" · ");
    },
  },
};

export default cardGame(uno);
