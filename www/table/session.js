// One game at one table: whose turn it is, what may be shown, and when the computer moves.
// It draws nothing.

import { boardOf } from "../boards/index.js";
import { infoOf, stateOf } from "../common/games.js";
import { events, legal_moves, play, save, tags, undo } from "../engine.js";
import { problem } from "../texts/index.js";
import { isHuman, withSeatTags } from "./seats.js";
import { Thinker } from "./thinker.js";

/** @import { Game } from "../engine.js" */
/** @import { BotName, GameEvent } from "../engine/api-types.js" */
/** @import { Seat } from "./seats.js" */

/**
 * @typedef {object} Listeners
 * @property {(news: GameEvent[], moversNews: GameEvent[]) => void} moved `moversNews` is the same
 *   events as the person who moved saw them.
 * @property {(error: unknown) => void} failed A computer player gave no usable move.
 */

/** The pause before a computer move at the normal speed. */
const PAUSE_MILLIS = 1000;

export class Session {
  pace = 1;
  /** Of several people with hidden cards, the one who has said that they hold the device. */
  #present = /** @type {number | null} */ (null);
  /** Stands for the coming automatic move; whatever changes the game drops it. */
  #pending = /** @type {object | undefined} */ (undefined);
  #thinker = new Thinker();
  #listeners;
  #takesTurnsAtScreen;
  #automatic;

  /**
   * @param {Game} game The session frees it when it is closed.
   * @param {Seat[]} seats
   * @param {Listeners} listeners
   */
  constructor(game, seats, listeners) {
    this.game = game;
    this.seats = seats;
    this.#listeners = listeners;
    this.state = stateOf(game);
    this.#automatic = boardOf(this.state.game).automatic;
    const people = [...seats.keys()].filter((seat) => isHuman(seats[seat]));
    /** The seats in which a person sits. */
    this.people = people;
    this.#takesTurnsAtScreen = people.length > 1 && infoOf(this.state.game).hidden_cards;
    /** The only person at the table, if there is just one. */
    this.owner = people.length === 1 ? (people[0] ?? null) : null;
    /** All events, as everybody at the screen may read them. */
    this.history = events(game, this.owner);
    /** For each move, where its events begin in `history`. */
    this.moveStarts = [...this.history.keys()].filter(
      (index) => this.history[index]?.type === "move",
    );
  }

  /** The seat whose cards may be on the screen. */
  get viewer() {
    return this.#takesTurnsAtScreen ? this.#present : this.owner;
  }

  get #awaitsPerson() {
    return this.state.to_move !== null && isHuman(this.seats[this.state.to_move]);
  }

  get awaitsHandover() {
    return this.#takesTurnsAtScreen && this.#awaitsPerson && this.#present === null;
  }

  /** The moves of the person at the screen. */
  get legal() {
    return this.#awaitsPerson && !this.awaitsHandover ? legal_moves(this.game) : [];
  }

  get record() {
    return save(this.game, withSeatTags(tags(this.game), this.seats));
  }

  /** @param {number} number Counted from 0. */
  moveAt(number) {
    const event = this.history[this.moveStarts[number] ?? -1];
    return event?.type === "move" ? event : undefined;
  }

  /**
   * The number of the last move before `end` that a person made, or -1.
   * @param {number} end
   */
  #lastMoveByPerson(end) {
    let number = end - 1;
    while (number >= 0 && !isHuman(this.seats[this.moveAt(number)?.seat ?? -1])) number--;
    return number;
  }

  /** The events of the last move, as its player saw them if that was a person. */
  get lastMoversNews() {
    const seat = this.moveAt(this.state.moves - 1)?.seat ?? -1;
    return events(this.game, isHuman(this.seats[seat]) ? seat : this.owner, this.moveStarts.at(-1));
  }

  get canUndo() {
    return this.#lastMoveByPerson(this.state.moves) >= 0;
  }

  get #movesByItself() {
    const legal = legal_moves(this.game);
    return legal.length === 1 && legal[0] === this.#automatic;
  }

  confirmHandover() {
    this.#present = this.state.to_move;
  }

  /**
   * Plays a move for the person at the screen, or throws the reason against it.
   * @param {string} move
   */
  playForPerson(move) {
    if (this.state.to_move !== null && this.legal.length === 0) throw problem("not_your_turn");
    this.#play(move);
  }

  /** @param {string} move */
  #play(move) {
    play(this.game, move);
    this.pause();
    const from = this.history.length;
    const [news, moversNews] = [
      events(this.game, this.owner, from),
      events(this.game, this.viewer, from),
    ];
    this.moveStarts.push(from);
    this.history.push(...news);
    this.state = stateOf(this.game);
    // Between rounds everybody looks at the screen.
    const isNewRound = news.some((event) => event.type === "deal");
    if (isNewRound || this.state.to_move !== this.#present) this.#present = null;
    this.#listeners.moved(news, moversNews);
  }

  /** Goes back to the last decision that a person had. */
  undo() {
    this.pause();
    do {
      const number = this.#lastMoveByPerson(this.moveStarts.length);
      if (number < 0) break;
      undo(this.game, this.moveStarts.length - number);
      this.history.length = this.moveStarts[number] ?? 0;
      this.moveStarts.length = number;
    } while (this.#movesByItself);
    this.state = stateOf(this.game);
    if (this.state.to_move !== this.#present) this.#present = null;
  }

  /** The expert's move. The promise never settles if the game changes first. */
  hint() {
    return this.#thinker.think(save(this.game), "expert");
  }

  losingMoves() {
    return this.legal.filter((move) => {
      play(this.game, move);
      const winner = stateOf(this.game).outcome?.winner ?? this.state.to_move;
      undo(this.game);
      return winner !== this.state.to_move;
    });
  }

  /** Makes the next move after a pause, if it is not a person's to decide. */
  async goOn() {
    if (this.#pending || this.state.to_move === null || this.awaitsHandover) return;
    const choice = this.#choose(this.seats[this.state.to_move] ?? {});
    if (!choice) return;
    const pending = {};
    this.#pending = pending;
    // Before the device is handed on, its holder needs a moment to see what they drew.
    const pace = this.#present === null ? this.pace : Math.max(1, this.pace);
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS * pace));
    try {
      const [move] = await Promise.all([choice, pause]);
      if (this.#pending === pending) this.#play(move);
    } catch (error) {
      if (this.#pending === pending) this.#listeners.failed(error);
    }
  }

  /** @param {Seat} seat */
  #choose({ bot, program }) {
    if (program) return program(this.game);
    if (bot) return this.#thinker.think(save(this.game), /** @type {BotName} */ (bot));
    return this.#movesByItself ? this.#automatic : undefined;
  }

  pause() {
    this.#pending = undefined;
    this.#thinker.cancel();
  }

  close() {
    this.pause();
    this.#thinker.close();
    this.game.free();
  }
}
