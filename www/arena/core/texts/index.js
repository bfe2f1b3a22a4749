// The arena's own words, beside those that it shares with the page.

import german from "../../../texts/de.js";
import { translations } from "../../../texts/languages.js";
import { problem } from "../../../texts/problem.js";
import { de as courseDe } from "./course-de.js";
import { en as courseEn } from "./course-en.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { de as exportsDe } from "./exports-de.js";
import { en as exportsEn } from "./exports-en.js";
import { de as faultsDe } from "./faults-de.js";
import { en as faultsEn } from "./faults-en.js";
import { de as gradesDe } from "./grades-de.js";
import { en as gradesEn } from "./grades-en.js";
import { de as sandboxDe } from "./sandbox-de.js";
import { en as sandboxEn } from "./sandbox-en.js";
import { de as worksheetDe } from "./worksheet-de.js";
import { en as worksheetEn } from "./worksheet-en.js";
import { de as workshopDe } from "./workshop-de.js";
import { en as workshopEn } from "./workshop-en.js";

// The program and a report cannot wait for a language, so both of the arena's come with it.
translations.set("de", german);

export const ARENA_TEXTS = {
  en: {
    ...en,
    ...courseEn,
    ...exportsEn,
    ...faultsEn,
    ...gradesEn,
    ...sandboxEn,
    ...worksheetEn,
    ...workshopEn,
  },
  de: {
    ...de,
    ...courseDe,
    ...exportsDe,
    ...faultsDe,
    ...gradesDe,
    ...sandboxDe,
    ...worksheetDe,
    ...workshopDe,
  },
};

/**
 * The code of each reason that is no `bad_argument`.
 * @type {Record<string, string>}
 */
const CODES = {
  no_such_bot: "unknown_bot",
  source_too_large: "too_large",
  hand_ins_too_large: "too_large",
  too_many_games: "too_large",
  too_many_for_page: "too_large",
};

/**
 * @param {string} reason
 * @param {import("../../../texts/wording.js").Facts} [facts]
 */
export function arenaProblem(reason, facts) {
  const error = problem(reason, facts, ARENA_TEXTS.en);
  error.code = CODES[reason] ?? error.code;
  return error;
}
