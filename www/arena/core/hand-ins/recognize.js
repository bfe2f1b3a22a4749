// Works out which layout an export has, and tells a class from one student's project.

import { grouped } from "./groups.js";
import { filesOf } from "./hand-in.js";
import { hasMain, isImported, isUsualName, languageOf, namesLegalMoves } from "./languages.js";
import { folders, isArchive, mayHoldBot } from "./layouts.js";
import { PLATFORMS } from "./platforms/index.js";
import { MOODLE } from "./platforms/moodle.js";

/** @import { Reader } from "./layouts.js" */
/** @import { Item } from "./zip.js" */

/** What one project has at its top, and a class has not. */
const PROJECT_FILE =
  /^(pom\.xml|build\.gradle(\.kts)?|Cargo\.toml|Makefile|CMakeLists\.txt|[^/]*\.sln)$/;
const PROJECT_FOLDER = /^(src|source|lib|include|bin|build|out|tests?|examples?|old|backup)$/i;

/**
 * @param {string} name
 * @param {Item[]} items
 * @param {import("./layouts.js").Skip} skip
 * @param {string} [asked]
 * @returns {Promise<[layout: string, read?: Reader]>} One bot needs no reader.
 */
export async function layoutOf(name, items, skip, asked) {
  const telling = items.some(mayHoldBot) ? items.filter(mayHoldBot) : items;
  for (const [layout, readerFor] of Object.entries(PLATFORMS)) {
    const read = (asked ?? layout) === layout ? await readerFor(items, name, skip) : undefined;
    const placed = telling.filter(({ path }) => read?.(path)).length;
    const isMoodle = layout === "moodle" && items.some(({ path }) => MOODLE.test(path));
    if (asked === layout) return [layout, read ?? (() => undefined)];
    if (!read || !(isMoodle || (placed > 0 && 2 * placed >= telling.length))) continue;
    if (layout !== "canvas" || !(await isClassUnderOneName(items, read))) return [layout, read];
  }
  const read = folders(items);
  const isClass = asked ? asked === "folders" : await areStudents(items, read);
  return isClass ? ["folders", read] : ["one"];
}

/**
 * `sheet_3_1234567_ada.py` and `sheet_3_2345678_bob.py` look like one student's files from Canvas.
 * @param {Item[]} items
 * @param {Reader} read
 */
async function isClassUnderOneName(items, read) {
  const [only, another] = await grouped(items, read, () => {});
  if (!only || another || only.places[0]?.name.startsWith("anon_")) return false;
  return areStudents(only.items, folders(only.items));
}

/**
 * Whether the folders and files that lie side by side are several bots, and not the parts of one.
 * @param {Item[]} items
 * @param {Reader} read
 */
async function areStudents(items, read) {
  const groups = await grouped(items, read, () => {});
  const top = items.map(({ path }) => path.slice(topLength(items, read)));
  if (top.includes("run")) return false;
  // The teacher's own Makefile may lie beside the students' folders.
  const hasProjectFile = top.some((path) => PROJECT_FILE.test(path));
  const sources = (/** @type {Item[]} */ all) => all.filter(({ path }) => languageOf(path));
  const loose = await filesOf(
    sources(groups.flatMap((group) => group.items)).filter(({ path }) => !path.includes("/")),
  );
  const found = [];
  for (const { items: own, places } of groups) {
    const files = await filesOf(sources(own));
    const key = places[0]?.key ?? "";
    const paths = Object.keys(files);
    // A script is a bot by itself. Other loose files may belong together.
    const isWhole =
      own.some(({ path }) => isArchive(path)) || (key in loose && languageOf(key) === "JavaScript");
    if (!isWhole && (isImported(loose, key) || !paths.some((path) => hasMain(files, path))))
      continue;
    const isProjects =
      !isWhole && (key in loose ? hasProjectFile || isUsualName(key) : PROJECT_FOLDER.test(key));
    found.push({ isProjects, isSure: isWhole || Object.values(files).some(namesLegalMoves) });
  }
  const others = found.filter(({ isProjects }) => !isProjects);
  const hasProjectParts =
    hasProjectFile ||
    others.length < found.length ||
    groups.some(({ places }) => PROJECT_FOLDER.test(places[0]?.key ?? ""));
  return (hasProjectParts ? others.filter(({ isSure }) => isSure) : others).length > 1;
}

/**
 * How much of each path lies above the students.
 * @param {Item[]} items
 * @param {Reader} read
 */
function topLength(items, read) {
  const item = items.find(({ path }) => read(path));
  return item ? item.path.length - (read(item.path)?.path.length ?? 0) : 0;
}
