// Runs all that is built on the engine over another one, such as that of a course's own game.

import { chosen } from "./compile.js";

/** The folder of the engine that was chosen in place of ours. */
export let engineFolder = /** @type {string | undefined} */ (undefined);

/**
 * Call it before `init`.
 * @param {string} folder The address of a site's folder `pkg`, with its last slash.
 */
export async function chooseEngine(folder) {
  const address = new URL("spieltisch_bg.js", folder).href;
  chosen.glue = await import(/* @vite-ignore */ /* webpackIgnore: true */ address);
  chosen.wasm = () => new URL("spieltisch_bg.wasm", folder);
  engineFolder = folder;
}

/** Where the glue code is, for a sandbox that must be handed its text. */
export function glueAddress() {
  if (engineFolder) return new URL("spieltisch_bg.js", engineFolder);
  return new URL("../pkg/spieltisch_bg.js", import.meta.url);
}
