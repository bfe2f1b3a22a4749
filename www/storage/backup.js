// One file with all that this site has stored.

import { problem } from "../texts/problem.js";
import { everything, put } from "./database.js";
import { report } from "./local.js";
import { addGames, addSettings, arenaAdditions } from "./restore.js";
import { isSummary, keptResults, savedGames } from "./saved-games.js";
import { allSettings } from "./settings.js";

/** @import { SavedGame } from "./saved-games.js" */
/** @import { Contents } from "./database.js" */

/**
 * @typedef {object} Backup
 * @property {"backup"} spieltisch
 * @property {number} version
 * @property {Record<string, unknown>} settings
 * @property {(SavedGame & { id: string })[]} games
 * @property {ReturnType<typeof keptResults>} results
 * @property {Contents} arena
 */

const VERSION = 1;
const MOST_BYTES = 256 << 20;

export async function backup() {
  const arena = await everything();
  const stored = { settings: allSettings(), games: savedGames(), results: keptResults() };
  const text = JSON.stringify({
    spieltisch: "backup",
    version: VERSION,
    ...stored,
    arena: arena ?? {},
  });
  return { text, isWhole: arena !== undefined };
}

/**
 * @param {Blob} file
 * @returns {Promise<Backup>}
 */
async function parse(file) {
  if (file.size > MOST_BYTES) throw problem("backup_too_large");
  /** @type {Backup | undefined} */
  const data = await new Response(file).json().catch(() => undefined);
  if (data?.spieltisch === "backup" && data.version > VERSION) throw problem("backup_version");
  /** @type {<T>(list: T[] | undefined, isValid: (item: T) => unknown) => boolean} */
  const all = (list, isValid) => Array.isArray(list) && list.every((item) => item && isValid(item));
  const isEntry = (/** @type {Backup["results"][number]} */ each) =>
    isSummary(each) && /^\w+$/.test(each.id ?? "");
  const isValid =
    data?.spieltisch === "backup" &&
    data.settings instanceof Object &&
    all(data.games, (saved) => isEntry(saved) && typeof saved.record === "string") &&
    all(data.results, isEntry) &&
    data.arena instanceof Object &&
    all(Object.values(data.arena), (name) =>
      all(name, (pair) => Array.isArray(pair) && pair[1] instanceof Object),
    );
  if (!isValid) throw problem("not_a_backup");
  return data;
}

/**
 * Adds what the file holds to what is here, and counts what that was.
 * @param {Blob} file
 */
export async function restore(file) {
  const { settings, games, results, arena } = await parse(file);
  const added = [...addSettings(settings), ...addGames(games, results)];
  for (const { kind, writes } of arenaAdditions(arena, (await everything()) ?? {})) {
    const keys = await Promise.all(writes.map(([name, value]) => put(name, value)));
    added.push(keys.includes(undefined) ? "failed" : kind);
  }
  report("change");
  /** @type {Partial<Record<import("./restore.js").Addition, number>>} */
  const counts = {};
  for (const kind of added) counts[kind] = (counts[kind] ?? 0) + 1;
  return counts;
}

/** @param {Blob} file */
export const isBackup = async (file) =>
  /^\s*\{\s*"spieltisch":\s*"backup"/.test(await file.slice(0, 100).text());
