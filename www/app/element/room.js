// <spieltisch-room>: a room with all its screens, for anybody's page and for our own.

import { fill, h } from "../../common/dom.js";
import { deferred } from "../../common/waiting.js";
import init from "../../engine.js";
import { KINDS } from "../../games/index.js";
import { PACES } from "../../match/clock.js";
import { onUpdate } from "../../match/updates.js";
import { Joining } from "../../rooms/page/joining.js";
import { embeddedStage, siteStage, tabsRoom } from "../../rooms/page/stage.js";
import { checkedRelays } from "../../rooms/relay/addresses.js";
import { roomProblem, TOGETHER_TEXTS } from "../../rooms/texts/index.js";
import { isInvitation } from "../../storage/links.js";
import { jsonIn, oneOf } from "./attributes.js";
import { RoomSettings } from "./room-settings.js";
import { choiceOf, openRoom, openStoredRoom, sites } from "./room-ways.js";
import { addStyles } from "./styles.js";
import { textsFor } from "./wording.js";

/** @import { Stage } from "../../rooms/page/stage.js" */

const sheets = () => [
  new URL("../../shell/app.css", import.meta.url).href,
  new URL("../../shell/forms.css", import.meta.url).href,
  new URL("../../rooms/page/rooms.css", import.meta.url).href,
  new URL("./room.css", import.meta.url).href,
];

export class SpieltischRoom extends RoomSettings {
  static observedAttributes = [
    "game",
    "options",
    "relays",
    "name",
    "language",
    "lang",
    "theme",
    "speed",
  ];

  #frame = h("div", { class: "spieltisch frame" });
  #ready = deferred();
  /** Ends the room, or the way into it. */
  #running = new AbortController();
  /** @type {Joining | undefined} */
  #joining;
  /** @type {import("../../rooms/wire/types.js").GuestSource | undefined} */
  #followed;
  /** @type {Promise<unknown> | undefined} */
  #styled;

  /**
   * Resolves once this device is in the room, or rejects with what is shown in its place.
   * @returns {Promise<void>}
   */
  get ready() {
    return this.#ready.promise;
  }

  /**
   * The page's address with the room's fragment, or `null` while there is none.
   * @returns {string | null}
   */
  get link() {
    const fragment = !this.#room?.stay.isOver && this.#room?.view?.fragment;
    return (fragment && this.#joining?.stage.linkTo(fragment)) || null;
  }

  /** @returns {import("./types.js").Person[]} Without the computers. */
  get people() {
    const { view, visit } = this.#room ?? {};
    const people = view?.members.filter(({ bot }) => !bot) ?? [];
    const isHostAway = visit?.isHostAway ?? false;
    return people.map(({ name, isHost, isAway, wins }) => ({
      name,
      isHost,
      isAway: isHost ? isHostAway : isAway,
      wins,
    }));
  }

  /** @returns {import("../../rooms/wire/types.js").GuestSource | null} */
  get source() {
    const room = this.#room;
    return (room?.visit.ending ? undefined : room?.source) ?? null;
  }

  /**
   * Starts a game, if this device is the host and no game is under way. Rejects if the options do not fit.
   * @returns {Promise<boolean>} Whether it has. `source` is that game's by then.
   */
  async start() {
    if (this.isConnected) await this.ready;
    const room = this.#room;
    if (!room?.hosted || room.hosted.isPlaying) return false;
    const before = room.source;
    room.hosted.start();
    while (room.hosted && (!room.source || room.source === before))
      await new Promise((resolve) => room.addEventListener("change", resolve, { once: true }));
    return true;
  }

  get #room() {
    return this.#running.signal.aborted ? undefined : this.#joining?.room;
  }

  connectedCallback() {
    super.connectedCallback();
    if (!sites.has(this)) {
      const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
      root.replaceChildren(this.#frame);
      this.#styled = addStyles(root, sheets());
    }
    this.#begin();
  }

  disconnectedCallback() {
    this.#running.abort();
    if (this.#ready.isSettled) this.#ready = deferred();
  }

  /**
   * @param {string} name
   * @param {unknown} before
   * @param {unknown} now
   */
  attributeChangedCallback(name, before, now) {
    if (before === now || !this.isConnected) return;
    const room = this.#room;
    if (!room || name === "relays") this.#begin();
    else if (name === "name") now && room.visit.send({ type: "room.name", name: `${now}` });
    else this.#takeUp(name);
  }

  /** @param {string} name An attribute that has changed while this device is in the room. */
  async #takeUp(name) {
    const joining = this.#joining;
    if (!joining) return;
    const { stage, room } = joining;
    try {
      this.#frame.dataset.theme = this.#theme;
      if (name === "speed") joining.screen?.retime();
      if (["language", "lang", "texts", "cards"].includes(name)) {
        stage.texts = await this.#texts();
        joining.redraw();
      } else if (name === "game" || name === "options") {
        // A framework sets the two one after the other.
        await undefined;
        room?.hosted?.choose({ ...choiceOf(this), allowed: room.hosted.state.allowed });
        joining.redraw();
      }
    } catch (error) {
      stage.notices.show(stage.texts.error(error), { key: "attribute" });
    }
  }

  #texts() {
    return textsFor(this, Object.keys(KINDS), [TOGETHER_TEXTS]);
  }

