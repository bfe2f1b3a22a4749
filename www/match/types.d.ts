import type { GameEvent, State } from "../engine/api-types.js";

/** What a seat knows when it is to move. */
export interface Turn {
  seat: number;
  state: State;
  events: GameEvent[];
  legal_moves: string[];
}

/** What a seat's own function gets at its turn, as an arena bot does. */
export interface Sight extends Turn {
  engine: typeof import("../engine.js");
  /** Ends when the move is no longer wanted. */
  signal: AbortSignal;
}

/** A seat that a function of the embedding program plays. */
export interface ProgramEntry {
  name?: string;
  move(sight: Sight): string | undefined | Promise<string | undefined>;
}

/** Who sits in a seat: a person, unless it has `bot` or `program`. */
export interface SeatInfo {
  name?: string;
  /** A computer player from the catalogue. */
  bot?: string;
  /** Any other giver of moves. While it answers `undefined`, the game stands still. */
  program?(turn: Turn, signal: AbortSignal): Promise<string | undefined>;
  /** The device of a guest cannot be reached. */
  away?: boolean;
  /** The computer player that moves for them meanwhile, or after two turns that ran out. */
  standIn?: string;
  /** In a room, the number of their picture. */
  face?: number;
}

/** A seat with its kind. */
export type Seat = SeatInfo &
  (
    | { kind: "local" } // a person at this device
    | { kind: "bot"; bot: string; seed?: number } // with a seed, its luck can be repeated
    | { kind: "program"; program: NonNullable<SeatInfo["program"]> }
    | { kind: "guest" } // a person at another device, who sees each move as it is made
    | { kind: "absent" } // a person whose moves come by links, or stand in a record
  );

/** How a match is run. */
export interface MatchSettings {
  /** How long the computers take; 1 is the normal speed. */
  pace: number;
  /** Whether the people here are never hurried over a call. */
  isRelaxed: boolean;
  /** The time for a turn, or 0 for no limit. */
  turnSeconds: number;
  hints: boolean;
  undo: boolean;
  /** Nobody moves until the match is started. */
  waiting: boolean;
  clock: import("./clock.js").Clock;
  /** Whose view to give while no person is at this device. */
  watched?: number;
  /** Whether what the last move brought has been read already. */
  isRead?: boolean;
  /** Whether a room holds it. Then `isRelaxed` is everybody's rule, and the room names the seats. */
  isRoom?: boolean;
}

/** The clock of a turn that is timed. */
export interface TurnTime {
  /** The time for a turn. */
  seconds: number;
  /** When this one runs out, as `performance.now()` counts on this device. */
  ends: number;
}

/** What has happened. It is the `detail` of a source's event `update`. */
export interface Update {
  type:
    | "move" // `state` has one more move, or several
    | "lay" // a move lies on the table with its call open
    | "catchable" // its player's head start is over
    | "undo"
    | "new_game"
    | "seats" // a name, who is connected, or whether the game has been started
    | "viewer"; // a shared device shows another seat's view
  /** What a move, a laid move or a new game brings, as the source's seat may know it. */
  events: GameEvent[];
  /** If the first move among `events` had been laid: the events that it showed then. */
  shown?: GameEvent[];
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

/**
 * One seat's place at a game, wherever that game runs. After any change it sends `update`, which
 * says what the change was, and then `change`.
 */
export interface Source extends EventTarget {
  /** Whose view this is; `null` for a spectator. */
  readonly seat: number | null;
  readonly state: State;
  /** All events, as that seat may know them. */
  readonly events: GameEvent[];
  /** That seat's moves, or its jumps while another is to move. */
  readonly legal_moves: string[];
  /** Resolves once `state` shows the move, or rejects with a coded error. */
  play(move: string): Promise<void>;
  /** Plays a move, but leaves its call open if it owes one. A relaxed player cannot be caught. */
  lay(move: string, isRelaxed?: boolean): Promise<void>;
  readonly laid: Laid | null;
  /** Calls for the laid move, or catches its player. */
  settle(isCaught: boolean): Promise<void>;
  /** The latest catch, if it is known who made it. A record does not keep that. */
  readonly lastCatch?: Catch;
  /** Undefined if this seat has no undo at all. */
  readonly canUndo?: boolean;
  undo(): Promise<void>;
  /** Who sits where. */
  readonly seats: Seat[];
  /** The whole game, if this seat may have it. Every seat may once the game is over. */
  readonly record: string | null;
  /** Whether the game has yet to be started. */
  readonly waiting: boolean;
  /** `null` while no turn is timed. */
  readonly turnTime?: TurnTime | null;
  /** Says that this seat's person is there, which sends a stand-in away. Any move says so too. */
  wake?(): void;
  /** The move that the source makes by itself when it is the only one. */
  readonly forcedMove?: string;
  readonly allowsHints?: boolean;
  close(): void;

  // Only a guest has this.

  /** Why the game cannot be reached, or `null` while it can. */
  readonly disconnected?: Error | null;

  // Only the device that holds the game has these.

  /** `false` if an undo would take back cards that one of several players has seen. */
  readonly undoKeepsSecrets?: boolean;
  /** The seat to which a shared device must be passed, until its person says `takeOver`. */
  readonly handover?: number | null;
  takeOver?(): void;
  /** Hides the hand on a shared device, until its person says `takeOver` again. */
  putDown?(): void;
  /** On a shared device in a game with jumps: the people who may say that they jump in. */
  readonly jumpers?: number[];
  /** Makes that seat's jump, although its cards are not on the screen. Rejects if it has none. */
  jump?(seat: number): Promise<void>;
  /** Whether only computers are left in the game. `skip` then has them play the rest at once. */
  readonly canSkip?: boolean;
  skip?(): void;
  readonly isSkipping?: boolean;
  /** Keeps the computers waiting while something is being read. */
  pause?(): void;
  resume?(): void;
}

export interface Catch {
  /** That of the caught move among the events. */
  index: number;
  /** The seat that caught it. */
  by: number;
}
