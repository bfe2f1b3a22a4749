// The card kit knows all that can speak for a move at Mau-Mau.

import { cardReasons } from "../kit.js";

/** @type {import("../types.js").BuiltInKind<"mau-mau">["reasonFor"]} */
export const reasonFor = cardReasons({
  isJoker: (card) => card.endsWith("-jack"),
  owed: ({ view }) => view.owed,
});
