// What the lobby has, during a game, with the reactions.

import { button, h } from "../../common/dom.js";
import { buttonRow, switchField } from "../../common/forms.js";
import { answerButton } from "../../shell/dialogs.js";
import { draft } from "../../storage/drafts.js";
import { changeSetting } from "../../storage/settings.js";
import { REACTIONS } from "../room/messages.js";
import { showSheet } from "./drawing.js";
import { timingBox } from "./game-box.js";
import { askToStop } from "./hosting.js";
import { inviteButton } from "./invite-box.js";
import { askToLeave } from "./leaving.js";
import { peopleBox } from "./people.js";
import { wantsReactions } from "./room-bar.js";

/** @param {import("../room/room.js").Room} room Whether this device, if it has no seat, lies flat among the players. */
export function lyingOf({ hosted, view }) {
  const isTable = Boolean(hosted) && view?.members[view.you]?.plays === false;
  return draft(`room ${isTable}`, { isFlat: isTable });
}

/** @param {import("./room-screen.js").Scene} scene */
export function showPanel(scene) {
  const { stage, room, screen } = scene;
  const t = stage.texts.get;
  const reactions = [...REACTIONS].map(([reaction, sign]) => {
    const label = h("span", {}, h("i", { "aria-hidden": true }, sign), t(`reaction.${reaction}`));
    return answerButton(label, () => room.visit.send({ type: "room.react", reaction }));
  });
  const mute = (/** @type {boolean} */ isOn) => changeSetting("reactions", isOn ? "on" : "off");
  const lying = lyingOf(room);
  /** @param {boolean} isFlat */
  function lay(isFlat) {
    lying.isFlat = isFlat;
    if (isFlat && !room.hosted) room.visit.send({ type: "room.plays", plays: false });
    screen.redraw();
  }
  showSheet(scene, t("room"), "room-panel", (inner) => [
    h("div", { class: "reactions" }, ...reactions),
    peopleBox(inner),
    buttonRow(
      inviteButton(inner),
      room.hosted && button(t("room.lobby"), () => askToStop(scene)),
      button(t("room.leave"), () => askToLeave(scene)),
    ),
    timingBox(inner),
    switchField(t("room.reactions"), { checked: wantsReactions() }, mute),
    room.source?.seat === null && switchField(t("room.flat"), { checked: lying.isFlat }, lay),
  ]);
}
