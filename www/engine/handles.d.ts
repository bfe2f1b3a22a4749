// What stands behind the engine's functions. The package's types leave this out.

import type * as Glue from "../pkg/spieltisch_bg.js";

/** A started engine. A page may have several, since each game's own entry point brings one. */
export interface Engine {
  glue: typeof Glue;
  /** A `WebAssembly.Module`, from which a worker starts its own. */
  module: object | undefined;
  memory: WebAssembly.Memory;
  /** A view of that memory, which becomes empty when it grows. */
  words: Uint16Array;
  /** The id and the options of its latest `new_game`. */
  latest?: unknown[];
  /** For each kind of game. */
  texts: Record<number, MoveTexts>;
}

/**
 * The moves of one kind of game that have been listed so far, by their numbers. A string costs more
 * to pass from the engine than a move costs to play, so each text is passed only once.
 */
export type MoveTexts = string[];

/** What stands behind a game. */
export interface Handle {
  engine: Engine;
  /** That engine's. */
  glue: typeof Glue;
  inner: Glue.Game;
  isFreed: boolean;
  texts: MoveTexts | undefined;
  /** Where in `words` the engine has last listed its legal moves, or 0. */
  listed: number;
  /** Stands for its moves so far, for as long as none is taken back. */
  line: object | undefined;
  /** For a sample, the events of earlier rounds, which the engine gets only when they are asked for. */
  unread: unknown[] | undefined;
}
