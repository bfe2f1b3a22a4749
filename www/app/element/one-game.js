// What each game's own entry point is bundled from, over an engine with only that game. The table
// is fetched when the page has an element for it, so the engine alone costs no more than itself.

import { engine as started } from "../../engine/api.js";
import * as engine from "../../engine.js";
import { offerGames } from "./game.js";

export * from "../../engine.js";
export { default } from "../../engine.js";

offerGames({
  // @ts-expect-error The bundling step defines it.
  games: [import.meta.game],
  engine,
  start: () => engine.default().then(() => started),
  loadTable: () => import("./table.js"),
});
