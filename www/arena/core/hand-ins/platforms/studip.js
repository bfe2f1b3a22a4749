// The download of a folder of Stud.IP. A list in it says who has uploaded each file, by name alone.

import { csvRows } from "../../results/csv.js";
import { arenaProblem } from "../../texts/index.js";
import { areAlike } from "../groups.js";
import { commonFolder } from "../hand-in.js";
import { baseName } from "../languages.js";
import { botsAmong, groupedBy, listAbove, mayHoldBot } from "../layouts.js";

/** @import { Layout, Place } from "../layouts.js" */
/** @import { Item } from "../zip.js" */

/**
 * A file under the name that its student gave it. `full` is its path in the export.
 * @typedef {Item & { full: string, name: string, time: number, isChanged: boolean }} Upload
 */

/** Stud.IP numbers the files whose names are taken. */
const NUMBER = /(?<=^|\/)\[\d+\]_| ?\[\d+\](?=\.\w+$)/g;
/** Files that come within this time are taken to be handed in together. */
const SITTING_MILLIS = 10 * 60_000;

/** @type {Layout} */
export async function studip(items, _, skip) {
  const list = listAbove("archive_filelist.csv", items);
  if (!list) return undefined;
  const bots = items.filter(mayHoldBot);
  const folders = new Set(bots.map(({ path }) => commonFolder([path])));
  const rows = await rowsOf(list);
  const uploaders = groupedBy(uploadsAmong(items, rows ?? new Map()), ({ name }) => name);
  const isMissed = !rows || (uploaders.size === 0 && bots.some(({ path }) => path.match(NUMBER)));
  // Without the list, nothing tells whose the files in one folder are.
  if (isMissed && folders.size < 2) throw arenaProblem("unreadable_list", { name: list.path });
  if (!rows || (await isLeftOver([...uploaders.values()], bots))) {
    skip(rows ? "other_list" : "unreadable_list", list);
    return undefined;
  }
  // If one person has uploaded many folders, those are the students'.
  if (uploaders.size < 2 && folders.size > 1) return undefined;
  /** @type {Map<string, Place>} */
  const places = new Map();
  for (const own of uploaders.values()) {
    for (const [full, place] of placesOf(await handInsAmong(own))) places.set(full, place);
  }
  return (full) => {
    // Litter is not among the items, but whoever has uploaded it has handed in.
    const name = rows.get(full)?.name;
    return places.get(full) ?? (name ? { name, key: `0 ${name}`, path: full } : undefined);
  };
}

/**
 * What the list says of each path, or nothing if it cannot be read.
 * @param {Item} list
 */
async function rowsOf(list) {
  const [head = [], ...rows] = await list
    .read()
    .then(csvRows)
    .catch(() => []);
  if (head.length < 7) return undefined;
  const top = commonFolder([list.path]);
  return new Map(
    rows.map(([, size, first = "", last = "", , date = "", path = ""]) => {
      const [day, month = 1, year = 0, hour, minute] = date.match(/\d+/g)?.map(Number) ?? [];
      const time = Date.UTC(2000 + (year % 100), month - 1, day, hour, minute) || 0;
      const name = `${first} ${last}`.normalize().replace(/\s+/g, " ").trim();
      return [(top + path.trim()).normalize(), { name, time, size: Number(size) }];
    }),
  );
}

/**
 * The listed files, the earliest first.
 * @param {Item[]} items
 * @param {Map<string, { name: string, time: number, size: number }>} rows
 */
function uploadsAmong(items, rows) {
  const uploads = items.flatMap((item) => {
    const { name, time = 0, size } = rows.get(item.path) ?? rows.get(`${item.path}.txt`) ?? {};
    const path = item.path.replace(NUMBER, "");
    return name
      ? { ...item, path, full: item.path, name, time, isChanged: size !== item.size }
      : [];
  });
  const numberOf = (/** @type {Upload} */ { full }) => Number(/\[(\d+)\]/.exec(full)?.[1] ?? 0);
  return uploads.sort((a, b) => a.time - b.time || numberOf(a) - numberOf(b));
}

/**
 * Whether the list came with the exercise's own files, and a student has left it in their bot's folder.
 * @param {Upload[][]} uploaders
 * @param {Item[]} bots
 */
async function isLeftOver(uploaders, bots) {
  const listed = uploaders.flat().filter(mayHoldBot);
  const hasMore = listed.length < bots.length;
  if (uploaders.length < 2) return hasMore || listed.some(({ isChanged }) => isChanged);
  if (!hasMore) return false;
  const theirs = await Promise.all(uploaders.map(botsAmong));
  return theirs.filter(({ size }) => size > 0).length < 2;
}

/**
 * Sorts what was uploaded under one name. A second bot may be from a second student of that name,
 * so it begins another hand-in.
 * @param {Upload[]} uploads
 */
async function handInsAmong(uploads) {
  const bots = await botsAmong(uploads);
  /** @type {[Upload, ...Upload[]][]} */
  const handIns = [];
  for (const bot of uploads.filter(({ path }) => bots.has(path))) {
    const isNamed = (/** @type {Upload} */ { path }) => baseName(path) === baseName(bot.path);
    let own = handIns.find((all) => apart(all[0], bot) <= SITTING_MILLIS && !all.some(isNamed));
    for (const all of handIns) {
      const twin = all.find(isNamed);
      if (twin && (await areAlike(twin, bot))) own = all;
    }
    if (own) own.push(bot);
    else handIns.push([bot]);
  }
  if (handIns.length < 2) return [uploads];
  for (const part of uploads.filter(({ path }) => !bots.has(path))) {
    const beside = handIns.filter(([bot]) => part.path.startsWith(commonFolder([bot.path])));
    const possible = beside[0] ? beside : handIns;
    const near = possible.filter(([bot]) => apart(bot, part) <= SITTING_MILLIS);
    near.sort(([a], [b]) => apart(a, part) - apart(b, part));
    const lacking = near.find((all) => all.every(({ path }) => path !== part.path));
    const before = possible.findLast(([bot]) => bot.time <= part.time);
    (lacking ?? before ?? possible[0])?.push(part);
  }
  return handIns;
}

/** @type {(one: Upload, other: Upload) => number} */
const apart = (one, other) => Math.abs(one.time - other.time);

/**
 * The first hand-in keeps the plain name, and each other adds its time. So none is renamed when
 * a later download has more of them.
 * @param {Upload[][]} handIns
 * @returns {Generator<[full: string, place: Place]>}
 */
function* placesOf(handIns) {
  const note = handIns.length > 1 ? "namesake" : undefined;
  for (const [index, all] of handIns.entries()) {
    const start = new Date(all[0]?.time ?? 0).toISOString().slice(0, 16).replace("T", " ");
    for (const { full, name, path, time } of all) {
      const title = index === 0 ? name : `${name} (${start})`;
      const version = `${time}`.padStart(15, "0");
      yield [full, { name: title, key: `${index} ${name}`, path, version, task: path, note }];
    }
  }
}
