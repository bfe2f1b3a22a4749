// The entry point `spieltisch/element`, which defines <spieltisch-game> for all games.

import { offerGames } from "./app/element/game.js";
import * as tables from "./app/element/table.js";
import { KINDS } from "./games/index.js";

/** @typedef {import("./app/element/game.js").SpieltischGame} SpieltischGame */

export const SpieltischGame = offerGames(Object.keys(KINDS), async () => tables);
