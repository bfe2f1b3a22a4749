// The ways in which this device comes to host a room: for a new game, or for a saved one.

import { stateOf, withGame } from "../../engine/games.js";
import { load, save, tags } from "../../engine.js";
import { withSeatTags } from "../../match/seats.js";
import { newId } from "../../storage/local.js";
import { ID_TAG } from "../../storage/records.js";
import { guestKeys, shelveGame } from "../../storage/rooms.js";
import { seatsFromTags } from "../../table/seating.js";
import { guestOf, hostOf, newKey } from "../relay/keys.js";
import { Seals } from "../relay/seals.js";
import { idOf } from "./link.js";
import { addMember, choose, memberOf, rename } from "./roster.js";

/** @import { Choice, RoomState, Timing } from "./state.js" */

/** @typedef {import("./stays.js").Stay & { hosted: RoomState }} HostedStay */

/**
 * @param {Choice} choice
 * @param {string} name The host's.
 * @param {Timing} timing
 * @param {string} [key] The door's.
 * @returns {HostedStay}
 */
export function newStay({ game, options, allowed }, name, timing, key = newKey()) {
  const { room } = hostOf(key);
  const host = new Seals(guestOf(guestKeys(newKey).key, room)).id;
  const people = { host, members: [], past: [], removed: [], gone: [], isLocked: false };
  /** @type {RoomState} */
  const hosted = {
    game,
    options,
    allowed,
    earlier: {},
    timing,
    key,
    relays: [],
    linkNumber: 0,
    ...people,
    finished: [],
  };
  addMember(hosted, { id: host, name });
  return { id: idOf(room), name, term: 0, hosted };
}

/**
 * Sets a room to its lobby with that game. A game that is not over goes on.
 * @param {RoomState} room
 * @param {Choice} choice
 * @param {string} name The host's.
 */
export function prepare(room, choice, name) {
  const host = memberOf(room, room.host);
  if (host) rename(room, host, name);
  choose(room, { ...choice, allowed: room.allowed });
  if (room.match?.isCounted) room.match = undefined;
}

/**
 * Lets a room go on with a saved game. Whoever the room does not know is away, and the host can
 * give their hand to a guest.
 * @param {RoomState} room
 * @param {import("../../storage/saved-games.js").Listed} saved
 * @param {(seat: number) => string} nameFor For a seat that has no name.
 */
export function resume(room, { id: savedId, record, linkSeat, together }, nameFor) {
  if (!shelveGame(room)) return;
  const { hints = false, undo = false, members = [] } = together ?? {};
  const allowed = { hints, undo };
  const host = memberOf(room, room.host);
  if (host) host.plays = typeof linkSeat === "number";
  withGame(load(record), (game) => {
    const state = stateOf(game);
    choose(room, { game: state.game, options: { ...state.options }, allowed });
    const players = seatsFromTags(game).map(({ name, bot }, seat) => {
      const known = seat === linkSeat ? room.host : members[seat];
      const id = known && (seat === linkSeat || known !== room.host) ? known : newId();
      return memberOf(room, id) ?? addMember(room, { id, name: name || nameFor(seat), bot });
    });
    const named = save(game, withSeatTags({ ...tags(game), [ID_TAG]: savedId }, players));
    const seats = players.map(({ id }) => id);
    const begun = { name: newId(), savedId, record: named, allowed, seats };
    room.match = { ...begun, standIns: [], isCounted: false, again: [] };
  });
}
