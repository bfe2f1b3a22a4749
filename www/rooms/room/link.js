// A room's link, and what it tells before anything is contacted.

import { base64UrlOf } from "../../common/base64.js";
import { LONGEST_GUEST_NAME, oneLine } from "../../common/names.js";
import { hostOf, invitationOf, readInvitation } from "../relay/keys.js";

/** @type {(room: import("../relay/keys.js").Room) => string} Names a room in storage. */
export const idOf = ({ host }) => base64UrlOf(host);

/** @param {import("./state.js").RoomState} room */
export function fragmentFor({ key, relays, game, members, host, linkNumber }) {
  if (relays.length === 0) return undefined;
  const name = members.find(({ id }) => id === host)?.name ?? "";
  return `#room=${invitationOf(hostOf(key).room, relays, [game, name, `${linkNumber}`])}`;
}

/** @type {(room: import("./state.js").RoomState, relays: string[]) => void} */
export function moveTo(room, relays) {
  room.relays = relays;
  room.linkNumber += 1;
  room.fragment = undefined;
}

/**
 * Throws if it is cut or changed. A link of c29aabd names no game and no host.
 * @param {string} fragment
 */
export function readLink(fragment) {
  const { room, relays, notes } = readInvitation(fragment);
  const [game, host = "", number] = notes;
  // Without whatever a messenger has stuck on.
  const clean = `#room=${invitationOf(room, relays, notes)}`;
  const name = oneLine(host, LONGEST_GUEST_NAME);
  return {
    id: idOf(room),
    room,
    relays,
    game,
    host: name,
    linkNumber: Number(number) || 0,
    fragment: clean,
  };
}
