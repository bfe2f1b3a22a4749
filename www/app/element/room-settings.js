// The properties of <spieltisch-room>. Frameworks set those in place of its attributes.

import { parsed, reflect, takeEarly } from "./attributes.js";
import { COMMON_SETTINGS, CommonSettings } from "./settings.js";

/** @extends {CommonSettings<import("./types.js").RoomTexts>} */
export class RoomSettings extends CommonSettings {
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
    takeEarly(this, [...COMMON_SETTINGS, "name", "relays"]);
  }
}
