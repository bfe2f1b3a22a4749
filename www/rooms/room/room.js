// This device in a room. It always visits, and at times it hosts as well.

import { after, every } from "../../match/timers.js";
import * as v from "../../vendor/valibot.js";
import { hostOf } from "../relay/keys.js";
import { Election } from "../succession/election.js";
import { compareStamps, stampOf } from "../succession/will.js";
import { recordAfter } from "./held-game.js";
import { HostedRoom } from "./hosted.js";
import { Line, shortLine } from "./line.js";
import { readLink } from "./link.js";
import { Reach } from "./reach.js";
import { ROOM } from "./state.js";
import { Visit } from "./visit.js";

/** @import { Stay } from "./stays.js" */
/** @import { RoomState } from "./state.js" */

/**
 * @typedef {object} Device
 * @property {{ key: string, pass: string }} keys By which it is known in every room.
 * @property {(stay: Stay) => void} keep
 * @property {(record: string, seat: number | null) => void} onfinished A game may come twice.
 */

const TICK_MILLIS = 1000;
/** Whoever has just come back online first gives the host time to be heard. */
const SETTLING_TICKS = 5;
/** So often the host writes to those who are away, in case they have elected another. */
const CALL_TICKS = 3;
const GOODBYE_STEPS = 20;
const GOODBYE_STEP_MILLIS = 100;

/** Sends `change`, and `reaction` with a `Reaction`. */
export class Room extends EventTarget {
  /** @type {HostedRoom | undefined} */
  hosted;
  #line = new Line();
  /**
   * A guest who came by codes has none, and takes no part in an election.
   * @type {Reach | undefined}
   */
  #reach;
  /** @type {Election | undefined} */
  #election;
  #onlineTicks = 0;
  /** Whether the will is this host's latest, so that the next move belongs at its end. */
  #isWillCurrent = false;
  /** @type {string | undefined} */
  #lastKept;
  #isClosed = false;
  #stopTicking = every(TICK_MILLIS, () => this.#tick());
  #device;

  /**
   * @param {Stay} stay
   * @param {Device & import("./hosted.js").Habits} device
   * @param {import("./visit.js").Seen} [seen]
   */
  constructor(stay, device, seen) {
    super();
    this.stay = stay;
    this.#device = device;
    this.visit = new Visit(this.#line, {
      hello: () => ({ name: stay.name, pass: this.#reach ? undefined : device.keys.pass }),
      onchange: () => this.#changed(),
      onmessage: (message) => this.#receive(message),
      ongap: () => {
        this.#isWillCurrent = false;
      },
    });
    if (seen) this.visit.recall(seen);
    const room = stay.hosted
      ? hostOf(stay.hosted.key).room
      : stay.fragment && readLink(stay.fragment).room;
    if (!room || this.visit.ending) return;
    const reach = new Reach(room, device.keys.key, () => this.#changed());
    this.#reach = reach;
    this.#election = new Election(reach.seals, {
      pledge: () => stay,
      keep: (changes) => this.#keep(changes),
      reign: () => this.hosted?.tenure.reign ?? this.view?.reign,
      send: (to, text) => reach.post?.send(to, text),
      onstatus: (from, status) => this.hosted?.tenure.hear(from, status),
      onwon: (texts) => this.#inherit(texts),
    });
    if (stay.hosted) this.#host(stay.hosted);
    else this.#call();
    this.#openPost();
  }

  get view() {
    return this.visit.view;
  }

  get source() {
    return this.visit.source;
  }

  get failure() {
    return this.#reach?.failure;
  }

  get isCutOff() {
    return this.#reach?.isCutOff ?? false;
  }

  get relays() {
    const { fragment } = this.stay;
    return this.hosted?.state.relays ?? (fragment ? readLink(fragment).relays : []);
  }

  /** @param {import("./guests.js").OwnChannel} channel A guest's end of a pairing by codes. */
  pair(channel) {
    this.#line.use(channel);
  }

  /** @param {string[]} relays The host's choice. With none, the door stays shut. */
  move(relays) {
    this.hosted?.move(relays);
    this.#openDoor();
    this.#openPost();
  }

  /** Says goodbye. A voter stays for a moment, to agree that the others go on without it. */
  async leave() {
    const own = this.#reach?.seals.id ?? "";
    const isVoter = () => this.stay.will?.councils.at(-1)?.includes(own) && this.visit.isConnected;
    if (!this.hosted) this.visit.send({ type: "room.leave" });
    for (let step = 0; step < GOODBYE_STEPS && !this.hosted && isVoter(); step++)
      await new Promise((resolve) => after(GOODBYE_STEP_MILLIS, () => resolve(0)));
    this.close();
  }

  /** Ends the room for everybody. Its door stays, to tell that to latecomers, and is the caller's to close. */
  finish() {
    const { hosted } = this;
    this.hosted = undefined;
    hosted?.close("closed");
    return hosted && this.#reach?.giveUpDoor();
  }

  /** @param {import("./visit.js").Ending} [ending] Nothing is stored any more. */
  close(ending = "lost") {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#stopTicking();
    this.hosted?.close("away");
    this.hosted = undefined;
    this.#reach?.close();
    this.visit.end(ending);
  }

