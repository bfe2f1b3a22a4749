// Opens a room in this tab, with the browser's storage.

import { STEADY_CLOCK } from "../../match/timers.js";
import { usualBot } from "../../shell/rivals.js";
import { storage } from "../../storage/local.js";
import { claimRoom, guestKeys, keepSeen, keepStay, shelveOldGames } from "../../storage/rooms.js";
import { keepVisit } from "../../storage/saved-games.js";
import { newKey } from "../relay/keys.js";
import { Room } from "../room/room.js";
import { forgetOldStays } from "../room/stays.js";

/** @import { Texts } from "../../texts/index.js" */

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("../room/stays.js").Stay} stay
 * @param {import("../room/visit.js").Seen | undefined} seen
 * @param {AbortSignal} signal Closes it.
 */
export function sitIn(stage, stay, seen, signal) {
  const isTakenOver = claimRoom(stay.id);
  keepStay(stay);
  if (stage.goHome) shelveOldGames();
  forgetOldStays({ sparesGames: Boolean(stage.goHome) });
  /** Of two tabs only the newer may store or say anything, even before the older has heard of it. */
  function yieldToOtherTab() {
    const yields = isTakenOver();
    if (yields) room.close("replaced");
    return yields;
  }
  const room = new Room(
    stay,
    {
      keys: guestKeys(newKey),
      keep: (kept) => yieldToOtherTab() || keepStay(kept),
      onfinished: (record, seat) => stage.goHome && keepVisit(record, seat),
      clock: STEADY_CLOCK,
      pace: stage.pace,
      nextComputer: ({ game, members }) => ({
        ...freeCharacter(members, stage.texts.of(game)),
        bot: usualBot(game),
      }),
    },
    seen,
  );

  function keepScreen() {
    const { seen } = room.visit;
    if (seen && !isTakenOver()) keepSeen(stay.id, seen);
  }
  function close() {
    keepScreen();
    room.close();
  }
  const until = { signal };
  room.addEventListener("change", keepScreen, until);
  // A phone may discard a hidden page without another word.
  addEventListener("visibilitychange", keepScreen, until);
  storage.addEventListener("change", yieldToOtherTab, until);
  addEventListener("pagehide", close, until);
  signal.addEventListener("abort", close);
  return room;
}

/**
 * One of the game's characters that is not in the room yet, or else a number.
 * @param {{ name: string, bot?: string, face: number }[]} members
 * @param {Texts} texts Those of the game.
 */
function freeCharacter(members, texts) {
  for (let face = 1; ; face++) {
    const key = `character.${face}`;
    const name = texts.has(key) ? texts.get(key) : texts.get("bot", { number: face });
    if (!members.some((each) => each.name === name || (each.bot && each.face === face)))
      return { name, face };
  }
}
