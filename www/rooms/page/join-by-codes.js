// A guest's steps into a room whose host has shown them a code.

import { button, h } from "../../common/dom.js";
import { mainButton } from "../../common/forms.js";
import { fragmentAmid } from "../../storage/links.js";
import { problemIn } from "../../texts/problem.js";
import { readCode } from "../pairing/codes.js";
import { ANSWER_MILLIS, Peer } from "../pairing/peer.js";
import { PAIRED, seenOf } from "../room/stays.js";
import { keepAwake } from "./awake.js";
import { codeView, withCamera } from "./code-views.js";

/** @import { Joining } from "./joining.js" */

/** An invitation works only once, so this takes its place in the address. */
const USED = `#join=${PAIRED}`;

/** @type {(joining: Joining, text: string) => Promise<unknown>} */
export async function joinByCodes(joining, text) {
  if (text === USED) return showLastTable(joining);
  const host = await readCode(text, "join");
  if (joining.signal.aborted) return undefined;
  joining.stage.standAt(fragmentAmid(text, "join"));
  /**
   * On a network without a gateway, a browser has no address for a page that may not use the camera.
   * @param {unknown} error
   */
  function offerCamera(error) {
    if (problemIn(error).reason !== "no_network") throw error;
    const retry = () => withCamera(() => answer(joining, host)).catch(joining.fail);
    joining.show((t) => [h("p", {}, t("join.camera")), mainButton(t("join.camera.allow"), retry)]);
  }
  const go = () => answer(joining, host).catch(offerCamera);
  return joining.askForName(() => ({ hint: joining.texts.get("join.invited") }), go);
}

/** @param {Joining} joining A reload has ended the connection, but the table stays in view. */
function showLastTable(joining) {
  const seen = seenOf(PAIRED);
  if (seen) joining.enter({ id: PAIRED, name: joining.entered.name, term: 0 }, seen).close();
  else joining.askForInvitation();
}

/** @type {(joining: Joining, host: import("../pairing/codes.js").End) => Promise<void>} */
async function answer(joining, host) {
  const { signal } = joining;
  const peer = new Peer();
  const code = await peer.answer(host).catch((error) => {
    peer.close();
    throw error;
  });
  if (signal.aborted) return peer.close();
  // Already now, since the host speaks as soon as the channel opens.
  const room = joining.enter({ id: PAIRED, name: joining.entered.name, term: 0 });
  room.pair(peer.channel);
  keepAwake(signal);
  joining.show((t) => [
    h("p", {}, t("join.show")),
    codeView(code, t("join.code"), joining.texts),
    h("p", { class: "hint" }, t("join.stuck.help")),
    button(t("join.again"), () => joining.askForInvitation()),
  ]);
  const { main } = joining.stage;
  main.focus({ preventScroll: true });
  main.querySelector(".qr")?.scrollIntoView({ block: "nearest" });

  /** @param {string} key */
  function giveUp(key) {
    if (!room.view && joining.room === room) joining.askForInvitation(joining.texts.get(key));
  }
  room.addEventListener(
    "change",
    () => {
      const { ending } = room.visit;
      if (room.view && !ending) joining.stage.standAt(USED);
      if (ending) giveUp(`over.${ending}`);
    },
    { signal },
  );
  setTimeout(() => room.visit.ending || giveUp("join.expired"), ANSWER_MILLIS);
}
