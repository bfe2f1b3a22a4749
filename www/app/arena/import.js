// Takes in what is dropped on the page or chosen: bots, zips, folders and results.

import { readText } from "../../common/files.js";
import { read, write } from "../../storage/local.js";
import { failureInWords } from "../../tournament/fault.js";
import { languageOf, mainOf } from "../../tournament/hand-ins/languages.js";
import { entrantsIn, isSubmission, isZip } from "../../tournament/hand-ins/students.js";
import { LITTER, SIZES, unzip } from "../../tournament/hand-ins/unzip.js";
import { MOST_FILE_BYTES, resultsIn } from "../../tournament/results/file.js";
import { arenaProblem } from "../../tournament/texts.js";

/** @import { Item } from "../../tournament/hand-ins/unzip.js" */
/** @import { Entrant } from "../../tournament/plan.js" */
/** @import { Bot } from "../../storage/bots.js" */
/** @import { ArenaPage } from "./main.js" */

/** @typedef {{ path: string, file: File }} Chosen */

/**
 * The files of a drop, with those in its folders.
 * @param {DataTransfer} transfer
 */
export async function filesIn({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files].map(chosen);
  /** @type {Chosen[]} */
  const found = [];
  for (const entry of entries) {
    if (LITTER.test(entry.name) || found.length > SIZES.files) continue;
    if (entry.isFile) {
      const file = await new Promise(/** @type {FileSystemFileEntry} */ (entry).file.bind(entry));
      found.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const next = () => new Promise(reader.readEntries.bind(reader));
    for (let more = await next(); more.length > 0; more = await next()) entries.push(...more);
  }
  return found;
}

/** @param {File} file */
export const chosen = (file) => ({ path: file.webkitRelativePath || file.name, file });

/**
 * @param {Chosen} given
 * @returns {Item}
 */
function itemOf({ path, file }) {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

/**
 * @param {Chosen} given
 * @returns {Promise<Entrant[]>}
 */
async function entrantsOfFile(given) {
  const [item, name] = [itemOf(given), given.path.replace(/\.\w+$/, "")];
  if (isZip(item)) return entrantsIn(name, await unzip(item));
  if ((languageOf(item.path) ?? "JavaScript") !== "JavaScript") return entrantsIn(name, [item]);
  const source = await readText(given.file).catch((error) => {
    throw error.code === "too_large" ? arenaProblem("source_too_large", { name }) : error;
  });
  return [{ name: name.replace(/\.m?js$/i, ""), source }];
}

/**
 * Resolves to the fragment of the screen that shows what came.
 * @param {Chosen[]} all
 * @param {ArenaPage} page
 * @param {(text: string) => void} say
 */
export async function takeIn(all, page, say) {
  const { texts } = page.shell;
  const isPart = (/** @type {Chosen} */ { path }) => path.includes("/") || isSubmission(path);
  const parts = all.filter(isPart);
  let screen = parts.length > 0 || all.some(isZip) ? "#tournament" : location.hash;
  /** @type {Entrant[]} */
  const entrants = [];
  /** @type {(name: string, read: () => Promise<unknown>) => Promise<unknown>} */
  const attempt = (name, read) =>
    read().catch((error) => say(texts.get("bots.refused", { name, why: texts.error(error) })));

  const [folder] = parts[0]?.path.split("/") ?? [];
  if (folder)
    await attempt(folder, async () =>
      entrants.push(...(await entrantsIn(folder, parts.map(itemOf)))),
    );
  for (const given of all.filter((each) => !isPart(each))) {
    await attempt(given.path, async () => {
      if (!/\.json$/i.test(given.path)) return entrants.push(...(await entrantsOfFile(given)));
      if (given.file.size > MOST_FILE_BYTES) throw arenaProblem("results_too_large");
      screen = `#results/${(await page.archive.open(resultsIn(await given.file.text()))).id}`;
    });
  }

  const counts = { added: 0, replaced: 0, unchanged: 0 };
  /** @type {Bot[]} */
  const bots = [];
  for (const { name, source } of entrants) {
    if (source === undefined) continue;
    const { bot, effect } = page.library.add(name, source, bots);
    bots.push(bot);
    counts[effect] += 1;
    page.editing = bot;
  }
  const sentences = Object.entries(counts).flatMap(([effect, count]) =>
    count > 0 ? [texts.get(`bots.${effect}`, { count })] : [],
  );
  if (sentences.length > 0) say(sentences.join(" "));
  const others = entrants.filter(({ source }) => source === undefined);
  const isNamedAgain = (/** @type {LeftOut} */ { name }) =>
    entrants.some((each) => each.name === name);
  const noted = others.map(({ name, files, flaw }) => ({
    name,
    flaw,
    language: files && mainOf(files).language,
  }));
  keepLeftOut([...leftOut().filter((each) => !isNamedAgain(each)), ...noted]);
  return others.length > 0 ? "#tournament" : screen;
}

/** @typedef {Pick<Entrant, "name" | "flaw"> & { language?: string }} LeftOut */

/** @type {LeftOut[] | undefined} */
let unsaved;

/**
 * The hand-ins that cannot enter on the page. They are kept, so that no student is forgotten.
 * @returns {LeftOut[]}
 */
export function leftOut() {
  const list = unsaved ?? read("left-out")?.list;
  return Array.isArray(list) ? list.filter((each) => each?.name) : [];
}

/** @param {LeftOut[]} list */
export function keepLeftOut(list) {
  unsaved = write("left-out", { list }) ? undefined : list;
}

/**
 * @param {LeftOut} handIn
 * @param {import("../../texts/index.js").Texts} texts
 */
export function whyLeftOut({ language, flaw }, texts) {
  if (flaw) return failureInWords(flaw, texts);
  return texts.get(language === "run" ? "bots.executable" : "bots.other_language", { language });
}
