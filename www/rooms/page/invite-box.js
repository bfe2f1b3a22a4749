// The dialog that invites: the link with its QR code, and for the host the relay, pairing and the lock.

import { button, fill, h, VERBATIM } from "../../common/dom.js";
import {
  alertLine,
  folded,
  form,
  inputField,
  mainButton,
  switchField,
} from "../../common/forms.js";
import { changeSetting, setting } from "../../storage/settings.js";
import { checkedRelays, hostIn } from "../relay/addresses.js";
import { codeView } from "./code-views.js";
import { keepDrawn, refill, showSheet } from "./drawing.js";
import { invite } from "./invitation.js";
import { isLocal } from "./stage.js";

/** @import { HostedRoom } from "../room/hosted.js" */
/** @import { Scene } from "./room-screen.js" */

/** The Mosquitto project allows any application to use its test server, and promises nothing. */
const PUBLIC_RELAY = "wss://test.mosquitto.org:8081/mqtt";

/** @type {(scene: Scene, attributes?: import("../../common/dom.js").Attributes) => HTMLElement} */
export function inviteButton(scene, attributes) {
  const label = scene.stage.texts.get("room.invite");
  return button(label, () => showSheet(scene, label, "inviting", inviting), attributes);
}

/** @param {Scene} scene */
function inviting(scene) {
  const { stage, room, view, signal } = scene;
  const t = stage.texts.get;
  const content = h("div", { class: "stack" });
  function read() {
    const { fragment } = view();
    return { fragment, failure: room.failure && stage.texts.error(room.failure) };
  }
  keepDrawn([room], signal, read, ({ fragment, failure }) => {
    if (fragment) refill(content, failure && alertLine(failure), linkView(scene, fragment));
    else if (room.hosted) refill(content, ...relayChoice(scene));
    else fill(content, h("p", {}, t("invite.host_only")));
  });

  // It stays in view while the code is being scanned. The latest to come stands first.
  const present = h("p", { class: "room-line", "aria-live": "polite" });
  const readNames = () =>
    view()
      .members.filter(({ isAway, bot }) => !isAway && !bot)
      .map(({ name }) => name);
  keepDrawn([room], signal, readNames, (names) =>
    fill(present, t("room.present", { count: names.length, names: names.toReversed() })),
  );
  return [present, content, room.hosted && hostsWays(scene, room.hosted)];
}

/** @type {(scene: Scene, fragment: string) => HTMLElement} */
function linkView({ stage, view }, fragment) {
  const { texts } = stage;
  const t = texts.get;
  const url = stage.linkTo(fragment);
  function share() {
    const { game, members } = view();
    const host = members.find(({ isHost }) => isHost)?.name;
    const text = t("room.message", { host, game: texts.of(game).get("name") });
    // The person may close the sheet without sending anything.
    navigator.share({ text, url }).catch(() => {});
  }
  return h(
    "div",
    { class: "room-link" },
    codeView(url, t("room.link"), texts),
    "share" in navigator && button(t("room.share"), share, { class: "button main" }),
    stage.goHome && isLocal(stage) && h("p", { class: "hint" }, t("room.local")),
  );
}

/** @type {(scene: Scene, hosted: HostedRoom) => HTMLElement} */
function hostsWays(scene, hosted) {
  const { stage, room, view, signal } = scene;
  const t = stage.texts.get;
  const changing = h("div", { class: "stack" });
  const read = () => ({ fragment: view().fragment, removed: hosted.state.removed.length });
  keepDrawn([room], signal, read, ({ fragment, removed }) => {
    const isChoice = fragment && stage.relays.length === 0;
    refill(
      changing,
      removed > 0 && button(t("room.forgive"), () => hosted.set({ removed: [] })),
      fragment && h("p", { class: "hint" }, t("room.via", { relays: room.relays.map(hostIn) })),
      isChoice && button(t("relay.drop"), () => room.move([])),
      isChoice && h("p", { class: "hint" }, t("relay.other.about")),
    );
  });
  const lock = (/** @type {boolean} */ isLocked) => hosted.set({ isLocked });
  const pairing = button(t("invite.pair"), () => pair(scene, hosted));
  const about = h("p", { class: "hint" }, t("invite.pair.about"));
  const locking = switchField(
    t("room.lock"),
    { checked: hosted.state.isLocked },
    lock,
    t("room.lock.about"),
  );
  return h("div", { class: "stack" }, pairing, about, folded(t("invite.more"), locking, changing));
}

/** @type {(scene: Scene, hosted: HostedRoom) => Promise<void>} */
async function pair({ stage, room, screen }, hosted) {
  const { signal } = screen;
  const channel = await invite(stage, signal);
  if (!channel || signal.aborted || room.hosted !== hosted) return channel?.close();
  signal.addEventListener("abort", () => channel.close());
  room.addEventListener("change", () => room.hosted !== hosted && channel.close(), { signal });
  return hosted.guests.add(channel);
}

/**
 * Nothing is contacted until one of these is pressed.
 * @param {Scene} scene
 */
function relayChoice({ stage: { texts }, room }) {
  const t = texts.get;
  const failure = alertLine();
  let address = setting("relay") ?? "";
  const attributes = { value: address, placeholder: "wss://…", required: true, ...VERBATIM };
  const field = inputField(t("relay.address"), attributes, (text) => {
    address = text.trim();
  });
  function useOwn() {
    try {
      const relays = checkedRelays(address.split(/[\s,]+/));
      if (location.protocol === "https:" && relays.some((relay) => /^ws:/i.test(relay)))
        return fill(failure, t("relay.plain"));
      changeSetting("relay", address);
      return room.move(relays);
    } catch (error) {
      return fill(failure, texts.error(error));
    }
  }
  const use = h("button", { class: "button" }, t("code.use"));
  const own = folded(t("relay.own"), form({ class: "typed" }, useOwn, field, use), failure);
  own.open = address !== "";
  return [
    h("p", {}, t("relay.about")),
    mainButton(t("relay.public", { relay: new URL(PUBLIC_RELAY).hostname }), () =>
      room.move([PUBLIC_RELAY]),
    ),
    h("p", { class: "hint" }, t("relay.public.about")),
    own,
  ];
}
