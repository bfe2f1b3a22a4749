// The host's end of one guest's game. It trusts nothing that comes in, and sends only what the
// guest's seat may see.

import { LONGEST_GUEST_NAME, oneLine } from "../../common/names.js";
import { shownStateOf, withGame } from "../../engine/games.js";
import { load, undo } from "../../engine.js";
import { problem, problemIn } from "../../texts/problem.js";
import { FROM_GUEST, withOptions } from "./messages.js";
import { LONGEST_FROM_GUEST } from "./wire.js";

/** @import { Host } from "./host.js" */
/** @import { FromGuest, Position, Request } from "./messages.js" */
/** @import { Wire } from "./wire.js" */

/** Messages that move no game on use up this allowance, which grows back at the same rate a second. */
const ALLOWANCE = 200;
/** A greeting is answered with the whole game, and an undo is told to everybody. */
const LARGE_COST = 40;
const FLOOD_ANSWER_MILLIS = 100;

export class GuestConnection {
  #eventsSent = 0;
  /** Whether a sync waits at the wire's gate. */
  #isSyncHeld = false;
  /**
   * The id of the last request that was carried out.
   * @type {number | undefined}
   */
  #done;
  #allowance = ALLOWANCE;
  #spentAt = performance.now();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #floodTimer;
  #host;
  #match;
  #stopListening;

  /**
   * @param {Host} host
   * @param {Wire} wire
   * @param {number | null} seat
   */
  constructor(host, wire, seat) {
    this.#host = host;
    this.#match = host.match;
    this.wire = wire;
    this.seat = seat;
    this.#stopListening = wire.listen(FROM_GUEST, {
      message: (message) => this.#receive(message),
      junk: (reason) => {
        if (this.#spend(1)) this.#refuse(problem(reason, { max: LONGEST_FROM_GUEST }));
      },
      presence: () => this.setAway(wire.isSilent),
      closed: () => host.dismiss(wire),
    });
  }

  /**
   * Sends the whole game.
   * @param {number} [earlier] The guest also wants the state after so many moves.
   */
  sync(earlier) {
    if (this.#isSyncHeld) return;
    const events = this.#match.eventsFor(this.seat);
    this.#eventsSent = events.length;
    this.wire.send({
      type: "sync",
      position: this.#position(),
      events,
      table: this.#host.facts,
      earlier: earlier === undefined ? undefined : this.#stateAfter(earlier),
      done: this.#done,
    });
    this.#isSyncHeld = true;
    this.wire.gate(() => {
      this.#isSyncHeld = false;
    });
  }

  /**
   * Sends only the new events, so that a move costs the same in any round of a match.
   * @param {import("../../match/types.js").Update["type"]} [change] Without one, it only answers a request.
   */
  update(change) {
    const { eventCount } = this.#match;
    const from = change === "new_game" ? 0 : Math.min(this.#eventsSent, eventCount);
    this.#eventsSent = eventCount;
    this.wire.send({
      type: "update",
      change,
      position: withOptions(this.#position(), {}),
      from,
      events: this.#match.eventsSince(this.seat, from),
      table: change === "seats" || change === "new_game" ? this.#host.facts : undefined,
      done: this.#done,
    });
  }

  /** @param {boolean} away A guest who is back needs no stand-in. */
  setAway(away) {
    if (this.seat === null || this.#match.seats[this.seat]?.away === away) return;
    this.#match.reseat(this.seat, away ? { away } : { away, standIn: undefined });
  }

  /** @param {"replaced" | "host_left"} [reason] */
  close(reason) {
    if (reason) this.wire.send({ type: "bye", reason });
    clearTimeout(this.#floodTimer);
    this.#stopListening();
  }

  get #seats() {
    return this.seat === null ? [] : [this.seat];
  }

  /** @returns {Position} */
  #position() {
    const match = this.#match;
    const { time } = this.#host.turnClock;
    return {
      revision: match.revision,
      state: match.stateFor(this.seat),
      legal_moves: match.movesFor(this.seat),
      laid: match.laidFor(this.seat),
      last_catch: match.lastCatch,
      can_undo: match.canUndo(this.#seats),
      record: match.state.outcome ? match.record : undefined,
      turn_millis: time ? Math.max(0, Math.round(time.ends - performance.now())) : undefined,
    };
  }

  /** @param {number} moves */
  #stateAfter(moves) {
    const { state, record } = this.#match;
    if (moves > state.moves) return undefined;
    return withGame(load(record), (game) => {
      undo(game, state.moves - moves);
      return shownStateOf(game, this.seat);
    });
  }

  /** @param {FromGuest} message */
  #receive(message) {
    if (message.type === "bye") {
      this.#host.dismiss(this.wire);
    } else if (message.type === "wake") {
      this.#host.turnClock.heardFrom(this.seat);
    } else if (message.type !== "hello" && message.type !== "name") {
      this.#act(message);
    } else if (this.#spend(LARGE_COST)) {
      this.#rename(oneLine(message.name, LONGEST_GUEST_NAME));
      if (message.type === "hello") this.sync(message.earlier);
    }
  }

  /** @param {string} name */
  #rename(name) {
    if (this.seat === null || !name || this.#match.settings.isRoom) return;
    if (name !== this.#match.seats[this.seat]?.name) this.#match.reseat(this.seat, { name });
  }

  /** @param {Request} request */
  #act(request) {
    const isUndo = request.type === "undo" && this.#match.canUndo(this.#seats);
    if (isUndo && !this.#spend(LARGE_COST)) return;
    this.#host.turnClock.heardFrom(this.seat);
    const before = this.#done;
    // Beforehand, since the update goes out with the move.
    this.#done = request.id;
    try {
      this.#carryOut(request);
    } catch (error) {
      this.#done = before;
      if (this.#spend(1)) this.#refuse(error, request.id);
    }
  }

  /** @param {Request} request */
  #carryOut(request) {
    const match = this.#match;
    const { type, revision } = request;
    if (type === "play" && match.takeAsForced(this.seat, request.move, revision))
      return this.update();
    // So a request that comes late or twice can never become the next move.
    if (!match.isCurrent(revision)) throw problem(type === "settle" ? "too_late" : "stale_move");
    if (type === "undo") return match.undo(this.#seats);
    if (type === "settle") return match.settle(request.caught, this.#seats);
    const { settings } = match;
    const isRelaxed = settings.isRoom ? settings.isRelaxed : request.lay === "relaxed";
    return match.play(this.seat, request.move, { lays: request.lay !== undefined, isRelaxed });
  }

  /**
   * @param {unknown} error
   * @param {number} [id]
   */
  #refuse(error, id) {
    const { code, reason, facts, message } = problemIn(error);
    this.wire.send({ type: "refused", id, code, reason, facts, message });
  }

  /**
   * Answers whether the guest may have this much attention. A flood gets one answer now and then.
   * @param {number} cost
   */
  #spend(cost) {
    const now = performance.now();
    const grown = (ALLOWANCE * (now - this.#spentAt)) / 1000;
    this.#spentAt = now;
    this.#allowance = Math.min(ALLOWANCE, this.#allowance + grown);
    if (this.#allowance >= cost) {
      this.#allowance -= cost;
      return true;
    }
    this.#floodTimer ??= setTimeout(() => {
      this.#floodTimer = undefined;
      this.#refuse(problem("flood"));
    }, FLOOD_ANSWER_MILLIS);
    return false;
  }
}
