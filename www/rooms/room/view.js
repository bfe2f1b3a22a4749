// What one member is told of a room.

import { shownOptions } from "./choice.js";
import { levelIn, lineUp } from "./roster.js";

/** @import { Member, RoomState } from "./state.js" */

/** @type {(room: RoomState, id: string) => number | null} */
export function seatIn({ match }, id) {
  const seat = match?.seats.indexOf(id) ?? -1;
  return seat < 0 ? null : seat;
}

/**
 * The part that is the same for all. No id is in it, since a paired guest's is a secret.
 * @param {RoomState} room
 * @param {(member: Member) => boolean} isAway
 */
export function commonView(room, isAway) {
  const { game, allowed, timing, fragment, match } = room;
  const next = lineUp(room, isAway);
  const members = room.members.map((member) => {
    const { id, ...known } = member;
    return {
      ...known,
      bot: levelIn(room, member.bot),
      isHost: id === room.host,
      isAway: isAway(member),
      wantsAgain: match?.again.includes(id) ?? false,
      seat: seatIn(room, id),
      nextSeat: next.includes(member) ? next.indexOf(member) : null,
    };
  });
  const past = room.past.map(({ id, ...known }) => known);
  const options = shownOptions(room);
  return { game, options, allowed, timing, fragment, members, past, match: match?.name };
}
