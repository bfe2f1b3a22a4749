// The types of the engine's functions, put together from the generated ones.

import type {
  Card,
  CardColor,
  ErrorCode,
  EventOf,
  GameId,
  Games,
  StateOf,
  Suit,
  SuitCard,
} from "./types.js";

/** What `new_game` and `simulate` take. */
export type GameOptions<Id extends GameId = GameId> = Id extends GameId
  ? Partial<Games[Id]["options"] & Games[Id]["unshown"]>
  : never;

/** What `state_json` gives, once parsed. Its field `game` tells the games apart. */
export type State<Id extends GameId = GameId> = Id extends GameId
  ? StateOf<Id, Games[Id]["options"], Games[Id]["view"]>
  : never;

/** What `events` gives. Its field `type` tells the events apart. */
export type GameEvent<Id extends GameId = GameId> = EventOf<string, Games[Id]["event"]>;

/** A move of a card game, taken apart. */
export interface CardMove {
  move: string;
  /** `null` for `draw` and its like. */
  card: Card | null;
  /** The colour that the move names, if it names one. */
  color: CardColor | null;
  /** The seat with which it swaps hands. */
  seat: number | null;
  call: boolean;
  /** Only for a move with `+`, which another card must follow. */
  more?: true;
}

/** A move with suits and ranks, taken apart. */
export interface SuitMove {
  move: string;
  /** `null` for `draw` and its like. */
  card: SuitCard | null;
  /** The suit that a jack names. */
  suit: Suit | null;
  call: boolean;
}

/** A move on a board, taken apart. Column 0, row 0 is `a1`, at the bottom left. */
export interface CellMove<Line = number> {
  move: string;
  column: Line;
  row: Line;
}

/** What `move_details` gives. A game with a pie rule has one move without a cell. */
export type MoveDetails<Id extends GameId = GameId> = Id extends GameId
  ? Games[Id]["view"] extends { top: Card }
    ? CardMove
    : Games[Id]["view"] extends { top: SuitCard }
      ? SuitMove
      : CellMove<Games[Id]["options"] extends { pie: boolean } ? number | null : number>
  : never;

/** The name of a computer player. */
export type BotName<Id extends GameId = GameId> = Games[Id]["bot"];

export interface BotSettings {
  /** With the move count, the source of the bot's randomness. Default 0. */
  seed?: number;
  /** The effort of a search, 1 to 10,000,000. */
  iterations?: number;
  /** When a search must stop, up to 3,600,000. */
  millis?: number;
}

export interface SimulationSettings {
  /** How many games, up to 1,000,000,000. Default 100. */
  games?: number;
  /** The source of the deals and of the bots' choices. Random by default. */
  seed?: number;
  /** The effort of each search, 1 to 10,000,000. */
  iterations?: number;
  /** When to stop early, up to 3,600,000. The tally counts the games finished by then. */
  millis?: number;
}

export interface RowSettings<Kind extends keyof Rows = keyof Rows> extends SimulationSettings {
  /** One row for each game, or for each move. Default `games`. */
  rows?: Kind;
}

/** A value in a row. A list is one text, with spaces between its items. */
export type RowValue = string | number | boolean | null;

/** What `simulate_rows` gives for each game. `bot0`, `bot1` and so on name the bot in each seat. */
export interface GameRow {
  /** Counted from 1. */
  game: number;
  /** With it, `new_game` deals this game's cards. */
  seed: number;
  moves: number;
  /** A seat, or `null` in a draw. */
  winner: number | null;
  winner_bot: string | null;
  /** The rule that ended the game. */
  reason: string;
  [bot: `bot${number}`]: string;
}

/** What `simulate_rows` gives for each move, with the fields of the mover's view before it. */
export interface MoveRow {
  game: number;
  /** Counted from 1 in each game. */
  number: number;
  seat: number;
  bot: string;
  move: string;
  /** 1 if this seat went on to win the game, alone or with its team, else 0. */
  won: 0 | 1;
  [field: string]: RowValue;
}

export interface Rows {
  games: GameRow;
  moves: MoveRow;
}

/** What a refused call throws. */
export interface EngineError extends Error {
  code: ErrorCode;
  /** The exact cause, such as `card_does_not_fit`. */
  reason: string;
  /** What the message is made from, so that a page can word it in another language. */
  facts: Record<string, string | number | string[]>;
}
