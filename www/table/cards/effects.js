// What a move does, shown for a moment at the seat that it hits. The news says the same in words.

import { h, prefersStillness } from "../../common/dom.js";
import { partsOf } from "../../engine/table.js";
import { signOf, suitShape } from "./art.js";

/** @import { CardFrame, Deck, TableEvent } from "./types.js" */

const SHOWN_MILLIS = 1600;

/** @typedef {[seat: number, look: string, ...content: (Node | string)[]]} Effect */

/**
 * @param {TableEvent} event
 * @param {CardFrame} frame
 * @param {import("../voice.js").Voice} voice
 * @param {Deck} deck
 * @returns {Effect[]}
 */
function effectsOf(event, { news, wasLaid, state }, { t }, deck) {
  const { hand_sizes: sizes } = state.view;
  const { to_move } = state;
  const owed = deck.owed(state);
  if (event.type === "draw" && (event.cause === "penalty" || event.cause === "missed_call"))
    return [[event.seat, "blow", `+${event.count}`]];
  if (event.type === "skip") {
    const hasDrawn = news.some((other) => other.type === "draw" && other.seat === event.seat);
    return hasDrawn ? [] : [[event.seat, "blow skip", signOf("skip")]];
  }
  if (event.type === "reverse") {
    const move = news.find((other) => other.type === "move");
    // It hits the one who would have been next.
    const from = move?.seat ?? to_move ?? 0;
    const onward = sizes.map(
      (_, step) => (from + (sizes.length - event.direction) * (step + 1)) % sizes.length,
    );
    return [[onward.find((seat) => sizes[seat]) ?? from, "turn", signOf("reverse")]];
  }
  if (event.type === "exchange")
    return event.from.flatMap((giver, seat) =>
      giver === seat ? [] : [[seat, "turn", signOf("swap")]],
    );
  if (event.type !== "move") return [];
  const { suit, calls, isCard, isJump } = partsOf(event.move);
  const isFresh = !wasLaid && to_move !== null;
  /** @type {(Effect | false)[]} */
  const effects = [
    isJump && !wasLaid && [event.seat, "shout", t("jump.shout")],
    calls && [event.seat, "shout", t("call")],
    isFresh && !!suit && owed === 0 && [to_move, `tint ${suit}`, suitShape(deck.outline(suit))],
    isFresh && isCard && owed > 0 && [to_move, "blow", `+${owed}`],
  ];
  return effects.filter((effect) => effect !== false);
}

/**
 * @param {CardFrame} frame
 * @param {HTMLElement[]} places For each seat.
 * @param {import("../voice.js").Voice} voice
 * @param {Deck} deck
 */
export function showEffects(frame, places, voice, deck) {
  const move = frame.news.find((event) => event.type === "move");
  const thrower = move && partsOf(move.move).isCard ? places[move.seat] : undefined;
  const effects = frame.news.flatMap((event) => effectsOf(event, frame, voice, deck));
  for (const [seat, look, ...content] of effects)
    showBadge(places[seat], look, content, look.startsWith("blow") ? thrower : undefined);
}

/**
 * @param {HTMLElement | undefined} place
 * @param {string} look
 * @param {(Node | string)[]} content
 * @param {HTMLElement} [from] It is thrown from there, so that all see who has hit whom.
 */
export function showBadge(place, look, content, from = place) {
  const badge = h("span", { class: `effect ${look}` }, ...content);
  place?.replaceChildren(badge);
  setTimeout(() => badge.remove(), SHOWN_MILLIS);
  if (!place || !from || prefersStillness()) return;
  const start = from.parentElement?.getBoundingClientRect();
  const end = place.parentElement?.getBoundingClientRect();
  // A seat that is turned towards its side of the table has its own directions.
  const turn = getComputedStyle(place.closest(".seat") ?? place).rotate;
  const way = new DOMMatrix()
    .rotate(-(Number.parseFloat(turn) || 0))
    .transformPoint({ x: (start?.x ?? 0) - (end?.x ?? 0), y: (start?.y ?? 0) - (end?.y ?? 0) });
  const frames = [
    { scale: 0.2, opacity: 0, translate: `${way.x}px ${way.y}px`, easing: "ease-in" },
    { scale: 1.3, opacity: 1, translate: "0 0", offset: from === place ? 0.1 : 0.25 },
    { scale: 1, offset: 0.35 },
    { scale: 1, opacity: 1, offset: 0.85 },
    { scale: 1, opacity: 0, translate: "0 0" },
  ];
  badge.animate(frames, { duration: SHOWN_MILLIS, fill: "forwards" });
}

/**
 * @param {TableEvent} event
 * @returns {import("../sounds.js").Sound | undefined}
 */
export function soundOf(event) {
  if (event.type === "move") return partsOf(event.move).calls ? "call" : undefined;
  if (event.type === "draw") return event.cause === "move" ? "draw" : "blow";
  if (event.type === "reverse" || event.type === "exchange") return "whirl";
  if (event.type === "skip") return "blow";
  return event.type === "deal" ? "draw" : undefined;
}
