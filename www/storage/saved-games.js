// Saved games, and the results that outlast them. Each has a key of its own, so tabs never meet.

import { infoOf, shownStateOf, withGame } from "../engine/games.js";
import { teamsIn } from "../engine/table.js";
import { load } from "../engine.js";
import { taggedSeats } from "../match/seats.js";
import { isResult, isSavedGame } from "./checks.js";
import { askToKeep, isUnreadable, keysAfter, newId, read, remove, report, write } from "./local.js";
import { migrateGame, migrateResult } from "./migrations/games.js";
import { identityOf, tagsOf } from "./records.js";
import { amongRecords, asRecords, originOf, versionsOf } from "./versions.js";

/**
 * What the home page needs of a game.
 * @typedef {object} Summary
 * @property {number} updated
 * @property {import("../engine/types.js").GameId} game
 * @property {number} moves
 * @property {import("../engine/types.js").Outcome | null} outcome
 * @property {import("../match/types.js").SeatInfo[]} seats
 * @property {(number | null)[]} [teams] Each seat's, in a game of teams.
 * @property {number | null} [linkSeat] In a game between devices, this device's seat, for which the
 *   result counts. `null` if it has none, and the result does not count.
 * @property {string} [forkOf] The id of the game of which this is a second version.
 */

/**
 * @typedef {object} Progress
 * @property {string} record
 * @property {boolean} [isUntouched] It was only opened. It is not listed, and is deleted in time.
 * @property {{ hints: boolean, undo: boolean, members: string[] }} [together]
 *   How the table is run and who of the room has each seat, if this device holds the game for others.
 * @property {{ hints?: boolean, undo?: boolean }} [allowed] What is switched off in a game on this device.
 * @property {boolean} [isShared] It came from another device, or had a side, and now all play here.
 * @property {boolean} [isCopy] It goes on from a game that has a result, and so never counts.
 * @property {number} [read] The number of moves after which a notice was last read.
 */

/** @typedef {Summary & Progress} SavedGame */
/** @typedef {SavedGame & { id: string }} Listed */
/** @typedef {Summary & { id: string }} Result */
/** @typedef {Omit<Progress, "record"> & Pick<Summary, "linkSeat" | "forkOf">} Marks What this device knows of a game. */

/**
 * A mark that is off is left out.
 * @param {Marks} saved
 * @returns {Marks}
 */
export function marksOf({ linkSeat, forkOf, read, together, allowed, ...flags }) {
  return {
    linkSeat,
    forkOf,
    read,
    together,
    allowed,
    isUntouched: flags.isUntouched || undefined,
    isShared: flags.isShared || undefined,
    isCopy: flags.isCopy || undefined,
  };
}

const GAME = "game:";
const RESULT = "result:";
const UNTOUCHED_MILLIS = 24 * 3600 * 1000;

/**
 * What is stored there, if `isWhole` accepts it. Anything else is reported and left alone.
 * @template T
 * @param {string} kind
 * @param {string} id
 * @param {(value: unknown) => value is T} isWhole
 * @returns {T[]}
 */
function entry(kind, id, isWhole) {
  const stored = read(kind + id);
  if (!stored) return [];
  const listed = { ...stored, id };
  if (isWhole(listed)) return [listed];
  report("damaged");
  return [];
}

/** @param {string} id */
const gameUnder = (id) => entry(GAME, id, isSavedGame).map(migrateGame);
/** @type {(id: string) => Result[]} */
const resultUnder = (id) => entry(RESULT, id, isResult).map(migrateResult);

const allGames = () => keysAfter(GAME).flatMap(gameUnder);
const allResults = () => keysAfter(RESULT).flatMap(resultUnder);

/** @param {Summary} summary A game that this site lacks is another's, and no damage. */
const isOurs = ({ game }) => infoOf(game);

/** @param {string} id */
export const savedGame = (id) => gameUnder(id).find(isOurs);

/** @param {string} id Whether anything is stored there, even what cannot be read. */
export const isTaken = (id) => isUnreadable(GAME + id) || read(GAME + id) !== undefined;

/** All games and kept results, those that are not listed too. */
export const holdings = () => ({ games: allGames(), results: allResults() });

/** Newest first. */
export function savedGames() {
  const all = allGames().filter(isOurs);
  for (const { id, isUntouched, updated } of all) {
    if (isUntouched && Date.now() - updated > UNTOUCHED_MILLIS) remove(GAME + id);
  }
  return all.filter((saved) => !saved.isUntouched).sort((a, b) => b.updated - a.updated);
}

/** The results of deleted games. */
export const keptResults = () => allResults().filter(isOurs);

/** @param {Listed} saved */
const counts = ({ outcome, linkSeat, isCopy }) => outcome && linkSeat !== null && !isCopy;

/**
 * A kept result is final: if its game comes back, that counts no second time.
 * @param {ReturnType<typeof holdings>} [stored]
 * @returns {Result[]}
 */
export function countedResults({ games, results } = holdings()) {
  const kept = new Set(results.map(({ id }) => id));
  return [...games.filter((saved) => counts(saved) && !kept.has(saved.id)), ...results];
}

