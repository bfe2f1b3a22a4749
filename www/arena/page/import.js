// Reads what is dropped on the page or chosen: bots, zips, folders and results.

import { readText } from "../../shell/files.js";
import { languageOf } from "../core/hand-ins/languages.js";
import { isPlaced, readExport, readingInWords } from "../core/hand-ins/students.js";
import { isZip, unzip } from "../core/hand-ins/zip.js";
import { MOST_FILE_BYTES, resultsIn } from "../core/results/file.js";
import { arenaProblem } from "../core/texts/index.js";
import { itemOf } from "./chosen-files.js";

/** @import { Shell } from "../../shell/shell.js" */
/** @import { Item } from "../core/hand-ins/zip.js" */
/** @import { Delivery } from "../core/roster/admit.js" */
/** @import { Chosen } from "./chosen-files.js" */

/** @param {Chosen} chosen */
export const isResults = ({ path }) => /^[^/]*\.json$/i.test(path);

/** @type {(shell: Shell, name: string, error: unknown) => void} */
export function refuse({ texts, notices }, name, error) {
  notices.show(texts.get("bots.refused", { name, why: texts.error(error) }));
}

/** @param {File} file */
export async function resultsOf(file) {
  if (file.size > MOST_FILE_BYTES) throw arenaProblem("results_too_large");
  return resultsIn(await file.text());
}

/**
 * The hand-ins among these files. It says how each zip or folder was read, and what was refused.
 * @param {Chosen[]} all
 * @param {Shell} shell
 * @param {object} how
 * @param {string} [how.layout]
 * @param {(layout: string) => unknown} [how.onlayout] Another way of reading was asked for.
 */
export async function deliveriesOf(all, shell, { layout, onlayout }) {
  const { texts, notices } = shell;
  /** @type {Delivery[]} */
  const deliveries = [];
  /** @type {(label: string, items: Item[]) => Promise<void>} */
  const readAll = async (label, items) => {
    const reading = await readExport(label.replace(/\.zip$/i, ""), items, layout);
    const other = reading.layout === "one" ? "folders" : "one";
    const isGuess = onlayout && ["one", "folders"].includes(reading.layout);
    const offer = texts.get("reading.as", { layout: texts.get(`layout.${other}`) });
    const words = readingInWords(label, reading, texts).join(" ");
    notices.show(words, { offer: isGuess ? [offer, () => onlayout(other)] : undefined });
    deliveries.push({ ...reading, label });
  };

  /** @type {Chosen[]} */
  const parts = [];
  for (const given of all) {
    try {
      if (given.path.includes("/") || (await isPlaced(given))) parts.push(given);
      else if (isZip(given)) await readAll(given.path, await unzip(itemOf(given)));
      else deliveries.push({ ...(await readFile(given)), label: given.path });
    } catch (error) {
      refuse(shell, given.path, error);
    }
  }
  const [folder] = parts[0]?.path.split("/") ?? [];
  if (folder)
    await readAll(folder, parts.map(itemOf)).catch((error) => refuse(shell, folder, error));
  return deliveries;
}

/**
 * @param {Chosen} given
 * @returns {Promise<import("../core/hand-ins/students.js").Reading>}
 */
async function readFile(given) {
  const name = given.path.replace(/(\.m?js)?\.\w+$/i, "");
  const main = given.path;
  const language =
    languageOf(main.replace(/\.txt$/i, "")) ?? (/\.txt$|^[^.]+$/i.test(main) && "JavaScript");
  if (!language) throw arenaProblem("not_a_bot");
  if (language !== "JavaScript") return readExport(name, [itemOf(given)]);
  const source = await readText(given.file).catch((error) => {
    throw error.code === "too_large" ? arenaProblem("source_too_large", { name }) : error;
  });
  return { layout: "one", entrants: [{ name, source, main, language }], skipped: {} };
}
