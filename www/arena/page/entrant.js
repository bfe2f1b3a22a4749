// A bot of the library is a student of the roster, with one source that the editor shows.

import { withoutVerdict } from "../core/entry.js";
import { Fault } from "../core/fault.js";
import { candidatesForThePage, candidatesIn } from "../core/hand-ins/languages.js";
import { noted } from "../core/plan.js";
import { withoutNotes } from "../core/roster/versions.js";

/** @import { Entrant } from "../core/plan.js" */
/** @import { Bot } from "./library.js" */

/**
 * @param {Bot} bot
 * @returns {Entrant}
 */
export function entrantOf({ name, source, language, cannotRun, handIn: given = {} }) {
  if (cannotRun) return { ...given, name };
  const { files = {}, ...handIn } = given;
  const isOtherLanguage = (handIn.language === "Python") !== (language === "Python");
  const other = isOtherLanguage && { language, main: undefined };
  const entrant = { ...handIn, ...other, name, source };
  if (Object.values(files).includes(source)) return { ...entrant, files };
  // Once its source has been edited here, the other files no longer compete with it.
  const main = language && shownFile(files);
  return main ? { ...entrant, main, files: { ...files, [main]: source } } : entrant;
}

/**
 * What a bot takes of a student.
 * @param {Entrant} student
 * @returns {Pick<Bot, "source" | "language" | "cannotRun" | "handIn">}
 */
export function botOf(student) {
  const bare = withoutNotes(withoutVerdict(student), "excluded", "reference", "same", "added");
  const { name, source, ...handIn } = bare;
  const [first] = candidatesForThePage(handIn.files ?? {});
  const code = handIn.files ? first && handIn.files[first.main] : source;
  if (typeof code !== "string") return { source: "", language: undefined, cannotRun: true, handIn };
  const { language } = first ?? handIn;
  return {
    source: code,
    language: language === "Python" ? language : undefined,
    cannotRun: undefined,
    handIn: { ...handIn, language },
  };
}

/**
 * The Python file that the editor shows.
 * @param {import("../core/hand-ins/languages.js").Files} [files]
 */
export function shownFile(files = {}) {
  return candidatesForThePage(files).find(({ language }) => language === "Python")?.main;
}

/** @param {Entrant} entrant */
export function runsOnPage({ bot, source, files = {} }) {
  return (bot ?? source ?? candidatesForThePage(files)[0]) !== undefined;
}

/**
 * With a note, if only the program can run it.
 * @param {Entrant} student
 */
export function withPagesNote(student) {
  if (!student.files || runsOnPage(student)) return student;
  const language = candidatesIn(student.files)[0]?.language ?? "";
  const note = language === "Python" ? "needs_module" : "needs_program";
  return noted({ ...withoutVerdict(student), language }, { note, language });
}

/**
 * One who has games keeps the seat, even if the page cannot run their next version.
 * @param {Entrant} entrant
 * @returns {Entrant}
 */
export function seatedOnPage(entrant) {
  if (entrant.error || runsOnPage(entrant)) return entrant;
  return { ...entrant, error: Fault.diagnosed("load", "needs_program").failure };
}
