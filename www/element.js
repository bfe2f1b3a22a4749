// Defines <spieltisch-game>: the table of our own page, for anybody's page.

import { fill, h, styleLinks } from "./common/dom.js";
import init, { games, load, new_game } from "./engine.js";
import { gameStyles } from "./games/kinds.js";
import { PACES } from "./source/bot-turns.js";
import { Follower } from "./source/follower.js";
import { readSeats } from "./source/seats.js";
import { localSource, seatsFromTags } from "./table/seating.js";
import { Table } from "./table/table.js";
import { LANGUAGES, pickLanguage, Texts } from "./texts/index.js";
import { problem } from "./texts/problem.js";

/** @import { GameId } from "./engine/types.js" */
/** @import { Speed } from "./source/bot-turns.js" */
/** @import { LocalSource } from "./source/local.js" */

const STYLESHEETS = [
  new URL("./table/theme.css", import.meta.url).href,
  new URL("./table/table.css", import.meta.url).href,
  new URL("./table/layers.css", import.meta.url).href,
  ...gameStyles(),
];

/** A change to one of these starts a new game. The other attributes keep the one in progress. */
const STARTING = ["game", "options", "record"];

// A server that renders pages may import this module, and has no elements.
const Base = globalThis.HTMLElement ?? class {};

export class SpieltischGame extends Base {
  static observedAttributes = [
    ...STARTING,
    "seats",
    "language",
    "lang",
    "speed",
    "theme",
    "hand",
    "sound",
    "calls",
  ];

