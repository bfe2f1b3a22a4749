import type { GameEvent } from "../engine/api-types.js";
import type { Contender, Plan } from "./plan.js";
import type { PlayedGame } from "./play.js";
import type { Fixture } from "./schedule.js";

/** What a bot is told at its turn. */
export interface Turn {
  /** As JSON. */
  state: string;
  legal_moves: string[];
  /** Those since its last turn. */
  events: GameEvent[];
  seat: number | null;
}

/** The terms on which a bot plays one game. */
export interface Seating {
  /** The time for a move. */
  millis: number;
  /** What all its times are multiplied by, on a busy machine. */
  stretch: number;
  /** Whether it may call the engine's searching players. */
  searches: boolean;
  /** Whether even what it left in global variables must go. */
  isFresh: boolean;
  /** For a built-in. */
  seed: number;
}

/** Runs one kind of entrant, one game after another. `start` and `move` may throw a `Fault`. */
export interface Bot {
  start(entrant: Contender, seating: Seating): Promise<void>;
  move(turn: Turn): Promise<string>;
  stop(): void;
  close(): void;
}

/** Whatever a bot's worker says. The bot may have forged it. */
export type Answer = Record<string, unknown>;

/** Where a JavaScript bot's worker lives. */
export interface Workplace {
  /** Ends the worker, if there is one, starts another, and gives the way to send it orders. */
  start(onmessage: (answer: Answer) => void, isOurs: boolean): Promise<(order: object) => void>;
  kill(): void;
  close(): void;
}

/** Plays one game after another. */
export interface Lane {
  play(plan: Plan, fixture: Fixture): Promise<PlayedGame>;
  /** Other entrants will sit down next. */
  leave(): void;
  close(): void;
}

/** Where a tournament's bots run: in a browser's sandbox, or as processes. */
export interface Runner {
  cores: number;
  sandbox(): Workplace;
  program?(onlog: (line: string) => void): Bot;
  /** A lane that does its refereeing on another core, where that pays. */
  lane?(plan: Plan): Lane | undefined;
  /** Resolves once no bot is left running. */
  close?(): Promise<void>;
}
