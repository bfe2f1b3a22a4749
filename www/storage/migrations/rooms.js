// Up to c29aabd a device had one room of its own, and the link of one other. Today's form needs the
// rooms' libraries, so `rooms/room/migration.js` does the rest once they are loaded.

import { read } from "../local.js";

/** @returns {import("../local.js").Stored[]} Each has its key as `earlierKey`. */
export function earlierStays() {
  const room = read("room");
  const visit = read("visit");
  return [
    ...(room ? [{ earlierKey: "room", hosted: room, updated: room.updated }] : []),
    ...(visit?.fragment ? [{ earlierKey: "visit", ...visit }] : []),
  ];
}
