// What a device stores of each room that it has been in.

import { infoOf } from "../../engine/games.js";
import { report } from "../../storage/local.js";
import { forgetStay, isTonights, seenIn, storedStays } from "../../storage/rooms.js";
import * as v from "../../vendor/valibot.js";
import { ID, WILL } from "../succession/will.js";
import { COUNT } from "../wire/messages.js";
import { migrateStays } from "./migration.js";
import { ROOM } from "./state.js";
import { SEEN } from "./visit.js";

/** The id of the stay of a guest who came by codes, and so has no link. */
export const PAIRED = "paired";

const STAY = v.object({
  id: v.string(),
  /** This device's person's. */
  name: v.string(),
  fragment: v.optional(v.string()),
  /** The latest term that it has voted in or followed, and for whom. */
  term: COUNT,
  vote: v.optional(ID),
  will: v.optional(WILL),
  /** The whole room, while this device is its host. */
  hosted: v.optional(ROOM),
  /** The room is closed, or this person is out. */
  isOver: v.optional(v.boolean()),
  updated: v.optional(v.number()),
});

/** @typedef {v.InferOutput<typeof STAY>} Stay */

/** @returns {Stay[]} The latest first. */
export function stays() {
  migrateStays();
  return storedStays().flatMap((stored) => {
    const { success, output: stay } = v.safeParse(STAY, stored);
    if (success) return !stay.hosted || infoOf(stay.hosted.game) ? stay : [];
    report("damaged");
    return [];
  });
}

/** @param {string} id */
export const stayIn = (id) => stays().find((stay) => stay.id === id);

/** The latest room that this device hosts. */
export const ownStay = () => stays().find(({ hosted }) => hosted);

/** @param {string} id */
export function seenOf(id) {
  const { success, output } = v.safeParse(SEEN, seenIn(id));
  return success ? output : undefined;
}

/** @param {{ sparesGames: boolean }} how Whether a room stays whose game could not be saved. */
export function forgetOldStays({ sparesGames }) {
  for (const stay of stays())
    if (!isTonights(stay) && !(sparesGames && stay.hosted?.match)) forgetStay(stay.id);
}
