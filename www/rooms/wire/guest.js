// The source on a device that has only its seat's view of a game.

import { LONGEST_GUEST_NAME } from "../../common/names.js";
import { deferred } from "../../common/waiting.js";
import { seatsAround } from "../../match/seats.js";
import { eventsOfLaid, UpdateSender } from "../../match/updates.js";
import { problem } from "../../texts/problem.js";
import { commonEvents, frozen, isEqual, movesAtFork, stepsBetween } from "./catching-up.js";
import { FROM_HOST, withOptions } from "./messages.js";
import { MOST_SILENT_BEATS } from "./wire.js";

/** @import { Seat, Source } from "../../match/types.js" */
/** @import { Sight, Step } from "./catching-up.js" */
/** @import { FromHost, SyncMessage, TableFacts, UpdateMessage } from "./messages.js" */

/** A longer text is no move either, and the host's engine says so. */
const LONGEST_MOVE = 200;

/** @implements {Source} */
export class Guest extends UpdateSender {
  #joined = deferred();
  /** Resolves once the game has come. Nothing of it can be read before. */
  ready = this.#joined.promise;
  /** @type {Seat[]} */
  seats = [];
  /**
   * Why the host cannot be reached, or `null` while it can. A silent one may come back.
   * @type {Error | null}
   */
  disconnected = null;
  /** @type {Sight | undefined} */
  #sight;
  /** @type {TableFacts} */
  #table = { seats: [], hints: false, waiting: false };
  /** While it is, updates are of no use, and the guest asks for a sync. */
  #isBehind = true;
  /** @type {Map<number, { answer: ReturnType<typeof deferred>, beats: number }>} */
  #requests = new Map();
  /** Random, since the host may still name a request of an earlier guest on this channel. */
  #lastId = Math.floor(Math.random() * 2 ** 31);
  #turnEnds = 0;
  #name;
  #wire;
  #stopListening;

