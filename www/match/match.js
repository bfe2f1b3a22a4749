// The engine's game with its seats: the one place that holds all cards.

import { events, load, new_game, save, seat_moves, tags } from "../engine/api.js";
import { lastMoveStart, shownStateOf, withGame } from "../engine/games.js";
import {
  canUndo,
  forcedMoveOf,
  hasJumps,
  isForced,
  isLedOn,
  isOut,
  laidIn,
  playAs,
  settle,
  stopsFor,
  undoFor,
  whyNoJump,
} from "../engine/table.js";
import { problem, problemIn } from "../texts/problem.js";
import { isComputer, isPlayedByComputer, withSeatTags } from "./seats.js";

/** @import { Game } from "../engine/api.js" */
/** @import { GameEvent, State } from "../engine/api-types.js" */
/** @import { Laid, MatchSettings, Seat, SeatInfo, Update } from "./types.js" */

/** @typedef {Omit<Update, "events"> & { from?: number }} Change Its events are those from `from` on. */

export class Match {
  /** Counts the positions that the game has been in. */
  revision = 0;
  /**
   * The engine's laid move, and what the clock knows of it.
   * @type {(Omit<Laid, "mayCall" | "mayCatch"> & { isRelaxed: boolean, isCatchable: boolean }) | undefined}
   */
  laid;
  /** Whether the last change only put a call to a laid move, and so left the position as it was seen. */
  #wasCalled = false;
  /**
   * The seats whose last move was made for them, and at which revision.
   * @type {Map<number | null, unknown>}
   */
  #forced = new Map();
  /** @type {import("./types.js").Catch | undefined} */
  lastCatch;
  /** Whether the computers play the rest at once, since nobody else is left in the game. */
  isSkipping = false;
  /**
   * Set while other devices may play or watch. It comes before `onchange`, which might move again.
   * @type {((change: Change) => void) | undefined}
   */
  tellGuests;
  /** @type {((change: Change) => void) | undefined} */
  onchange;
  /**
   * For each seat a list that grows, and the copy of it that has been handed out.
   * @type {Map<number | null, { all: GameEvent[], copy?: GameEvent[] }>}
   */
  #events = new Map();
  /** @type {Map<number | null, State>} */
  #states = new Map();
  #game;

  /**
   * @param {Game} game It is freed when the match is closed.
   * @param {Seat[]} seats
   * @param {MatchSettings} settings
   */
  constructor(game, seats, settings) {
    this.#game = game;
    this.seats = seats;
    this.settings = settings;
    this.tags = tags(game);
    this.hasJumps = hasJumps(game);
    this.forcedMove = forcedMoveOf(this.state.game);
    /** Nobody moves while the table is being filled, or a room waits for its people. */
    this.isWaiting = settings.waiting;

    // A record keeps an open call, whose head start is over by now.
    const laid = laidIn(game, null);
    const kind = laid && seats[laid.seat]?.kind;
    // A guest has yet to come back, and so could not call in time.
    const isRelaxed = kind === "guest" || (kind === "local" && settings.isRelaxed);
    if (laid) this.laid = { ...laid, isRelaxed, isCatchable: !isRelaxed };
  }

  /** For the computer players, whom the engine shows only what their seat has seen. */
  get game() {
    return this.#game;
  }

  /** As a spectator sees it, without a laid move. */
  get state() {
    return this.stateFor(null);
  }

  /** The seat that is to move, once any laid move has its call. */
  get next() {
    return (this.laid?.state ?? this.state).to_move;
  }

