// Makes a whole kind of a deck and its texts.

import { cardBoard } from "./board.js";
import { soundOf } from "./effects.js";
import { en } from "./en.js";
import { moveInSentence } from "./reasons.js";
import { setbackIn } from "./setback.js";
import { handsLeft, reveal } from "./sheets.js";
import { befalls, describe, factsInWords, moveInWords, threatIn } from "./words.js";

/** @import { Kind } from "../types.js" */
/** @import { CardKind, CardState, TableEvent } from "./types.js" */

/**
 * Whatever `given` has takes the place of the kit's.
 * @template {CardState} S
 * @template E
 * @param {CardKind<S, E>} given
 * @returns {Kind<S, E>}
 */
export function cardGame(given) {
  const { deck, styles = [], ...own } = /** @type {CardKind} */ (/** @type {unknown} */ (given));
  /** @type {Kind<CardState, TableEvent>} */
  const kind = {
    look: "cards",
    sharedTexts: { en },
    styles: [
      new URL("./cards.css", import.meta.url),
      new URL("./felt.css", import.meta.url),
      new URL("./seats.css", import.meta.url),
      new URL("./hand.css", import.meta.url),
      new URL("./question.css", import.meta.url),
      ...styles,
    ],
    create: (host) => cardBoard(host, deck),
    hasCalls: true,
    roundWinner: (event) => (event.type === "round_end" ? event.winner : undefined),
    threatIn: (state, voice, mover) => threatIn(state, voice, mover, deck),
    reveal: (states, voice) => reveal(states, voice, deck),
    moveInWords,
    moveInSentence,
    factsInWords,
    befalls,
    setbackIn: (stretch, voice) => setbackIn(stretch, voice, deck),
    soundOf,
    standings: ({ view }) => view.hand_sizes.map((behind) => ({ behind })),
    ...own,
    describe: (event, voice, state) =>
      own.describe?.(event, voice, state) ?? describe(event, voice),
    notice: (event, voice, state, past) =>
      own.notice?.(event, voice, state, past) ?? handsLeft(event, voice, deck),
  };
  return /** @type {Kind<S, E>} */ (/** @type {unknown} */ (kind));
}
