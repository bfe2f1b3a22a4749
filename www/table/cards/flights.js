// Cards that fly across the table. The table already shows where they end up.

import { h, prefersStillness } from "../../common/dom.js";
import { partsOf } from "../../engine/table.js";
import { ownBack } from "./art.js";

/** @import { TableEvent } from "./types.js" */
/** @import { Felt } from "./felt.js" */

const FLIGHT_MILLIS = 380;
const MOST_CARDS_FLOWN = 7;

/** @param {DOMRect} box */
const centre = ({ left, top, width, height }) => ({ x: left + width / 2, y: top + height / 2 });

/**
 * @param {TableEvent[]} news
 * @param {object} scene
 * @param {Felt} scene.felt
 * @param {HTMLElement[]} scene.hand The viewer's cards.
 * @param {number | null} scene.viewer
 * @param {DOMRect} [scene.playedFrom] Where the viewer's card was, if they played one.
 * @param {number} scene.pace
 * @param {import("../../texts/index.js").Texts} scene.texts
 */
export function fly(news, { felt, hand, viewer, playedFrom, pace, texts }) {
  if (prefersStillness() || pace === 0) return;
  const duration = FLIGHT_MILLIS * Math.min(1, pace + 0.2);
  /** @type {{ card: Element, from: Element | DOMRect, delay: number }[]} */
  const flights = [];

  /**
   * @param {number} seat
   * @param {number} count
   * @param {Element} from
   */
  function send(seat, count, from) {
    for (let index = 0; index < Math.min(count, MOST_CARDS_FLOWN); index++) {
      const own = seat === viewer && hand[hand.length - count + index];
      const card = own || h("span", { class: "flying" }, ownBack(texts));
      if (!own) felt.seats[seat]?.append(card);
      flights.push({ card, from, delay: (index * duration) / 5 });
    }
  }

  const startsAnew = news.some((event) => event.type === "deal");
  for (const event of news) {
    if (event.type === "deal") {
      for (const seat of felt.seats.keys())
        send(seat, seat === viewer ? hand.length : 3, felt.pile);
    } else if (event.type === "draw" && !startsAnew) {
      send(event.seat, event.count, felt.pile);
    } else if (event.type === "exchange") {
      for (const [seat, giver] of event.from.entries()) {
        const from = giver !== seat && felt.seats[giver];
        if (from) send(seat, seat === viewer ? hand.length : 3, from);
      }
    } else if (event.type === "move" && partsOf(event.move).isCard && !startsAnew) {
      const top = [...felt.discards.querySelectorAll(":scope > .card")].at(-1);
      const from = (event.seat === viewer && playedFrom) || felt.seats[event.seat];
      if (top && from) flights.push({ card: top, from, delay: 0 });
    }
  }

  // All are measured before any moves, so the page is laid out once.
  const ways = flights.map(({ card, from, delay }) => {
    const start = centre(from instanceof Element ? from.getBoundingClientRect() : from);
    const end = centre(card.getBoundingClientRect());
    return { card, delay, translate: `${start.x - end.x}px ${start.y - end.y}px` };
  });
  const landings = ways.map(({ card, delay, translate }) => {
    const frames = [
      { translate, opacity: 0 },
      { opacity: 1, offset: 0.15 },
      { translate: "0 0", opacity: 1 },
    ];
    return card.animate(frames, { duration, delay, easing: "ease-out", fill: "backwards" })
      .finished;
  });
  // All at once and after the last has landed, since each removal has the page laid out again.
  const flown = ways.filter(({ card }) => card.matches(".flying"));
  Promise.allSettled(landings).then(() => {
    for (const { card } of flown) card.remove();
  });
}
