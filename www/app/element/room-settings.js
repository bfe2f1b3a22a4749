// The properties of <spieltisch-room>. Frameworks set those in place of its attributes.

import { CommonSettings, parsed, reflect, takeEarly } from "./settings.js";

export class RoomSettings extends CommonSettings {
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

  /** @returns {readonly string[] | null} */
  get relays() {
    return parsed(this, "relays");
  }

  /** @param {readonly string[] | string | null | undefined} relays */
  set relays(relays) {
    reflect(this, "relays", relays);
  }

  connectedCallback() {
    takeEarly(this, ["game", "name", "options", "relays", "texts"]);
  }
}
