// What a board animates when a source has news.

import { lastMoveStart } from "../engine/games.js";

/** @import { GameEvent } from "../engine/api-types.js" */
/** @import { Update } from "../match/types.js" */

/** @typedef {{ news: GameEvent[], wasLaid: boolean }} Step */

/**
 * What the last move of an update brings, without what was shown already when that move was laid.
 * @param {Update} update
 * @returns {Step}
 */
export function unseenIn({ events, shown }) {
  const start = lastMoveStart(events);
  if (start > 0 || !shown) return { news: events.slice(start), wasLaid: false };
  // The cards in an event depend on who looks.
  const gist = (/** @type {GameEvent} */ event) =>
    `${Object.values(event).filter((value) => typeof value !== "object")}`;
  // A laid move is shown as if its call were made. If it comes again like that, the call is the news.
  const isNew = (/** @type {GameEvent} */ event) => {
    const wasShown = shown.some((each) => gist(each) === gist(event));
    return event.type === "move" ? wasShown : !wasShown;
  };
  return { news: events.filter(isNew), wasLaid: true };
}
