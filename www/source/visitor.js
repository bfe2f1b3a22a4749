// The host's end of one guest's channel. It trusts nothing that comes in, and sends only what the
// guest's seat may see.

import { oneLine } from "../common/names.js";
import { problem } from "../texts/problem.js";
import { LONGEST_GUEST_NAME, Wire } from "./wire.js";

/** @import { GameEvent } from "../engine/api-types.js" */
/** @import { Host } from "./host.js" */
/** @import { Channel, Message } from "./wire.js" */

const LONGEST_MESSAGE = 2000;

/** Messages that move no game on use up this allowance, which grows back at the same rate a second. */
const ALLOWANCE = 200;
/** A greeting is answered with the whole game. */
const GREETING_COST = 40;
const FLOOD_ANSWER_MILLIS = 100;

export class Visitor {
  /** The events that the guest has. */
  #sent = /** @type {GameEvent[]} */ ([]);
  #sentTable = "";
  #updates = 0;
  /** The id of the last request that was carried out. */
  #done = /** @type {number | undefined} */ (undefined);
  #allowance = { left: ALLOWANCE, time: performance.now() };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #floodTimer;
  #host;

  /**
   * @param {Host} host
   * @param {Channel} channel
   * @param {number | null} seat
   */
  constructor(host, channel, seat) {
    this.#host = host;
    this.seat = seat;
    this.wire = new Wire(channel, LONGEST_MESSAGE, {
      message: (message) => this.#receive(message),
      junk: (reason) => {
        const outdated = { older: "guest_outdated", newer: "host_outdated" };
        this.#refuse(problem(Object(outdated)[reason] ?? reason, { max: LONGEST_MESSAGE }));
      },
      beat: (isSilent) => {
        this.wire.send({ type: "ping", number: this.#updates });
        if (isSilent) host.notice(seat, { away: true });
      },
      closed: () => host.dismiss(this),
    });
  }

  /** Sends what has changed, so that a move costs the same in any round of a match. */
  update() {
    const { match } = this.#host;
    const events = match.eventsFor(this.seat);
    // Events that were undone are other objects by now.
    let from = Math.min(events.length, this.#sent.length);
    while (from > 0 && events[from - 1] !== this.#sent[from - 1]) from--;
    const table = this.#host.description;
    this.wire.send({
      type: "update",
      number: ++this.#updates,
      revision: match.revision,
      done: this.#done,
      state: match.stateFor(this.seat),
      from,
      events: events.slice(from),
      legal_moves: match.movesFor(this.seat),
      laid: match.laidFor(this.seat) ?? undefined,
      can_undo: this.#host.mayUndo(this.seat),
      table: JSON.stringify(table) === this.#sentTable ? undefined : table,
      record: match.state.outcome ? match.record : undefined,
    });
    [this.#sent, this.#sentTable] = [events, JSON.stringify(table)];
  }

  /** @param {"replaced" | "host_left"} [reason] */
  close(reason) {
    if (reason) this.wire.send({ type: "bye", reason });
    clearTimeout(this.#floodTimer);
    this.wire.close();
  }

  /** @param {Message} message */
  #receive(message) {
    const { type, name } = message;
    if (type === "bye") return this.#host.dismiss(this);
    this.#host.notice(this.seat, { away: false });
    if (["play", "undo", "settle"].includes(type)) return this.#act(message);
    if (type === "pong") return void this.#spend(1);
    if (type !== "hello" && type !== "name") return this.#refuse(problem("bad_message"));
    if (!this.#spend(GREETING_COST)) return;
    const given = typeof name === "string" && oneLine(name, LONGEST_GUEST_NAME);
    if (given) this.#host.notice(this.seat, { name: given });
    if (type === "name") return;
    [this.#sent, this.#sentTable] = [[], ""];
    this.update();
  }

  /** @param {Message} request */
  #act({ type, id, revision, move, lay, caught }) {
    const { match } = this.#host;
    if (!Number.isSafeInteger(id)) return this.#refuse(problem("bad_message"));
    const before = this.#done;
    try {
      // So a request that comes late or twice can never become the next move.
      if (!match.isCurrent(revision)) throw problem(type === "settle" ? "too_late" : "stale_move");
      if (type === "undo" && !this.#host.mayUndo(this.seat)) throw problem("no_undo");
      if (type === "undo" && !this.#spend(GREETING_COST)) return;
      const text = /** @type {string} */ (move);
      // This may send an update of its own, which does not show the move yet.
      if (type === "play") match.begin(this.seat, text);
      // Beforehand, since the update goes out with the move.
      this.#done = Number(id);
      if (type === "undo") this.#host.undoFor(Number(this.seat));
      else if (type === "settle") match.settleFor([this.seat], caught === true);
      else if (lay) match.layFor(this.seat, text, lay === "relaxed");
      else match.playFor(this.seat, text);
    } catch (error) {
      this.#done = before;
      this.#refuse(error, id);
    }
  }

  /**
   * @param {unknown} error
   * @param {unknown} [id]
   */
  #refuse(error, id) {
    if (this.#spend(1)) this.#tell(error, id);
  }

  /**
   * @param {unknown} error
   * @param {unknown} [id]
   */
  #tell(error, id) {
    const { code, reason, facts, message } = Object(error);
    this.wire.send({ type: "refused", id, code, reason, facts, message });
  }

  /**
   * Answers whether the guest may have this much attention. A flood gets one answer now and then.
   * @param {number} cost
   */
  #spend(cost) {
    const [{ left, time }, now] = [this.#allowance, performance.now()];
    const grown = Math.min(ALLOWANCE, left + (ALLOWANCE * (now - time)) / 1000);
    this.#allowance = { left: grown < cost ? grown : grown - cost, time: now };
    if (grown >= cost) return true;
    this.#floodTimer ??= setTimeout(() => {
      this.#floodTimer = undefined;
      this.#tell(problem("flood"));
    }, FLOOD_ANSWER_MILLIS);
    return false;
  }
}
