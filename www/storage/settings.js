// What the player has chosen for the whole page.

import { PACES } from "../match/clock.js";
import { pickLanguage } from "../texts/languages.js";
import { isUnreadable, read, write } from "./local.js";

/** Begins the name of a set of house rules. */
export const HOUSE = "house.";

/**
 * Choices that could not be stored still hold until the page is closed.
 * @type {Record<string, string>}
 */
const unsaved = {};

/** @returns {Record<string, string>} */
export function storedSettings() {
  const stored = Object.entries(read("settings") ?? {});
  return Object.fromEntries(
    stored.flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])),
  );
}

export const allSettings = () => ({ ...storedSettings(), ...unsaved });

/** @param {string} name */
export const setting = (name) => allSettings()[name];

/**
 * Answers whether it was stored.
 * @param {string} name
 * @param {string} value
 */
export function changeSetting(name, value) {
  const changed = { ...read("settings"), [name]: value };
  // Unreadable settings may be those of a later release.
  if (!isUnreadable("settings") && write("settings", changed)) delete unsaved[name];
  else unsaved[name] = value;
  return !(name in unsaved);
}

/** @param {string[]} [offered] */
export const language = (offered) =>
  pickLanguage([setting("language"), ...navigator.languages], offered);

/**
 * A setting with a few fixed values.
 * @template {string} T
 * @param {string} name
 * @param {T[]} values
 * @param {T} usual
 */
function menu(name, values, usual) {
  return { values, chosen: () => values.find((value) => value === setting(name)) ?? usual };
}

export const MENUS = {
  theme: menu("theme", ["auto", "light", "dark"], "auto"),
  speed: menu("speed", ["slow", "normal", "fast", "instant"], "normal"),
  hand: menu("hand", ["unsorted", "sorted"], "unsorted"),
  calls: menu("calls", ["timed", "relaxed"], "timed"),
};

/** @type {import("../table/speaker.js").SoundSwitch} */
export const sound = {
  isOn: () => setting("sound") !== "off",
  set: (isOn) => changeSetting("sound", isOn ? "on" : "off"),
};

/** The settings that a table and its source go by. They may be assigned to both at any time. */
export const timing = () => ({
  pace: PACES[MENUS.speed.chosen()],
  isRelaxed: MENUS.calls.chosen() === "relaxed",
});

/**
 * The names and values of the settings that begin with `start`. An empty one was deleted.
 * @param {string} start
 */
export function settingsAfter(start) {
  return Object.entries(allSettings())
    .filter(([name, value]) => name.startsWith(start) && value)
    .map(([name, value]) => ({ name: name.slice(start.length), value }));
}
