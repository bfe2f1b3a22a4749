// The properties of <spieltisch-room>. Frameworks set those in place of its attributes.

import { parsed, reflect, takeEarly } from "./settings.js";
import { checkTexts } from "./wording.js";

/** @import { ElementTexts } from "./types.js" */

// A server that renders pages may import this module, and has no elements.
const Base = globalThis.HTMLElement ?? class {};

export class RoomSettings extends Base {
  /** @type {ElementTexts | null} */
  #texts = null;

  /** @returns {string | null} */
  get game() {
    return this.getAttribute("game");
  }

  /** @param {string | null | undefined} game */
  set game(game) {
    reflect(this, "game", game);
  }

  /** @returns {string | null} */
  get name() {
    return this.getAttribute("name");
  }

  /** @param {string | null | undefined} name */
  set name(name) {
    reflect(this, "name", name);
  }

  /** @returns {import("../../engine/api-types.js").GameOptions | null} */
  get options() {
    return parsed(this, "options");
  }

  /** @param {import("../../engine/api-types.js").GameOptions | string | null | undefined} options */
  set options(options) {
    reflect(this, "options", options);
  }

  /** @returns {readonly string[] | null} */
  get relays() {
    return parsed(this, "relays");
  }

  /** @param {readonly string[] | string | null | undefined} relays */
  set relays(relays) {
    reflect(this, "relays", relays);
  }

  /** @returns {ElementTexts | null} */
  get texts() {
    return this.#texts;
  }

  /** @param {ElementTexts | null | undefined} texts */
  set texts(texts) {
    if (texts !== null && texts !== undefined) checkTexts(texts);
    const before = JSON.stringify(this.#texts);
    this.#texts = structuredClone(texts ?? null);
    this.attributeChangedCallback("texts", before, JSON.stringify(this.#texts));
  }

  connectedCallback() {
    takeEarly(this, ["game", "name", "options", "relays", "texts"]);
  }

  /** @type {(name: string, before: unknown, now: unknown) => void} */
  attributeChangedCallback(_name, _before, _now) {}
}
