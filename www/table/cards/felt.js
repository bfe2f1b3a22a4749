// The table top: the players round it, and the two piles in the middle.

import { button, h, renew, set, styled, svg } from "../../common/dom.js";
import { cardBack, drawCard, suitShape } from "./art.js";
import { drawSeat } from "./seat.js";
import { cardInWords } from "./words.js";

/** @import { Host } from "../types.js" */
/** @import { CardState, Deck } from "./types.js" */

/** Clockwise round the piles: up on the left, and down on the right. */
const ARCS = "M26 160A150 150 0 0 1 24 30M274 12A150 150 0 0 1 276 142";
const TIPS = "M36 4L40 42L6 26zM264 168L260 130L294 146z";

export class Felt {
  #sides = ["left", "far", "right"].map((side) => h("div", { class: `seats ${side}` }));
  /** The viewer's own seat, which stands beside their cards. */
  near = h("div", { class: "seats near" });
  #direction = h("span", { class: "direction", role: "img" });
  #signs = h("div", { class: "signs" });
  /** The seat at the near edge. It stays when the hand is hidden, so the table does not spin. */
  #nearSeat = 0;
  #host;
  #deck;
  /** @type {HTMLElement[]} */
  seats = [];
  /**
   * For each seat, where its effects show.
   * @type {HTMLElement[]}
   */
  effects = [];
  discards = h("div", { class: "discards", role: "img" });

  /**
   * @param {Host} host
   * @param {Deck} deck
   */
  constructor(host, deck) {
    this.#host = host;
    this.#deck = deck;
    if (host.isFlat) this.#sides.push(h("div", { class: "seats front" }));
    const back = drawCard("back", host.voice.texts, cardBack);
    this.pile = button(back, () => host.play("draw"), { class: "pile", "data-move": "draw" });
    this.pile.append(h("span", { class: "tag" }, host.voice.t("draw")));
    const arrows = [svg("path", { d: ARCS, class: "arcs" }), svg("path", { d: TIPS })];
    this.#direction.append(svg("svg", { viewBox: "0 0 300 172" }, ...arrows));
    const piles = h("div", { class: "piles" }, this.#direction, this.pile, this.discards);
    const middle = h("div", { class: "middle" }, piles, this.#signs);
    this.element = h("div", { class: "tabletop" }, ...this.#sides, middle);
  }

  /**
   * @param {CardState} state
   * @param {boolean} mayDraw
   */
  render(state, mayDraw) {
    const { voice, isFlat } = this.#host;
    const { t } = voice;
    const { view } = state;
    for (const seat of view.hand_sizes.keys()) {
      this.seats[seat] ??= h("div", { class: "seat", part: "seat" });
      this.effects[seat] ??= h("span", { class: "effects", "aria-hidden": true });
      drawSeat(this.seats[seat], this.effects[seat], { seat, state, voice, deck: this.#deck });
    }
    this.#nearSeat = state.seat ?? this.#nearSeat;
    if (isFlat) this.#seatAllRound();
    else this.#seatFacingViewer();

    const title = t("pile", { cards: t("cards", { count: view.draw_pile }) });
    set(this.pile, { "aria-disabled": !mayDraw, "aria-label": `${t("draw")}, ${title}`, title });
    this.pile.classList.toggle("empty", view.draw_pile === 0);
    this.#drawDiscards(state);
    this.#drawSigns(state);
  }

  /** @param {CardState} state */
  #drawDiscards(state) {
    const { t, texts } = this.#host.voice;
    const { top, discards, discard_pile: count } = state.view;
    const owed = this.#deck.owed(state);
    const topmost = [...discards.slice(-2), top];
    set(this.discards, {
      class: `discards ${this.#deck.inForce(state) ?? ""}`,
      "aria-label": t("top", { card: cardInWords(top, texts) }),
    });
    renew(this.discards, [topmost, count, owed], () => {
      const cards = topmost.map((card, index) => {
        // Each card keeps its own slant as others land on it.
        const place = count - topmost.length + index;
        return styled(drawCard(card, texts, this.#deck.face), {
          slant: `${((place * 7) % 19) - 9}deg`,
        });
      });
      return [...cards, owed > 0 && h("span", { class: "tag" }, `+${owed}`)];
    });
  }

  /** @param {CardState} state */
  #drawSigns(state) {
    const { voice } = this.#host;
    const { direction } = state.view;
    const suit = this.#deck.inForce(state);
    const caption = this.#deck.caption?.(state, voice.brief);
    set(this.#direction, {
      hidden: direction === undefined,
      "aria-label": voice.t(direction === 1 ? "clockwise" : "anticlockwise"),
      "data-direction": direction,
    });
    renew(this.#signs, [suit, caption], () => {
      const shape = suit && suitShape(this.#deck.outline(suit));
      return [
        suit && h("span", { class: `in-force ${suit}` }, shape, cardInWords(suit, voice.texts)),
        caption && h("small", {}, caption),
      ];
    });
  }

  /** @param {number} first Rising seat numbers run clockwise from there. */
  #seatsFrom(first) {
    return [...this.seats.slice(first), ...this.seats.slice(0, first)];
  }

  /** Evenly on all four sides. The seats move up with each game, so a name marks the front. */
  #seatAllRound() {
    const { names } = this.#host.voice;
    const front = names.indexOf(names.toSorted()[0] ?? "");
    const seats = this.#seatsFrom(front);
    const atQuarter = (/** @type {number} */ quarter) =>
      seats.filter((_, step) => Math.round((4 * step) / seats.length) === quarter);
    const groups = [atQuarter(1), atQuarter(2), atQuarter(3), [...atQuarter(4), ...atQuarter(0)]];
    for (const [index, side] of this.#sides.entries())
      renew(side, [front], () => groups[index] ?? []);
  }

  /** The others sit up the left side, along the far one, and down the right. */
  #seatFacingViewer() {
    const [own, ...others] = this.#seatsFrom(this.#nearSeat);
    const perSide = Math.floor(others.length / 3);
    this.element.dataset.side = `${perSide}`;
    const corners = [0, perSide, others.length - perSide, others.length];
    for (const [index, side] of this.#sides.entries())
      renew(side, [this.#nearSeat], () => others.slice(corners[index], corners[index + 1]));
    renew(this.near, [this.#nearSeat], () => [own]);
  }
}
