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
  const entries = entriesOf(own, games);
  for (const entry of entries) warnOfGaps(entry, games, common);
  if (unknownIn(entries, isLoaded).length === 0) return;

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
  for (const path of unknownIn(entriesOf(own, [...games, ...ours]), isKnown)) warn(`key ${path}`);
}

/** @param {string} what */
function warn(what) {
  if (!warned.has(what))
    console.warn(`Spieltisch: texts has the unknown ${what}. spieltisch/texts shows all texts.`);
  warned.add(what);
}

/** @param {unknown} text */
const gapsIn = (text) => JSON.stringify(text ?? "").match(/\{[\p{L}\w]+\}/gu) ?? [];

/** @typedef {{ key: string, text: string | object, game?: string }} Entry */
/** @typedef {(key: string, game?: string) => boolean} Has */

/**
 * Each text, with the game under whose id it stands.
 * @type {(own: OwnTexts["texts"], games: string[]) => Entry[]}
 */
function entriesOf(own, games) {
  return Object.entries(own).flatMap(([name, part]) =>
    typeof part === "object" && games.includes(name)
      ? Object.entries(part).map(([key, text]) => ({ key, text, game: name }))
      : { key: name, text: part },
  );
}

/**
 * A gap that was translated along with its sentence would stay empty.
 * @type {(entry: Entry, games: string[], english: Texts) => void}
 */
function warnOfGaps({ key, text, game }, games, english) {
  const usual = (game ? [game] : games).flatMap((id) => english.of(id).unfilled(key) ?? []);
  // An error has more facts than its sentence names.
  if (usual.length === 0 || key.startsWith("error.")) return;
  const known = [...gapsIn(usual), "{name}", "{count}"];
  for (const gap of gapsIn(text)) if (!known.includes(gap)) warn(`gap ${gap} in "${key}"`);
}

/** @type {(entries: Entry[], isKnown: Has) => string[]} */
function unknownIn(entries, isKnown) {
  return entries.flatMap(({ key, text, game }) => {
    const path = game ? `"${key}" in "${game}"` : `"${key}"`;
    if (!isKnown(key, game)) return path;
    const forms = typeof text === "object" ? Object.keys(text) : [];
    return forms.filter((form) => !FORMS.includes(form)).map((form) => `"${form}" in ${path}`);
  });
}
