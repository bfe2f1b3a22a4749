// One file with all that this site has stored. The games and settings need no library. The arena's
// database does, so it is loaded only when it has or gets something.

import { problem, problemIn } from "../texts/problem.js";
import { isResult, isSavedGame } from "./checks.js";
import { lackLibrary } from "./libraries.js";
import { isObject, report } from "./local.js";
import { SHARED_DATABASE } from "./migrations/database.js";
import { migrateGame } from "./migrations/games.js";
import { addGames, addSettings } from "./restore.js";
import { isTonights } from "./rooms.js";
import { keptResults, savedGames } from "./saved-games.js";
import { allSettings } from "./settings.js";
import { DATABASE, hasDatabase, STORES } from "./stores.js";

/** @import { Addition } from "./restore.js" */
/** @import { Contents } from "./stores.js" */

const VERSION = 1;
const MOST_BYTES = 256 << 20;

/**
 * The arena's bots and tournaments. Throws if there may be some that cannot be read.
 * @returns {Promise<Contents>}
 */
export async function arenaContents() {
  const names = [DATABASE, SHARED_DATABASE];
  const found = await Promise.all(names.map(hasDatabase)).catch(() => [true]);
  if (!found.includes(true)) return {};
  const { everything } = await import("./database.js").catch(lackLibrary);
  const contents = await everything();
  if (!contents) throw problem("no_database");
  return contents;
}

/** @param {import("./saved-games.js").Listed} saved A game that may go on in tonight's room would show everybody's cards. */
const isSecret = (saved) => saved.together !== undefined && !saved.outcome && isTonights(saved);

export const hasSecretGames = () => savedGames().some(isSecret);

/** @param {Contents} arena */
export function backupWith(arena) {
  return JSON.stringify({
    spieltisch: "backup",
    version: VERSION,
    settings: allSettings(),
    games: savedGames().filter((saved) => !isSecret(saved)),
    results: keptResults(),
    arena,
  });
}

/** @type {<T>(list: unknown, isItem: (item: unknown) => item is T) => list is T[]} */
const isListOf = (list, isItem) => Array.isArray(list) && list.every(isItem);

/**
 * @param {unknown} value
 * @returns {value is Contents}
 */
const isContents = (value) =>
  isObject(value) && STORES.every((name) => isListOf(value[name] ?? [], Array.isArray));

/** @param {Blob} file */
async function parse(file) {
  if (file.size > MOST_BYTES) throw problem("backup_too_large");
  const data = await new Response(file).json().catch(() => undefined);
  if (!isObject(data) || data.spieltisch !== "backup") throw problem("not_a_backup");
  if (Number(data.version) > VERSION) throw problem("backup_version");
  const { settings, games, results, arena } = data;
  const isWhole =
    isObject(settings) &&
    isListOf(games, isSavedGame) &&
    isListOf(results, isResult) &&
    isContents(arena);
  if (!isWhole) throw problem("not_a_backup");
  return { settings, games: games.map(migrateGame), results, arena };
}

/**
 * Adds what the file holds to what is here, and counts what that was. `obstacle` is what has kept
 * its bots and tournaments out.
 * @param {Blob} file
 */
export async function restore(file) {
  const { settings, games, results, arena } = await parse(file);
  const added = [...addSettings(settings), ...addGames(games, results)];
  let obstacle;
  try {
    if (STORES.some((name) => arena[name]?.length)) {
      const { addToArena } = await import("./restore-arena.js").catch(lackLibrary);
      added.push(...(await addToArena(arena)));
    }
  } catch (error) {
    obstacle = problemIn(error);
  }
  report("change");
  /** @type {Partial<Record<Addition, number>>} */
  const counts = {};
  for (const kind of added) counts[kind] = (counts[kind] ?? 0) + 1;
  return { counts, obstacle };
}
