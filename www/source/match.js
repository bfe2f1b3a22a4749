// The engine's game with its seats: the one place that holds all cards.

import { infoOf, shownStateOf } from "../common/games.js";
import { events, legal_moves, new_game, play, save, tags, undo } from "../engine.js";
import { problem } from "../texts/problem.js";
import { owesCall, viewsAfter, withCall } from "./laid.js";
import { isComputer, withSeatTags } from "./seats.js";

/** @import { Game } from "../engine.js" */
/** @import { GameEvent, State } from "../engine/api-types.js" */
/** @import { Laid, Seat } from "./types.js" */

/** Sends `change` after any change. */
export class Match extends EventTarget {
  /** Counts the positions that the game has been in. */
  revision = 0;
  /** Counts the games before this one. */
  restarts = 0;
  /** Nobody moves while the table is being filled. */
  isWaiting = false;
  /**
   * The move whose call is open. `state`, the events and the record do not have it yet.
   * @type {{ seat: number, move: string, isRelaxed: boolean, isOpen: boolean, views: ReturnType<typeof viewsAfter> } | undefined}
   */
  laid;
  /** Whether the last change only put a call to a laid move, and so left the position as it was seen. */
  #wasCalled = false;
  #game;
  /** @type {Map<number | null, GameEvent[]>} */
  #events = new Map();
  /** @type {Map<number, State>} */
  #states = new Map();

  /**
   * @param {Game} game It is freed when the match is closed.
   * @param {Seat[]} seats
   */
  constructor(game, seats) {
    super();
    this.#game = game;
    this.seats = seats;
    this.tags = tags(game);
    /** As a spectator sees it. */
    this.state = shownStateOf(game);
  }

  /** The state with the laid move, if there is one. */
  get shown() {
    return this.laid?.views.at(-1)?.state ?? this.state;
  }

  get record() {
    return this.recordWith({});
  }

  /** @param {Record<string, string>} more Tags for this copy alone. */
  recordWith(more) {
    return save(this.#game, withSeatTags({ ...this.tags, ...more }, this.seats));
  }

  /** @param {number | null} seat */
  stateFor(seat) {
    if (seat === null) return this.state;
    const state = this.#states.get(seat) ?? shownStateOf(this.#game, seat);
    this.#states.set(seat, state);
    return state;
  }

  /**
   * Only the events that are new are fetched, so a long match costs no more than a short one.
   * @param {number | null} seat
   */
  eventsFor(seat) {
    const known = this.#events.get(seat) ?? [];
    const news = events(this.#game, seat, known.length);
    const all = news.length > 0 ? known.concat(news) : known;
    this.#events.set(seat, all);
    return all;
  }

  /** @param {number | null} seat */
  movesFor(seat) {
    if (this.laid) return this.laid.views.at(seat ?? -1)?.legal_moves ?? [];
    return this.#isTurnOf(seat) ? legal_moves(this.#game) : [];
  }

  /** @param {number | null} seat */
  #isTurnOf(seat) {
    return seat !== null && seat === this.state.to_move && !this.isWaiting;
  }

  /**
   * Whether this is the laid move once more, with or without its call.
   * @param {number | null} seat
   * @param {string} move
   */
  #isSettling(seat, move) {
    const { laid } = this;
    const isSame = laid?.seat === seat && [laid.move, withCall(laid.move)].includes(move);
    // Its player may be next again, and hold the same card once more.
    return isSame && !this.movesFor(seat).includes(move);
  }

