import type { GameEvent, State } from "../engine/api-types.js";

/** What a seat knows when it is to move. */
export interface Turn {
  seat: number;
  state: State;
  events: GameEvent[];
  legal_moves: string[];
}

/** A person at this device, unless it has `bot`, `program` or `remote`. */
export interface Seat {
  name?: string;
  /** A computer player from the catalogue. */
  bot?: string;
  /** Any other giver of moves. While it answers `undefined`, the game stands still. */
  program?(turn: Turn, signal: AbortSignal): Promise<string | undefined>;
  /** A person at another device. */
  remote?: boolean;
}

/** One seat's place at a game, wherever that game runs. It sends `change` after any change. */
export interface Source extends EventTarget {
  /** Whose view this is; `null` for a spectator. */
  readonly seat: number | null;
  readonly state: State;
  /** All events, as that seat may know them. */
  readonly events: GameEvent[];
  /** That seat's moves; empty while it waits. */
  readonly legal_moves: string[];
  /** Resolves once `state` shows the move, or rejects with a coded error. */
  play(move: string): Promise<void>;
  close(): void;

  // A table makes use of these where a source has them.

  /** Who sits where. */
  readonly seats?: Seat[];
  /** The whole game, if this seat may have it. */
  readonly record?: string | null;
  readonly allowsHints?: boolean;
  readonly canUndo?: boolean;
  /** `false` if an undo would take back cards that one of several players has seen. */
  readonly undoKeepsSecrets?: boolean;
  undo?(): Promise<void>;
  /** The seat to which a shared device must be passed, until its person says `takeOver`. */
  readonly handover?: number | null;
  takeOver?(): void;
  /** Keeps the computers waiting while something is being read. */
  pause?(): void;
  resume?(): void;
}
