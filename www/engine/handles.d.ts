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
  /** For each kind of game. */
  spellings: Record<number, Spellings>;
}

/**
 * The moves of one kind of game that have been listed so far. A string costs more to pass to the
 * engine than a move costs to play, so each text is passed once, and its number ever after.
 */
export interface Spellings {
  texts: string[];
  numbers: Map<string, number>;
}

/** What stands behind a game. */
export interface Handle {
  engine: Engine;
  /** That engine's. */
  glue: typeof Glue;
  inner: Glue.Game;
  isFreed: boolean;
  spellings: Spellings | undefined;
  /** For a sample, the events of earlier rounds, which the engine gets only when they are asked for. */
  unread: unknown[] | undefined;
}
