// The host's dialog that pairs one guest's device.

import { button, fill, h } from "../../common/dom.js";
import { alertLine, crossButton } from "../../common/forms.js";
import { readCode } from "../../net/webrtc/codes.js";
import { Peer } from "../../net/webrtc/peer.js";
import { pairingProblem } from "../../texts/together.js";
import { CodeReader, codeView } from "./code-views.js";

/** An address that means another machine on every other device. */
const IS_LOCAL = /^(localhost|127\..*|\[::1\]|)$/.test(location.hostname);

/**
 * Resolves to the open channel, or to undefined if the dialog was closed.
 * @param {string} name The guest's, if they were here before.
 * @param {import("../../texts/index.js").Texts} texts
 * @param {AbortSignal} screen
 * @returns {Promise<Peer["channel"] | undefined>}
 */
export function invite(name, texts, screen) {
  const t = texts.get;
  const closing = new AbortController();
  const [own, progress] = [h("div"), h("p", { class: "progress", "aria-live": "polite" })];
  const failure = alertLine();
  const reader = new CodeReader(t("invite.paste"), texts, answered, closing.signal);
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "pairing", "aria-labelledby": "invite-title" },
    h(
      "header",
      {},
      h("h2", { id: "invite-title" }, name ? t("invite.again", { name }) : t("invite")),
      crossButton(t("dismiss"), () => dialog.close()),
    ),
    h("div", { class: "verdict" }, failure, progress),
    h(
      "section",
      {},
      h("p", {}, h("b", {}, "1. "), t(IS_LOCAL ? "invite.local" : "invite.show")),
      own,
    ),
    h("section", {}, h("p", {}, h("b", {}, "2. "), t("invite.read")), reader.element),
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
      const link = new URL(location.pathname + (await peer.invite(name)), location.href).href;
      fill(own, await codeView(link, t("invite.code"), texts));
    } catch (error) {
      fill(failure, texts.error(error));
      fill(
        own,
        button(t("invite.retry"), () => [fill(failure), offer()]),
      );
    }
  }

  /** @param {string} text */
  async function answered(text) {
    try {
      const guest = await readCode(text, "answer");
      if (isConnecting) return;
      if (!peer?.isAnsweredBy(guest)) throw pairingProblem("old_answer");
      await connect(peer, guest);
    } catch (error) {
      if (!closing.signal.aborted) fill(failure, texts.error(error));
    }
  }

  /**
   * @param {Peer} invited
   * @param {import("../../net/webrtc/codes.js").End} guest
   */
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

  document.body.append(dialog);
  dialog.showModal();
  screen.addEventListener("abort", () => dialog.close(), closing);
  // The camera comes first: a page that may use it also gets the device's real address.
  const skipped = new Promise((skip) =>
    fill(
      own,
      h("p", {}, t("invite.camera")),
      button(t("invite.no_camera"), () => skip(undefined)),
    ),
  );
  Promise.race([reader.startCamera(), skipped]).then(offer);

  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      closing.abort();
      dialog.remove();
      if (!connected) peer?.close();
      resolve(connected?.channel);
    });
  });
}
