// Brings the room and the link that c29aabd has stored into today's form.

import { remove } from "../../storage/local.js";
import { keepStay, storedStays } from "../../storage/rooms.js";
import { removeGame, savedGame } from "../../storage/saved-games.js";
import { setting, timing } from "../../storage/settings.js";
import * as v from "../../vendor/valibot.js";
import { readLink } from "./link.js";
import { newStay } from "./opening.js";
import { CHOICE, IDS, MEMBER } from "./state.js";

/** Its host had the id `host`, and its game was a saved one. */
const EARLIER_ROOM = v.object({
  ...CHOICE.entries,
  key: v.string(),
  relays: v.array(v.string()),
  isLocked: v.boolean(),
  removed: IDS,
  members: v.array(v.omit(MEMBER, ["face"])),
  match: v.optional(
    v.object({
      name: v.string(),
      savedId: v.string(),
      seats: IDS,
      standIns: v.array(v.nullable(v.string())),
      isCounted: v.boolean(),
    }),
  ),
});

/** What cannot be read is left where it is. */
export function migrateStays() {
  for (const { earlierKey, hosted, fragment, updated } of storedStays()) {
    if (typeof earlierKey !== "string") continue;
    try {
      const stay = hosted ? hostedStay(v.parse(EARLIER_ROOM, hosted)) : visitedStay(`${fragment}`);
      const isKnown = storedStays().some(({ id }) => id === stay.id);
      if (isKnown || !keepStay(stay, Number(updated))) continue;
      remove(earlierKey);
      const match = stay.hosted?.match;
      if (match && !savedGame(match.savedId)?.outcome) removeGame(match.savedId);
    } catch {
      // `stays` reports it.
    }
  }
}

/** @type {(link: string) => import("./stays.js").Stay} */
function visitedStay(link) {
  const { id, fragment } = readLink(link);
  return { id, fragment, name: setting("name") ?? "", term: 0 };
}

/** @param {v.InferOutput<typeof EARLIER_ROOM>} earlier */
function hostedStay({ members, match, ...earlier }) {
  const name = members.find(({ id }) => id === "host")?.name ?? "";
  const stay = newStay(
    earlier,
    name,
    { turnSeconds: 0, isRelaxed: timing().isRelaxed },
    earlier.key,
  );
  const room = stay.hosted;
  const idOf = (/** @type {string} */ id) => (id === "host" ? room.host : id);
  Object.assign(room, earlier);
  room.members = members.map((member, face) => ({ ...member, id: idOf(member.id), face }));
  const saved = savedGame(match?.savedId ?? "");
  if (match && saved) {
    const { hints = false, undo = false } = saved.together ?? {};
    const game = { record: saved.record, allowed: { hints, undo }, again: [] };
    room.match = { ...match, ...game, seats: match.seats.map(idOf) };
  }
  return stay;
}
