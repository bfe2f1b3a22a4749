// One device's time as the host of a room: what it bequeaths, when play must wait, and when it is over.

import { base64UrlOf } from "../../common/base64.js";
import { unlessAborted } from "../../common/waiting.js";
import { utf8ToBytes } from "../../vendor/relay.js";
import { derived } from "../relay/keys.js";
import { hasKey } from "../relay/seals.js";
import { councilFor } from "../succession/council.js";
import { Journal } from "../succession/journal.js";
import { isEqual } from "../wire/catching-up.js";
import { memberOf } from "./roster.js";

/** @import { Clock } from "../../match/clock.js" */

/**
 * What the device gives a host.
 * @typedef {object} Office
 * @property {import("../relay/seals.js").Seals} seals
 * @property {import("../succession/election.js").Pledge} pledge
 * @property {(will: import("../succession/will.js").Will) => void} keep
 * @property {(how: "resigned" | "away") => void} onend Another device is the host, or is about to be.
 */

/** After a reload or a takeover, the guests need a moment to come back. */
const STALL_TICKS = 5;

export class Tenure {
  /** @type {string | undefined} */
  #heir;
  /** The state as the will has it, but for what changes too often to write a new one. */
  #bequeathed = "";
  #isOnline = true;
  #shortTicks = 0;
  /**
   * For whom play waits, as the guests were last told.
   * @type {string[] | undefined}
   */
  #awaited;
  #isClosed = false;
  #room;
  #office;

