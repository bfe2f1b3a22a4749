// The flags `--site`, `--game` and `--option`.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chooseEngine } from "../www/engine/choice.js";
import { typedOptions } from "../www/engine/option-texts.js";
import init, { games } from "../www/engine.js";
import "../www/games/kinds.js";
import { addKinds } from "../www/table/kinds.js";
import { fail } from "./shell.js";

/**
 * Starts our engine or a site's, and gives its games.
 * @param {string | undefined} site
 */
export async function startEngine(site) {
  if (site !== undefined) {
    const has = (/** @type {string} */ path) => existsSync(join(site, path));
    if (!has("pkg/spieltisch_bg.wasm"))
      fail(`${site} holds no site. "spieltisch site" builds one.`);
    // The program needs what this release has added to the engine.
    if (!readFileSync(join(site, "pkg/spieltisch_bg.js"), "utf8").includes("lookahead_playouts"))
      fail(`An earlier release has built ${site}. Run "spieltisch site" again.`);
    const address = pathToFileURL(`${resolve(site)}/`);
    await chooseEngine(new URL("pkg/", address).href);
    // The boards have the games' names and words.
    addKinds((await import(new URL("games/index.js", address).href)).KINDS);
  }
  await init();
  return games();
}

/**
 * @param {string | undefined} id
 * @param {string[]} [pairs] Each as `name=value`.
 */
export function gameAndOptions(id, pairs = []) {
  const ids = games().map((info) => info.id);
  const game = ids.find((known) => known === id?.toLowerCase());
  if (!game)
    return fail(`--game must be one of: ${ids.join(", ")}. For a game of your own, add --site.`);
  /** @type {[string, string][]} */
  const given = pairs.map((pair) => {
    const [, name, text = ""] = /^([^=]+)=(.*)$/.exec(pair) ?? [];
    return name ? [name.trim(), text.trim()] : fail(`--option needs NAME=VALUE, not "${pair}".`);
  });
  return { game, options: typedOptions(game, given) };
}
