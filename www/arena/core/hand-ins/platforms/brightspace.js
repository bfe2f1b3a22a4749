// The download of submissions to an assignment of Brightspace, which holds every version.

import { botsAmong, groupedBy } from "../layouts.js";

/** @import { Layout } from "../layouts.js" */

const DAY = /\p{L}+\.? \d\d?,? \d{4}|\d\d?\.? (?:de )?\p{L}+\.?,? (?:de )?\d{4}|\d{4}-\d\d-\d\d/u;
const TIME = /(\d\d?)\D{0,3}(\d\d)(?:\s?([AP])\.?M\.?)?/;
const FILE = new RegExp(
  `(?:^|/)(\\d+)-\\d+ - ([^/]+?) ?- (${DAY.source}),? ${TIME.source}(?:/| - )(.+)`,
  "iu",
);

/** A date is written in the language of whoever downloads. */
const LANGUAGES = "en de nl fr es pt it sv da nb".split(" ");

/** @type {string[][] | undefined} */
let monthNames;

/**
 * From 1 to 12, or 0 in an unknown language.
 * @param {string} word
 */
function monthOf(word) {
  monthNames ??= Array.from({ length: 12 }, (_, index) =>
    LANGUAGES.flatMap((language) =>
      /** @type {const} */ (["long", "short"]).map((month) =>
        new Date(2000, index).toLocaleString(language, { month }).toLowerCase(),
      ),
    ),
  );
  const start = word.toLowerCase();
  return 1 + monthNames.findIndex((names) => names.some((name) => name.startsWith(start)));
}

/**
 * As digits that sort by time.
 * @param {(string | undefined)[]} parts
 */
function versionOf([date = "", hour, minute, half]) {
  const numbers = date.match(/\d+/g) ?? [];
  const [word] = /\p{L}{3,}/u.exec(date) ?? [];
  const day = word ? [numbers[1], monthOf(word), numbers[0]] : numbers;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return [...day, hours, minute].map((part) => `${part}`.padStart(4, "0")).join("");
}

/** @param {string} full */
function placeOf(full) {
  const [, id, name, date, hour, minute, half, path] = FILE.exec(full) ?? [];
  if (!id || !name || !path) return undefined;
  return { name, id, path, version: versionOf([date, hour, minute, half]) };
}

/**
 * `101-900 - Ada Lovelace - Nov 2, 2026 926 PM/bot.py`, or with ` - ` for `/`. Students hand in
 * one file after another there, so a later bot replaces the bot and leaves its helpers.
 * @type {Layout}
 */
export async function brightspace(items) {
  const files = items.flatMap((item) => {
    const place = placeOf(item.path);
    return place ? { ...item, ...place } : [];
  });
  /** @type {Map<string, Set<string>>} */
  const bots = new Map();
  for (const [id, own] of groupedBy(files, (file) => file.id)) bots.set(id, await botsAmong(own));
  return (full) => {
    const place = placeOf(full);
    return place && { ...place, task: bots.get(place.id)?.has(place.path) ? "" : place.path };
  };
}
