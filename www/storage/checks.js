// Whether a value from storage or from a backup is a whole game or result. Games must open without
// the libraries, so these are no schemas.

import { isObject } from "./local.js";

/** @import { Listed, Result } from "./saved-games.js" */

/** @type {(value: unknown, type: string) => boolean} */
const isOptional = (value, type) => value === undefined || typeof value === type;

/** @param {unknown} seat */
function isSeat(seat) {
  return isObject(seat) && Object.values(seat).every((text) => typeof text === "string");
}

/** @type {(value: unknown) => value is Result & import("./local.js").Stored} */
export function isResult(value) {
  if (!isObject(value)) return false;
  const { id, updated, game, moves, outcome, seats, teams = [], linkSeat, forkOf } = value;
  return (
    typeof id === "string" &&
    /^\w+$/.test(id) &&
    typeof updated === "number" &&
    new Date(updated).getTime() === updated &&
    typeof game === "string" &&
    Number.isInteger(moves) &&
    (outcome === null || (isObject(outcome) && Array.isArray(outcome.places ?? []))) &&
    Array.isArray(seats) &&
    seats.every(isSeat) &&
    Array.isArray(teams) &&
    (linkSeat === null || isOptional(linkSeat, "number")) &&
    isOptional(forkOf, "string")
  );
}

/** @type {(value: unknown) => value is Listed} */
export function isSavedGame(value) {
  if (!isResult(value)) return false;
  const { record, together = {}, allowed = {} } = value;
  return (
    typeof record === "string" &&
    isObject(allowed) &&
    isObject(together) &&
    Array.isArray(together.members ?? [])
  );
}
