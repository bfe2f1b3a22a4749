// One file with all that this site has stored.

import { problem } from "../texts/problem.js";
import { everything, keyOf, put } from "./database.js";
import { compare } from "./received.js";
import {
  ID_TAG,
  isSummary,
  keptResults,
  putGame,
  putResult,
  savedGame,
  savedGames,
} from "./saved-games.js";
import { changeSetting } from "./settings.js";
import { isUnreadable, newId, read, report } from "./storage.js";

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
  const stored = { settings: read("settings") ?? {}, games: savedGames(), results: keptResults() };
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
    all(Object.values(data.arena), (shelf) =>
      all(shelf, (pair) => Array.isArray(pair) && pair[1] instanceof Object),
    );
  if (!isValid) throw problem("not_a_backup");
  return data;
}

/**
 * Adds what the file holds to what is here. Nothing is lost: of two versions that differ, both stay.
 * @param {Blob} file
 */
export async function restore(file) {
  const { settings, games, results, arena } = await parse(file);
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value === "string") changeSetting(name, value);
  }
  const here = savedGames();
  const done = [
    ...results.map((result) => putResult(result.id, result)),
    ...games.map((saved) => restoreGame(saved, here)),
    ...(await restoreArena(arena)),
  ];
  report("change");
  return {
    games: games.length,
    bots: arena.bots?.length ?? 0,
    failed: done.filter((each) => !each).length,
  };
}

/**
 * @param {Backup["games"][number]} saved
 * @param {Backup["games"]} all Those that are here.
 */
function restoreGame(saved, all) {
  const here = savedGame(saved.id);
  const relation = here ? compare(saved.record, here.record).relation : "ahead";
  if (relation === "ahead" && !isUnreadable(`game:${saved.id}`)) return putGame(saved.id, saved);
  if (relation === "same" || relation === "behind") return true;
  const isCopied = all.some(
    (other) =>
      other.updated === saved.updated && compare(saved.record, other.record).relation === "same",
  );
  const id = newId();
  return (
    isCopied ||
    putGame(id, {
      ...saved,
      record: saved.record.replace(`@${ID_TAG}: ${saved.id}`, `@${ID_TAG}: ${id}`),
    })
  );
}

/** @param {Contents} arena */
async function restoreArena({ bots = [], tournament = [], batches = [] }) {
  const here = (await everything()) ?? {};
  const known = (here.bots ?? []).map(([, bot]) => Object(bot));
  const writes = [];
  for (const bot of bots.map(([, each]) => Object(each))) {
    const isNamed = (/** @type {{ name: unknown }} */ { name }) =>
      String(name).startsWith(bot.name);
    if (known.some((other) => other.source === bot.source && isNamed(other))) continue;
    const id = known.some((other) => other.id === bot.id) ? newId() : bot.id;
    let { name } = bot;
    for (let number = 2; known.some((other) => other.name === name); number++)
      name = `${bot.name} (${number})`;
    writes.push(put("bots", { ...bot, id, name }));
  }
  // Of two copies of a tournament's batch, the one with more games is the later.
  for (const shelf of /** @type {const} */ (["batches", "tournament"])) {
    const stored = new Map((here[shelf] ?? []).map(([, value]) => [keyOf(shelf, value), value]));
    for (const value of { batches, tournament }[shelf].map(([, each]) => Object(each))) {
      const other = stored.get(keyOf(shelf, value));
      if (!other || value.games?.length > Object(other).games?.length)
        writes.push(put(shelf, value));
    }
  }
  return (await Promise.all(writes)).map((key) => key !== undefined);
}
