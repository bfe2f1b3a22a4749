// What was entered and not yet used. It outlasts a change of language, Back and a reload.

import { SITE } from "./local.js";

const KEY = `spieltisch:drafts${SITE}`;

/** @type {Record<string, object>} */
let drafts = {};
try {
  drafts = { ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
} catch {}

/**
 * An object to keep input in.
 * @template {object} T
 * @param {string} name
 * @param {T} empty
 * @returns {T}
 */
export function draft(name, empty) {
  drafts[name] ??= empty;
  return /** @type {T} */ (drafts[name]);
}

function keep() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(drafts));
  } catch {
    // They still last as long as this page.
  }
}

globalThis.addEventListener?.("pagehide", keep);
// A phone may discard a hidden page without another word.
globalThis.addEventListener?.("visibilitychange", keep);

/**
 * @typedef {object} SetupDraft
 * @property {Record<string, string | number | boolean>} given The options that were chosen.
 * @property {string} usual Those that they began as, in JSON.
 * @property {string} [received] The name of house rules that a link has brought, until they are saved.
 * @property {{ name?: string, bot?: string }[]} seats
 */

/** @param {string} game */
export function setupDraft(game) {
  /** @type {SetupDraft} */
  const empty = { given: {}, usual: "", seats: [] };
  return draft(`setup ${game}`, empty);
}
