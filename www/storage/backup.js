// One file with all that this site has stored.

import { freeName } from "../common/names.js";
import { problem } from "../texts/problem.js";
import { everything, keyOf, put } from "./database.js";
import { isUnreadable, newId, read, report } from "./local.js";
import { ID_TAG, withTags } from "./records.js";
import {
  isSummary,
  keptResults,
  putGame,
  putResult,
  savedGame,
  savedGames,
} from "./saved-games.js";
import { changeSetting } from "./settings.js";
import { asBatches, asRecords, asTexts, whichStays } from "./versions.js";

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
    all(Object.values(data.arena), (name) =>
      all(name, (pair) => Array.isArray(pair) && pair[1] instanceof Object),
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
  const stays = whichStays(saved.record, savedGame(saved.id)?.record, asRecords);
  if (stays === "offered" && !isUnreadable(`game:${saved.id}`)) return putGame(saved.id, saved);
  if (stays === "either" || stays === "stored") return true;
  const isCopy = (/** @type {SavedGame} */ { updated, record }) =>
    updated === saved.updated && whichStays(saved.record, record, asRecords) === "either";
  if (all.some(isCopy)) return true;
  const id = newId();
  try {
    return putGame(id, { ...saved, record: withTags(saved.record, { [ID_TAG]: id }) });
  } catch {
    // It is damaged, or of a game that this site lacks.
    return putGame(id, saved);
  }
}

/** @param {Contents} arena */
async function restoreArena({ bots = [], tournament = [], batches = [] }) {
  const here = (await everything()) ?? {};
  const known = (here.bots ?? []).map(([, bot]) => Object(bot));
  const writes = [];
  for (const bot of bots.map(([, each]) => Object(each))) {
    const isNamed = (/** @type {{ name: unknown }} */ { name }) =>
      String(name).startsWith(bot.name);
    const isHere = (/** @type {{ name: unknown, source: string }} */ other) =>
      isNamed(other) && whichStays(bot.source, other.source, asTexts) === "either";
    if (known.some(isHere)) continue;
    const id = known.some((other) => other.id === bot.id) ? newId() : bot.id;
    const name = known.some((other) => other.name === bot.name)
      ? freeName(bot.name, known)
      : bot.name;
    writes.push(put("bots", { ...bot, id, name }));
  }
  for (const name of /** @type {const} */ (["batches", "tournament"])) {
    const stored = new Map((here[name] ?? []).map(([, value]) => [keyOf(name, value), value]));
    for (const value of { batches, tournament }[name].map(([, each]) => Object(each))) {
      const other = stored.get(keyOf(name, value));
      const games = other && (Object(other).games ?? []);
      if (whichStays(value.games ?? [], games, asBatches) === "offered")
        writes.push(put(name, value));
    }
  }
  return (await Promise.all(writes)).map((key) => key !== undefined);
}
