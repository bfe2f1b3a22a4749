// What a card game tells the card kit, and what the kit reads in its views and events.

import type { EventOf, StateOf } from "../../engine/types.js";
import type { Texts } from "../../texts/index.js";
import type { Frame, Kind } from "../types.js";
import type { Voice } from "../voice.js";

/** Rust's `Layout`, and two fields beside it. */
export interface CardView {
  hand: string[] | null;
  hand_sizes: number[];
  top: string;
  draw_pile: number;
  discard_pile: number;
  discards: string[];
  /** 1 or −1. Without it, no arrow is shown. */
  direction?: number;
  /** The card that the viewer has just drawn, and may play. */
  drawn?: string | null;
}

/** Rust's `CardEvent`, and hands that change places. */
export type CardEvent =
  | { type: "deal"; hand: string[] | null; top: string }
  | { type: "draw"; seat: number; count: number; cards: string[] | null; cause: string }
  | { type: "reshuffle"; count: number }
  | { type: "skip"; seat: number }
  | { type: "reverse"; direction: number }
  | { type: "exchange"; from: number[] }
  | { type: "round_end"; winner: number | null; hands: string[][] };

export type CardState = StateOf<string, object, CardView>;
export type TableEvent = EventOf<string, CardEvent>;
export type CardFrame = Frame<CardState, TableEvent>;

/** What stands at a seat beside its name and its cards. */
export interface SeatMarks {
  score?: number;
  /** Counted from 0. */
  team?: number;
  /** Of a seat that has gone out, from 1. */
  place?: number;
}

/** A game's cards. A card's name is its suit and its rank, such as `hearts-7`. */
export interface Deck<S = CardState> {
  /** An SVG of 60 by 88. `blankCard` is a start. */
  face(card: string, texts: Texts): SVGElement;
  /** The outline of a suit, as a path in a box of 100 by 100. */
  outline(suit: string): string;
  /** The suit that must be followed. */
  inForce(state: S): string | null;
  /** How many cards the seat to move must take, unless it has an answer. */
  owed(state: S): number;
  /** Any move with this card. The engine is asked for it, to say why the card does not fit. */
  moveWith(card: string): string;
  /** A sorted hand goes by these texts. By default they are the cards' names. */
  sortKey?(card: string): string;
  marks?(state: S, seat: number): SeatMarks;
  /** A small line under the piles. */
  caption?(state: S, voice: Voice): string;
  /** What to ask, if the game has answers of its own among the legal moves. */
  question?(state: S, legal: string[], voice: Voice): string | undefined;
  /** What may be picked beside a card that has a move with `+`. */
  goesWith?(card: string, other: string): boolean;
}

/** What `cardGame` takes: a kind without a board. Its `describe` and `notice` may leave an event to the kit. */
export interface CardKind<S = CardState, E = TableEvent>
  extends Omit<Kind<S, E>, "create" | "notice"> {
  deck: Deck<S>;
  notice?(event: E, voice: Voice, state: S, past: E[]): HTMLElement | undefined;
}
