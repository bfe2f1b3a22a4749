import type { Engine } from "../../engine/handles.js";

/** What an entry point brings to <spieltisch-game>. */
export interface Offer {
  /** Their ids. */
  games: string[];
  engine: typeof import("../../engine.js");
  start(): Promise<Engine>;
  loadTable(): Promise<typeof import("./table.js")>;
}
