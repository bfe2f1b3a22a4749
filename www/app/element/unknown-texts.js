// Warns of each key in the host's own texts that would have no effect.

import { PAGE_TEXTS } from "../../texts/en.js";
import { Texts } from "../../texts/index.js";

/** @import { OwnTexts } from "../../texts/index.js" */

const FORMS = ["you", "zero", "one", "two", "few", "many", "other"];

/** A table is often built anew, and a page may have many. */
const warned = new Set();

/**
 * @param {OwnTexts["texts"]} own
 * @param {string[]} games All that the page has.
 * @param {import("../../texts/wording.js").Dictionary[]} more A room's texts. It shows the page's too.
 */
export async function warnOfUnknown(own, games, more) {
  const common = new Texts("en", more);
  const isUsed = (/** @type {string} */ key) => more.length > 0 || !Object.hasOwn(PAGE_TEXTS, key);
  /** @type {Has} */
  const isLoaded = (key, game) =>
    isUsed(key) && (game ? [game] : games).some((id) => common.of(id).has(key));
  warnOfGaps(own, games, common);
  if (unknownIn(own, games, isLoaded).length === 0) return;

  // The engine words its own errors, and this bundle may lack other games. So now we need all keys.
  const template = await import("../../vendor/texts.js").catch(() => undefined);
  if (!template) return;
  /** @type {OwnTexts["texts"]} */
  const all = template.default;
  const has = (/** @type {unknown} */ part, /** @type {string} */ key) =>
    Object.hasOwn(part ?? {}, key);
  const ours = Object.keys(all).filter((key) => has(all[key], "rules"));
  /** @type {Has} */
  const isKnown = (key, game) =>
    isLoaded(key, game) ||
    has(all, key) ||
    (game ? [game] : ours).some((id) => has(all[id], key)) ||
    // Only its own engine knows the errors, options and bots of somebody else's game.
    (game !== undefined && !ours.includes(game) && key.includes("."));
  for (const path of unknownIn(own, [...games, ...ours], isKnown)) warn(`key ${path}`);
}

/** @param {string} what */
function warn(what) {
  if (!warned.has(what))
    console.warn(`Spieltisch: texts has the unknown ${what}. spieltisch/texts shows all texts.`);
  warned.add(what);
}

/** @param {unknown} text */
const gapsIn = (text) => JSON.stringify(text ?? "").match(/\{[\p{L}\w]+\}/gu) ?? [];

/**
 * A gap that was translated along with its sentence would stay empty.
 * @param {OwnTexts["texts"]} own
 * @param {string[]} games
 * @param {Texts} english
 */
function warnOfGaps(own, games, english) {
  for (const [name, part] of Object.entries(own)) {
    const isGame = games.includes(name);
    for (const [key, text] of isGame ? Object.entries(part) : Object.entries({ [name]: part })) {
      const usual = (isGame ? [name] : games).flatMap((id) => english.of(id).unfilled(key) ?? []);
      // An error has more facts than its sentence names.
      if (usual.length === 0 || key.startsWith("error.")) continue;
      const known = [...gapsIn(usual), "{name}", "{count}"];
      for (const gap of gapsIn(text)) if (!known.includes(gap)) warn(`gap ${gap} in "${key}"`);
    }
  }
}

/** @typedef {(key: string, game?: string) => boolean} Has */

/**
 * @param {object} texts
 * @param {string[]} games
 * @param {Has} isKnown
 * @param {string} [game] Under whose id these texts stand.
 * @returns {string[]}
 */
function unknownIn(texts, games, isKnown, game) {
  const within = game ? ` in "${game}"` : "";
  return Object.entries(texts).flatMap(([key, text]) => {
    const isObject = typeof text === "object";
    if (!game && isObject && games.includes(key)) return unknownIn(text, games, isKnown, key);
    if (!isKnown(key, game)) return `"${key}"${within}`;
    const forms = isObject ? Object.keys(text).filter((form) => !FORMS.includes(form)) : [];
    return forms.map((form) => `"${form}" in "${key}"${within}`);
  });
}
