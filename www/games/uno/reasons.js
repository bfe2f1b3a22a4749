// What can speak for a move at Uno, beside all that the card kit knows.

import { cardInWords, cardReasons, lacksIn } from "../kit.js";

/** @type {import("../types.js").BuiltInKind<"uno">["reasonFor"]} */
export const reasonFor = cardReasons({
  isJoker: (card) => card.startsWith("wild"),
  owed: ({ view }) => view.penalty?.cards ?? 0,

  merits(own, { texts, names, you }) {
    const lacks = lacksIn(own.game, own.past);
    const whoLacks = (/** @type {typeof own} */ { suit, opponents }) =>
      opponents.find((seat) => lacks[seat] === suit);
    const seat = whoLacks(own) ?? 0;
    return [
      { key: "why.doubts", measure: ({ card }) => card === "challenge" },
      { key: "why.no_risk", measure: ({ card }) => card !== "challenge" },
      { key: "why.several", measure: ({ hasMore }) => hasMore },
      {
        key: "why.lacks",
        // What a seat lacked says nothing once the hands have moved.
        measure: (play) => (play.suit && play.kept ? whoLacks(play) !== undefined : undefined),
        facts: { color: cardInWords(own.suit ?? "", texts), name: names[seat], you: seat === you },
      },
    ];
  },
});
