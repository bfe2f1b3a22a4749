// What the host of a game on several devices can do about its guests.

import { button } from "../../common/dom.js";
import { Host } from "../../net/host.js";
import { usualBot } from "../home.js";
import { keepAwake } from "./awake.js";
import { invite } from "./invitation.js";
import { claim } from "./one-tab.js";

/** Time for a goodbye to leave the device. */
const GOODBYE_MILLIS = 300;

export class Hosting {
  /** @type {Map<number, { close(): void }>} */
  #channels = new Map();
  #claimed = "";
  #shell;
  #source;
  #signal;

  /**
   * @param {import("../shell.js").Shell} shell
   * @param {import("../../source/local.js").LocalSource} source
   * @param {AbortSignal} signal Ends with the screen.
   */
  constructor(shell, source, signal) {
    this.host = new Host(source);
    this.#shell = shell;
    this.#source = source;
    this.#signal = signal;
    keepAwake(signal);
    signal.addEventListener("abort", () => {
      this.host.close();
      for (const channel of this.#channels.values()) closeSoon(channel);
    });
  }

  get #texts() {
    return this.#shell.texts.of(this.#source.state.game);
  }

  /** The bot for free seats and for guests who are away. */
  get bot() {
    return usualBot(this.#source.state.game);
  }

  /** @param {string} id That of the saved game, which no other tab may then host. */
  claim(id) {
    if (id !== this.#claimed) claim(id, this.#signal);
    this.#claimed = id;
  }

  /** @param {number} seat */
  whenAway = (seat) => {
    const [{ seats, state }, t] = [this.#source, this.#texts.get];
    const hasStandIn = Boolean(seats[seat]?.standIn);
    const toggle = () => this.host.standIn(seat, hasStandIn ? null : this.bot);
    return [
      button(t("invite.back"), () => this.invite(seat)),
      !state.outcome && button(t(hasStandIn ? "away.wait" : "away.replace"), toggle),
    ];
  };

  /** @param {number} seat */
  async invite(seat) {
    const channel = await invite(this.#source.seats[seat]?.name ?? "", this.#texts, this.#signal);
    if (!channel || this.#signal.aborted) return channel?.close();
    this.host.admit(channel, seat);
    closeSoon(this.#channels.get(seat));
    this.#channels.set(seat, channel);
  }
}

/** @param {{ close(): void } | undefined} channel */
const closeSoon = (channel) => setTimeout(() => channel?.close(), GOODBYE_MILLIS);
