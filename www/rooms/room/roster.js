// Who is in a room, who plays next, and the evening's score.

import { freeName, LONGEST_GUEST_NAME, oneLine } from "../../common/names.js";
import { infoOf } from "../../engine/games.js";
import { standInAt } from "../../match/turn-clock.js";
import { newId } from "../../storage/local.js";
import { seatRange } from "./choice.js";

/** @import { Choice, Member, RoomState } from "./state.js" */

export const MOST_MEMBERS = 30;
const MOST_OWED_GAMES = 10;

/** @type {(room: RoomState, id: string | undefined) => Member | undefined} */
export const memberOf = ({ members }, id) => members.find((member) => member.id === id);

/**
 * The name gets a number if another has it.
 * @param {RoomState} room
 * @param {Member} member
 * @param {string} wish
 */
export function rename(room, member, wish) {
  const others = room.members.filter((other) => other !== member);
  member.name = freeName(oneLine(wish, LONGEST_GUEST_NAME) || "?", others);
}

/** @param {Member[]} others The first picture that none of these people has. */
function freeFace(others) {
  const taken = others.filter(({ bot }) => !bot).map(({ face }) => face);
  return [...taken.keys()].find((face) => !taken.includes(face)) ?? taken.length;
}

/**
 * Whoever has been a member before gets their picture and their score back.
 * @param {RoomState} room
 * @param {{ id?: string, name: string, bot?: string, face?: number }} newcomer
 */
export function addMember(room, { id = newId(), name, bot, face }) {
  const earlier = room.past.find((each) => (bot ? each.bot && each.name === name : each.id === id));
  room.past = room.past.filter((each) => each !== earlier);
  const member = {
    id,
    name,
    face: earlier?.face ?? face ?? freeFace([...room.members, ...room.past]),
    bot,
    plays: true,
    wins: earlier?.wins ?? 0,
    games: earlier?.games ?? 0,
  };
  rename(room, member, name);
  room.members.push(member);
  return member;
}

/** @type {(room: RoomState, member: Member) => void} */
export function dropMember(room, member) {
  room.members = room.members.filter((other) => other !== member);
  if (member.games > 0) room.past.push(member);
}

/**
 * @param {RoomState} room
 * @param {Member} member
 * @param {number} place
 */
export function moveMember(room, member, place) {
  room.members = room.members.filter((other) => other !== member);
  room.members.splice(place, 0, member);
}

/**
 * Those who play next, by seat. Where seats are short, people who are here come first, and those
 * who are away last.
 * @param {RoomState} room
 * @param {(member: Member) => boolean} isAway
 */
export function lineUp(room, isAway) {
  const { max } = seatRange(room);
  const willing = room.members.filter(({ plays }) => plays);
  const rank = (/** @type {Member} */ member) => (isAway(member) ? 2 : Number(!!member.bot));
  const chosen = willing.toSorted((a, b) => rank(a) - rank(b)).slice(0, max);
  return willing.filter((member) => chosen.includes(member));
}

/**
 * @param {RoomState} room
 * @param {Choice} choice
 */
export function choose(room, { game, options, allowed }) {
  room.earlier[room.game] = room.options;
  room.game = game;
  room.options = { ...options };
  room.allowed = { ...allowed };
}

/**
 * A computer's level in the next game. If that lacks its own, it keeps it for another.
 * @type {(room: RoomState, bot: string | undefined) => string | undefined}
 */
export function levelIn({ game }, bot) {
  return !bot || infoOf(game).bots.some((each) => each === bot) ? bot : standInAt(game);
}

/**
 * Counts the game that is on, once.
 * @param {RoomState} room
 * @param {number[]} winners
 * @param {string} record It is kept for each player, until their device has it.
 */
export function count(room, winners, record) {
  const { match } = room;
  if (!match || match.isCounted) return;
  match.isCounted = true;
  const players = match.seats.map((id) => memberOf(room, id));
  for (const [seat, member] of players.entries()) {
    if (member) member.games += 1;
    if (member && winners.includes(seat)) member.wins += 1;
  }
  const owed = players.flatMap((member) => (member && !member.bot ? member.id : []));
  const game = { name: match.name, record, seats: [...match.seats], owed };
  room.finished = [...room.finished, game].slice(-MOST_OWED_GAMES);
}

/** @type {(room: RoomState, id: string, name: string) => void} That finished game has reached them. */
export function deliver(room, id, name) {
  for (const game of room.finished)
    if (game.name === name) game.owed = game.owed.filter((each) => each !== id);
  room.finished = room.finished.filter(({ owed }) => owed.length > 0);
}

/**
 * Gives a seat of the game that is on to another member. They replace its holder for good only if
 * that is a computer, or the same person.
 * @param {RoomState} room
 * @param {number} seat
 * @param {Member} taker
 * @param {boolean} isSame Whether the taker is its holder on another device. Only the host can tell.
 */
export function giveSeat(room, seat, taker, isSame) {
  const holder = memberOf(room, room.match?.seats[seat]);
  room.match?.seats.splice(seat, 1, taker.id);
  if (!holder || !(holder.bot || isSame)) return;
  taker.plays = true;
  moveMember(room, taker, room.members.filter((each) => each !== taker).indexOf(holder));
  if (!holder.bot) {
    taker.name = holder.name;
    taker.face = holder.face;
    taker.wins += holder.wins;
    taker.games += holder.games;
    holder.games = 0;
  }
  dropMember(room, holder);
}
