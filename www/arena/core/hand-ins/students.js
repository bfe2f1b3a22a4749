// From a zip or a folder, as a learning platform exports it, to one entrant for each student.

import { freeName } from "../../../common/names.js";
import { noted } from "../plan.js";
import { arenaProblem } from "../texts/index.js";
import { grouped } from "./groups.js";
import { commonFolder, DEEPEST_ZIP, entrantOf, tidy } from "./hand-in.js";
import { stem } from "./languages.js";
import { mayHoldBot, PLATFORMS } from "./layouts.js";
import { isLitter, withLitterMarked } from "./litter.js";
import { layoutOf } from "./recognize.js";
import { checkSize, isZip, unzip } from "./zip.js";

/** @import { Entrant } from "../plan.js" */
/** @import { Group } from "./groups.js" */
/** @import { Item } from "./zip.js" */

/**
 * @typedef {object} Reading What was made of a zip or a folder.
 * @property {string} layout One of `LAYOUTS`.
 * @property {Entrant[]} entrants
 * @property {string[]} [names] What else in one bot's zip may be its student's name.
 * @property {Record<string, string[]>} skipped For each reason, the files that are nobody's.
 */

export const LAYOUTS = [...Object.keys(PLATFORMS), "folders", "one"];

/** A list of skipped files names so many. */
const MOST_NAMED = 8;

/**
 * @param {string} name Of the zip or folder.
 * @param {Item[]} given
 * @param {string} [asked] A layout. Without it, the first that fits is taken.
 * @returns {Promise<Reading>}
 */
