// Writes `spieltisch/texts`: every text that the element shows, in English, with its type.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { KINDS } from "../../www/games/index.js";
import { ELEMENT_TEXTS, TABLE_TEXTS } from "../../www/texts/en.js";
import { root } from "../shell.js";
import { filesIn } from "./files.js";

/** A game's folder also has texts for the home page, the forms, its lesson and the arena. */
const OF_THE_PAGE = /^(name|about|starter|letters|trademark|(lesson|preset|group|idle|value)\..*)$/;
/** These are thrown at a script that has made a mistake, and no table shows them. */
const OF_PROGRAMS = new Set([
  ...["bad_source", "engine_no_file", "bots_per_seat", "impossible_state", "no_record", "too_deep"],
  ...["not_bytes", "not_plain_data", "too_many_undos", "unknown_bot", "unknown_setting"],
  ...["bad_record_property", "bad_source_property", "bad_cards_property", "bad_property"],
  ...["bad_texts", "no_table", "no_rematch"],
]);

const HEAD = `// Every text of <spieltisch-game>. Copy this file, change what you like, and delete the rest.
// Keep each {gap}. The form "you" is said of the reader, and the others go by {count}.
// A text under a game's id wins over one of the same key at the top.

/** @satisfies {import("spieltisch/element").ElementTexts} */
const texts =`;

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), "utf8");

/** @param {Iterable<RegExpExecArray>} found */
const asErrors = (found) =>
  Object.fromEntries(
    [...found].map(([, reason, sentence]) => [`error.${reason}`, sentence?.replaceAll('\\"', '"')]),
  );

/**
 * The engine words its errors in English itself.
 * @param {string} [id] For that game's. Without one, for all others.
 */
export function engineErrors(id) {
  const gameOf = (/** @type {string} */ file) =>
    Object.keys(KINDS).find((each) => file.startsWith(`games/${each.replaceAll("-", "_")}/`));
  const files = filesIn(join(root, "src")).filter(
    (file) => file.endsWith(".rs") && gameOf(file) === id,
  );
  const rust = files.map((file) => read(`src/${file}`)).join("");
  const own = asErrors(rust.matchAll(/(?:because|refuse)\(\s*"(\w+)",\s*"(.*)"/g));
  if (id) return own;
  const loading = read("www/engine/compile.js").matchAll(
    /^ {2}(engine_\w+|bad_source):\s+"(.*)"/gm,
  );
  return { ...own, ...asErrors(loading), "error.in_record": 'In line {line} ("{excerpt}"): ' };
}

/**
 * @param {Record<string, unknown>} texts
 * @param {string} key
 */
function isShown(texts, key) {
  const [, option] = /^option\.(.*)/.exec(key) ?? [];
  const [, choice] = /^choice\.(.*)/.exec(key) ?? [];
  // A table names only the options that add a line to its rules.
  if (option) return `explain.${option}` in texts || option === "rules";
  if (choice) return `rules.${choice}` in texts;
  return !OF_THE_PAGE.test(key) && !OF_PROGRAMS.has(key.replace("error.", ""));
}

/** @param {Record<string, unknown>} texts */
const shown = (texts) =>
  Object.fromEntries(Object.entries(texts).filter(([key]) => isShown(texts, key)));

/** @type {(common: Record<string, unknown>, own: object) => object} */
const unlike = (common, own) =>
  Object.fromEntries(
    Object.entries(own).filter(([key, text]) => !isDeepStrictEqual(text, common[key])),
  );

/** What the card games share stands under each, since it would not do for a board. */
export function writeTemplate() {
  const games = Object.entries(KINDS).map(([id, { texts, sharedTexts }]) => [
    id,
    unlike(TABLE_TEXTS, shown({ ...engineErrors(id), ...sharedTexts?.en, ...texts.en })),
  ]);
  const errors = shown({ ...engineErrors(), ...ELEMENT_TEXTS });
  const common = { ...TABLE_TEXTS, ...errors };
  const json = JSON.stringify({ ...common, ...Object.fromEntries(games) }, null, 2);
  const folder = join(root, "www/vendor");
  writeFileSync(join(folder, "texts.js"), `${HEAD} ${json};\n\nexport default texts;\n`);
  const type = json.replace(/": ".*"/g, '": string');
  writeFileSync(
    join(folder, "texts.d.ts"),
    `declare const texts: ${type};\nexport default texts;\n`,
  );
}