  /**
   * @param {import("./hosted.js").HostedRoom} room
   * @param {Office} office
   */
  constructor(room, office) {
    this.#room = room;
    this.#office = office;
    this.journal = new Journal(office.seals, office.pledge, {
      estate: () => this.#estate(),
      council: () => this.#council(),
      isHere: this.#isHere,
      send: (id, message) => room.guests.wires.get(id)?.sendNow(message),
      keep: office.keep,
      onheld: () => this.#goOn(),
    });
    const { term } = office.pledge;
    this.reign = { term, proof: this.#proofOf(term) };
  }

  /** Whether too few voters have been here for a while, although the relay is reached. */
  get isStalled() {
    return this.#shortTicks >= STALL_TICKS;
  }

  /** The guests who came by the link. */
  get linked() {
    const { members, host } = this.#room.state;
    return members.map(({ id }) => id).filter((id) => id !== host && hasKey(id));
  }

  /** Those to whom the room can be handed now, the players first. */
  get successors() {
    const { state } = this.#room;
    if (!this.#isOnline || this.journal.missing.length > 0) return [];
    const ranked = [...new Set([...this.#players, ...this.linked])];
    const ids = ranked.filter((id) => this.linked.includes(id) && this.journal.counts(id));
    return ids.flatMap((id) => memberOf(state, id) ?? []);
  }

  /** To whom the room is being handed. */
  get heir() {
    return this.#heir;
  }

  /** @param {string} id The host resigns once they hold the key, and then votes like any guest. */
  nameHeir(id) {
    if (!this.successors.some((member) => member.id === id)) return;
    this.#heir = id;
    // So that those who are here are enough, also without this device.
    this.#writeOffAbsent();
  }

  /** Stops waiting for those who are away, although they might be enough to take over. */
  overrule() {
    this.#writeOffAbsent();
    if (this.journal.missing.length > 0) this.journal.overrule();
  }

  /**
   * A clock by which nothing happens on top of a move that nobody has seen yet.
   * @param {Clock} clock
   * @returns {Clock}
   */
  careful(clock) {
    /** @param {AbortSignal} signal */
    const whenSafe = (signal) =>
      unlessAborted(new Promise((resolve) => this.journal.gate(() => resolve(0))), signal);
    return {
      random: clock.random,
      async wait(millis, signal) {
        await whenSafe(signal);
        return clock.wait(millis, signal);
      },
    };
  }

  /** Call it after every change of the room, before anybody is told. */
  update() {
    if (this.#isClosed) return;
    if (this.#outline !== this.#bequeathed) this.journal.write();
    this.#goOn();
  }

  /** @param {string} id They have just entered. */
  brief(id) {
    this.journal.brief(id);
    this.#room.guests.wires.get(id)?.sendNow({ type: "room.stall", names: this.#awaited });
  }

  /** @param {boolean} isOnline Call it once a second. */
  tick(isOnline) {
    const isShort = isOnline && this.journal.missing.length > 0;
    this.#isOnline = isOnline;
    this.#shortTicks = isShort ? this.#shortTicks + 1 : 0;
    if (isOnline) this.journal.tick();
    if (this.isStalled && this.journal.isOutvoted) this.#office.onend("resigned");
    else this.#goOn();
  }

  /**
   * A guest's word alone does not end a tenure, or one could force an election at any time.
   * @param {string} from
   * @param {import("../succession/election.js").Status} status
   */
  hear(from, { term, reign }) {
    const isReplaced = reign && reign.term > this.reign.term;
    if (isReplaced && reign.proof === this.#proofOf(reign.term)) this.#office.onend("away");
    else if (term > this.reign.term) this.journal.hear(from, { term, step: 0 });
  }

  close() {
    this.#isClosed = true;
    this.journal.close();
  }

  /** @param {string} id */
  #isHere = (id) => this.#room.guests.isHere(id);

  #writeOffAbsent() {
    const { state } = this.#room;
    const absent = this.linked.filter((id) => !this.#isHere(id));
    state.gone = [...new Set([...state.gone, ...absent])];
  }

  /** Whether somebody who plays by the link would be left behind while the relay is out of reach. */
  get #needsRelay() {
    const { match, gone } = this.#room.state;
    const awaited = match?.seats.filter((id, seat) => !match.standIns[seat] && !gone.includes(id));
    return this.linked.some((id) => awaited?.includes(id));
  }

  /** @param {number} term */
  #proofOf(term) {
    return base64UrlOf(derived(utf8ToBytes(this.#room.state.key), `term ${term}`));
  }

  /** The people at the table, or between games those who want to play. */
  get #players() {
    const { state, isPlaying } = this.#room;
    const people = state.members.filter(({ id, bot, plays }) => {
      if (bot) return false;
      return isPlaying ? state.match?.seats.includes(id) : plays && !state.gone.includes(id);
    });
    return people.map(({ id }) => id);
  }

  #council() {
    const { host, gone } = this.#room.state;
    return { ...councilFor(host, this.#players, gone, this.#isHere), heir: this.#heir };
  }

  get #outline() {
    const { finished, match, ...state } = this.#room.state;
    return JSON.stringify({ ...state, match: match && { ...match, record: "" } });
  }

  #estate() {
    this.#bequeathed = this.#outline;
    this.#room.game?.logAfresh();
    return JSON.stringify(this.#room.snapshot);
  }

  /** Lets play wait or go on, as the voters allow. */
  #goOn() {
    if (this.#isClosed) return;
    const { journal } = this;
    const { state, game, guests, isPlaying } = this.#room;
    if (this.#heir && !journal.counts(this.#heir)) this.#heir = undefined;
    journal.review();
    if (journal.isHandedOver) return this.#office.onend("resigned");
    const { missing } = journal;
    if (missing.length === 0) this.#shortTicks = 0;
    const isCutOff = !this.#isOnline && this.#needsRelay;
    if (isPlaying) game?.match.setWaiting(missing.length > 0 || isCutOff || Boolean(this.#heir));

    const isFelt = this.isStalled && (isPlaying || journal.isHolding);
    const names = isFelt ? missing.flatMap((id) => memberOf(state, id)?.name ?? []) : undefined;
    if (!isEqual(names, this.#awaited)) guests.tellAll({ type: "room.stall", names });
    this.#awaited = names;
  }
}
