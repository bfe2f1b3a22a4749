// What each game's own entry point is bundled from, over an engine with only that game. The table
// is fetched when the page has an element for it, so the engine alone costs no more than itself.

import { offerGames } from "./game.js";

export * from "../../engine.js";
export { default } from "../../engine.js";

// @ts-expect-error The bundling step defines the game.
offerGames([import.meta.game], () => import("./table.js"));
