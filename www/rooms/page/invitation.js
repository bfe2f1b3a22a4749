// The host's dialog that pairs one guest's device.

import { button, fill, h } from "../../common/dom.js";
import { alertLine } from "../../common/forms.js";
import { deferred } from "../../common/waiting.js";
import { showDialog } from "../../shell/dialogs.js";
import { readCode } from "../pairing/codes.js";
import { Peer } from "../pairing/peer.js";
import { roomProblem } from "../texts/index.js";
import { codeReader, codeView } from "./code-views.js";
import { isLocal } from "./stage.js";

/**
 * Resolves to the open channel, or to undefined if the dialog was closed.
 * @param {import("./stage.js").Stage} stage
 * @param {AbortSignal} screen
 * @returns {Promise<Peer["channel"] | undefined>}
 */
export function invite(stage, screen) {
  const { texts, layer } = stage;
  const t = texts.get;
  const closing = new AbortController();
  const own = h("div");
  const progress = h("p", { class: "progress", "aria-live": "polite" });
  const failure = alertLine();
  const reader = codeReader(t("invite.paste"), texts, answered, closing.signal);
  /** @type {(number: number, key: string, content: HTMLElement) => HTMLElement} */
  const step = (number, key, content) =>
    h("section", {}, h("p", {}, h("b", {}, `${number}. `), t(key)), content);
  const dialog = showDialog(
    { title: t("invite"), look: "pairing", dismiss: t("dismiss"), signal: screen, layer },
    h("div", { class: "verdict" }, failure, progress),
    step(1, isLocal(stage) ? "invite.local" : "invite.show", own),
    step(2, "invite.read", reader.element),
  );
  /** @type {Peer | undefined} */
  let peer;
  /** @type {Peer | undefined} */
  let connected;
  let isConnecting = false;

  async function offer() {
    if (closing.signal.aborted) return;
    peer?.close();
    fill(own);
    try {
      peer = new Peer();
      const link = stage.linkTo(await peer.invite());
      fill(own, codeView(link, t("invite.code"), texts));
    } catch (error) {
      fill(failure, texts.error(error));
      fill(own, button(t("invite.retry"), retry));
    }
  }

  function retry() {
    fill(failure);
    offer();
  }

  /** @param {string} text */
  async function answered(text) {
    try {
      const guest = await readCode(text, "answer");
      if (isConnecting) return;
      if (!peer?.isAnsweredBy(guest)) throw roomProblem("old_answer");
      await connect(peer, guest);
    } catch (error) {
      if (!closing.signal.aborted) fill(failure, texts.error(error));
    }
  }

  /** @type {(invited: Peer, guest: import("../pairing/codes.js").End) => Promise<void>} */
  async function connect(invited, guest) {
    isConnecting = true;
    fill(failure);
    fill(progress, t("invite.connecting"));
    try {
      await invited.connect(guest);
      connected = invited;
      dialog.close();
    } finally {
      isConnecting = false;
      fill(progress);
      // An invitation can be answered only once.
      if (!connected) offer();
    }
  }

  // The camera comes first: a page that may use it also gets the device's real address.
  const asked = deferred();
  fill(own, h("p", {}, t("invite.camera")), button(t("invite.no_camera"), asked.resolve));
  reader.startCamera().then(asked.resolve);
  asked.promise.then(offer);

  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      closing.abort();
      if (!connected) peer?.close();
      resolve(connected?.channel);
    });
  });
}
