// The lobby: the people, the game, and the two things to do.

import { button, fill, h } from "../../common/dom.js";
import { keepDrawn, refill } from "./drawing.js";
import { gameBox } from "./game-box.js";
import { askToStart } from "./hosting.js";
import { inviteButton } from "./invite-box.js";
import { askToLeave } from "./leaving.js";
import { peopleBox } from "./people.js";

/** @param {import("./room-screen.js").Scene} scene */
export function lobby(scene) {
  const { stage, room, view, signal } = scene;
  const t = stage.texts.get;
  const bar = h("div", { class: "start room-start" });
  const note = h("p", { class: "while-connected hint", "aria-live": "polite" });
  function read() {
    const { members } = view();
    const isAlone = members.length === 1;
    return {
      isHost: Boolean(room.hosted),
      isAlone,
      name: members.find(({ isHost }) => isHost)?.name,
    };
  }
  keepDrawn([room], signal, read, ({ isHost, isAlone, name }) => {
    // Whoever is alone has yet to invite somebody.
    const look = (/** @type {boolean} */ isNext) => ({ class: isNext ? "button main" : "button" });
    const start = isHost && button(t("setup.start"), () => askToStart(scene), look(!isAlone));
    fill(note, !isHost && t("room.wait", { name }));
    refill(bar, note, inviteButton(scene, look(isAlone)), start);
  });
  const leave = button(t("room.leave"), () => askToLeave(scene), { class: "button leave" });
  return [h("div", { class: "setup room" }, peopleBox(scene), gameBox(scene)), leave, bar];
}
