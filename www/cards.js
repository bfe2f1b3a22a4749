// The entry point `spieltisch/cards`.

export { cardElement } from "./games/uno/card-element.js";
