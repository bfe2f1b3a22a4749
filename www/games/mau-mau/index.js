import { cardFan, cardGame, TypedWords } from "../kit.js";
import { cardFace, SUITS } from "./cards.js";
import { en } from "./en.js";
import { lesson } from "./lesson.js";
import { reasonFor } from "./reasons.js";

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
  picture(options, texts) {
    const special = options?.nine_reverses
      ? ["clubs-9", "hearts-jack", "spades-ace"]
      : ["clubs-7", "diamonds-8", "spades-jack"];
    const cards = options ? special : ["clubs-7", "hearts-ace", "spades-8", "diamonds-king"];
    return cardFan(cards, texts, cardFace);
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

  reasonFor,
};

export default cardGame(mauMau);
