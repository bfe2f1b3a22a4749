// The package's entry point: the engine's functions, and `init`, which loads it.

import { instantiate } from "./engine/api.js";
import { chosen, compiledEngine } from "./engine/compile.js";

export {
  analyze,
  bot_move,
  decode_text,
  events,
  Game,
  games,
  has_chance,
  legal_moves,
  load,
  move_details,
  new_game,
  play,
  sample,
  save,
  seat_count,
  seat_moves,
  simulate,
  state,
  state_json,
  tags,
  undo,
} from "./engine/api.js";

/**
 * Loads the engine. Await it once before any other call; further calls cost nothing.
 * @param {import("./engine/compile.js").WasmSource} [source] Where the WebAssembly is, if it does
 *   not lie beside this package's scripts.
 * @returns {Promise<void>}
 */
export default async function init(source) {
  await instantiate(await compiledEngine(source), chosen.glue);
}