  /** @param {Partial<Stay>} changes */
  #keep(changes) {
    Object.assign(this.stay, changes);
    if (!this.#isClosed) this.#device.keep(this.stay);
  }

  #changed() {
    const { view, source, ending } = this.visit;
    if (ending && !this.#isClosed) {
      // A removed voter may hold a move that the others lack, and so keeps the will.
      if (ending === "removed") this.#keep({ isOver: true });
      if (ending === "closed" || ending === "moved")
        this.#keep({ will: undefined, hosted: undefined, isOver: true });
      this.close(ending);
    }
    const name = view?.members[view.you]?.name;
    if (name && name !== this.stay.name && this.visit.isConnected) this.#keep({ name });
    source?.addEventListener("change", this.#keepFinished);
    this.#keepFinished();
    this.dispatchEvent(new Event("change"));
  }

  #keepFinished = () => {
    const { view, source } = this.visit;
    if (!source?.record || source.disconnected || !view?.match || this.#lastKept === view.match)
      return;
    this.#lastKept = view.match;
    this.#device.onfinished(source.record, source.seat);
    this.visit.send({ type: "room.kept", name: view.match });
  };

  /** @param {import("./visit.js").FromRoom} message */
  #receive(message) {
    if (message.type === "room.will" || message.type === "log") this.#hold(message);
    if (message.type === "room.ask") this.#isWillCurrent = false;
    if (message.type === "room.react")
      this.dispatchEvent(new CustomEvent("reaction", { detail: message }));
    if (message.type === "room.finished") {
      this.#device.onfinished(message.record, message.seat);
      this.visit.send({ type: "room.kept", name: message.name });
    }
  }

  /**
   * Stores what the host bequeaths and says so, unless this device has voted in a later term.
   * @param {Extract<import("./visit.js").FromRoom, { type: "room.will" | "log" }>} message
   */
  #hold(message) {
    const { term, will } = this.stay;
    if (this.hosted || (message.type === "log" && !(will && this.#isWillCurrent))) return;
    const next =
      message.type === "log"
        ? will && { ...will, moves: will.moves.concat(message.move) }
        : message.will;
    if (!next) return;
    const stamp = stampOf(next);
    const lead = compareStamps(stamp, stampOf(will));
    this.#isWillCurrent =
      next.term >= term && (lead > 0 || (lead === 0 && next.text === will?.text));
    if (this.#isWillCurrent) this.#keep({ will: next, term: next.term, vote: next.author });
    // A host whose will is older than this one has lost some of its storage, and must be outvoted.
    else if (next.term >= term) this.#keep({ term: next.term + 1, vote: undefined });
    this.visit.send({ type: "held", term: this.stay.term, step: stamp.step });
  }

  /** @param {string[]} texts An opened will. */
  #inherit([text = "", ...entries]) {
    const own = this.#reach?.seals.id;
    if (!own || this.#isClosed) return;
    const state = v.parse(ROOM, JSON.parse(text));
    if (state.match) state.match.record = recordAfter(state.match.record, entries);
    state.host = own;
    this.#host(state);
  }

  /** @param {RoomState} state */
  #host(state) {
    if (!this.#reach) return;
    const { seals } = this.#reach;
    const [near, far] = shortLine();
    this.#line.use(near);
    const hosted = new HostedRoom(state, this.#device, {
      seals,
      pledge: this.stay,
      keep: (will) => this.#keep({ will, hosted: hosted.snapshot, fragment: state.fragment }),
      onend: (how) => queueMicrotask(() => this.hosted === hosted && this.#stepDown(how)),
    });
    this.hosted = hosted;
    hosted.guests.add(far, seals.id);
    this.#openDoor();
  }

  /** @param {"resigned" | "away"} how */
  #stepDown(how) {
    const { hosted } = this;
    this.visit.missHost(how === "resigned" ? how : "unknown");
    this.hosted = undefined;
    this.#keep({ hosted: undefined });
    this.#line.use(undefined);
    hosted?.close(how);
    this.#call();
    this.#changed();
  }

  #openDoor() {
    const { hosted } = this;
    if (hosted)
      this.#reach?.openDoor(hosted.state, this.stay.term, (channel, id) =>
        hosted.guests.add(channel, id),
      );
  }

  #call() {
    const term = Math.max(this.stay.will?.term ?? 0, this.view?.reign.term ?? 0);
    if (this.relays.length > 0) this.#line.use(this.#reach?.call(this.relays, term));
  }

  #openPost() {
    this.#reach?.openPost(this.relays, (from, text) => this.#election?.receive(from, text));
  }

  #tick() {
    const { hosted } = this;
    this.#onlineTicks = this.#reach?.isOnline ? this.#onlineTicks + 1 : 0;
    const isSettled = this.#onlineTicks >= SETTLING_TICKS || this.visit.isHandingOver;
    this.#election?.tick(!hosted && isSettled && this.visit.isHostLost);
    hosted?.tenure.tick(!this.isCutOff);
    if (hosted && this.#onlineTicks % CALL_TICKS === 1)
      this.#election?.call(hosted.tenure.linked.filter((id) => !hosted.guests.isHere(id)));
  }
}
