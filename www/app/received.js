// Which saved game a record from outside belongs to, and which side of it is played here.

import { load } from "../engine.js";
import { Match } from "../source/match.js";
import { peopleIn } from "../source/seats.js";
import { seatsFromTags } from "../table/seating.js";
import { ID_TAG } from "./saved-games.js";

/** @import { SavedGame } from "./saved-games.js" */
/** @typedef {SavedGame & { id: string }} Listed */

/** The tag that says whose device a link or a file comes from. */
export const SENDER_TAG = "sent-by";

/** A small link can unpack to tags that would fill the browser's storage. */
const MOST_TAG_CHARACTERS = 20_000;

/**
 * @typedef {object} Arrival
 * @property {string} record
 * @property {string | undefined} id
 * @property {Listed} [saved] The same game, as it is saved here.
 * @property {"new" | "same" | "ahead" | "behind" | "apart"} relation The record's, to the saved game.
 * @property {number} common How many moves the two have in common.
 * @property {number | null | undefined} linkSeat The side, if the record is taken.
 * @property {boolean} hasLostTags
 * @property {boolean} isOver
 */

/**
 * @param {string} text
 * @param {boolean} isLink
 * @param {Listed[]} all The saved games.
 * @returns {Arrival}
 */
export function arrivalOf(text, isLink, all) {
  const came = inspect(text);
  const saved = came.id ? all.find(({ id }) => id === came.id) : withoutIdentity(came, all);
  const { relation, common } = saved ? compare(came.record, saved.record) : NEW;
  const { record, id, hasLostTags } = came;
  return {
    record,
    id,
    saved,
    relation,
    common,
    hasLostTags,
    isOver: came.state.outcome !== null,
    linkSeat: sideOf(came, isLink, saved, common),
  };
}

/**
 * It becomes a key in storage, so only our own kind counts.
 * @param {Record<string, string>} tags
 */
export const identityOf = (tags) => /^[a-z0-9]{8,32}$/.exec(tags[ID_TAG] ?? "")?.[0];

const NEW = /** @type {const} */ ({ relation: "new", common: 0 });

/** @param {string} text */
function inspect(text) {
  const game = load(text);
  const match = new Match(game, seatsFromTags(game));
  try {
    const { [SENDER_TAG]: sender, ...tags } = match.tags;
    let room = MOST_TAG_CHARACTERS;
    const kept = Object.entries(tags).filter((tag) => {
      const fits = tag.join("").length <= room;
      if (fits) room -= tag.join("").length;
      return fits;
    });
    match.tags = Object.fromEntries(kept);
    const people = peopleIn(match.seats);
    return {
      record: match.record,
      id: identityOf(tags),
      sender: people.find((seat) => `${seat}` === sender),
      hasLostTags: kept.length < Object.keys(tags).length,
      state: match.state,
      people,
      movers: match.eventsFor(null).flatMap((event) => (event.type === "move" ? [event.seat] : [])),
    };
  } finally {
    match.close();
  }
}

/** @param {string} record As `save` writes it. */
function partsOf(record) {
  const [header = "", moves = ""] = record.split(/\nlength: \d+\nmoves:/);
  return {
    header,
    start: header.replace(/\n@.*/g, ""),
    moves: moves.trim().split(/\s+/).slice(0, -1),
  };
}

/**
 * How one record of a game stands to another.
 * @param {string} record
 * @param {string} other
 * @returns {Pick<Arrival, "relation" | "common">}
 */
export function compare(record, other) {
  const [own, theirs] = [partsOf(record), partsOf(other)];
  if (own.start !== theirs.start) return { relation: "apart", common: 0 };
  let common = 0;
  while (common < own.moves.length && own.moves[common] === theirs.moves[common]) common++;
  const [hasMore, hasLess] = [own.moves.length > common, theirs.moves.length > common];
  return {
    relation: hasMore ? (hasLess ? "apart" : "ahead") : hasLess ? "behind" : "same",
    common,
  };
}

/**
 * Records of the first release, and those written by hand, can be matched only by what they say.
 * @param {ReturnType<typeof inspect>} came
 * @param {Listed[]} all
 */
function withoutIdentity({ record, state }, all) {
  const { header } = partsOf(record);
  const alike = all.filter((saved) => saved.record.startsWith(`${header}\nlength:`));
  /** @type {(wanted: string, list: Listed[]) => Listed | undefined} */
  const find = (wanted, list) =>
    list.find((saved) => compare(record, saved.record).relation === wanted);
  const byLinks = alike
    .filter(({ linkSeat }) => typeof linkSeat === "number")
    .sort((a, b) => b.moves - a.moves);
  // Only a link in which it was our turn can have come to us before.
  const answered = byLinks.filter(({ linkSeat }) => linkSeat === state.to_move);
  return find("same", alike) ?? find("ahead", byLinks) ?? find("behind", answered);
}

/**
 * @param {ReturnType<typeof inspect>} came
 * @param {boolean} isLink
 * @param {Listed | undefined} saved
 * @param {number} common
 */
function sideOf({ id, people, sender, state, movers }, isLink, saved, common) {
  if (!saved && state.outcome) return null;
  const known = saved?.linkSeat;
  const travels = saved || isLink || id;
  if (people.length < 2 || !travels || known === null) return known;
  // A link from before the first move makes one guess, and the other side's first move may correct it.
  if (known !== undefined && (sender !== undefined || !movers.slice(common).includes(known)))
    return known;
  // A sender who is not named is taken to have moved last, even if it is their turn again.
  const from = sender ?? movers.findLast((seat) => people.includes(seat));
  const others = people.filter((seat) => seat !== from);
  return others.find((seat) => seat === state.to_move) ?? others[0];
}
