// The updates that a guest has missed, found by laying the game that it has beside the host's.
// Only the events themselves can tell, since the host may have started anew from a record.

import { eventsOfLaid } from "../../match/updates.js";

/** @import { GameEvent, State } from "../../engine/api-types.js" */
/** @import { Update } from "../../match/types.js" */
/** @import { Position } from "./messages.js" */

/** @typedef {{ position: Position, events: GameEvent[] }} Sight A game as one seat sees it. */
/** @typedef {Update & { sight: Sight }} Step An update, and what is to be seen after it. */

/**
 * The same, with nothing that can be done. A laid card stays on the table.
 * @param {Sight} sight
 * @returns {Sight}
 */
export function frozen({ position, events }) {
  const laid = position.laid && { ...position.laid, mayCall: false, mayCatch: false };
  const can_undo = position.can_undo === undefined ? undefined : false;
  return {
    position: { ...position, legal_moves: [], laid, can_undo, turn_millis: undefined },
    events,
  };
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const isEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * How many events two sights of one seat begin with alike, or undefined if they show two games.
 * @param {Sight} had
 * @param {Sight} now
 */
export function commonEvents(had, now) {
  const old = had.position.state;
  const { game, options } = now.position.state;
  if (game !== old.game || !isEqual(options, old.options)) return undefined;
  let count = 0;
  while (count < had.events.length && isEqual(had.events[count], now.events[count])) count++;
  // Nothing is taken back after the end.
  if (old.outcome && count < had.events.length) return undefined;
  // One deal can part only at a move.
  const next = [had.events[count], now.events[count]];
  return next.every((event) => !event || event.type === "move") ? count : undefined;
}

/**
 * If moves were taken back and others made: how many moves were left in between.
 * @param {Sight} had
 * @param {Sight} now
 * @param {number} common
 */
export function movesAtFork(had, now, common) {
  if (common === had.events.length || common === now.events.length) return undefined;
  return now.events.slice(0, common).filter(({ type }) => type === "move").length;
}

/**
 * The way from one sight of a game to a later one.
 * @param {Sight} had
 * @param {Sight} now
 * @param {number} common
 * @param {State} [fork] The state that `movesAtFork` names.
 * @returns {Step[]}
 */
export function stepsBetween(had, now, common, fork) {
  const wasLaid = had.position.laid;
  const { laid } = now.position;
  const news = now.events.slice(common);
  const isUndone = common < had.events.length;
  const isSameEvents = !isUndone && news.length === 0;
  const isStillLaid = isSameEvents && laid?.seat === wasLaid?.seat && laid?.move === wasLaid?.move;

  /** @type {Step[]} */
  const steps = [];
  if (fork) {
    const position = { revision: had.position.revision, state: fork, legal_moves: [], laid: null };
    const sight = { position, events: now.events.slice(0, common) };
    steps.push({ sight, type: "undo", events: [] });
  } else if (isUndone || (isSameEvents && wasLaid && !isStillLaid)) {
    steps.push({ sight: now, type: "undo", events: [] });
  }
  const shown = isUndone ? undefined : wasLaid?.events;
  if (news.length > 0) steps.push({ sight: now, type: "move", events: news, shown });
  if (laid && !isStillLaid) steps.push({ sight: now, type: "lay", events: eventsOfLaid(laid) });
  if (laid?.mayCatch && isStillLaid && !wasLaid?.mayCatch)
    steps.push({ sight: now, type: "catchable", events: [] });
  return steps;
}
