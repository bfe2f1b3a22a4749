// A room on the device that hosts it. It outlasts its games, and tells each member what they may know.

import { withGame } from "../../engine/games.js";
import { winnersOf } from "../../engine/table.js";
import { new_game, save } from "../../engine.js";
import { seatOf, withSeatTags } from "../../match/seats.js";
import { standInAt } from "../../match/turn-clock.js";
import { newId } from "../../storage/local.js";
import { ID_TAG } from "../../storage/records.js";
import { optionsFor, tableFor } from "./choice.js";
import { Guests } from "./guests.js";
import { HeldGame } from "./held-game.js";
import { fragmentFor, moveTo } from "./link.js";
import * as roster from "./roster.js";
import { Tenure } from "./tenure.js";
import { commonView, seatIn } from "./view.js";

/** @import { Choice, Member, RoomState } from "./state.js" */

/**
 * What the device brings.
 * @typedef {object} Habits
 * @property {import("../../match/clock.js").Clock} clock
 * @property {() => number} pace That of the computers.
 * @property {(room: RoomState) => { name: string, bot: string, face: number }} nextComputer
 */

const { memberOf } = roster;

export class HostedRoom {
  /** @type {HeldGame | undefined} */
  game;
  #habits;
  guests = new Guests({
    knocked: (id, name) => this.#knocked(id, name),
    entered: (id) => this.#entered(id),
    asked: (id, wish) => this.#asked(id, wish),
    confirmed: (id, receipt) => this.#confirmed(id, receipt),
    presence: (id) => {
      if (id && this.guests.isHere(id)) this.tenure.brief(id);
      this.#changed();
    },
    gate: (send) => this.tenure.journal.gate(send),
  });

  /**
   * @param {RoomState} state
   * @param {Habits} habits
   * @param {import("./tenure.js").Office} office
   */
  constructor(state, habits, office) {
    this.state = state;
    this.#habits = habits;
    this.tenure = new Tenure(this, office);
    this.#hold();
    this.#changed();
  }

  /** The state, with the game as it stands. */
  get snapshot() {
    const { state, game } = this;
    return {
      ...state,
      match: state.match && game && { ...state.match, record: game.match.record },
    };
  }

  /** Whether a game is on that is not over. */
  get isPlaying() {
    return this.game?.match.state.outcome === null;
  }

  /** @param {Choice} choice */
  choose(choice) {
    roster.choose(this.state, choice);
    this.#changed();
  }

  /** @param {Partial<Pick<RoomState, "isLocked" | "removed" | "timing">>} changes */
  set(changes) {
    Object.assign(this.state, changes);
    if (changes.timing) this.retime();
    this.#changed();
  }

