// Takes in what is dropped on the page or chosen: bots, zips, folders and results.

import { isSameStudent } from "../../common/names.js";
import { readText } from "../../shell/files.js";
import { candidatesForThePage, candidatesIn, languageOf } from "../core/hand-ins/languages.js";
import { isPlaced, readExport, readingInWords } from "../core/hand-ins/students.js";
import { isZip, unzip } from "../core/hand-ins/zip.js";
import { noted } from "../core/plan.js";
import { MOST_FILE_BYTES, resultsIn } from "../core/results/file.js";
import { arenaProblem } from "../core/texts/index.js";
import { itemOf } from "./chosen-files.js";
import { keepLeftOut, leftOut } from "./left-out.js";

/** @import { Item } from "../core/hand-ins/zip.js" */
/** @import { Entrant } from "../core/plan.js" */
/** @import { Chosen } from "./chosen-files.js" */
/** @import { Bot } from "./library.js" */
/** @import { ArenaPage } from "./main.js" */

/**
 * The hand-ins among these files. It says how each zip or folder was read, and what was refused.
 * @param {Chosen[]} all
 * @param {ArenaPage} page
 * @param {object} how
 * @param {Entrant[]} [how.known] Those of whom a late hand-in may be.
 * @param {string} [how.layout]
 * @param {(layout: string) => unknown} [how.onlayout] Another way of reading was asked for.
 */
export async function handInsOf(all, { shell: { texts, notices } }, { known, layout, onlayout }) {
  /** @type {Entrant[]} */
  const entrants = [];
  /** @type {(name: string, items: Item[]) => Promise<void>} */
  const readAll = async (name, items) => {
    const reading = await readExport(name.replace(/\.zip$/i, ""), items, layout);
    const other = reading.layout === "one" ? "folders" : "one";
    const isGuess = onlayout && ["one", "folders"].includes(reading.layout);
    const label = texts.get("reading.as", { layout: texts.get(`layout.${other}`) });
    const words = readingInWords(name, reading, texts).join(" ");
    notices.show(words, { offer: isGuess ? [label, () => onlayout(other)] : undefined });
    entrants.push(...reading.entrants);
  };
  /** @type {(name: string, error: unknown) => void} */
  const refuse = (name, error) =>
    notices.show(texts.get("bots.refused", { name, why: texts.error(error) }));

  /** @type {Chosen[]} */
  const parts = [];
  for (const given of all) {
    try {
      if (given.path.includes("/") || (await isPlaced(given))) parts.push(given);
      else if (isZip(given)) await readAll(given.path, await unzip(itemOf(given)));
      else entrants.push(await entrantOfFile(given));
    } catch (error) {
      refuse(given.path, error);
    }
  }
  const [folder] = parts[0]?.path.split("/") ?? [];
  if (folder) await readAll(folder, parts.map(itemOf)).catch((error) => refuse(folder, error));
  return entrants.map(forThePage);
}

/**
 * @param {Chosen} given
 * @returns {Promise<Entrant>}
 */
async function entrantOfFile(given) {
  const name = given.path.replace(/(\.m?js)?\.\w+$/i, "");
  const main = given.path;
  const language =
    languageOf(main.replace(/\.txt$/i, "")) ?? (/\.txt$|^[^.]+$/i.test(main) && "JavaScript");
  if (!language) throw arenaProblem("not_a_bot");
  if (language !== "JavaScript" && language !== "Python") return { name, language };
  const source = await readText(given.file).catch((error) => {
    throw error.code === "too_large" ? arenaProblem("source_too_large", { name }) : error;
  });
  if (language === "Python") return { name, files: { [main.replace(/\.txt$/i, "")]: source } };
  return { name, source, main, language };
}

/**
 * A browser runs only JavaScript and Python, and need keep no file of another language.
 * @param {Entrant} entrant
 * @returns {Entrant}
 */
function forThePage({ files = {}, ...entrant }) {
  const all = candidatesIn(files);
  const { source, error } = entrant;
  const runnable = candidatesForThePage(files);
  const [first] = runnable;
  const hasPython = runnable.some(({ language }) => language === "Python");
  const code = first && first.main === all[0]?.main ? files[first.main] : source;
  if (hasPython && typeof code === "string")
    return { ...entrant, source: code, language: first?.language, files };
  if (source !== undefined && runnable[1])
    return {
      ...entrant,
      files: Object.fromEntries(runnable.map(({ main }) => [main, files[main] ?? ""])),
    };
  if (source !== undefined || error) return { ...entrant, ...first };
  const language = entrant.language ?? all[0]?.language ?? "";
  const note = language === "Python" ? "needs_module" : "needs_program";
  return noted({ ...entrant, language }, { note, language });
}

/**
 * Resolves to the fragment of the screen that shows what came.
 * @param {Chosen[]} all
 * @param {ArenaPage} page
 * @param {string} [layout]
 */
export async function takeIn(all, page, layout) {
  const { library, archive } = page;
  const { texts, notices } = page.shell;
  const isResults = (/** @type {Chosen} */ { path }) => /^[^/]*\.json$/i.test(path);
  let screen = all.some((each) => each.path.includes("/") || isZip(each))
    ? "#tournament"
    : location.hash;
  for (const { path: name, file } of all.filter(isResults)) {
    try {
      if (file.size > MOST_FILE_BYTES) throw arenaProblem("results_too_large");
      screen = `#results/${(await archive.open(resultsIn(await file.text()))).id}`;
    } catch (error) {
      notices.show(texts.get("bots.refused", { name, why: texts.error(error) }));
    }
  }

  const before = [...library.bots];
  const wasLeftOut = leftOut();
  /** @type {Bot[]} */
  const bots = [];
  const readAs = (/** @type {string} */ other) => {
    for (const bot of bots.filter((each) => !before.includes(each))) library.delete(bot);
    keepLeftOut(wasLeftOut);
    return page.takeIn(all, other);
  };
  const entrants = await handInsOf(
    all.filter((each) => !isResults(each)),
    page,
    { layout, onlayout: readAs },
  );
  const counts = { added: 0, replaced: 0, unchanged: 0 };
  for (const { source, ...entrant } of entrants) {
    // The student's earlier bot is no longer what they have handed in.
    const outdated = source === undefined && library.ofStudent(entrant, bots);
    if (outdated) library.keep(outdated, { isOut: true });
    if (source === undefined) continue;
    const { bot, effect } = library.add({ ...entrant, source }, bots);
    bots.push(bot);
    counts[effect] += 1;
    page.editing = bot;
  }
  const sentences = Object.entries(counts).flatMap(([effect, count]) =>
    count > 0 ? [texts.get(`bots.${effect}`, { count })] : [],
  );
  if (sentences.length > 0) notices.show(sentences.join(" "));
  // Several new students may be another course.
  const earlier = before.filter((bot) => !bots.includes(bot) && !bot.isOut);
  if (counts.added > 1 && earlier[0]) {
    const untick = () => {
      for (const bot of earlier) library.keep(bot, { isOut: true });
      keepLeftOut(others);
      page.show();
    };
    notices.show(texts.get("bots.earlier_ones", { count: earlier.length }), {
      offer: [texts.get("bots.untick"), untick],
    });
  }
  const others = entrants.filter(({ source }) => source === undefined);
  const stays = (/** @type {Entrant} */ old) => !entrants.some((each) => isSameStudent(old, each));
  keepLeftOut([...wasLeftOut.filter(stays), ...others]);
  return others.length > 0 ? "#tournament" : screen;
}
