// A room as one member sees it. The host's own screen is such a visit too, so it holds no secret.

import { infoOf } from "../../engine/games.js";
import * as v from "../../vendor/valibot.js";
import { Guest } from "../wire/guest.js";
import { SYNC } from "../wire/messages.js";
import { Wire } from "../wire/wire.js";
import { FROM_ROOM, VIEW } from "./messages.js";

/** @import { Dismissal, RoomView } from "./messages.js" */

/**
 * Why a member is out. `lost` is a channel that has closed.
 * @typedef {Dismissal | "lost" | import("../wire/wire.js").Outdated} Ending
 */

/** What was last on the screen. It is shown again after a reload, until a host answers. */
export const SEEN = v.object({
  view: VIEW,
  game: v.optional(SYNC),
  heardAt: v.number(),
  isClosed: v.boolean(),
});

/** @typedef {v.InferOutput<typeof SEEN>} Seen */
/** @typedef {v.InferOutput<typeof FROM_ROOM>} FromRoom */

/**
 * @typedef {object} Visitor
 * @property {() => { name: string, pass?: string }} hello The pass is how a paired guest is known again.
 * @property {() => void} onchange
 * @property {(message: FromRoom) => void} onmessage
 * @property {() => void} ongap A message may have been lost.
 */

export class Visit {
  /** @type {RoomView | undefined} */
  view;
  /**
   * The game that is on, once it has come.
   * @type {Guest | undefined}
   */
  source;
  /** @type {Ending | undefined} */
  ending;
  /**
   * Whom play is waiting for, while too few are here.
   * @type {string[] | undefined}
   */
  awaited;
  /**
   * What the host has last said of itself. Nothing is known until it has let this member in.
   * @type {"unknown" | "here" | "away" | "resigned"}
   */
  #host = "unknown";
  /** @type {Guest | undefined} */
  #guest;
  /** Names the game and the seat of `#guest`. */
  #place = "";
  #visitor;
  #channel;
  #wire;
  #stopListening;

  /**
   * @param {import("./guests.js").OwnChannel} channel It is closed with the visit.
   * @param {Visitor} visitor
   */
  constructor(channel, visitor) {
    this.#visitor = visitor;
    this.#channel = channel;
    this.#wire = new Wire(channel, "guest");
    this.#stopListening = this.#wire.listen(FROM_ROOM, {
      message: (message) => this.#receive(message),
      presence: visitor.onchange,
      gap: visitor.ongap,
      closed: (reason) => this.end(reason ?? "lost"),
    });
  }

  get isConnected() {
    return this.#host === "here" && !this.#wire.isSilent && !this.ending;
  }

  get isHostAway() {
    return this.#host === "away" || this.#host === "resigned" || this.#wire.isSilent;
  }

  get isHandingOver() {
    return this.#host === "resigned" && !this.#wire.isSilent;
  }

  /** Whether it is time to look for another host. One who has only reloaded is back sooner. */
  get isHostLost() {
    const isLost = this.#host === "resigned" || this.#wire.isSilent || this.awaited !== undefined;
    return isLost && !this.ending;
  }

  /** When the host was last heard, as `Date.now()` counts. */
  get heardAt() {
    return this.#wire.heardAt;
  }

  /** @returns {Seen | undefined} */
  get seen() {
    const { view, source, heardAt, ending } = this;
    return view && { view, game: source?.snapshot, heardAt, isClosed: ending === "closed" };
  }

  /** @param {Seen} seen */
  recall({ view, game, heardAt, isClosed }) {
    this.#wire.heardAt = heardAt;
    this.#see(view, game);
    if (isClosed) this.end("closed");
  }

  /** @param {import("./messages.js").Wish | import("./messages.js").Receipt} message */
  send(message) {
    this.#wire.send(message);
  }

  /** @param {"unknown" | "away" | "resigned"} how */
  missHost(how) {
    this.#host = how;
    this.awaited = undefined;
    this.source?.suspend();
    this.#visitor.onchange();
  }

  /** @param {Ending} ending */
  end(ending) {
    if (this.ending) return;
    this.ending = ending;
    this.#stopListening();
    this.#wire.close();
    this.#channel.close();
    this.#visitor.onchange();
  }

  /** @param {FromRoom} message */
  #receive(message) {
    this.#visitor.onmessage(message);
    if (message.type === "room.over") this.end(message.reason);
    if (message.type === "room.away") this.missHost(message.resigns ? "resigned" : "away");
    if (message.type === "room.view") {
      this.#host = "here";
      this.#see(message.view);
    }
    if (message.type === "room.stall") {
      this.awaited = message.names;
      this.#visitor.onchange();
    }
    if (message.type === "room.ask") {
      this.#wire.send({ type: "room.hello", ...this.#visitor.hello() });
      // A host that asks has started anew, and knows nothing of a move that was under way.
      this.missHost("unknown");
    }
  }

  /**
   * @param {RoomView} view
   * @param {Seen["game"]} [kept]
   */
  #see(view, kept) {
    const own = view.members[view.you];
    if (!own) return;
    if (!infoOf(view.game)) return this.end("guest_outdated");
    this.view = view;
    const place = view.match ? `${view.match} ${own.seat}` : "";
    if (place !== this.#place) {
      this.#place = place;
      this.source = undefined;
      // First, so that the last game's screen does not show its end as a lost connection.
      this.#visitor.onchange();
      this.#guest?.end();
      this.#guest = place ? this.#join(kept) : undefined;
    }
    this.#visitor.onchange();
  }

  /** @param {Seen["game"]} kept */
  #join(kept) {
    const guest = new Guest(this.#wire, "", kept);
    if (kept && infoOf(guest.state.game)) this.source = guest;
    const show = () => {
      if (this.#guest !== guest) return;
      if (!infoOf(guest.state.game)) return this.end("guest_outdated");
      this.source = guest;
      this.#visitor.onchange();
    };
    // It fails only when this visit has ended it.
    guest.ready.then(show, () => {});
    return guest;
  }
}