  retime() {
    this.game?.match.retime({ ...this.state.timing, pace: this.#habits.pace() });
  }

  /** @param {string[]} relays The link changes, and those who came by the old one are sent away. */
  move(relays) {
    for (const id of this.tenure.linked) this.guests.dismiss(id, "moved");
    moveTo(this.state, relays);
    this.tenure.overrule();
    this.#changed();
  }

  /** Stops waiting for those who are away, and lets computers play their hands. */
  goOnWithout() {
    this.tenure.overrule();
    for (const [seat, { away }] of this.game?.match.seats.entries() ?? [])
      if (away && this.isPlaying) this.standIn(seat, true);
    this.#changed();
  }

  /** @param {string} id */
  handOver(id) {
    this.tenure.nameHeir(id);
    this.#changed();
  }

  /**
   * @param {Member} member
   * @param {Partial<Pick<Member, "plays" | "bot">>} changes
   */
  edit(member, changes) {
    Object.assign(member, changes);
    this.#changed();
  }

  /** @param {Member} member The first goes to the end. */
  moveUp(member) {
    const { members } = this.state;
    const place = members.indexOf(member);
    if (place >= 0) roster.moveMember(this.state, member, (place || members.length) - 1);
    this.#changed();
  }

  addComputer() {
    roster.addMember(this.state, this.#habits.nextComputer(this.state));
    this.#changed();
  }

  /** @param {Member} member A computer must play its hand to the end. */
  canRemove({ id, bot }) {
    return id !== this.state.host && !(bot && this.isPlaying && seatIn(this.state, id) !== null);
  }

  /** @param {Member} member A computer gets their seat, under its own name. */
  remove(member) {
    const { state } = this;
    if (!this.canRemove(member) || !state.members.includes(member)) return;
    const seat = this.isPlaying ? seatIn(state, member.id) : null;
    roster.dropMember(state, member);
    if (!member.bot) state.removed.push(member.id);
    this.guests.dismiss(member.id, "removed");
    if (seat !== null && this.game) {
      const bot = standInAt(this.game.match.state.game);
      const { id, name, face } = roster.addMember(state, this.#habits.nextComputer(state));
      state.match?.seats.splice(seat, 1, id);
      const seated = { ...seatOf({ name, bot }), face };
      this.game.match.reseat(seat, { ...seated, away: undefined, standIn: undefined });
      this.tenure.journal.write({ changesGame: true });
    }
    this.#changed();
  }

  /**
   * Deals the next game. Throws if the options do not fit the players, and then changes nothing.
   * @param {{ skipsAway?: boolean }} [how]
   */
  start({ skipsAway = false } = {}) {
    const { state } = this;
    const players = roster
      .lineUp(state, this.#isAway)
      .filter((member) => !(skipsAway && this.#isAway(member)));
    const count = tableFor(state, players.length);
    const savedId = newId();
    const record = withGame(new_game(state.game, optionsFor(state, count)), (game) => {
      while (players.length < count)
        players.push(roster.addMember(state, this.#habits.nextComputer(state)));
      const seated = players.map(({ name, bot }) => ({ name, bot: roster.levelIn(state, bot) }));
      return save(game, withSeatTags({ [ID_TAG]: savedId }, seated));
    });
    if (skipsAway && this.tenure.isStalled) this.tenure.overrule();
    this.#release();
    const seats = players.map(({ id }) => id);
    const begun = { name: newId(), savedId, record, seats, allowed: { ...state.allowed } };
    state.match = { ...begun, standIns: [], isCounted: false, again: [] };
    // So the first move goes round, and whoever had no seat moves up.
    if (players[0]) roster.moveMember(state, players[0], state.members.length);
    this.#hold();
    this.#changed();
    for (const id of this.guests.wires.keys()) this.#admit(id);
  }

  /** Goes back to the lobby. */
  endGame() {
    this.#release();
    this.state.match = undefined;
    this.tenure.journal.write({ changesGame: true });
    this.#changed();
  }

  /**
   * @param {number} seat That of somebody who is away.
   * @param {boolean} isWanted
   */
  standIn(seat, isWanted) {
    const { game } = this;
    game?.host.standIn(seat, isWanted ? standInAt(game.match.state.game) : null);
  }

  /**
   * Gives a computer's hand, or that of somebody who is away, to a member who watches.
   * @param {number} seat
   * @param {Member} taker
   * @param {boolean} [isSame] Whether that is the same person on another device.
   */
  give(seat, taker, isSame = false) {
    const { state, game, guests } = this;
    const held = game?.match.seats[seat];
    const wire = guests.wires.get(taker.id);
    const isFree = held?.kind === "bot" || held?.away;
    if (!game || !this.isPlaying || !isFree || !wire || seatIn(state, taker.id) !== null) return;
    const holder = state.match?.seats[seat] ?? "";
    // First, since each is about to be told of another seat.
    for (const each of [wire, guests.wires.get(holder)]) if (each) game.host.dismiss(each);
    game.source.turnClock.reset(seat);
    roster.giveSeat(state, seat, taker, isSame);
    const seated = { ...seatOf({ name: taker.name }, "guest"), face: taker.face };
    game.match.reseat(seat, { ...seated, bot: undefined, standIn: undefined });
    // Nobody may see this hand until every later host would know whose it is.
    this.tenure.journal.write({ changesGame: true });
    this.#changed();
    this.#admit(taker.id);
    if (memberOf(state, holder)) this.#admit(holder);
    else guests.dismiss(holder, "replaced");
  }

  /** @param {Parameters<Guests["close"]>[0]} how */
  close(how) {
    this.tenure.close();
    this.#release();
    this.guests.close(how);
  }

  /** @param {Member} member */
  #isAway = ({ id, bot }) => id !== this.state.host && !bot && !this.guests.isHere(id);

  #hold() {
    const { state, tenure } = this;
    if (!state.match) return;
    const faces = state.match.seats.map((id) => memberOf(state, id)?.face);
    const { clock, pace } = this.#habits;
    const settings = { ...state.timing, pace: pace(), clock: tenure.careful(clock) };
    const follow = () => this.#follow() && this.#changed();
    this.game = new HeldGame(state.match, faces, settings, tenure.journal, follow);
    tenure.journal.write({ changesGame: true });
    this.game.source.addEventListener("change", follow);
    this.#follow();
  }

  /** Notes the stand-ins and counts a game that is over. Answers whether any of that is new. */
  #follow() {
    const { match } = this.state;
    if (!match || !this.game) return false;
    const { seats, state } = this.game.match;
    const standIns = seats.map(({ standIn }) => standIn ?? null);
    const isNew = standIns.some((bot, seat) => bot !== (match.standIns[seat] ?? null));
    match.standIns = standIns;
    if (!state.outcome || match.isCounted) return isNew;
    roster.count(this.state, winnersOf(state.outcome), this.game.match.record);
    return true;
  }

  #release() {
    const { game } = this;
    this.game = undefined;
    game?.close();
  }

  /** @param {string} id Their wire gets the game that is on. */
  #admit(id) {
    const wire = this.guests.wires.get(id);
    if (wire) this.game?.host.admit(wire, seatIn(this.state, id));
  }

  /** @type {import("./guests.js").GuestListeners["knocked"]} */
  #knocked(id, name) {
    const { state } = this;
    if (state.removed.includes(id)) return "removed";
    if (memberOf(state, id)) return undefined;
    if (state.isLocked) return "locked";
    if (state.members.length >= roster.MOST_MEMBERS) return "full";
    roster.addMember(state, { id, name });
    return undefined;
  }

  /** @param {string} id */
  #entered(id) {
    const { state } = this;
    state.gone = state.gone.filter((each) => each !== id);
    this.tenure.brief(id);
    this.#changed();
    this.#admit(id);
    for (const { name, record, seats, owed } of state.finished) {
      const finished = { type: "room.finished", name, record, seat: seats.indexOf(id) };
      if (owed.includes(id)) this.guests.wires.get(id)?.send(finished);
    }
  }

  /** @type {import("./guests.js").GuestListeners["asked"]} */
  #asked(id, wish) {
    const { state, game } = this;
    const member = memberOf(state, id);
    if (!member) return;
    if (wish.type === "room.react")
      return this.guests.tellAll({ ...wish, from: state.members.indexOf(member) });
    if (wish.type === "room.plays") member.plays = wish.plays;
    // A person's hand is the host's to give.
    if (wish.type === "room.take" && game?.match.seats[wish.seat]?.kind === "bot")
      this.give(wish.seat, member);
    if (wish.type === "room.again" && state.match?.isCounted && !state.match.again.includes(id))
      state.match.again.push(id);
    if (wish.type === "room.name") {
      roster.rename(state, member, wish.name);
      const seat = this.isPlaying ? seatIn(state, id) : null;
      if (seat !== null) game?.match.reseat(seat, { name: member.name });
    }
    this.#changed();
  }

  /** @type {import("./guests.js").GuestListeners["confirmed"]} */
  #confirmed(id, receipt) {
    const { state } = this;
    if (receipt.type === "held") this.tenure.journal.hear(id, receipt);
    if (receipt.type === "room.kept") roster.deliver(state, id, receipt.name);
    if (receipt.type === "room.leave" && !state.gone.includes(id)) {
      state.gone.push(id);
      this.#changed();
    }
  }

  #changed() {
    const { state, tenure } = this;
    // Until somebody has come, the link may still learn another game or name.
    const isUnused = state.members.every(({ id, bot }) => bot || id === state.host);
    if (!state.fragment || (isUnused && tenure.reign.term === 0))
      state.fragment = fragmentFor(state);
    tenure.update();
    const { reign, journal } = tenure;
    const view = { ...commonView(state, this.#isAway), reign, hasKeepers: journal.hasKeepers };
    for (const [id, wire] of this.guests.wires) {
      const you = state.members.findIndex((member) => member.id === id);
      wire.send({ type: "room.view", view: { ...view, you } });
    }
  }
}
