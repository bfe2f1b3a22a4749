// The question before somebody leaves a room. The host may hand it over, or close it for all.

import { ask } from "../../shell/dialogs.js";
import { shelveGame } from "../../storage/rooms.js";
import { PAIRED } from "../room/stays.js";

/** @import { Scene } from "./room-screen.js" */

/**
 * @param {Scene} scene
 * @param {() => void} [go] Where the person wants to go. Without it, they get the evening's score.
 */
export function askToLeave(scene, go) {
  const { stage, room, screen, view } = scene;
  const { hosted } = room;
  const { signal } = screen;
  const leave = () => screen.leave(go);
  if (room.visit.ending) return leave();
  if (!hosted) {
    const key = room.stay.id === PAIRED ? "leave.guest_paired" : "leave.guest";
    return ask(stage, { key, signal }, ["room.leave", leave]);
  }

  const [heir] = hosted.tenure.successors;
  function handOver() {
    const waiting = new AbortController();
    // This device's vote may be needed. If the heir fails, it is the host again, and stays.
    const check = () => {
      if (room.hosted?.tenure.heir || !room.visit.isConnected) return;
      waiting.abort();
      if (!room.hosted) leave();
    };
    if (heir) room.hosted?.handOver(heir.id);
    if (room.hosted?.tenure.heir) room.addEventListener("change", check, waiting);
    signal.addEventListener("abort", () => waiting.abort());
  }
  const t = stage.texts.get;
  const outlook = [
    t(view().hasKeepers ? "leave.outlives" : "leave.waits"),
    hosted.guests.hasPaired && t("leave.paired"),
  ];
  const facts = { name: heir?.name, outlook: outlook.filter(Boolean).join(" ") };
  /** @type {[string, () => void][]} */
  const answers = [
    ["leave.for_now", leave],
    ["leave.close", () => closeRoom(scene)],
  ];
  if (heir) answers.unshift(["leave.hand_over", handOver]);
  return ask(stage, { key: "leave.host", facts, signal }, ...answers);
}

/** @param {Scene} scene */
function closeRoom({ stage, room }) {
  if (room.hosted && stage.goHome) shelveGame(room.hosted.snapshot);
  const door = room.finish();
  addEventListener("pagehide", () => door?.close(), { once: true });
}
