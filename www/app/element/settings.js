// The element's attributes and properties, which say what it is to show.

import { problem } from "../../texts/problem.js";
import { hasProgram, withoutProgram } from "./programs.js";
import { checkTexts } from "./wording.js";

/** @import { ElementTexts, SeatEntry } from "./types.js" */
/** @import { GameOptions } from "../../engine/api-types.js" */
/** @import { Source } from "../../match/types.js" */

// A server that renders pages may import this module, and has no elements.
const Base = globalThis.HTMLElement ?? class {};

/**
 * @param {string} name
 * @param {unknown} value
 */
function jsonOf(name, value) {
  try {
    return typeof value === "string" ? value : JSON.stringify(value);
  } catch {
    throw problem("bad_property", { name });
  }
}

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
 */
export class CommonSettings extends Base {
  /** @type {ElementTexts | null} */
  #texts = null;

  /** @returns {GameOptions | null} */
  get options() {
    return parsed(this, "options");
  }

  /** @param {GameOptions | string | null | undefined} options */
  set options(options) {
    reflect(this, "options", options);
  }

  /** @returns {ElementTexts | null} */
  get texts() {
    return this.#texts;
  }

  /** @param {ElementTexts | null | undefined} texts */
  set texts(texts) {
    if (texts !== null && texts !== undefined) checkTexts(texts);
    const before = jsonOf("texts", this.#texts);
    const now = jsonOf("texts", texts ?? null);
    this.#texts = JSON.parse(now);
    this.attributeChangedCallback("texts", before, now);
  }

  /** @type {(name: string, before: unknown, now: unknown) => void} */
  attributeChangedCallback(_name, _before, _now) {}
}

/** What only a table has. */
export class Settings extends CommonSettings {
  /**
   * The seats as they were assigned, if some have a function.
   * @type {readonly SeatEntry[] | undefined}
   */
  #seats;
  /** @type {Source | null} */
  #source = null;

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

/** @type {(element: Element, name: string, value: unknown) => void} */
export function reflect(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, jsonOf(name, value));
}

/** @type {(element: Element, name: string) => any} */
export function parsed(element, name) {
  try {
    return jsonIn(element, name) ?? null;
  } catch {
    return null;
  }
}

/** @type {(element: Element, names: string[]) => void} What was assigned before the class was defined hides a setter. */
export function takeEarly(element, names) {
  for (const name of names) {
    const early = Object.getOwnPropertyDescriptor(element, name);
    if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
  }
}

/**
 * @param {Element} element
 * @param {string} name
 */
export function jsonIn(element, name) {
  const text = element.getAttribute(name);
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    throw problem("bad_json", { name });
  }
}

/**
 * @template {string} Value
 * @param {Element} element
 * @param {string} name
 * @param {Value[]} names The first is the default.
 */
export function oneOf(element, name, names) {
  const given = element.getAttribute(name) ?? names[0];
  const value = names.find((each) => each === given);
  if (!value) throw problem("bad_attribute", { name, names });
  return value;
}
