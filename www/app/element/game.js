// <spieltisch-game>: the table of our own page, for anybody's page. It holds no game and no table:
// each entry point offers it those, so that several of them can share the one tag.

import { deferred } from "../../common/waiting.js";
import { engine as started } from "../../engine/api.js";
import * as engine from "../../engine.js";
import { problem, problemIn } from "../../texts/problem.js";
import { takeEarly } from "./attributes.js";
import { GAME_SETTINGS, Settings } from "./settings.js";

/** @import { State } from "../../engine/api-types.js" */
/** @import { Offer } from "./offer.js" */
/** @import { Shown } from "./table.js" */

/** @type {Offer[]} */
const offers = [];
/** Says when a game may have come, or when no more can be expected. */
const arrivals = new EventTarget();

/** A change to one of these starts a new game. The others keep the one in progress. */
const STARTING = ["game", "options", "record"];
const KEEPING = ["seats", "language", "lang", "speed", "theme", "hand", "sound", "calls", "layout"];

export class SpieltischGame extends Settings {
  static observedAttributes = [...STARTING, ...KEEPING];

  /** @internal @param {Offer} offer */
  static offer(offer) {
    offers.push(offer);
    arrivals.dispatchEvent(new Event("arrival"));
  }

  #frame = Object.assign(document.createElement("div"), { className: "spieltisch frame" });
  /** @type {Shown | undefined} */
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
  #sound = { isMuted: false };
  #root = this.attachShadow({ mode: "open" });
  /** @type {{ offer: Offer, loading: Promise<unknown> } | undefined} */
  #styles;
  #retry = () => this.#shown || this.#show();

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
    return this.#shown?.sight() ?? this.#lastSight;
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
      if (!("rematch" in this.source && typeof this.source.rematch === "function"))
        throw problem("no_rematch");
      this.source.rematch();
    } else {
      // A game from a record has that record's options and seats, which no attribute names.
      const isRecorded = this.getAttribute("record") && !this.#isRecordOutdated;
      const next = isRecorded ? this.#shown?.recordOfRematch() : undefined;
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
    takeEarly(this, [...GAME_SETTINGS, "record"]);
    this.#root.replaceChildren(this.#frame);
    arrivals.addEventListener("arrival", this.#retry);
    this.#show();
  }

  disconnectedCallback() {
    this.#putAway();
    this.#root.replaceChildren();
    this.#styles = undefined;
    arrivals.removeEventListener("arrival", this.#retry);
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
    this.#frame.replaceChildren();
  }

  /** The attribute `record`, while it still says what is played. */
  get #givenRecord() {
    return this.#isRecordOutdated ? null : this.getAttribute("record");
  }

  /**
   * Nothing, while the element has yet to get its game, or a script that has it may still come.
   * @param {AbortSignal} signal
   */
  async #fittingOffer(signal) {
    const known = this.source?.state.game ?? (this.#kept && this.#last?.game);
    const record = !known && this.#givenRecord;
    const id = known || this.getAttribute("game") || this.#last?.game;
    if (!record && id === undefined) return undefined;
    for (const offer of offers)
      if (record ? await mayRead(offer, record, signal) : offer.games.includes(`${id}`))
        return offer;
    // Any engine can say what is wrong.
    return document.readyState === "complete" ? offers[0] : undefined;
  }

  async #show() {
    this.#putAway();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const offer = await this.#fittingOffer(signal);
    if (!offer || signal.aborted) return;
    const starting = offer.start();
    starting.catch(() => {});
    /** @param {Error} error */
    let inWords = (error) => error.message;
    try {
      const tables = await offer.loadTable().catch(() => Promise.reject(problem("no_script")));
      if (signal.aborted) return;
      const styling = this.#style(offer, tables);
      const ids = offers.flatMap(({ games }) => games);
      const prepared = await tables.prepare(this, starting, styling, ids);
      if (signal.aborted) return;
      inWords = prepared.inWords;
      this.#shown = prepared.open({
        frame: this.#frame,
        engine: offer.engine,
        record: this.#kept ?? this.#givenRecord,
        last: this.#last,
        sound: this.#sound,
        onplayon: (record) => this.#replaceGame(record),
        signal,
      });
      if (this.#shown.isOwn) this.#last = this.#shown.source.state;
      this.#shown.open();
      if (signal.aborted) return;
      this.#ready.resolve();
      this.dispatchEvent(new Event("change"));
    } catch (error) {
      if (signal.aborted) return;
      this.#showing.abort();
      this.#shown = undefined;
      this.#lastSight = undefined;
      const failure = { className: "failure", part: "error", role: "alert" };
      const textContent = inWords(/** @type {Error} */ (error));
      this.#frame.replaceChildren(
        Object.assign(document.createElement("p"), failure, { textContent }),
      );
      this.#ready.reject(error);
    }
  }

  /** @type {(offer: Offer, tables: typeof import("./table.js")) => Promise<unknown>} */
  #style(offer, { addStyles }) {
    if (this.#styles?.offer !== offer) {
      this.#root.replaceChildren(this.#frame);
      this.#styles = { offer, loading: addStyles(this.#root) };
    }
    return this.#styles.loading;
  }
}

/** @type {(offer: Offer, record: string, signal: AbortSignal) => Promise<boolean>} */
async function mayRead({ engine, start }, record, signal) {
  try {
    await start();
    // Each attribute of a new element asks once, and only the last answer is used.
    if (!signal.aborted) engine.load(record).free();
    return true;
  } catch (error) {
    return problemIn(error).reason !== "unknown_game";
  }
}

/**
 * Defines the tag, unless another entry point has, and gives it these games of this bundle's engine.
 * @internal
 * @param {Offer["games"]} games
 * @param {Offer["loadTable"]} loadTable
 * @returns {typeof SpieltischGame} The tag's class.
 */
export function offerGames(games, loadTable) {
  const defined = globalThis.customElements?.get("spieltisch-game");
  const Class = /** @type {typeof SpieltischGame} */ (defined ?? SpieltischGame);
  Class.offer({ games, loadTable, engine, start: () => engine.default().then(() => started) });
  if (!defined) {
    globalThis.customElements?.define("spieltisch-game", Class);
    globalThis.addEventListener?.("load", () => arrivals.dispatchEvent(new Event("arrival")));
  }
  return Class;
}
