import type { Game } from "../../engine/api.js";
import type { GameEvent } from "../../engine/api-types.js";
import type { Entrant, Plan } from "./plan.js";
import type { PlayedGame } from "./play.js";
import type { Log } from "./player.js";
import type { Fixture } from "./schedule.js";

/** What a bot is told at its turn. */
export interface MoveRequest {
  /** As JSON. */
  state: string;
  legal_moves: string[];
  /** Those since its last turn. */
  events: GameEvent[];
  seat: number | null;
  /** That of its `Seating`. */
  seed: number;
}

/** The terms on which a bot plays one game. */
export interface Seating {
  /** The time for a move. */
  millis: number;
  /** What all its times are multiplied by, on a busy machine. */
  stretch: number;
  /** Whether it may wait in a debugger. It is then never late, and never stopped. */
  noClock?: boolean;
  /** Whether it may call the engine's searching players. */
  searches: boolean;
  /** Games with the same number have the same cards. No sandbox ever sees two of them. */
  deal?: number;
  /** Whether even what it left in global variables must go. */
  isFresh: boolean;
  /** For its own chance. It is below 2³¹, unless the bot is a built-in. */
  seed: number;
}

/** Runs one kind of entrant, one game after another. `start` and `move` may throw a `Fault`. */
export interface Bot {
  start(entrant: Entrant, seating: Seating): Promise<void>;
  move(turn: MoveRequest): Promise<string>;
  stop(): void;
  close(): void;
}

/** Plays the engine's own bots, on the game itself. The engine shows each only what its seat sees. */
export interface BuiltIn {
  move(game: Game, bot: string, seed: number): Promise<string>;
  close(): void;
}

/** What a bot's worker says. `ANSWER` checks it, since the bot may have forged it. */
export type Answer =
  | { type: "move"; move: string; isText: boolean; millis: number }
  | { type: "log"; text: string }
  | { type: "ready"; snapshot?: Uint8Array }
  | { type: "loaded"; hasFunction: boolean }
  | { type: "error"; text: string; line?: number; isLate?: boolean }
  | { type: "ended"; why: string }
  | { type: "slowdown"; factor: number }
  /** The browser has lost the process of all bots. No worker can say this. */
  | { type: "interrupted" };

/** All that a worker needs to run Python. */
export interface PythonKit {
  /** Our own, by name. */
  modules: Record<string, string>;
  worker: string;
  loader: string;
  glue: string;
  lock: string;
  stdlib?: Uint8Array<ArrayBuffer>;
  bytes?: Uint8Array<ArrayBuffer>;
  /** Of Python's memory, once it has been started. */
  snapshot?: Uint8Array;
}

/** A bot, for as long as it has a worker that a crash could be laid to. */
export interface WatchedSeat {
  /** Waits until the bot may run, and gives the way to say that it has. It may throw a `Fault`. */
  begin(isNewGame: boolean): Promise<(hasAnswered: boolean) => void>;
  leave(): void;
}

/** Where a bot's worker lives. */
export interface Sandbox {
  /** The reason of the error, if a worker never says that it is ready. */
  whyUnstarted: "slow_start" | "too_busy";
  /** How long that may take, if not the usual time. */
  startMillis?: number;
  /** Where one bot can crash all, this finds out which it was. */
  watch?: { seat(entrant: Entrant): WatchedSeat };
  /** Resolves once it is known whether the worker is just silent. If not, it has said so by then. */
  check?(): Promise<void>;
  /** Whether a bot gets a new worker for every game, since it could leave files in one. */
  lastsOneGame?: boolean;
  /** Ends the worker, if there is one, starts another, and gives the way to send it orders. */
  start(
    onmessage: (answer: Answer) => void,
    isOurs: boolean,
    isPython?: boolean,
  ): Promise<(order: object) => void>;
  /** Begins anew within the worker's process, if that can be. It then says `ready` again. */
  renew?(): boolean;
  kill(): void;
  close(): void;
}

/** A tournament's games in their order: an array, or a view of a file. */
export interface Games extends Iterable<PlayedGame> {
  length: number;
  at(index: number): PlayedGame | undefined;
}

/** Holds games by their numbers, as a `Map` does. */
export interface GameStore {
  has(number: number): boolean;
  get(number: number): PlayedGame | undefined;
  set(number: number, game: PlayedGame): unknown;
}

/** Plays one game after another. */
export interface WorkerSlot {
  play(plan: Plan, fixture: Fixture): Promise<PlayedGame>;
  /** Those of the last game, if its bots have played in this process. */
  logs?: Log[];
  /** Other entrants will sit down next. */
  leave(): void;
  close(): void;
}

/** Where a tournament's bots run: in a browser's sandbox, or as processes. */
export interface Runner {
  cores: number;
  sandbox(): Sandbox;
  program?(
    onlog: (line: string) => void,
  ): Bot & { readLog(): Promise<void>; finish(): Promise<void>; rest(): void };
  builtIn(): BuiltIn;
  /** A slot that does its refereeing on another core, where that pays. */
  slot?(plan: Plan): WorkerSlot | undefined;
  /** Resolves once no bot is left running. */
  close?(): Promise<void>;
}
