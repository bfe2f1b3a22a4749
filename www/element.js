// Defines <spieltisch-game>: the table of our own page, for anybody's page.

import { hasProgram, programOf, withoutProgram } from "./app/element/programs.js";
import { jsonIn, oneOf, Settings, takeEarly } from "./app/element/settings.js";
import { addStyles } from "./app/element/styles.js";
import { textsFor } from "./app/element/wording.js";
import { fill, h } from "./common/dom.js";
import { deferred } from "./common/waiting.js";
import { withGame } from "./engine/games.js";
import "./games/kinds.js";
import init, { games, load, new_game, save } from "./engine.js";
import { PACES } from "./match/clock.js";
import { openMatch } from "./match/local.js";
import { readSeats, withSeatTags } from "./match/seats.js";
import { detailOf, onUpdate, sightOf } from "./match/updates.js";
import { seatsFromTags } from "./table/seating.js";
import { Table } from "./table/table.js";
import { problem } from "./texts/problem.js";

/** @import { State } from "./engine/api-types.js" */
/** @import { GameId } from "./engine/types.js" */
/** @import { Source } from "./match/types.js" */

/** A change to one of these starts a new game. The others keep the one in progress. */
const STARTING = ["game", "options", "record"];
const KEEPING = ["seats", "language", "lang", "speed", "theme", "hand", "sound", "calls", "layout"];

export class SpieltischGame extends Settings {
  static observedAttributes = [...STARTING, ...KEEPING];

  #frame = h("div", { class: "spieltisch frame" });
  /** @type {{ table: Table, source: Source, isOwn: boolean } | undefined} */
  #shown;
  /**
   * The game in progress while there is no table: between attributes, or out of the page.
   * @type {string | undefined}
   */
  #kept;
  /** Whether a new game was asked for after the attribute `record` had been shown. */
  #isRecordOutdated = false;
  /** Ends the table that is shown, or the wait for it. */
  #showing = new AbortController();
  /**
   * The last game that was shown, for a new one where only a record has named it.
   * @type {State | undefined}
   */
  #last;
  /**
   * What `state` and `legalMoves` give while the same game is put on a new table.
   * @type {{ state: State, legal: string[] } | undefined}
   */
  #lastSight;
  #ready = deferred();
  #isMuted = false;
  #moves = 0;
  #root = this.attachShadow({ mode: "open" });
  /** @type {Promise<unknown> | undefined} */
  #styled;

  /**
   * Resolves once the table is there, or rejects with what is shown in its place. A change of an
   * attribute makes a new one.
   * @returns {Promise<void>}
   */
  get ready() {
    return this.#ready.promise;
  }

