// Which saved game a record from outside belongs to, and which side of it is played here.

import { shownStateOf, withGame } from "../common/games.js";
import { laidIn } from "../engine/table.js";
import { events, load, save, tags } from "../engine.js";
import { peopleIn, withSeatTags } from "../source/seats.js";
import { seatsFromTags } from "../table/seating.js";
import { problem } from "../texts/problem.js";
import { identityOf, SENDER_TAG, tagsOf } from "./records.js";
import { keptResults, savedGames } from "./saved-games.js";
import { asRecords, compareRecords, whichStays } from "./versions.js";

/** @import { SavedGame } from "./saved-games.js" */
/** @typedef {SavedGame & { id: string }} Listed */

/** A small link can unpack to tags that would fill the browser's storage. */
const MOST_TAG_CHARACTERS = 20_000;

/**
 * @typedef {object} Arrival
 * @property {string} record
 * @property {string | undefined} id
 * @property {Listed} [saved] The same game, as it is saved here.
 * @property {ReturnType<typeof whichStays>} stays The record is the one that is offered.
 * @property {number} common How many moves the two have in common.
 * @property {number | null | undefined} linkSeat The side, if the record is taken.
 * @property {boolean} hasLostTags
 */

/**
 * Throws if the record cannot be read, or would bring back a game whose result is counted.
 * @param {string} text
 * @param {boolean} isLink
 * @returns {Arrival}
 */
export function arrivalOf(text, isLink) {
  const came = withGame(load(text), inspect);
  const [{ record, id, hasLostTags }, all] = [came, savedGames()];
  const saved = id ? all.find((each) => each.id === id) : withoutIdentity(came, all);
  const isDeleted = !saved && keptResults().some((each) => each.id === id);
  if (isDeleted && !came.state.outcome) throw problem("over_and_deleted");
  const stays = whichStays(record, saved?.record, asRecords);
  const common = saved ? compareRecords(record, saved.record)[1] : 0;
  const linkSeat = sideOf(came, isLink, saved, common);
  return { record, id, saved, stays, common, hasLostTags, linkSeat };
}

/** @param {import("../engine.js").Game} game */
function inspect(game) {
  const [{ [SENDER_TAG]: sender, ...given }, seats] = [tags(game), seatsFromTags(game)];
  let room = MOST_TAG_CHARACTERS;
  const kept = Object.entries(given).filter((tag) => {
    const fits = tag.join("").length <= room;
    if (fits) room -= tag.join("").length;
    return fits;
  });
  const [people, all] = [peopleIn(seats), [...events(game), ...(laidIn(game, null)?.events ?? [])]];
  return {
    record: save(game, withSeatTags(Object.fromEntries(kept), seats)),
    id: identityOf(given),
    sender: people.find((seat) => `${seat}` === sender),
    hasLostTags: kept.length < Object.keys(given).length,
    state: shownStateOf(game),
    people,
    movers: all.flatMap((event) => (event.type === "move" ? [event.seat] : [])),
  };
}

/**
 * Records of the first release, and those written by hand, can be matched only by what they say.
 * @param {ReturnType<typeof inspect>} came
 * @param {Listed[]} all
 */
function withoutIdentity({ record, state }, all) {
  const tagText = (/** @type {string} */ text) => JSON.stringify(tagsOf(text));
  /** @type {(wanted: string, list: Listed[]) => Listed | undefined} */
  const find = (wanted, list) =>
    list.find(
      (saved) =>
        asRecords(record, saved.record) === wanted && tagText(record) === tagText(saved.record),
    );
  const alike = all.filter(({ game }) => game === state.game);
  const byLinks = alike
    .filter(({ linkSeat }) => typeof linkSeat === "number")
    .sort((a, b) => b.moves - a.moves);
  // Only a link in which it was our turn can have come to us before.
  const answered = byLinks.filter(({ linkSeat }) => linkSeat === state.to_move);
  const asLong = alike.filter(({ moves }) => moves === state.moves);
  return find("same", asLong) ?? find("ahead", byLinks) ?? find("behind", answered);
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