/**
 * Whether the game cannot count, since it or its original has been played to another end.
 * @param {Listed} saved
 */
export function isMereCopy({ id, isCopy, outcome, moves }) {
  if (isCopy) return true;
  const [kept] = resultUnder(id);
  return kept !== undefined && (kept.moves !== moves || kept.outcome?.winner !== outcome?.winner);
}

/**
 * @param {string} id
 * @param {SavedGame} saved
 */
export const putGame = (id, saved) => write(GAME + id, { ...saved, id: undefined });

/**
 * @param {string} id
 * @param {Summary} summary
 */
export function putResult(id, { updated, game, moves, outcome, seats, teams, linkSeat, forkOf }) {
  return write(RESULT + id, { updated, game, moves, outcome, seats, teams, linkSeat, forkOf });
}

/**
 * Deletes games but keeps their results, and returns a function that brings them back.
 * @param {string[]} ids
 */
export function deleteGames(ids) {
  const all = ids.flatMap((id) => savedGame(id) ?? []);
  const counted = all.filter((saved) => counts(saved) && !read(RESULT + saved.id));
  // First, so that there is room for the results.
  for (const { id } of all) remove(GAME + id);
  for (const saved of counted) putResult(saved.id, saved);
  report("change");
  return () => {
    // A link or a tab may have brought a version of it back meanwhile.
    for (const saved of all) {
      if (counted.includes(saved)) remove(RESULT + saved.id);
      const isBack = isTaken(saved.id) ? addGame(saved).id : putGame(saved.id, saved);
      if (!isBack && counted.includes(saved)) putResult(saved.id, saved);
    }
    report("change");
  };
}

/** @param {string} id That of an unfinished game which has moved into a room. */
export const removeGame = (id) => remove(GAME + id);

/** Forgets the results of deleted games, and returns a function that brings them back. */
export function forgetResults() {
  const all = keptResults();
  for (const { id } of all) remove(RESULT + id);
  report("change");
  return () => {
    for (const result of all) putResult(result.id, result);
    report("change");
  };
}

/**
 * @param {Pick<import("../match/types.js").Source, "state" | "seats">} source
 * @returns {Summary}
 */
export function summaryOf({ state, seats = [] }) {
  const { game, moves, outcome } = state;
  const named = seats.map(({ name, bot }) => ({ name, bot }));
  const teams = teamsIn(state);
  const hasTeams = teams.some((team) => team !== null);
  return { updated: Date.now(), game, moves, outcome, seats: named, ...(hasTeams && { teams }) };
}

/** @param {string} record */
export function summaryOfRecord(record) {
  return withGame(load(record), (game) =>
    summaryOf({ state: shownStateOf(game), seats: taggedSeats(game) }),
  );
}

/**
 * Stores a game from elsewhere by the rule for two versions. The side, the switches and any result
 * that this device has for it stay as they are. There is no `id` if it could not be stored.
 * @param {Listed} offered
 * @param {ReturnType<typeof holdings>} [here] What it is compared with. A game that goes on is updated there.
 * @returns {{ id?: string, effect?: "added" | "continued" | "forked" }}
 */
export function addGame(offered, here = holdings()) {
  // The same moves, made at the same moment, are one game under any id.
  const twins = here.games.filter(
    ({ updated, record }) =>
      updated === offered.updated && asRecords(record, offered.record) === "same",
  );
  // A copy and a game that counts never go on from each other.
  const versions = versionsOf(offered, here.games).filter(
    ({ id, isCopy, record }) =>
      id === offered.id ||
      !isCopy === !offered.isCopy ||
      asRecords(offered.record, record) !== "ahead",
  );
  const { stays, version } = amongRecords(offered.record, versions);
  if (stays === "either" || stays === "stored") return { id: version?.id };
  if (stays === "both" && twins[0]) return { id: twins[0].id };
  if (version && stays === "offered") {
    const marks = marksOf({ ...version, read: undefined, isUntouched: false });
    Object.assign(version, offered, marks, { id: version.id });
    return putGame(version.id, version) ? { id: version.id, effect: "continued" } : {};
  }

  const [result] = versionsOf(offered, countedResults(here));
  const id = isTaken(offered.id) ? newId() : offered.id;
  const added = { ...offered };
  const own = version ?? result;
  if (own) added.linkSeat = own.linkSeat;
  if (version) {
    added.together = version.together;
    added.allowed = version.allowed;
    added.isShared = version.isShared;
  }
  if (result && result.id !== id) added.isCopy = true;
  if (id !== offered.id) added.forkOf = originOf(offered);
  return putGame(id, added) ? { id, effect: version ? "forked" : "added" } : {};
}

/**
 * Lists a game of a room, from the side of this one. Gives its id, if it is kept.
 * @param {string} record
 * @param {number | null} linkSeat
 */
export function keepVisit(record, linkSeat) {
  askToKeep();
  const id = identityOf(tagsOf(record)) ?? newId();
  const summary = summaryOfRecord(record);
  return addGame({ ...summary, id, record, linkSeat }).id;
}
