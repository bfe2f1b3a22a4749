// From a zip or a folder, as a learning platform exports it, to one entrant for each student.

import { freeName } from "../../../common/names.js";
import { noted } from "../plan.js";
import { arenaProblem } from "../texts/index.js";
import { isIn, resultsAmong } from "./earlier-results.js";
import { grouped } from "./groups.js";
import { commonFolder, DEEPEST_ZIP, entrantOf, tidy } from "./hand-in.js";
import { stem } from "./languages.js";
import { groupedBy, mayHoldBot } from "./layouts.js";
import { isLitter, withLitterMarked } from "./litter.js";
import { PLATFORMS } from "./platforms/index.js";
import { withGroupsJoined } from "./platforms/moodle.js";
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
  /** @type {Map<string, string>} */
  const reasons = new Map();
  /** @type {import("./layouts.js").Skip} */
  const skip = (why, { path }) => void reasons.set(path, reasons.get(path) ?? why);
  const all = await handedIn(name, given, skip);
  const items = tidy(all);
  checkSize(name, items);
  for (const item of all.filter(({ isLink }) => isLink)) skip("link", item);

  const [layout, read] = await layoutOf(name, items, skip, asked);
  if (!read) {
    const entrants = [await entrantOf(name, all)];
    return { layout, entrants, names: namesIn(items), skipped: byReason(reasons) };
  }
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
    entrants.push(noted({ ...entrant, ...factsOf(group, layout) }, ...notesOn(group)));
  }
  if (entrants.length === 0) throw arenaProblem("wrong_layout", { name, layout });
  const joined = layout === "moodle" ? withGroupsJoined(entrants) : entrants;
  return { layout, entrants: joined, skipped: byReason(reasons) };
}

/**
 * The files without earlier results. If only a zip is left, those in it.
 * @param {string} name
 * @param {Item[]} given
 * @param {import("./layouts.js").Skip} skip
 * @returns {Promise<Item[]>}
 */
async function handedIn(name, given, skip, depth = 0) {
  const results = resultsAmong(given);
  for (const path of results) skip("results", { path });
  const others = given.filter(({ path }) => !results.some((result) => isIn(path, result)));
  const all = withLitterMarked(others);
  const items = tidy(all);
  // The pages in feedback.zip have the names of hand-ins.
  const hasOnlyPages = items.every(({ path }) => /[/_]feedback(_\d+)?\.html$/.test(path));
  if (hasOnlyPages && (items[0] || results[0])) throw arenaProblem("only_results", { name });
  const [only, another] = items;
  if (!only || another || !isZip(only) || depth === DEEPEST_ZIP) return all;
  const [layout] = await layoutOf(name, items, skip);
  return layout === "one" ? handedIn(name, await unzip(only), skip, depth + 1) : all;
}

/** @param {Map<string, string>} reasons By path. */
function byReason(reasons) {
  const groups = [...groupedBy([...reasons.keys()], (path) => reasons.get(path) ?? "")];
  return Object.fromEntries(groups);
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
 * Whether a file's own name says whose it is, as on Moodle.
 * @param {{ path: string }} item
 */
export async function isPlaced(item) {
  const { moodle, canvas, blackboard, brightspace } = PLATFORMS;
  const layouts = [moodle, canvas, blackboard, brightspace];
  const readers = await Promise.all(layouts.map((each) => each([], "", () => {})));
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
 * @param {string} layout
 * @returns {Partial<Entrant>}
 */
function factsOf({ places }, layout) {
  if (layout === "folders") return {};
  const { id, team, members } = places[0] ?? {};
  // Canvas names the feedback after the file that it is addressed to.
  const name = [...places.filter(mayHoldBot), ...places].find(({ address }) => address)?.address;
  const address = { layout, ...(name && { name }) };
  if (!team) return { ...(id && { id }), address };
  const owners = new Map(places.map((each) => [each.id, { name: each.name, id: each.id }]));
  return { members: members ?? [...owners.values()], address };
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
    ...[...new Set(places.flatMap(({ note }) => note ?? []))].map((note) => ({ note })),
    ...(versions > 1 ? [{ note: "versions", count: versions }] : []),
  ];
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
