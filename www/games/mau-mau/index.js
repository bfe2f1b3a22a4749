import { cardGame, cardInWords, h, partsOf, SHORT_HAND, TypedWords } from "../kit.js";
import { cardFace, SUITS } from "./cards.js";
import { en } from "./en.js";
import { lesson } from "./lesson.js";

const RANKS = ["7", "8", "9", "10", "jack", "queen", "king", "ace"];

const isJack = (/** @type {string} */ card) => card.endsWith("-jack");

/** @type {import("../types.js").BuiltInCards<"mau-mau">} */
const mauMau = {
  texts: { en },
  styles: [new URL("./suits.css", import.meta.url)],
  presets: { usual: {}, lively: { nine_reverses: true, ace_again: true } },
  seatsOption: "players",
  opponent: "easy",
  lesson,
  judgement: 'view.hand.filter((card) => card.endsWith("jack")).length / 2 - view.hand.length',
  picture(options) {
    const special = options?.nine_reverses
      ? ["clubs-9", "hearts-jack", "spades-ace"]
      : ["clubs-7", "diamonds-8", "spades-jack"];
    const cards = options ? special : ["clubs-7", "hearts-ace", "spades-8", "diamonds-king"];
    return h("div", { class: "fan" }, ...cards.map((card) => cardFace(card)));
  },

  deck: {
    face: cardFace,
    outline: (suit) => SUITS[suit] ?? "",
    inForce: ({ view }) => view.suit,
    owed: ({ view }) => view.owed,
    moveWith: (card) => (isJack(card) ? `${card}:clubs` : card),
    sortKey: (card) => card.replace(/-(.*)/, (_, rank) => `${RANKS.indexOf(rank)}`),
  },

  /** In English the rank comes first, and in German the suit. A second suit is the one that a jack names. */
  readMove(text, voices) {
    const typed = new TypedWords(text, voices);
    const meant = (/** @type {string[]} */ names) =>
      typed.words.flatMap((word) => typed.which(names, word) ?? []);
    const suits = meant(Object.keys(SUITS));
    const ranks = meant(RANKS);
    const isCard = ranks.length === 1 && suits[0] && suits.length + 1 === typed.words.length;
    if (!isCard) return typed.action(["draw", "pass", "accept"]);
    return [`${suits[0]}-${ranks[0]}`, ...suits.slice(1)].join(":") + typed.call;
  },

  reasonFor({ move, better, legal, before, after, news }, { t, texts, names }) {
    const { card, suit, isCard } = partsOf(move);
    const hand = before.view.hand ?? [];
    const held = hand.filter((each) => each.startsWith(`${suit}-`) && !isJack(each)).length;
    if (better) {
      const instead = partsOf(better);
      if (instead.calls && !partsOf(move).calls && isCard) return { key: "why.no_call" };
      if (instead.isCard && (move === "draw" || move === "pass"))
        return { key: "why.fits", facts: { card: cardInWords(instead.card, texts) } };
      return suit && held === 0
        ? { key: "why.suit_lacked", facts: { suit: cardInWords(suit, texts) } }
        : undefined;
    }
    if (!isCard) return undefined;
    if (hand.length === 1) return { key: "why.last_card" };
    const victim =
      after.view.owed > 0 ? after.to_move : news.find((each) => each.type === "skip")?.seat;
    const count = before.view.hand_sizes[victim ?? -1] ?? Infinity;
    if (count <= SHORT_HAND)
      return {
        key: "why.holds_up",
        facts: { name: names[victim ?? 0], cards: t("cards", { count }) },
      };
    if (!isJack(card) && legal.some((each) => isJack(partsOf(each).card)))
      return { key: "why.jack_kept" };
    return held > 1 ? { key: "why.suit_held", facts: { count: held } } : undefined;
  },
};

export default cardGame(mauMau);
