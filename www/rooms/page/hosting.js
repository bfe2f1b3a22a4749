// The host's steps that may need a question first.

import { ask } from "../../shell/dialogs.js";
import { optionError } from "../../shell/option-fields.js";
import { shelveGame } from "../../storage/rooms.js";

/** @import { Scene } from "./room-screen.js" */

/** @param {Scene} scene */
export function askToStart({ stage, room, view, signal }) {
  /** @param {boolean} skipsAway */
  function deal(skipsAway) {
    try {
      stage.notices.clear();
      if (!room.hosted?.isPlaying) room.hosted?.start({ skipsAway });
    } catch (error) {
      stage.notices.show(optionError(error, stage.texts.of(view().game)), { key: "start" });
    }
  }
  const away = view().members.filter(({ isAway, nextSeat }) => isAway && nextSeat !== null);
  if (away.length === 0) return deal(false);
  const facts = { names: away.map(({ name }) => name) };
  return ask(
    stage,
    { key: "start", facts, signal },
    ["start.without", () => deal(true)],
    ["start.with", () => deal(false)],
  );
}

/** @param {Scene} scene */
export function askToStop({ stage, room, signal }) {
  function stop() {
    if (room.hosted && stage.goHome) shelveGame(room.hosted.snapshot);
    room.hosted?.endGame();
  }
  if (room.hosted?.isPlaying) ask(stage, { key: "end", signal }, ["end.yes", stop]);
  else stop();
}

/** @type {(stage: Scene["stage"], room: Scene["room"], signal: AbortSignal) => void} */
export function askToOverrule(stage, room, signal) {
  ask(stage, { key: "overrule", signal }, ["overrule", () => room.hosted?.goOnWithout()]);
}
