// Why one move of a card game is better than another. Both are measured by the same merits, and a
// merit is given as the reason only if the move has more of it than its rival. So no reason can be
// just as true of the rival.

import { partnerOf, partsOf } from "../../engine/table.js";
import { cardInWords, SHORT_HAND } from "./words.js";

/** @import { Facts } from "../../texts/wording.js" */
/** @import { Kind, Trial } from "../types.js" */
/** @import { Voice } from "../voice.js" */
/** @import { CardState, TableEvent } from "./types.js" */

/** @typedef {ReturnType<typeof playOf>} Play */

/**
 * @typedef {object} Merit
 * @property {string} key Its text.
 * @property {(play: Play) => number | boolean | undefined} measure `undefined` where nobody can tell.
 * @property {Facts} [facts]
 */

/**
 * @template S
 * @typedef {object} Rules
 * @property {(card: string) => boolean} isJoker Whether it goes on any suit.
 * @property {(state: S) => number} owed How many cards the seat to move must take.
 * @property {(own: Play, voice: Voice) => Merit[]} [merits] Those that only this game has.
 */

const suitOf = (/** @type {string} */ card) => card.split("-")[0];

/**
 * What a move does. It was tried on a sample, so nothing here may depend on hidden cards.
 * @param {Trial<CardState, TableEvent>} trial
 * @param {Rules<CardState>} rules
 */
function playOf({ move, before, after, news, past }, { owed }) {
  const { card, isCard, hasMore, suit: named } = partsOf(move);
  const seat = before.seat ?? 0;
  const sizes = before.view.hand_sizes;
  const hand = before.view.hand ?? [];
  const isLast = isCard && hand.length === 1;
  const others = [...sizes.keys()].filter((each) => each !== seat && sizes[each]);
  const forgetsCall = news.some((event) => event.type === "draw" && event.cause === "missed_call");
  const swaps = news.some(({ type }) => type === "exchange");
  const left = isCard ? hand.toSpliced(hand.indexOf(card), 1) : hand;
  const kept = swaps || forgetsCall ? undefined : left;
  const suit = named ?? (isCard && !hasMore ? suitOf(card) : undefined);
  const next = isCard && !isLast && !hasMore ? (after.to_move ?? undefined) : undefined;
  const skipped = news.find((event) => event.type === "skip")?.seat;
  // Between two, another turn for oneself is a lost turn for the other.
  const passedOver = next === seat && others.length === 1 ? others[0] : skipped;
  const victim = owed(after) > 0 ? next : passedOver;
  return {
    game: before.game,
    past,
    card,
    isCard,
    isLast,
    hasMore,
    forgetsCall,
    /** The seats of the other sides that still hold cards. */
    opponents: others.filter((each) => each !== partnerOf(before, seat)),
    /** The cards that stay in the hand, unless unseen ones come. */
    kept,
    size: isLast ? 0 : after.view.hand_sizes[seat],
    /** The suit that must be followed, if the move decides it. */
    suit,
    following: suit ? kept?.filter((each) => suitOf(each) === suit).length : undefined,
    /** Who moves after this card. */
    next,
    /** Whom it costs a turn or cards. */
    victim: next === undefined ? undefined : victim,
  };
}

/**
 * All that can speak for a move, the weightiest first.
 * @param {[own: Play, rival: Play]} plays
 * @param {CardState} before
 * @param {Rules<CardState>} rules
 * @param {Voice} voice
 * @returns {(Merit | false)[]}
 */
function meritsOf([own, rival], before, { isJoker, owed, merits }, voice) {
  const { t, texts, names, you } = voice;
  const sizes = before.view.hand_sizes;
  const cards = (/** @type {number | undefined} */ count) => t("cards", { count });
  const about = (seat = 0) => ({ name: names[seat], you: seat === you, cards: cards(sizes[seat]) });
  const isOpponent = (seat = -1) => own.opponents.includes(seat);
  const isClose = (seat = -1) => isOpponent(seat) && Number(sizes[seat]) <= SHORT_HAND;
  /** @type {(key: string, measure: Merit["measure"], facts?: Facts) => Merit} */
  const merit = (key, measure, facts) => ({ key: `why.${key}`, measure, facts });
  const keeps = merit("keeps", ({ kept }) => kept?.includes(rival.card), {
    card: cardInWords(rival.card, texts),
  });
  return [
    merit("last_card", ({ isLast }) => isLast),
    merit("calls", ({ forgetsCall }) => !forgetsCall),
    owed(before) > 0 && merit("passes_on", ({ isCard }) => isCard),
    merit("stops", ({ victim }) => isClose(victim), about(own.victim)),
    merit("sheds", ({ isCard }) => isCard),
    merit("fewer", ({ isCard, size = 0 }) => (isCard ? -size : undefined), {
      cards: cards(own.size),
    }),
    isJoker(rival.card) && !isJoker(own.card) && keeps,
    ...(merits?.(own, voice) ?? []),
    isClose(rival.next) &&
      rival.victim === undefined &&
      own.next !== undefined &&
      merit("turns_away", ({ next }) => next !== rival.next, about(rival.next)),
    merit("again", ({ next }) => (next === undefined ? undefined : next === before.seat)),
    merit("follows", ({ following }) => following, { count: own.following }),
    merit("holds_up", ({ victim }) => isOpponent(victim), about(own.victim)),
    !isJoker(own.card) &&
      own.isCard &&
      merit("lone", ({ following }) => (following === undefined ? undefined : following === 0)),
    keeps,
  ];
}

/**
 * A card game's `reasonFor`. It always speaks for the better move, and never against the worse.
 * @template {CardState} S
 * @template E
 * @param {Rules<S>} given
 * @returns {NonNullable<Kind<S, E>["reasonFor"]>}
 */
export function cardReasons(given) {
  const rules = /** @type {Rules<CardState>} */ (given);
  return (tried, voice) => {
    const trial = /** @type {Trial<CardState, TableEvent>} */ (/** @type {unknown} */ (tried));
    if (trial.better || !trial.rival) return undefined;
    const own = playOf(trial, rules);
    const rival = playOf(trial.rival, rules);
    // `undefined` becomes NaN, which is neither more nor less than anything.
    const found = meritsOf([own, rival], trial.before, rules, voice).find(
      (merit) => merit && Number(merit.measure(own)) > Number(merit.measure(rival)),
    );
    return found ? { key: found.key, facts: found.facts } : undefined;
  };
}

/**
 * A move as the subject of a sentence, where the words of its button would not do.
 * @param {string} move
 * @param {Voice} voice
 */
export function moveInSentence(move, { t, about, texts }) {
  const { card, choice, suit, isCard } = partsOf(move);
  if (!isCard) return suit && t("why.move.suit", { suit: cardInWords(suit, texts) });
  if (suit || choice === undefined) return undefined;
  return about(Number(choice), "why.move.seat", { card: cardInWords(card, texts) });
}
