// The element's attributes and properties, which say what it is to show.

import { hasProgram, withoutProgram } from "../../match/programs.js";
import { checkTexts } from "../../texts/own.js";
import { problem } from "../../texts/problem.js";
import { addProperties, jsonOf, parsed, reflect } from "./attributes.js";

/** @import { CardPictures, ElementTexts, SeatEntry } from "./types.js" */
/** @import { GameOptions } from "../../engine/api-types.js" */
/** @import { Source } from "../../match/types.js" */

// A server that renders pages may import this module, and has no elements.
const Base = globalThis.HTMLElement ?? class {};

const COMMON_WORDS = ["game", "language", "speed", "theme"];
const TABLE_WORDS = ["hand", "calls", "layout"];
/** The names of the properties. */
export const COMMON_SETTINGS = [...COMMON_WORDS, "options", "texts", "cards"];
export const GAME_SETTINGS = [...COMMON_SETTINGS, ...TABLE_WORDS, "sound", "seats", "source"];

/** @param {Source} source It comes from the host's script, and may be anything. */
function isSource(source) {
  const hasMethods = [source.play, source.addEventListener].every(
    (method) => typeof method === "function",
  );
  return hasMethods && Boolean(source.state) && Array.isArray(source.seats);
}

/**
 * Frameworks assign equal objects again with every render, so only a real change counts as one. A
 * property reports it as `attributeChangedCallback`, like an attribute.
 * @template {object} [Texts=object]
 */
export class CommonSettings extends Base {
  /** @type {Texts | null} */
  #texts = null;
  /** @type {CardPictures | null} */
  #cards = null;
  /** @internal Whether the cards on the screen look as they would with that function. */
  looksAlike = (/** @type {CardPictures | null} */ _cards) => true;

  static {
    addProperties(CommonSettings, COMMON_WORDS);
  }

  /** @returns {GameOptions | null} */
  get options() {
    return parsed(this, "options");
  }

  /** @param {GameOptions | string | null | undefined} options */
  set options(options) {
    reflect(this, "options", options);
  }

  /** @returns {Texts | null} */
  get texts() {
    return this.#texts;
  }

  /** @param {Texts | null | undefined} texts */
  set texts(texts) {
    if (texts !== null && texts !== undefined) checkTexts(texts);
    const before = jsonOf("texts", this.#texts);
    const now = jsonOf("texts", texts ?? null);
    this.#texts = JSON.parse(now);
    this.attributeChangedCallback("texts", before, now);
  }

  /** @returns {CardPictures | null} */
  get cards() {
    return this.#cards;
  }

  /** @param {CardPictures | null | undefined} cards */
  set cards(cards) {
    if (cards !== null && cards !== undefined && typeof cards !== "function")
      throw problem("bad_cards_property");
    this.#cards = cards ?? null;
    if (!this.looksAlike(this.#cards)) this.attributeChangedCallback("cards", false, true);
  }

  /** @type {(name: string, before: unknown, now: unknown) => void} */
  attributeChangedCallback(_name, _before, _now) {}
}

/**
 * What only a table has.
 * @extends {CommonSettings<ElementTexts>}
 */
export class Settings extends CommonSettings {
  /**
   * The seats as they were assigned, if some have a function.
   * @type {readonly SeatEntry[] | undefined}
   */
  #seats;
  /** @type {Source | null} */
  #source = null;

  static {
    addProperties(Settings, TABLE_WORDS);
  }

  /** @returns {boolean} */
  get sound() {
    return !["false", null].includes(this.getAttribute("sound"));
  }

  /** @param {boolean | "" | null | undefined} sound */
  set sound(sound) {
    reflect(this, "sound", sound === "" || (sound && `${sound}` !== "false") ? "" : null);
  }

  /** @returns {readonly SeatEntry[] | null} */
  get seats() {
    return this.#seats ?? parsed(this, "seats");
  }

  /** @param {readonly SeatEntry[] | string | null | undefined} seats */
  set seats(seats) {
    const shapeOf = (/** @type {readonly unknown[]} */ list = []) =>
      jsonOf(
        "seats",
        list.map((entry) => [withoutProgram(entry), hasProgram(entry)]),
      );
    const programs = Array.isArray(seats) && seats.some(hasProgram) ? [...seats] : undefined;
    const before = shapeOf(this.#seats);
    const now = shapeOf(programs);
    reflect(this, "seats", programs ? null : seats);
    this.#seats = programs;
    this.attributeChangedCallback("programs", before, now);
  }

  /** @returns {Source | null} */
  get source() {
    return this.#source;
  }

  /** @param {Source | null | undefined} source It is shown in place of the element's own game. */
  set source(source) {
    if (source !== null && source !== undefined && !isSource(source))
      throw problem("bad_source_property");
    const before = this.#source;
    this.#source = source ?? null;
    this.attributeChangedCallback("source", before, this.#source);
  }

  /**
   * @param {string} name
   * @param {unknown} before
   * @param {unknown} now
   */
  attributeChangedCallback(name, before, now) {
    if (name === "seats" && now !== null && before !== now) this.#seats = undefined;
  }
}