  /**
   * As the person at the screen sees it, or `null` until the game is there.
   * @returns {State | null}
   */
  get state() {
    return structuredClone(this.#sight()?.state ?? null);
  }

  /** @returns {string[]} */
  get legalMoves() {
    return [...(this.#sight()?.legal ?? [])];
  }

  #sight() {
    const { source } = this.#shown ?? {};
    return source ? { state: sightOf(source).state, legal: source.legal_moves } : this.#lastSight;
  }

  /**
   * The record of the game as it stands, or `null` while there is none.
   * @returns {string | null}
   */
  get record() {
    return (this.#shown ? this.#shown.source.record : this.#kept) ?? null;
  }

  /** Starts from this record; `null` starts a new game. */
  set record(text) {
    if (text !== null && typeof text !== "string") throw problem("bad_record_property");
    this.setAttribute("record", text ?? "");
  }

  /**
   * Makes a move for the person at the screen.
   * @param {string} move
   */
  async play(move) {
    const { table } = await this.#table();
    await table.play(move);
  }

  /** Goes back to that person's last decision. */
  async undo() {
    const { source } = await this.#table();
    if (!source.canUndo) throw problem("no_undo");
    await source.undo();
  }

  /** Starts another game with the same options and seats. */
  async newGame() {
    if (this.source) {
      if (!isHost(this.source)) throw problem("no_rematch");
      this.source.rematch();
    } else {
      const { source } = this.#shown ?? {};
      // A game from a record has that record's options and seats, which no attribute names.
      const isRecorded = source && this.getAttribute("record") && !this.#isRecordOutdated;
      const next = isRecorded ? recordOfRematch(source) : undefined;
      this.#isRecordOutdated ||= !next;
      this.#replaceGame(next);
    }
    await this.#table();
  }

  /** @param {string} [record] Without one, the attributes say what is played. */
  async #replaceGame(record) {
    const hadFocus = this.#root.activeElement !== null;
    this.#putAway();
    this.#kept = record;
    this.#lastSight = undefined;
    if (this.isConnected) await this.#show();
    const status = this.#frame.querySelector(".status");
    if (hadFocus && status instanceof HTMLElement) status.focus({ preventScroll: true });
  }

  async #table() {
    while (!this.#shown) {
      if (!this.isConnected) throw problem("no_table");
      await this.ready;
    }
    return this.#shown;
  }

  connectedCallback() {
    takeEarly(this, ["options", "seats", "texts", "source", "record"]);
    this.#root.replaceChildren(this.#frame);
    this.#styled = addStyles(this.#root);
    this.#show();
  }

  disconnectedCallback() {
    this.#putAway();
    this.#root.replaceChildren();
  }

  /**
   * @param {string} name
   * @param {unknown} before
   * @param {unknown} now
   */
  attributeChangedCallback(name, before, now) {
    super.attributeChangedCallback(name, before, now);
    // Frameworks set attributes again as they were. Only `record` means "start over" by that.
    if (before === now && name !== "record") return;
    this.#putAway();
    if (name === "record") this.#isRecordOutdated = false;
    else if (STARTING.includes(name) && this.#kept) this.#isRecordOutdated = true;
    if (STARTING.includes(name)) this.#kept = undefined;
    if ([...STARTING, "source", "seats", "programs"].includes(name)) this.#lastSight = undefined;
    if (this.isConnected) this.#show();
  }

  #putAway() {
    this.#lastSight = this.#sight();
    if (this.#shown?.isOwn) this.#kept = this.record ?? undefined;
    this.#showing.abort();
    this.#shown = undefined;
    if (this.#ready.isSettled) this.#ready = deferred();
    fill(this.#frame);
  }

  async #show() {
    this.#putAway();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const starting = Promise.allSettled([init(), this.#styled]);
    const texts = await textsFor(this, this.texts ?? undefined);
    const [engine, styles] = await starting;
    if (signal.aborted) return;
    try {
      for (const loading of [engine, styles])
        if (loading.status === "rejected") throw loading.reason;
      this.#openTable(texts, signal);
      this.#ready.resolve();
      this.dispatchEvent(new Event("change"));
    } catch (error) {
      this.#showing.abort();
      this.#shown = undefined;
      this.#lastSight = undefined;
      const why = texts.error(error);
      const words = engine.status === "rejected" ? texts.get("notice.no_engine", { why }) : why;
      fill(this.#frame, h("p", { class: "failure", part: "error", role: "alert" }, words));
      this.#ready.reject(error);
    }
  }

  /**
   * @param {import("./texts/index.js").Texts} texts
   * @param {AbortSignal} signal
   */
  #openTable(texts, signal) {
    Object.assign(this.#frame.dataset, {
      theme: oneOf(this, "theme", ["auto", "light", "dark"]),
      hand: oneOf(this, "hand", ["unsorted", "sorted"]),
      layout: oneOf(this, "layout", ["full", "board"]),
    });
    const speed = oneOf(this, "speed", ["normal", "slow", "fast", "instant"]);
    const isRelaxed = oneOf(this, "calls", ["timed", "relaxed"]) === "relaxed";
    const timing = { pace: PACES[speed], isRelaxed };
    const isOwn = !this.source;
    const source = this.source ?? this.#createSource(timing);
    if (isOwn) signal.addEventListener("abort", () => source.close());
    const sound = {
      isOn: () => !this.#isMuted,
      set: (/** @type {boolean} */ isOn) => {
        this.#isMuted = !isOn;
      },
    };
    const table = new Table({
      source,
      texts,
      ...timing,
      sound: ["false", null].includes(this.getAttribute("sound")) ? undefined : sound,
      onrematch: isOwn || isHost(source) ? () => this.newGame() : undefined,
      onplayon: isOwn ? (record) => this.#replaceGame(record) : undefined,
    });
    signal.addEventListener("abort", () => table.close());
    this.#shown = { table, source, isOwn };
    if (isOwn) this.#last = source.state;
    fill(this.#frame, table.element);
    table.open();
    this.#moves = source.state.moves;
    onUpdate(source, (update) => this.#announce(update, source.state.moves), signal);
    const fail = (/** @type {Event} */ event) =>
      this.#dispatch("failure", { error: detailOf(event) });
    source.addEventListener("failure", fail, { signal });
  }

  /** @param {Partial<import("./match/types.js").MatchSettings>} settings */
  #createSource(settings) {
    const entries = this.seats;
    const given = Array.isArray(entries) ? entries.map(withoutProgram) : jsonIn(this, "seats");
    const game = this.#createGame();
    try {
      const seats = given === undefined ? seatsFromTags(game) : readSeats(game, given);
      for (const [index, { name }] of seats.entries()) {
        if (!hasProgram(entries?.[index])) continue;
        seats[index] = { kind: "program", name, program: programOf(() => this.seats?.[index]) };
      }
      return openMatch(game, seats, settings);
    } catch (error) {
      game.free();
      throw error;
    }
  }

  #createGame() {
    const options = jsonIn(this, "options");
    const record = this.#kept ?? (this.#isRecordOutdated ? "" : this.getAttribute("record"));
    if (record) return load(record);
    const id = /** @type {GameId | null} */ (this.getAttribute("game"));
    if (id) return new_game(id, options);
    if (this.#last) return new_game(this.#last.game, options ?? this.#last.options);
    throw problem("bad_attribute", { name: "game", names: games().map((info) => info.id) });
  }

  /** @type {(update: import("./match/types.js").Update, moves: number) => void} */
  #announce({ type: kind, events }, moves) {
    // A laid move is told once it is settled, and so not if it is taken back.
    const news = kind === "lay" ? [] : events;
    const isUndone = kind === "undo" && moves < this.#moves;
    this.#moves = moves;
    if (isUndone) this.#dispatch("undo", { moves });
    // Read now: a listener to `move` may well start the next game.
    const record = news.at(-1)?.type === "end" && this.record;
    for (const { type, ...facts } of news) {
      if (type === "move") this.#dispatch(type, facts);
      if (type === "end") this.#dispatch(type, { ...facts, record });
    }
    // It does not bubble, since a form around the element would take it for one of its fields.
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #dispatch(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/**
 * @param {Source} source
 * @returns {source is Source & { rematch(): void }}
 */
const isHost = (source) => "rematch" in source;

/** @param {Source} source */
function recordOfRematch({ state, seats }) {
  return withGame(new_game(state.game, state.options), (game) =>
    save(game, withSeatTags({}, seats)),
  );
}

if (globalThis.customElements && !customElements.get("spieltisch-game")) {
  customElements.define("spieltisch-game", SpieltischGame);
}