export async function readExport(name, given, asked) {
  let all = withLitterMarked(given);
  for (let depth = 0; depth < DEEPEST_ZIP; depth++) {
    const [only, another] = tidy(all);
    if (!only || another || !isZip(only) || (await layoutOf(name, [only]))[0] !== "one") break;
    all = await unzip(only);
  }
  const earlier = resultFolders(all);
  all = all.filter(({ path }) => !earlier.some((folder) => path.startsWith(folder)));
  const items = tidy(all);
  checkSize(name, items);

  /** @type {Reading["skipped"]} */
  const skipped = {};
  const skip = (/** @type {string} */ why, /** @type {{ path: string }} */ { path }) => {
    skipped[why] ??= [];
    skipped[why].push(path);
  };
  for (const path of earlier) skip("results", { path });
  for (const item of all.filter(({ isLink }) => isLink)) skip("link", item);

  const [layout, read] = await layoutOf(name, items, asked);
  if (!read)
    return { layout, entrants: [await entrantOf(name, all)], names: namesIn(items), skipped };
  // Somebody who has handed in nothing but litter has handed in all the same.
  const litter = all.filter((item) => isLitter(item) && !/(^|\/)__MACOSX\//.test(item.path));
  const normal = litter.map((item) => ({ ...item, path: item.path.normalize() }));
  const groups = await grouped([...items, ...normal], read, skip);
  /** @type {{ name: string, items: Item[] }} */
  const unpacked = { name, items: [] };
  /** @type {Entrant[]} */
  const entrants = [];
  for (const [title, group] of named(groups)) {
    const entrant = await entrantOf(freeName(title, entrants), group.items, unpacked);
    entrants.push(noted({ ...entrant, ...factsOf(group) }, ...notesOn(group)));
  }
  if (entrants.length === 0) throw arenaProblem("wrong_layout", { name, layout });
  return { layout, entrants: layout === "moodle" ? withGroupsJoined(entrants) : entrants, skipped };
}

/**
 * A zip with one student's folder or file is that student's, whatever the zip is called.
 * @param {Item[]} items
 */
function namesIn(items) {
  const paths = items.filter(mayHoldBot).map(({ path }) => path);
  return [...commonFolder(paths).split("/").filter(Boolean), ...(paths[1] ? [] : paths.map(stem))];
}

/**
 * The folders with the results of a tournament, or with an unfinished one.
 * @param {Item[]} items
 */
function resultFolders(items) {
  const paths = new Set(items.map(({ path }) => path));
  const found = [...paths].flatMap((path) => {
    const [, folder, file] =
      /^(.+?\/)(standings\.csv|unfinished-\w{16}\/[^/]+\.jsonl)$/.exec(path) ?? [];
    return folder && (file !== "standings.csv" || paths.has(`${folder}tournament.json`))
      ? folder
      : [];
  });
  // A student may have left their own in their folder, beside the bot.
  const isOurs = (/** @type {string} */ folder) =>
    !items.some(
      (item) =>
        item.path.startsWith(folder) && mayHoldBot(item) && !item.path.includes("/unfinished-"),
    );
  const ours = [...new Set(found)].filter(isOurs);
  return ours.filter(
    (folder) => !ours.some((above) => folder !== above && folder.startsWith(above)),
  );
}

/**
 * Whether a file's own name says whose it is, as on Moodle, Canvas and Blackboard.
 * @param {{ path: string }} item
 */
export async function isPlaced(item) {
  const { moodle, canvas, blackboard } = PLATFORMS;
  const readers = await Promise.all([moodle, canvas, blackboard].map((each) => each([], "")));
  return readers.some((read) => read?.(item.path));
}

/**
 * In the order of their names. Two students of one name are told apart by their ids.
 * @param {Group[]} groups
 * @returns {[string, Group][]}
 */
function named(groups) {
  const names = groups.map(({ places: [first] }) => first?.team ?? first?.name ?? "");
  /** @type {[string, Group][]} */
  const titled = groups.map((group, index) => {
    const name = names[index] ?? "";
    const id = group.places[0]?.id;
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return [id && isShared ? `${name} (${id})` : name, group];
  });
  return titled.sort(([a], [b]) => a.localeCompare(b, "en"));
}

/**
 * @param {Group} group
 * @returns {Partial<Entrant>}
 */
function factsOf({ places }) {
  const { id, team } = places[0] ?? {};
  const members = new Map(places.map((each) => [each.id, { name: each.name, id: each.id }]));
  if (team) return { members: [...members.values()] };
  return id ? { id } : {};
}

/**
 * @param {Group} group
 * @returns {import("../plan.js").Note[]}
 */
function notesOn({ places }) {
  const tasks = new Map(places.map(({ task }) => [task, new Set()]));
  for (const { task, version } of places.filter(mayHoldBot)) tasks.get(task)?.add(version);
  const versions = Math.max(...[...tasks.values()].map(({ size }) => size));
  return [
    ...(places.some(({ isLate }) => isLate) ? [{ note: "late" }] : []),
    ...(versions > 1 ? [{ note: "versions", count: versions }] : []),
  ];
}

/**
 * Older Moodles repeat a group's hand-in for each member, as `Group A-Ada Lovelace`.
 * @param {Entrant[]} entrants
 */
function withGroupsJoined(entrants) {
  /** @type {Map<unknown, Entrant[]>} */
  const alike = new Map();
  for (const entrant of entrants) {
    // Anna-Lena and Anna-Maria are no group, even if both hand in the starter.
    const [group] = /^[^-]*(\d|\s|group|gruppe|team)[^-]*-(?=.* )/i.exec(entrant.name) ?? [];
    const code = entrant.files ?? entrant.source;
    const key = code && group ? group + JSON.stringify(code) : entrant;
    alike.set(key, [...(alike.get(key) ?? []), entrant]);
  }
  /** @type {Entrant[]} */
  const joined = [];
  for (const all of alike.values()) {
    const [leader, another] = all;
    if (!leader) continue;
    const { id, ...first } = leader;
    const starts = [...first.name.matchAll(/-/g)].map(({ index }) =>
      first.name.slice(0, index + 1),
    );
    const start = starts.findLast((each) => all.every(({ name }) => name.startsWith(each))) ?? "";
    const members = all.map((each) => ({ name: each.name.slice(start.length), id: each.id }));
    const name = freeName(start.slice(0, -1), [...joined, ...entrants]);
    joined.push(another ? { ...first, name, members } : { ...first, id });
  }
  return joined;
}

/**
 * How an export was read, and what was skipped.
 * @param {string} name
 * @param {Reading} reading
 * @param {import("../../../texts/index.js").Texts} texts
 */
export function readingInWords(name, { layout, entrants, skipped }, { get: t }) {
  const facts = { name, layout: t(`layout.${layout}`), count: entrants.length };
  const lists = Object.entries(skipped).map(([why, paths]) => {
    const rest = paths.length - MOST_NAMED;
    const files = [
      ...paths.slice(0, MOST_NAMED),
      ...(rest > 0 ? [t("skipped.more", { count: rest })] : []),
    ];
    return t(`skipped.${why}`, { files });
  });
  return [t(layout === "one" ? "reading.one" : "reading", facts), ...lists];
}