  /**
   * Once the next player begins a move, it is too late to catch.
   * @param {number | null} seat
   * @param {string} move
   */
  begin(seat, move) {
    if (this.laid && this.movesFor(seat).length > 0 && !this.#isSettling(seat, move))
      this.settle(false);
  }

  /**
   * @param {number | null} seat
   * @param {string} move
   */
  playFor(seat, move) {
    this.begin(seat, move);
    if (this.#isSettling(seat, move)) return this.settle(move === this.laid?.move);
    if (this.laid) throw problem("not_your_turn");
    // Once the game is over, the engine says so.
    if (!this.state.outcome && !this.#isTurnOf(seat)) throw problem("not_your_turn");
    this.play(move);
  }

  /**
   * Plays for the seat to move, or throws the reason against it.
   * @param {string} move
   */
  play(move) {
    play(this.#game, move);
    this.#changed();
  }

  /**
   * Lays a move that owes a call. Any other move is just played.
   * @param {number | null} seat
   * @param {string} move
   * @param {boolean} [isRelaxed] Nobody can catch this player.
   */
  layFor(seat, move, isRelaxed = false) {
    if (seat === null || !owesCall(move, this.movesFor(seat))) return this.playFor(seat, move);
    this.settle(false);
    const views = viewsAfter(this.#game, move, this.seats.length, this.eventsFor(null).length);
    this.#changed({ seat, move, isRelaxed, isOpen: false, views });
  }

  /**
   * @param {number | null} seat
   * @returns {Laid | null}
   */
  laidFor(seat) {
    const { laid } = this;
    const { state, events: news = [] } = laid?.views.at(seat ?? -1) ?? {};
    if (!laid || !state) return null;
    const may = (/** @type {boolean} */ isCaught) => this.#maySettle(seat, isCaught);
    return {
      seat: laid.seat,
      move: laid.move,
      state,
      events: news,
      mayCall: may(false),
      mayCatch: may(true),
    };
  }

  /**
   * Its player calls, and the others catch. Anybody may let a computer get away.
   * @param {number | null} seat
   * @param {boolean} isCaught
   */
  #maySettle(seat, isCaught) {
    const { laid } = this;
    if (!laid || seat === null) return false;
    if (isCaught) return laid.isOpen && seat !== laid.seat;
    return seat === laid.seat || isComputer(this.seats[laid.seat]);
  }

  /**
   * @param {(number | null)[]} seats One of them must have the right to.
   * @param {boolean} isCaught
   */
  settleFor(seats, isCaught) {
    if (!seats.some((seat) => this.#maySettle(seat, isCaught))) throw problem("too_late");
    this.settle(isCaught);
  }

  /** @param {boolean} isCaught */
  settle(isCaught) {
    if (!this.laid) return;
    play(this.#game, isCaught ? this.laid.move : withCall(this.laid.move));
    this.#changed(undefined, !isCaught);
  }

  openToCatch() {
    if (this.laid) this.laid.isOpen = true;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Whether a move that was chosen at this revision was chosen in the present position.
   * @param {unknown} revision
   */
  isCurrent(revision) {
    return revision === this.revision || (this.#wasCalled && revision === this.revision - 1);
  }

  /**
   * The index of the event of the last move by one of `seats`, or -1.
   * @param {number[]} seats
   */
  lastMoveBy(seats) {
    return lastMoveBy(seats, this.eventsFor(null));
  }

  /**
   * Goes back to the last decision that one of `seats` had.
   * @param {number[]} seats
   * @param {string} [automatic] A move that is no decision when it is the only one.
   */
  undo(seats, automatic) {
    if (seats.includes(this.laid?.seat ?? -1)) return this.#changed();
    let kept = this.eventsFor(null);
    for (let start = lastMoveBy(seats, kept); start >= 0; start = lastMoveBy(seats, kept)) {
      undo(this.#game, kept.slice(start).filter(({ type }) => type === "move").length);
      kept = kept.slice(0, start);
      if (!isOnly(automatic, legal_moves(this.#game))) break;
    }
    for (const [seat, known] of this.#events) this.#events.set(seat, known.slice(0, kept.length));
    this.#changed();
  }

  /**
   * @param {number} index
   * @param {Seat} changes
   */
  reseat(index, changes) {
    this.seats[index] = { ...this.seats[index], ...changes };
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} bot */
  checkBot(bot) {
    const names = /** @type {string[]} */ (infoOf(this.state.game).bots);
    if (names.includes(bot)) return bot;
    throw problem("no_such_stand_in", { names });
  }

  open() {
    this.isWaiting = false;
    this.#changed();
  }

  /** A new game with the same options and seats. */
  restart() {
    const next = new_game(this.state.game, this.state.options);
    this.#game.free();
    [this.#game, this.tags] = [next, {}];
    this.restarts += 1;
    this.#events.clear();
    this.#changed();
  }

  close() {
    this.#game.free();
  }

  /**
   * @param {Match["laid"]} [laid]
   * @param {boolean} [wasCalled]
   */
  #changed(laid = undefined, wasCalled = false) {
    [this.laid, this.#wasCalled] = [laid, wasCalled];
    this.revision += 1;
    this.#states.clear();
    this.state = shownStateOf(this.#game);
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {number[]} seats
 * @param {GameEvent[]} all
 */
function lastMoveBy(seats, all) {
  return all.findLastIndex((event) => event.type === "move" && seats.includes(event.seat));
}

/**
 * @param {string | undefined} move
 * @param {string[]} legal
 */
export function isOnly(move, legal) {
  return legal.length === 1 && legal[0] === move;
}
