import type { GameEvent, State } from "../engine/api-types.js";
import type { Channel } from "./wire.js";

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
  /** That person's device cannot be reached. */
  away?: boolean;
  /** The computer player that moves for them meanwhile. */
  standIn?: string;
}

/** A move that lies on the table while its call is open. It is not in `state` or `events` yet. */
export interface Laid {
  seat: number;
  /** Without the call. */
  move: string;
  /** The game as it looks meanwhile. */
  state: State;
  /** What the move brings, as a spectator sees it. */
  events: GameEvent[];
  mayCall: boolean;
  mayCatch: boolean;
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
  /** Why the game cannot be reached, or `null` while it can. */
  readonly disconnected?: Error | null;
  /** How many games it has had before this one. */
  readonly restarts?: number;
  readonly allowsHints?: boolean;
  readonly canUndo?: boolean;
  /** `false` if an undo would take back cards that one of several players has seen. */
  readonly undoKeepsSecrets?: boolean;
  undo?(): Promise<void>;
  /** Plays a move, but leaves its call open if it owes one. A relaxed player cannot be caught. */
  lay?(move: string, isRelaxed?: boolean): Promise<void>;
  readonly laid?: Laid | null;
  /** Calls for the laid move, or catches its player. */
  settle?(isCaught: boolean): Promise<void>;
  /** The seat to which a shared device must be passed, until its person says `takeOver`. */
  readonly handover?: number | null;
  takeOver?(): void;
  /** Keeps the computers waiting while something is being read. */
  pause?(): void;
  resume?(): void;
}

/** What `host` gives. */
export interface HostSource extends Source {
  readonly record: string;
  readonly seats: Seat[];
  /** Whether the game has yet to be started. */
  readonly waiting: boolean;
  /** Gives a guest's seat, or with `null` a spectator's view, to the other end of the channel. */
  admit(channel: Channel, seat: number | null): void;
  /** Lets a computer play for a guest who is away, until they are back. `null` ends that. */
  standIn(seat: number, bot: string | null): void;
  /** Ends the wait. `bot` takes the guests' seats that have neither a channel nor a name. */
  start(bot?: string): void;
  /** Deals a new game with the same options, over the same channels. */
  rematch(): void;
  undo(): Promise<void>;
}

/** What `join` gives. */
export interface GuestSource extends Source {
  /** `null` until the game is over. */
  readonly record: string | null;
  readonly seats: Seat[];
  readonly waiting: boolean;
  /** Why the host cannot be reached, or `null` while it can. */
  readonly disconnected: Error | null;
  undo(): Promise<void>;
}
