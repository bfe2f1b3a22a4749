// What was entered and not yet used. It outlasts a change of language, Back and a reload.

import { SITE } from "./local.js";

const KEY = `spieltisch:drafts${SITE}`;

/** @type {Record<string, object>} */
let drafts = {};
try {
  drafts = { ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
} catch {}

/**
 * An object to keep input in. Call `keepDrafts` after changing it.
 * @template {object} T
 * @param {string} name
 * @param {T} empty
 * @returns {T}
 */
export function draft(name, empty) {
  drafts[name] ??= empty;
  return /** @type {T} */ (drafts[name]);
}

export function keepDrafts() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(drafts));
  } catch {
    // They still last as long as this page.
  }
}

/**
 * The options that were chosen for a game, those that they began as, and the seats.
 * @param {string} game
 */
export function setupDraft(game) {
  return draft(`setup ${game}`, {
    given: /** @type {Record<string, string | number | boolean>} */ ({}),
    usual: "",
    /** The name of the house rules that a link has brought, until they are saved. */
    received: /** @type {string | undefined} */ (undefined),
    seats: /** @type {{ name?: string, bot?: string }[]} */ ([]),
  });
}
