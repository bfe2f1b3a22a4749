// Cards that fly across the table. The table already shows where they end up.

import { h, prefersStillness } from "../kit.js";
import { cardBack } from "./cards.js";
import { partsOf } from "./spelling.js";

/** @import { GameEvent } from "../../engine/api-types.js" */
/** @import { Felt } from "./felt.js" */

const FLIGHT_MILLIS = 380;
const MOST_CARDS_FLOWN = 7;

/** @param {DOMRect} box */
const centre = ({ left, top, width, height }) => ({ x: left + width / 2, y: top + height / 2 });

/**
 * @param {GameEvent<"uno">[]} news
 * @param {object} scene
 * @param {Felt} scene.felt
 * @param {HTMLElement[]} scene.hand The viewer's cards.
 * @param {number | null} scene.viewer
 * @param {DOMRect} [scene.playedFrom] Where the viewer's card was, if they played one.
 * @param {number} scene.pace
 */
export function fly(news, { felt, hand, viewer, playedFrom, pace }) {
  if (prefersStillness() || pace === 0) return;
  const duration = FLIGHT_MILLIS * Math.min(1, pace + 0.2);
  const pile = felt.pile.getBoundingClientRect();

  /**
   * @param {Element} card
   * @param {DOMRect} from
   * @param {number} delay
   */
  function arrive(card, from, delay) {
    const [start, end] = [centre(from), centre(card.getBoundingClientRect())];
    const away = { translate: `${start.x - end.x}px ${start.y - end.y}px`, opacity: 0 };
    const frames = [away, { opacity: 1, offset: 0.15 }, { translate: "0 0" }];
    return card.animate(frames, { duration, delay, easing: "ease-out", fill: "backwards" });
  }

  /**
   * @param {number} seat
   * @param {number} count
   * @param {DOMRect} from
   */
  function send(seat, count, from) {
    for (let index = 0; index < Math.min(count, MOST_CARDS_FLOWN); index++) {
      const delay = (index * duration) / 5;
      const own = seat === viewer && hand[hand.length - count + index];
      if (own) {
        arrive(own, from, delay);
        continue;
      }
      const back = h("span", { class: "flying" }, cardBack());
      felt.seats[seat]?.append(back);
      arrive(back, from, delay).addEventListener("finish", () => back.remove());
    }
  }

  const startsAnew = news.some((event) => event.type === "deal");
  for (const event of news) {
    if (event.type === "deal") {
      for (const seat of felt.seats.keys()) send(seat, seat === viewer ? hand.length : 3, pile);
    } else if (event.type === "draw" && !startsAnew) {
      send(event.seat, event.count, pile);
    } else if (event.type === "exchange") {
      for (const [seat, giver] of event.from.entries()) {
        const from = giver !== seat && felt.seats[giver]?.getBoundingClientRect();
        if (from) send(seat, seat === viewer ? hand.length : 3, from);
      }
    } else if (event.type === "move" && partsOf(event.move).isCard && !startsAnew) {
      const top = [...felt.discards.querySelectorAll(".card")].at(-1);
      const from =
        (event.seat === viewer && playedFrom) || felt.seats[event.seat]?.getBoundingClientRect();
      if (top && from) arrive(top, from, 0);
    }
  }
}
