// Games by links: which side is played on this device, what is sent, and the next game.
// A record holds the seed and keeps no secret, so only a game without chance is played in this way.

import { winnersOf } from "../engine/table.js";
import { has_chance } from "../engine.js";
import { peopleIn, seatOf, seatsAround } from "../match/seats.js";
import { identityOf, SENDER_TAG, tagsOf, withTags } from "./records.js";
import { keptResults, savedGame } from "./saved-games.js";

/** @import { GameId } from "../engine/types.js" */
/** @import { SeatInfo } from "../match/types.js" */
/** @import { Marks, Summary } from "./saved-games.js" */

/**
 * The one person's seat that is played here, if the others are elsewhere.
 * @param {Marks} marks
 */
export function sideOf({ linkSeat, isShared }) {
  return isShared || linkSeat === null ? undefined : linkSeat;
}

/**
 * @param {SeatInfo[]} seats
 * @param {Marks} marks
 */
export function seatsHere(seats, marks) {
  const side = sideOf(marks);
  const own = seats[side ?? -1];
  return own && !own.bot ? seatsAround(seats, side, "absent") : seats.map((seat) => seatOf(seat));
}

/**
 * What is switched off. Undo must not open a game with chance again whose other people are elsewhere.
 * @param {GameId} game
 * @param {Marks} marks
 */
export function allowedHere(game, marks) {
  const isFinal = has_chance(game) && sideOf(marks) !== undefined;
  return isFinal ? { ...marks.allowed, undo: false } : marks.allowed;
}

/**
 * The side says whose result it is, so it is fixed once the game is over.
 * @param {Pick<Summary, "game" | "outcome" | "seats">} summary
 */
export function mayChooseSide({ game, outcome, seats }) {
  const people = seats.filter(({ bot }) => !bot);
  return people.length > 1 && !outcome && !has_chance(game);
}

/**
 * The marks that change if only that seat is played here, or without one everybody. Letting
 * everybody play does not change whose result it will be.
 * @param {Marks} marks
 * @param {number | undefined} seat
 * @returns {Marks}
 */
export function choosingSide({ linkSeat, isCopy }, seat) {
  if (seat === undefined) return { isShared: true };
  // A game that has counted for nobody here never begins to.
  return { linkSeat: seat, isShared: undefined, isCopy: linkSeat === null || isCopy };
}

/**
 * The record for a link or a file. It names the sender's side, and passes the switches on.
 * @param {string} record
 * @param {Marks} marks
 */
export function outgoing(record, marks) {
  const side = sideOf(marks);
  /** @type {Record<string, string>} */
  const tags = {};
  if (marks.allowed?.hints === false) tags["allow-hints"] = "no";
  if (marks.allowed?.undo === false) tags["allow-undo"] = "no";
  if (side !== undefined) tags[SENDER_TAG] = `${side}`;
  return withTags(record, tags);
}

/**
 * How a finished game has ended for this device's side, or else for the first person.
 * @param {Summary} summary
 * @returns {{ partners: number[], rivals: number[], result: "won" | "drawn" | "lost" } | undefined}
 */
export function resultHere({ seats, linkSeat, outcome, teams = [] }) {
  const people = peopleIn(seats.map((seat) => seatOf(seat)));
  const own = people.find((seat) => seat === linkSeat) ?? people[0];
  if (own === undefined || !outcome) return undefined;
  const others = [...seats.keys()].filter((seat) => seat !== own);
  const partners = others.filter((seat) => teams.length > 0 && teams[seat] === teams[own]);
  const rivals = others.filter((seat) => !partners.includes(seat));
  if (outcome.winner === null) return { partners, rivals, result: "drawn" };
  return { partners, rivals, result: winnersOf(outcome).includes(own) ? "won" : "lost" };
}

/**
 * The id of the game that follows this one. Each device works out the same, so that it is one
 * game however many press Play again. Rematches that are over already are passed by.
 * @param {string} record
 */
export function rematchId(record) {
  const id = identityOf(tagsOf(record));
  if (!id) return undefined;
  const [first = id, played = "0"] = id.split(/again(?=\d{1,6}$)/);
  const kept = keptResults().map((result) => result.id);
  for (let count = Number(played) + 1; ; count++) {
    const next = `${first.slice(0, 20)}again${count}`;
    if (!savedGame(next)?.outcome && !kept.includes(next)) return next;
  }
}