  /**
   * @param {import("./wire.js").Wire} wire
   * @param {string} [name]
   * @param {SyncMessage} [kept] An earlier `snapshot`, which is shown until the host answers.
   */
  constructor(wire, name = "", kept = undefined) {
    super();
    this.#wire = wire;
    this.#name = name.slice(0, LONGEST_GUEST_NAME);
    this.#stopListening = wire.listen(FROM_HOST, {
      message: (message) => this.#receive(message),
      gap: () => this.#askForSync(),
      presence: () => wire.isSilent && this.suspend(),
      beat: () => this.#beat(),
      closed: (reason) => this.end(reason),
    });
    if (kept) {
      this.#join(kept);
      this.suspend();
    }
    this.#askForSync();
  }

  /** @returns {SyncMessage} */
  get snapshot() {
    return { type: "sync", ...this.#seen, table: this.#table };
  }

  get #seen() {
    if (!this.#sight) throw problem("disconnected");
    return this.#sight;
  }

  get seat() {
    return this.state.seat;
  }

  get state() {
    return this.#seen.position.state;
  }

  get events() {
    return this.#seen.events;
  }

  get legal_moves() {
    return this.#seen.position.legal_moves;
  }

  get laid() {
    return this.#seen.position.laid;
  }

  get lastCatch() {
    return this.#seen.position.last_catch;
  }

  get canUndo() {
    return this.#seen.position.can_undo;
  }

  /** The whole game, once it is over. */
  get record() {
    return this.#seen.position.record ?? null;
  }

  get allowsHints() {
    return this.#table.hints;
  }

  get forcedMove() {
    return this.#table.forcedMove;
  }

  /** Whether the host has yet to start the game. */
  get waiting() {
    return this.#table.waiting;
  }

  get turnTime() {
    const seconds = this.#table.turn_seconds;
    const isTimed = seconds && this.#seen.position.turn_millis !== undefined;
    return isTimed ? { seconds, ends: this.#turnEnds } : null;
  }

  wake() {
    this.#wire.send({ type: "wake" });
  }

  /** @param {string} move */
  play(move) {
    return this.#requestMove(move);
  }

  /**
   * @param {string} move
   * @param {boolean} [isRelaxed]
   */
  lay(move, isRelaxed) {
    return this.#requestMove(move, isRelaxed ? "relaxed" : "timed");
  }

  /** @param {boolean} isCaught */
  settle(isCaught) {
    return this.#request({ type: "settle", caught: isCaught === true });
  }

  undo() {
    return this.#request({ type: "undo" });
  }

  close() {
    this.#wire.send({ type: "bye" });
    this.end();
  }

  /** Stops following the game, and tells the host nothing. */
  end(reason = "disconnected") {
    this.#stopListening();
    const error = problem(reason);
    this.#joined.reject(error);
    this.#lose(error);
  }

  /** The host is away. Its next sync brings the game back. */
  suspend() {
    if (this.#sight && !this.disconnected) this.#lose(problem("disconnected"));
  }

  /** @param {Error} error */
  #lose(error) {
    this.disconnected = error;
    this.#isBehind = true;
    for (const id of this.#requests.keys()) this.#answer(id, error);
    if (this.#sight) this.#show({ sight: frozen(this.#sight), type: "seats", events: [] });
  }

  /** @param {number} [earlier] The host is also to send the state after so many moves. */
  #askForSync(earlier) {
    this.#isBehind = true;
    this.#wire.send({ type: "hello", name: this.#name, earlier });
  }

  #beat() {
    // A silent host that has never answered may not be listening yet.
    if (this.#isBehind && !(this.#sight && this.#wire.isSilent)) this.#askForSync();
    // A request may be lost on a channel that goes on working.
    for (const [id, request] of this.#requests) {
      request.beats += 1;
      if (request.beats > MOST_SILENT_BEATS) this.#answer(id, problem("disconnected"));
    }
  }

  /**
   * @param {string} move
   * @param {"timed" | "relaxed"} [lay]
   */
  #requestMove(move, lay) {
    if (typeof move !== "string") return Promise.reject(problem("move_not_text"));
    return this.#request({ type: "play", move: move.slice(0, LONGEST_MOVE), lay });
  }

  /** @param {{ type: string } & Record<string, unknown>} message */
  async #request(message) {
    if (this.disconnected) throw this.disconnected;
    this.#lastId += 1;
    const answer = deferred();
    this.#requests.set(this.#lastId, { answer, beats: 0 });
    this.#wire.send({ ...message, id: this.#lastId, revision: this.#seen.position.revision });
    await answer.promise;
  }

  /**
   * @param {number | undefined} id
   * @param {Error} [error]
   */
  #answer(id, error) {
    if (id === undefined) return;
    const answer = this.#requests.get(id)?.answer;
    this.#requests.delete(id);
    if (error) answer?.reject(error);
    else answer?.resolve();
  }

  /** @param {FromHost} message */
  #receive(message) {
    if ("position" in message)
      this.#turnEnds = performance.now() + (message.position.turn_millis ?? 0);
    if (message.type === "sync") {
      if (this.#sight) this.#catchUp(message);
      else this.#join(message);
    } else if (message.type === "update") {
      if (!this.#isBehind) this.#update(message);
    } else if (message.type === "bye") {
      this.end(message.reason);
    } else {
      const { id, code, reason, facts } = message;
      const error = Object.assign(new Error(message.message), { code, reason, facts });
      // A refusal that names no request is for all of them.
      for (const each of id === undefined ? this.#requests.keys() : [id]) this.#answer(each, error);
    }
  }

  /** @param {UpdateMessage} message */
  #update({ change: type, position: sent, from, events, table, done }) {
    const position = withOptions(sent, this.state.options);
    const shown = type === "move" ? this.laid?.events : undefined;
    const news = type === "lay" && position.laid ? eventsOfLaid(position.laid) : events;
    const kept = from < this.events.length ? this.events.slice(0, from) : this.events;
    const sight = { position, events: kept.concat(events) };
    if (table) this.#sitAt(table, position);
    this.#answer(done);
    if (type) this.#show({ sight, type, events: news, shown });
  }

  /** @param {SyncMessage} message */
  #join({ position, events, table }) {
    this.#sight = { position, events };
    this.#isBehind = false;
    this.#sitAt(table, position);
    // The greeting is lost if the host was not listening yet.
    if (this.#name) this.#wire.send({ type: "name", name: this.#name });
    this.#joined.resolve();
  }

  /** @param {SyncMessage} message */
  #catchUp({ position, events, table, earlier, done }) {
    const had = this.#seen;
    const now = { position, events };
    const isRematch = table.rematch !== undefined && table.rematch !== this.#table.rematch;
    const isOtherSeat = position.state.seat !== this.seat;
    const common = isRematch || isOtherSeat ? undefined : commonEvents(had, now);
    const moves = common === undefined ? undefined : movesAtFork(had, now, common);
    // The update `undo` is to show the game as it was then, which only the host can know.
    if (moves !== undefined && moves !== earlier?.moves) return this.#askForSync(moves);

    const hasOtherSeats = this.disconnected || !isEqual(table, this.#table);
    this.disconnected = null;
    this.#isBehind = false;
    this.#sitAt(table, position);
    this.#answer(done);
    if (common === undefined) {
      const isViewer = isOtherSeat && !isRematch && position.state.game === this.state.game;
      if (isViewer) return this.#show({ sight: now, type: "viewer", events: [] });
      return this.#show({ sight: now, type: "new_game", events });
    }
    const steps = stepsBetween(had, now, common, moves === undefined ? undefined : earlier);
    if (hasOtherSeats)
      steps.unshift({ sight: steps.length > 0 ? frozen(had) : now, type: "seats", events: [] });
    if (steps.length === 0) this.#sight = now;
    // A listener may close the source.
    for (const step of steps) if (!this.disconnected) this.#show(step);
  }

  /**
   * @param {TableFacts} table
   * @param {import("./messages.js").Position} position
   */
  #sitAt(table, { state }) {
    this.#table = table;
    const seats = seatsAround(table.seats, state.seat, "guest");
    this.seats = seats.map((seat, index) => ({ ...table.seats[index], ...seat }));
  }

  /** @param {Step} step */
  #show({ sight, ...update }) {
    this.#sight = sight;
    this.send(update);
  }
}
