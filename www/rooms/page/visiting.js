// This device as a guest in a room, over a channel of any kind.

import { h } from "../../common/dom.js";
import { box, mainButton } from "../../common/forms.js";
import { ask } from "../../shell/dialogs.js";
import { keepVisited } from "../../storage/rooms.js";
import { linkView } from "./invite-box.js";
import { showRoom } from "./room-screen.js";

/** @import { App } from "../../shell/types.js" */
/** @import { EnteredVisit, Visit } from "../room/visit.js" */

/**
 * How a guest came by a link.
 * @typedef {{ channel: import("../relay/types.js").RelayChannel, relays: string[] }} ByLink
 */

/**
 * Why the host cannot be reached, and what can be done about it.
 * @param {App} app
 * @param {Visit} visit
 * @param {ByLink} [byLink]
 */
export function troubleOf(app, { ending, isHostAway, view }, byLink) {
  const t = app.shell.texts.get;
  if (!ending) {
    if (byLink && !byLink.channel.isOnline) return { text: t("room.no_relay") };
    return isHostAway ? { text: t(view ? "room.host_away" : "room.no_host") } : undefined;
  }
  const reason = ending === "lost" && byLink ? "cut" : ending;
  const again = byLink
    ? mainButton(t(reason === "replaced" ? "room.here" : "invite.retry"), () => app.follow())
    : h("a", { href: "?join" }, t("join.again"));
  const home = h("a", { href: location.pathname }, t("room.home"));
  return { text: t(`over.${reason}`), actions: [reason === "closed" ? home : again] };
}

/**
 * @param {App} app
 * @param {EnteredVisit} visit
 * @param {AbortSignal} signal Ends with the screen.
 * @param {ByLink} [byLink]
 */
export function visitRoom(app, visit, signal, byLink) {
  const link = location.href;
  /** @type {import("./room-screen.js").Role} */
  const role = {
    room: visit,
    invitation() {
      const { texts } = app.shell;
      return byLink && box(texts.get("room.invite"), linkView(link, byLink.relays, texts));
    },
    trouble: () => troubleOf(app, visit, byLink),
    isNeeded: () => !visit.ending,
    askToLeave(go) {
      const key = byLink ? "leave.guest" : "leave.guest_paired";
      if (visit.ending) go();
      else ask(app.shell, { key, signal }, ["room.leave", go]);
    },
  };
  const screen = showRoom(app, role, signal);
  byLink?.channel.addEventListener("status", screen.render, { signal });
  const forget = () => {
    if (byLink && (visit.ending === "closed" || visit.ending === "removed")) keepVisited(undefined);
  };
  visit.addEventListener("change", forget, { signal });
  return screen;
}