  get record() {
    return save(this.#game, withSeatTags(this.tags, this.seats));
  }

  /** @param {number | null} seat */
  stateFor(seat) {
    const state = this.#states.get(seat) ?? shownStateOf(this.#game, seat);
    this.#states.set(seat, state);
    return state;
  }

  /** @param {number | null} seat */
  eventsFor(seat) {
    const known = this.#eventsOf(seat);
    if (known.copy?.length !== known.all.length) known.copy = known.all.slice();
    return known.copy;
  }

  /** It is the same for every seat. */
  get eventCount() {
    return this.#eventsOf(null).all.length;
  }

  /**
   * Unlike `eventsFor`, this costs no more in a long match than in a short one.
   * @param {number | null} seat
   * @param {number} from
   */
  eventsSince(seat, from) {
    return this.#eventsOf(seat).all.slice(from);
  }

  /** @param {number | null} seat */
  #eventsOf(seat) {
    const known = this.#events.get(seat) ?? { all: [] };
    for (const event of events(this.#game, seat, known.all.length)) known.all.push(event);
    this.#events.set(seat, known);
    return known;
  }

  /** @param {number | null} seat */
  movesFor(seat) {
    if (this.isWaiting || this.state.outcome) return [];
    return laidIn(this.#game, seat)?.legal_moves ?? seat_moves(this.#game, seat);
  }

  /**
   * @param {number | null} viewer
   * @param {(number | null)[]} [seats] Those who may call or catch through this viewer's screen.
   * @returns {Laid | null}
   */
  laidFor(viewer, seats = [viewer]) {
    const laid = laidIn(this.#game, viewer);
    if (!laid) return null;
    const { legal_moves, ...shown } = laid;
    const mayCall = this.#maySettle(seats, false);
    const mayCatch = this.#maySettle(seats, true);
    return { ...shown, mayCall, mayCatch };
  }

  /**
   * Plays for that seat, or throws the reason against it.
   * @param {number | null} seat
   * @param {string} move
   * @param {{ lays?: boolean, isRelaxed?: boolean }} [how] With `lays`, a call that is owed stays
   *   open. Nobody can catch a relaxed player.
   */
  play(seat, move, { lays = false, isRelaxed = false } = {}) {
    if (this.isWaiting || (seat === null && !this.state.outcome)) throw problem("not_your_turn");
    this.#advance(() => this.#playAs(seat ?? 0, move, lays), isRelaxed);
  }

  /** @type {(seat: number, move: string, lays: boolean) => void} */
  #playAs(seat, move, lays) {
    try {
      playAs(this.#game, seat, move, lays);
    } catch (error) {
      if (problemIn(error).reason !== "not_your_turn") throw error;
      // The engine has no code for this, and a source has.
      throw problem("not_your_turn", this.factsAgainstJump(seat, move));
    }
  }

  /**
   * For an error: why that seat cannot jump now, if the game says so.
   * @param {number} seat
   */
  factsAgainstJump(seat, tried = "") {
    const jump = whyNoJump(this.#game, seat, tried);
    return jump ? { jump } : {};
  }

  /** @param {number} seat */
  isOut(seat) {
    return isOut(this.#game, seat);
  }

  /** Whether the seat to move has only the move that is no decision. */
  get isForced() {
    return isForced(this.#game);
  }

  /** Whether the last move has promised another, as the first of several cards does. */
  get isLedOn() {
    return isLedOn(this.#game);
  }

  /** Whether the last move has brought something for all to read, such as a score sheet. */
  get hasSheet() {
    const events = this.#eventsOf(null).all;
    return events.slice(lastMoveStart(events)).some((event) => stopsFor(this.state.game, event));
  }

  /** @param {number} seat */
  playForced(seat) {
    this.#forced.set(seat, this.revision);
    this.play(seat, this.forcedMove ?? "");
  }

  /**
   * A program may still send a forced move that has been made for it. That is no error, once.
   * @param {number | null} seat
   * @param {unknown} move
   * @param {unknown} [revision] That at which it was chosen, if that is known.
   */
  takeAsForced(seat, move, revision) {
    const isLate = seat !== this.next || revision === this.#forced.get(seat);
    if (move !== this.forcedMove || !isLate) return false;
    return this.#forced.delete(seat);
  }

  /**
   * Its player calls, and the others catch. Anybody may let a computer get away.
   * @param {(number | null)[]} seats
   * @param {boolean} isCaught
   */
  #maySettle(seats, isCaught) {
    const { laid } = this;
    return seats.some((seat) => {
      if (!laid || seat === null || this.isWaiting) return false;
      if (isCaught) return laid.isCatchable && seat !== laid.seat;
      return seat === laid.seat || isComputer(this.seats[laid.seat]);
    });
  }

  /**
   * @param {boolean} isCaught
   * @param {(number | null)[]} [seats] Who asks for it. Without them, the table itself does it.
   */
  settle(isCaught, seats) {
    if (seats && !this.#maySettle(seats, isCaught)) throw problem("too_late");
    if (!this.laid) return;
    const by = isCaught ? this.#catcherAmong(seats) : undefined;
    if (by !== undefined) this.lastCatch = { index: this.eventCount, by };
    this.#advance(() => settle(this.#game, isCaught));
  }

  /**
   * Of the computers it is the next one. Of several people at one screen, it is not known.
   * @param {(number | null)[]} [asking]
   */
  #catcherAmong(asking) {
    const { seats, laid } = this;
    const others = seats.map((_, step) => ((laid?.seat ?? 0) + step) % seats.length).slice(1);
    if (!asking) return others.find((seat) => isPlayedByComputer(seats[seat]));
    const [only, another] = others.filter((seat) => asking.includes(seat));
    return another === undefined ? only : undefined;
  }

  makeCatchable() {
    if (this.laid) this.laid.isCatchable = true;
    this.#tell({ type: "catchable" });
  }

  /**
   * Whether a move that was chosen at this revision was chosen in the present position.
   * @param {unknown} revision
   */
  isCurrent(revision) {
    return revision === this.revision || (this.#wasCalled && revision === this.revision - 1);
  }

  /**
   * @param {number[]} seats Those of the people at one screen.
   * @returns {boolean | undefined} Undefined if there is no undo for them at all.
   */
  canUndo(seats) {
    if (!this.settings.undo || seats.length === 0) return undefined;
    // Guests see a laid move at once, and after the end they have the record with all cards.
    if (this.tellGuests && (this.laid || this.state.outcome)) return false;
    return canUndo(this.#game, seats, this.#computers);
  }

  get #computers() {
    return [...this.seats.keys()].filter((seat) => isComputer(this.seats[seat]));
  }

  /**
   * How many events would remain after their undo, which the engine tries on a copy.
   * @param {number[]} seats
   */
  undoPoint(seats) {
    return withGame(load(this.record), (copy) => undoFor(copy, seats, this.#computers));
  }

  /**
   * Goes back to the last decision that one of `seats` had.
   * @param {number[]} seats
   */
  undo(seats) {
    if (!this.canUndo(seats)) throw problem("no_undo");
    const remaining = undoFor(this.#game, seats, this.#computers);
    if (this.lastCatch && this.lastCatch.index >= remaining) this.lastCatch = undefined;
    for (const [seat, { all }] of this.#events)
      this.#events.set(seat, { all: all.slice(0, remaining) });
    this.#forced.clear();
    this.isSkipping = false;
    this.#moved();
    this.#tell({ type: "undo" });
  }

  /**
   * @param {number} index
   * @param {SeatInfo | Seat} changes
   */
  reseat(index, changes) {
    this.seats[index] = /** @type {Seat} */ ({ ...this.seats[index], ...changes });
    this.#tell({ type: "seats" });
  }

  /** @param {boolean} isWaiting */
  setWaiting(isWaiting) {
    if (isWaiting === this.isWaiting) return;
    this.isWaiting = isWaiting;
    this.revision += 1;
    this.#tell({ type: "seats" });
  }

  /** @param {Partial<MatchSettings>} changes */
  retime(changes) {
    Object.assign(this.settings, changes);
    this.#tell({ type: "seats" });
  }

  /** A new game with the same options and seats. */
  restart() {
    const next = new_game(this.state.game, this.state.options);
    this.#game.free();
    this.#game = next;
    this.tags = {};
    this.lastCatch = undefined;
    this.isSkipping = false;
    this.#events.clear();
    this.#forced.clear();
    this.#moved();
    this.#tell({ type: "new_game", from: 0 });
  }

  close() {
    this.#game.free();
  }

  /**
   * @param {() => void} act Has the engine settle, play or lay a move, or throws.
   * @param {boolean} [isRelaxed]
   */
  #advance(act, isRelaxed = false) {
    const before = this.laid;
    const from = this.eventCount;
    act();
    this.#moved();
    const laid = laidIn(this.#game, null);
    if (laid) this.laid = { ...laid, isRelaxed, isCatchable: isComputer(this.seats[laid.seat]) };
    const news = this.eventsSince(null, from);
    const played = news.filter((event) => event.type === "move");
    for (const { seat, move } of played) if (move !== this.forcedMove) this.#forced.delete(seat);
    const isOnlySettled = before !== undefined && !laid && played.length === 1;
    this.#wasCalled = isOnlySettled && played[0]?.move !== before.move;
    if (played.length > 0) this.#tell({ type: "move", from, shown: before?.events });
    if (laid && this.laid) this.#tell({ type: "lay" });
  }

  /** The engine's game is in another position. */
  #moved() {
    this.laid = undefined;
    this.#wasCalled = false;
    this.revision += 1;
    this.#states.clear();
  }

  /** @param {Change} change */
  #tell(change) {
    this.tellGuests?.(change);
    this.onchange?.(change);
  }
}
