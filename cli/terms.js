// What the flags of `match`, `tournament`, `merge` and `kit` come to.

import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { readWorksheet } from "../www/arena/core/results/worksheet.js";
import { ARENA_TEXTS } from "../www/arena/core/texts/index.js";
import { Texts } from "../www/texts/index.js";
import { fail } from "./shell.js";

/**
 * The terms that the flags set, and no others.
 * @param {import("./flags.js").TermFlags} flags
 * @returns {Partial<import("../www/arena/core/plan.js").Plan>}
 */
export function termsIn(flags) {
  const { games, seed, millis, mostMoves, opening, opponents, final } = flags;
  const searches = flags.allowSearches;
  const standIn = flags.standIn === false ? false : undefined;
  const terms = { games, seed, millis, mostMoves, opening, opponents, final, searches, standIn };
  return Object.fromEntries(Object.entries(terms).filter(([, value]) => value !== undefined));
}

/**
 * How the games are run and shown, which does not change their results.
 * @param {import("./flags.js").ControlFlags & { out?: string, against?: string }} flags
 * @param {string[]} [words] The files and folders that the command names.
 */
export function controlIn(flags, words = []) {
  const { workers, sandbox = true, worksheet, language = "en" } = flags;
  // A tournament.json lies among results.
  const named = words.map((word) => (/\.json$/i.test(word) ? dirname(word) : word));
  if (!Object.hasOwn(ARENA_TEXTS, language))
    fail(`--language must be one of: ${Object.keys(ARENA_TEXTS).join(", ")}.`);
  return {
    workers,
    sandbox: typeof sandbox === "string" ? sandboxIn(sandbox) : sandbox,
    hidden: [...named, flags.out, flags.against, worksheet].flatMap((path) => path ?? []),
    // At once, so that a wrong file is not found after an hour of games.
    worksheet: worksheet === undefined ? undefined : readWorksheet(readFileSync(worksheet)),
    texts: new Texts(language, [ARENA_TEXTS]),
  };
}

/**
 * The command is run from each bot's folder, so a path to a script must be the whole one.
 * @param {string} command
 */
function sandboxIn(command) {
  if (command.trim() === "") fail("--sandbox needs a command.");
  // The whole text, if that is a path with spaces. Otherwise the first word, after any `sh`.
  const script = existsSync(command) ? /^()(.+)/ : /^(\w*sh )?(\S+)/;
  return command.replace(script, (start, shell = "", word) => {
    const isPath = /[./]/.test(word) && existsSync(word);
    return isPath ? `${shell}'${resolve(word).replaceAll("'", "'\\''")}'` : start;
  });
}
