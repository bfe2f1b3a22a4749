// What only Uno has to tell: challenges, points, teams and places.

import {
  cardInWords,
  counter,
  h,
  laidOut,
  partnerOf,
  partsOf,
  pointsOf,
  sheet,
  teamOf,
} from "../kit.js";
import { cardFace } from "./cards.js";

/** @import { GameEvent, State } from "../../engine/api-types.js" */
/** @import { Voice } from "../../table/voice.js" */

/** @typedef {Extract<GameEvent<"uno">, { type: "round_end" }>} RoundEnd */

/**
 * @param {GameEvent<"uno">} event
 * @param {Voice} voice
 * @param {State<"uno">} [state]
 */
export function describe(event, voice, state) {
  const { t, about } = voice;
  if (event.type === "move" && event.move === "challenge") return about(event.seat, "challenges");
  if (event.type === "challenge") return about(event.against, event.bluff ? "bluff" : "honest");
  if (event.type !== "round_end" || event.winner === null) return undefined;
  const facts = { points: t("points", { count: event.points }) };
  const partner = state && partnerOf(state, event.winner);
  if (partner !== undefined) return voice.aboutAll([event.winner, partner], "round.shared", facts);
  return about(event.winner, "round.won", facts);
}

/**
 * The verdict for a challenger, and the score sheet after a round.
 * @param {GameEvent<"uno">} event
 * @param {Voice} voice
 * @param {State<"uno">} state
 * @param {GameEvent<"uno">[]} past
 */
export function notice(event, voice, state, past) {
  if (event.type === "round_end") return scoreSheet(event, voice, state);
  if (event.type !== "challenge" || !event.hand) return undefined;
  const verdict = event.bluff ? "bluff" : "honest";
  const color = cardInWords(colorBeforeLast(past), voice.texts);
  return h(
    "div",
    {},
    h("p", { class: "headline" }, voice.brief.about(event.against, `${verdict}.shown`, { color })),
    laidOut(event.hand, voice, cardFace),
    h("p", {}, voice.brief.about(event.against, `${verdict}.result`)),
  );
}

/**
 * The colour on which the last card was played.
 * @param {GameEvent<"uno">[]} events
 */
function colorBeforeLast(events) {
  const colors = events.flatMap((event) => {
    if (event.type === "deal") return event.top;
    if (event.type !== "move") return [];
    const { card, suit, isCard } = partsOf(event.move);
    return suit ?? (isCard ? card : []);
  });
  return colors.at(-2)?.split("-")[0] ?? "";
}

/** @type {(seat: number, end: RoundEnd, state: State<"uno">) => boolean} */
const hasWon = (seat, { winner }, state) => seat === winner || partnerOf(state, seat) === winner;

/** @type {(end: RoundEnd, voice: Voice, state: State<"uno">) => HTMLElement} */
function scoreSheet(end, voice, state) {
  const { outcome, options } = state;
  const places = options.play_on ? outcome?.places : undefined;
  const seats = end.hands.map((hand, seat) => ({
    seat,
    hand,
    worth: pointsOf("uno", hand),
    score: end.scores[seat] ?? 0,
    place: places?.[seat] ?? 0,
    team: teamOf(state, seat) ?? 0,
  }));
  seats.sort(
    (a, b) => a.place - b.place || b.score - a.score || a.team - b.team || a.worth - b.worth,
  );
  // At the end of the game, the winners have the podium.
  const listed = seats.filter(({ seat, place }) =>
    places ? place > 1 : !outcome || !hasWon(seat, end, state),
  );
  const inMatch = options.target_score > 0 ? ["points", "total"] : ["points"];
  const columns = places ? ["place"] : inMatch;
  /** @type {Parameters<typeof sheet>[2]} */
  const rows = listed.map(({ seat, hand, worth, score, place }) => {
    const gained = hasWon(seat, end, state) ? end.points : 0;
    /** @type {Record<string, Node | string>} */
    const cells = { place: `${place}`, points: `${worth}`, total: counter(score - gained, score) };
    return [seat, laidOut(hand, voice, cardFace), ...columns.map((name) => cells[name] ?? "")];
  });
  const headline = describe(end, voice.brief, state) ?? voice.t("round.blocked");
  return sheet(headline, ["hand", ...columns], rows, voice);
}

/**
 * A match goes by the totals, and a single round by what the hands are worth.
 * @param {State<"uno">} state
 * @param {GameEvent<"uno">[]} last
 * @returns {import("../../table/types.js").Standing[]}
 */
export function standings(state, last) {
  const end = last.find((event) => event.type === "round_end");
  const { play_on: hasPlaces, target_score: target } = state.options;
  return state.view.scores.map((points, seat) => {
    if (!end || hasPlaces) return { behind: 0 };
    const gained = hasWon(seat, end, state) ? end.points : 0;
    if (target > 0) return { behind: -points, points, gained };
    if (gained > 0) return { behind: 0, points, gained };
    return { behind: pointsOf("uno", end.hands[seat] ?? []) };
  });
}