  get #theme() {
    return oneOf(this, "theme", ["auto", "light", "dark"]);
  }

  async #begin() {
    this.#running.abort();
    this.#running = new AbortController();
    if (this.#ready.isSettled) this.#ready = deferred();
    const { signal } = this.#running;
    const site = sites.get(this);
    const app = site?.app;
    const loading = Promise.all([init(), this.#styled]);
    loading.catch(() => {});
    const texts = app?.shell.texts ?? (await this.#texts());
    try {
      await loading;
      if (signal.aborted) return;
      const stage = app ? siteStage(app, this) : this.#embed(texts, signal);
      const joining = new Joining(stage, this.name?.trim() ?? "", signal);
      this.#joining = joining;
      joining.addEventListener("change", () => this.#changed(signal), { signal });
      if (site) site.joining = joining;
      await this.#enter(joining);
    } catch (error) {
      if (signal.aborted) return;
      this.#ready.reject(error);
      const failure = h(
        "p",
        { class: "failure", part: "error", role: "alert" },
        texts.error(error),
      );
      fill(app ? this : this.#frame, failure);
    }
  }

  /** @type {(texts: Stage["texts"], signal: AbortSignal) => Stage} */
  #embed(texts, signal) {
    const given = jsonIn(this, "relays");
    const relays = given === undefined ? [] : checkedRelays(given);
    const speed = () => oneOf(this, "speed", ["normal", "slow", "fast", "instant"]);
    speed();
    this.#frame.dataset.theme = this.#theme;
    const begin = () => void this.#begin();
    addEventListener("hashchange", () => isInvitation(location.hash) && begin(), { signal });
    // A room has ended its connections if Back brings the page out of the browser's cache.
    addEventListener("pageshow", ({ persisted }) => persisted && begin(), { signal });
    return embeddedStage(this.#frame, { texts, relays, pace: () => PACES[speed()], begin });
  }

  /** @param {Joining} joining */
  async #enter(joining) {
    const { hash } = location;
    const isOurs = sites.has(this);
    const fragment = isOurs || !hash || isInvitation(hash) ? hash : tabsRoom().fragment;
    if (!isInvitation(fragment)) return isOurs ? openStoredRoom(joining) : openRoom(joining, this);
    return joining.read(fragment).catch((error) => {
      this.#ready.reject(error);
      joining.askForInvitation(joining.texts.error(error));
      // The person may paste a better one.
      const renew = () => {
        this.#ready = deferred();
      };
      joining.addEventListener("change", renew, { once: true });
    });
  }

  /** @param {AbortSignal} signal */
  #changed(signal) {
    const room = this.#room;
    if (!room) return;
    const { view, visit, source } = room;
    const hasGame = !view?.match || source?.disconnected === null;
    if (view && (visit.isConnected ? hasGame : visit.isHostAway || visit.awaited))
      this.#ready.resolve();
    else if (visit.ending) this.#ready.reject(roomProblem("not_let_in", { ending: visit.ending }));
    if (source && source !== this.#followed) {
      this.#followed = source;
      onUpdate(source, (update) => this.#announce(update, source.record, signal), signal);
    }
    // It does not bubble, since a form around the element would take it for one of its fields.
    this.dispatchEvent(new Event("change"));
  }

  /** @type {(update: import("../../match/types.js").Update, record: string | null, signal: AbortSignal) => void} */
  #announce({ type: kind, events }, record, signal) {
    const { type, ...outcome } = events.at(-1) ?? {};
    const detail = { ...outcome, record };
    if (type === "end" && kind !== "lay")
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    this.#changed(signal);
  }
}

if (globalThis.customElements && !customElements.get("spieltisch-room"))
  customElements.define("spieltisch-room", SpieltischRoom);
