// The entry point `spieltisch/room`, which defines <spieltisch-room>.

export { SpieltischRoom } from "./app/element/room.js";

/** @typedef {import("./app/element/types.js").Person} Person */
/** @typedef {import("./app/element/types.js").SpieltischRoomProps} SpieltischRoomProps */
