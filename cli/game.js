// The flags `--game` and `--option`.

import { typedOptions } from "../www/common/options.js";
import { games } from "../www/engine.js";
import { fail } from "./shell.js";

/**
 * @param {string | undefined} id
 * @param {string[]} [pairs] Each as `name=value`.
 */
export function gameAndOptions(id, pairs = []) {
  const ids = games().map((info) => info.id);
  const game = ids.find((known) => known === id?.toLowerCase());
  if (!game) return fail(`--game must be one of: ${ids.join(", ")}.`);
  /** @type {[string, string][]} */
  const given = pairs.map((pair) => {
    const [, name, text = ""] = /^([^=]+)=(.*)$/.exec(pair) ?? [];
    return name ? [name.trim(), text.trim()] : fail(`--option needs NAME=VALUE, not "${pair}".`);
  });
  return { game, options: typedOptions(game, given) };
}