  #frame = h("div", { class: "spieltisch frame" });
  /** @type {LocalSource | undefined} */
  #source;
  /** The game in progress while there is no table: between attributes, or out of the page. */
  #kept = /** @type {string | undefined} */ (undefined);
  /** Whether `game` or `options` was changed after the attribute `record` had been shown. */
  #isRecordOutdated = false;
  /** Ends the table that is shown, or the wait for it. */
  #showing = new AbortController();
  /** The last game that was shown, for a new one where only a record has named it. */
  #last = /** @type {import("./engine/api-types.js").State | undefined} */ (undefined);
  #isMuted = false;
  #sound = {
    isOn: () => !this.#isMuted,
    set: (/** @type {boolean} */ isOn) => {
      this.#isMuted = !isOn;
    },
  };
  #root = this.attachShadow({ mode: "open" });
  /** @type {Promise<unknown> | undefined} */
  #styled;

  /**
   * The record of the game as it stands, or `null` while there is none.
   * @returns {string | null}
   */
  get record() {
    return this.#source?.record ?? this.#kept ?? null;
  }

  /** Starts from this record; `null` starts a new game. */
  set record(text) {
    if (text !== null && typeof text !== "string") throw problem("bad_record_property");
    this.setAttribute("record", text ?? "");
  }

  connectedCallback() {
    // A record that was assigned before this class was defined hides the setter.
    const early = Object.getOwnPropertyDescriptor(this, "record");
    if (early && Reflect.deleteProperty(this, "record")) this.record = early.value;
    this.#loadStyles();
    this.#show();
  }

  /** A stylesheet is fetched again whenever it enters the page, and the table waits for it. */
  #loadStyles() {
    const { links, loaded } = styleLinks(STYLESHEETS);
    this.#styled = loaded;
    this.#root.replaceChildren(...links, this.#frame);
  }

  disconnectedCallback() {
    this.#putAway();
    this.#root.replaceChildren();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(name, before, now) {
    // Frameworks set attributes again as they were. Only `record` means "start over" by that.
    if (before === now && name !== "record") return;
    this.#putAway();
    if (name === "record") this.#isRecordOutdated = false;
    else if (STARTING.includes(name) && this.#kept) this.#isRecordOutdated = true;
    if (STARTING.includes(name)) this.#kept = undefined;
    if (this.isConnected) this.#show();
  }

  #putAway() {
    this.#kept = this.record ?? undefined;
    this.#showing.abort();
    this.#source?.close();
    this.#source = undefined;
    fill(this.#frame);
  }

  async #show() {
    this.#showing.abort();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const wishes = [this.getAttribute("language"), this.closest("[lang]")?.getAttribute("lang")];
    const texts = new Texts(pickLanguage([...wishes, ...navigator.languages]));
    const why = await Promise.all([init(), this.#styled]).then(
      () => "",
      (error) => texts.error(error),
    );
    if (signal.aborted) return;
    try {
      if (why) throw new Error(texts.get("notice.no_engine", { why }));
      this.#frame.dataset.theme = this.#oneOf("theme", ["auto", "light", "dark"], "auto");
      this.#frame.dataset.hand = this.#oneOf("hand", ["unsorted", "sorted"], "unsorted");
      const language = this.getAttribute("language")?.toLowerCase().split("-")[0];
      if (language && language !== texts.language) {
        throw problem("bad_attribute", { name: "language", names: Object.keys(LANGUAGES) });
      }
      this.#openTable(texts, signal);
    } catch (error) {
      fill(
        this.#frame,
        h("p", { class: "failure", part: "error", role: "alert" }, texts.error(error)),
      );
    }
  }

  /**
   * @param {Texts} texts
   * @param {AbortSignal} signal
   */
  #openTable(texts, signal) {
    const pace = PACES[/** @type {Speed} */ (this.#oneOf("speed", Object.keys(PACES), "normal"))];
    const isRelaxed = this.#oneOf("calls", ["timed", "relaxed"], "timed") === "relaxed";
    const source = this.#createSource({ pace, isRelaxed });
    const sound = this.hasAttribute("sound") ? this.#sound : undefined;
    const onrematch = () => this.setAttribute("record", "");
    const table = new Table({ source, texts, pace, sound, isRelaxed, onrematch });
    const follower = new Follower(source);
    [this.#source, this.#last] = [source, source.state];
    signal.addEventListener("abort", () => table.close());
    fill(this.#frame, table.element);
    table.open();
    source.addEventListener("change", () => this.#announce(follower.next()), { signal });
  }

  /** @param {import("./source/local.js").LocalSettings} settings */
  #createSource(settings) {
    const given = this.#json("seats");
    const game = this.#createGame();
    try {
      const seats = given === undefined ? seatsFromTags(game) : readSeats(game, given);
      return localSource(game, seats, settings);
    } catch (error) {
      game.free();
      throw error;
    }
  }

  #createGame() {
    const options = this.#json("options");
    const record = this.#kept ?? (this.#isRecordOutdated ? "" : this.getAttribute("record"));
    if (record) return load(record);
    const id = /** @type {GameId | null} */ (this.getAttribute("game"));
    if (id) return new_game(id, options);
    if (this.#last) return new_game(this.#last.game, options ?? this.#last.options);
    throw problem("bad_attribute", { name: "game", names: games().map((info) => info.id) });
  }

  /** @param {ReturnType<Follower["next"]>} change */
  #announce({ news, isUndo }) {
    if (isUndo) this.#dispatch("undo", { moves: this.#source?.state.moves });
    // Read now: a listener to `move` may well start the next game.
    const record = news.at(-1)?.type === "end" && this.record;
    for (const { type, ...facts } of news) {
      if (type === "move") this.#dispatch(type, facts);
      if (type === "end") this.#dispatch(type, { ...facts, record });
    }
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #dispatch(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** @param {string} name */
  #json(name) {
    const text = this.getAttribute(name);
    try {
      return text ? JSON.parse(text) : undefined;
    } catch {
      throw problem("bad_json", { name });
    }
  }

  /**
   * @param {string} name
   * @param {string[]} names
   * @param {string} usual
   */
  #oneOf(name, names, usual) {
    const value = this.getAttribute(name) ?? usual;
    if (!names.includes(value)) throw problem("bad_attribute", { name, names });
    return value;
  }
}

if (globalThis.customElements && !customElements.get("spieltisch-game")) {
  customElements.define("spieltisch-game", SpieltischGame);
}
