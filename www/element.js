// The entry point `spieltisch/element`, which defines <spieltisch-game> for all games.

import { offerGames } from "./app/element/game.js";
import * as tables from "./app/element/table.js";
import { engine as started } from "./engine/api.js";
import * as engine from "./engine.js";
import { KINDS } from "./games/index.js";

/** @typedef {import("./app/element/game.js").SpieltischGame} SpieltischGame */

export const SpieltischGame = offerGames({
  games: Object.keys(KINDS),
  engine,
  start: () => engine.default().then(() => started),
  loadTable: async () => tables,
});
