// Stores the room that this device is to host: tonight's, or a new one.

import { claimRoom, isTonights, keepStay } from "../../storage/rooms.js";
import { removeGame } from "../../storage/saved-games.js";
import { timing } from "../../storage/settings.js";
import { newStay, prepare, resume } from "../room/opening.js";
import { ownStay } from "../room/stays.js";

/** @import { Choice } from "../room/state.js" */

/** At first these are off, since one player could use them unseen. */
const ALLOWED = { hints: false, undo: false };

/** @type {(game: Choice["game"], name: string) => import("../room/opening.js").HostedStay} */
function tonightsStay(game, name) {
  const own = ownStay();
  if (own?.hosted && isTonights(own)) {
    // Another tab may be hosting it, and must not write over what is stored next.
    claimRoom(own.id);
    return { ...own, name, hosted: own.hosted };
  }
  const { isRelaxed } = timing();
  return newStay({ game, options: {}, allowed: ALLOWED }, name, { turnSeconds: 0, isRelaxed });
}

/** @type {(game: Choice["game"], options: Choice["options"], name: string) => import("../room/opening.js").HostedStay} */
export function prepareRoom(game, options, name) {
  const stay = tonightsStay(game, name);
  prepare(stay.hosted, { game, options, allowed: ALLOWED }, name);
  keepStay(stay);
  return stay;
}

/**
 * @param {import("../../storage/saved-games.js").Listed} saved It moves into the room.
 * @param {string} name The host's.
 * @param {(seat: number) => string} nameFor For a seat that has no name.
 */
export function resumeInRoom(saved, name, nameFor) {
  const stay = tonightsStay(saved.game, name);
  const isOn = () => stay.hosted.match?.savedId === saved.id;
  if (!isOn()) resume(stay.hosted, saved, nameFor);
  if (keepStay(stay) && isOn()) removeGame(saved.id);
}
