// The host's screen: the lobby, and then the table.

import { button, h } from "../../common/dom.js";
import { infoOf } from "../../common/games.js";
import { kindOf } from "../../games/kinds.js";
import { Host } from "../../source/host.js";
import { Match } from "../../source/match.js";
import { Table } from "../../table/table.js";
import { usualRival } from "../home.js";
import { keepGame } from "../playing.js";
import { ID_TAG, SaveSlot } from "../saved-games.js";
import { sound, timing } from "../settings.js";
import { sharing } from "../share.js";
import { keepAwake } from "./awake.js";
import { invite } from "./invitation.js";
import { seatList } from "./lobby.js";
import { claim } from "./one-tab.js";

/** @import { App, Screen } from "../main.js" */
/** @import { Peer } from "./peer.js" */

/** Time for a goodbye to leave the device. */
const GOODBYE_MILLIS = 300;

/** @implements {Screen} */
export class Hosting {
  #unsaved = h("p", { class: "failure" });
  /** @type {Map<number, Peer>} */
  #peers = new Map();
  /** @type {Table | undefined} */
  #table;
  /** Names what is on the screen. */
  #shown = "";
  #app;
  #slot;
  #host;
  #signal;

  /**
   * @param {App} app
   * @param {import("../../engine.js").Game} game
   * @param {import("../../source/types.js").Seat[]} seats
   * @param {SaveSlot} slot It says how the table is run.
   * @param {AbortSignal} signal Ends with this screen.
   */
  constructor(app, game, seats, slot, signal) {
    const { hints, undo, waiting = false } = slot.together ?? {};
    const seated = seats.map((seat, index) => ({
      ...seat,
      remote: !seat.bot && index !== slot.linkSeat,
    }));
    const match = Object.assign(new Match(game, seated), { isWaiting: waiting });
    match.tags[ID_TAG] = slot.id;
    const { automatic, forgetful } = kindOf(match.state.game);
    this.#host = new Host(match, {
      ...timing(),
      hints,
      undo,
      automatic,
      forgetful,
    });
    this.#app = app;
    this.#slot = slot;
    this.#signal = signal;
    keepAwake(signal);
    claim(slot.id, signal);
    match.addEventListener("change", () => this.#changed());
    signal.addEventListener("abort", () => {
      this.#table?.close();
      this.#host.close();
      for (const peer of this.#peers.values()) setTimeout(() => peer.close(), GOODBYE_MILLIS);
    });
    this.#changed();
  }

  /** @param {string} setting */
  apply(setting) {
    for (const part of [this.#host, this.#table ?? {}]) Object.assign(part, timing());
    if (setting === "language") this.#show();
  }

  get #texts() {
    return this.#app.shell.texts.of(this.#host.state.game);
  }

  /** The bot for free seats and for guests who are away. */
  get #bot() {
    const { game } = this.#host.state;
    const { bots } = infoOf(game);
    return bots.find((bot) => bot === usualRival(game)) ?? bots[bots.length >> 1] ?? "";
  }

  #changed() {
    const { match, waiting, seats } = this.#host;
    // A rematch is a game of its own.
    if (!match.tags[ID_TAG]) {
      this.#slot = new SaveSlot(undefined, {
        linkSeat: this.#slot.linkSeat,
        together: this.#slot.together,
      });
      match.tags[ID_TAG] = this.#slot.id;
      claim(this.#slot.id, this.#signal);
    }
    this.#slot.together = { ...this.#slot.together, waiting };
    this.#slot.isUntouched = match.state.moves === 0;
    keepGame(this.#app.shell, this.#slot, match, this.#unsaved);
    const shown = JSON.stringify([this.#slot.id, waiting && seats]);
    if (shown !== this.#shown) this.#show();
    else if (match.state.outcome) this.#offerRecord();
    this.#shown = shown;
  }

  #show() {
    const { main } = this.#app.shell;
    const hadFocus = main.contains(document.activeElement);
    const typed = this.#table?.typed.input.value ?? "";
    this.#table?.close();
    this.#table = undefined;
    if (this.#host.waiting) this.#showLobby();
    else this.#showTable(typed);
    if (hadFocus)
      /** @type {HTMLElement} */ (main.querySelector(".primary, [role=status]") ?? main).focus({
        preventScroll: true,
      });
  }

  #showLobby() {
    const [texts, { seats }] = [this.#texts, this.#host];
    const t = texts.get;
    const free = seats.filter(({ away, name }) => away && !name).length;
    const next = seats.findIndex(({ away }) => away);
    const inviteButton = (/** @type {number} */ seat) =>
      button(t("invite.short"), () => this.#invite(seat), {
        class: seat === next ? "button primary" : "button",
        "aria-label": t("invite.seat", { number: seat + 1 }),
      });
    const start = button(t("setup.start"), () => this.#host.start(this.#bot), {
      class: next >= 0 ? "button" : "button primary",
    });
    const box = h(
      "section",
      { class: "box narrow" },
      h("p", {}, t(next >= 0 ? "lobby.invite" : "lobby.full")),
      seatList(seats, texts, inviteButton),
      free > 0 &&
        h("p", { class: "hint" }, t("lobby.fill", { count: free, bot: t(`bot.${this.#bot}`) })),
      start,
      this.#unsaved,
    );
    this.#app.shell.show(t("together.game", { game: t("name") }), box);
  }

  /** @param {string} typed */
  #showTable(typed) {
    const [host, { shell }] = [this.#host, this.#app];
    const t = this.#texts.get;
    const whenAway = (/** @type {number} */ seat) => {
      const hasStandIn = Boolean(host.seats[seat]?.standIn);
      const toggle = () => host.standIn(seat, hasStandIn ? null : this.#bot);
      return [
        button(t("invite.back"), () => this.#invite(seat)),
        !host.state.outcome && button(t(hasStandIn ? "away.wait" : "away.replace"), toggle),
      ];
    };
    const table = new Table({
      source: host,
      texts: shell.texts,
      ...timing(),
      sound,
      guard: shell.guard,
      whenAway,
      onrematch: () => host.rematch(),
      onplayon: this.#app.playOn,
    });
    this.#table = table;
    table.typed.input.value = typed;
    table.actions.after(this.#unsaved);
    if (host.state.outcome) this.#offerRecord();
    shell.show(t("name"), table.element);
    table.open();
  }

  #offerRecord() {
    const { side } = this.#table ?? {};
    if (side?.querySelector(".sharing")) return;
    side?.append(sharing({ match: this.#host.match, texts: this.#app.shell.texts }).element);
  }

  /** @param {number} seat */
  async #invite(seat) {
    const peer = await invite(this.#host.seats[seat]?.name ?? "", this.#texts, this.#signal);
    if (!peer || this.#signal.aborted) return peer?.close();
    const old = this.#peers.get(seat);
    this.#peers.set(seat, peer);
    this.#host.admit(peer.channel, seat);
    setTimeout(() => old?.close(), GOODBYE_MILLIS);
  }
}
