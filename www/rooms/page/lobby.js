// The lobby, and the panel that has its parts during a game.

import { button, fill, h } from "../../common/dom.js";
import { buttonRow, mainButton, switchField } from "../../common/forms.js";
import { answerButton, showDialog } from "../../shell/dialogs.js";
import { draft } from "../../storage/drafts.js";
import { changeSetting } from "../../storage/settings.js";
import { REACTIONS } from "../room/messages.js";
import { keepDrawn } from "./drawing.js";
import { gameBox } from "./game-box.js";
import { peopleBox } from "./people.js";
import { wantsReactions } from "./room-bar.js";

/** @import { App } from "../../shell/types.js" */
/** @import { Role } from "./room-screen.js" */

/** @param {Role} role Whether this device, if it has no seat, lies flat among the players. */
export const lyingOf = ({ host }) => draft("room", { isFlat: host !== undefined });

/** @type {(app: App, role: Role, signal: AbortSignal) => HTMLElement[]} */
export function lobby(app, role, signal) {
  const { room, host } = role;
  const { texts } = app.shell;
  const t = texts.get;
  const invitation = role.invitation(signal);
  const boxes = [peopleBox(room, app.shell, signal), gameBox(room, texts, signal)];
  const next = host
    ? mainButton(t("setup.start"), host.start)
    : h("p", { class: "while-connected" }, t("room.wait"));

  // It stays in view while the code is being scanned. The latest to come stands first.
  const present = h("p", { class: "room-line", "aria-live": "polite" });
  const readNames = () =>
    room.view.members.filter(({ isAway, bot }) => !isAway && !bot).map(({ name }) => name);
  keepDrawn([room], signal, readNames, (names) =>
    fill(present, t("room.present", { count: names.length, names: names.toReversed() })),
  );
  return [
    h("div", { class: "setup room" }, host && invitation, ...boxes, !host && invitation),
    h("div", { class: "room-start" }, present, next, leaveButton(app, role)),
  ];
}

/**
 * @param {App} app
 * @param {Role} role
 * @param {AbortSignal} signal
 * @param {() => void} redraw The table is to lie flat, or no longer.
 */
export function showPanel(app, role, signal, redraw) {
  const { room, host } = role;
  const t = app.shell.texts.get;
  const closing = new AbortController();
  const reactions = [...REACTIONS].map(([reaction, sign]) => {
    const label = h("span", {}, h("i", { "aria-hidden": true }, sign), t(`reaction.${reaction}`));
    return answerButton(label, () => room.wish({ type: "room.react", reaction }));
  });
  const mute = (/** @type {boolean} */ isOn) => changeSetting("reactions", isOn ? "on" : "off");
  const lying = lyingOf(role);
  /** @param {boolean} isFlat */
  function lay(isFlat) {
    lying.isFlat = isFlat;
    if (isFlat && !host) room.wish({ type: "room.plays", plays: false });
    redraw();
  }
  const dialog = showDialog(
    { title: t("room"), look: "room-panel", dismiss: t("dismiss"), signal },
    h("div", { class: "reactions" }, ...reactions),
    buttonRow(host && button(t("room.lobby"), host.endGame), leaveButton(app, role)),
    switchField(t("room.reactions"), { checked: wantsReactions() }, mute),
    room.source?.seat === null && switchField(t("room.flat"), { checked: lying.isFlat }, lay),
    peopleBox(room, app.shell, closing.signal),
    role.invitation(closing.signal),
  );
  dialog.addEventListener("close", () => closing.abort());
}

/** @type {(app: App, role: Role) => HTMLElement} */
function leaveButton(app, role) {
  const go = () => app.goTo(location.pathname);
  return button(app.shell.texts.get("room.leave"), () => role.askToLeave(go));
}
