// The download of all submissions to an exercise of ILIAS.

import { stem } from "../languages.js";
import { groupedBy, ownName } from "../layouts.js";

/** @import { Layout, Place } from "../layouts.js" */
/** @import { Item } from "../zip.js" */

const FOLDER = /(?:^|\/)(?:((?:Team|[EÉ]quip[eo]) \d+)\/)?([^/_]+)_([^/_]+)_([^/]+)_(\d+)\/(.+)/;

/** A late file begins with "Late Submission - ", in the language of whoever downloads. */
const PREFIX = /^[^\d./]+? - (?=.)/;
/** ILIAS makes a `_` of each letter that is not Latin. */
const SAYS_LATE = /\blate\b|versp|tard|atras|\bte laat\b|^[_ ]+ - /i;
/** A student's second file of one name. */
const COPY = / \((\d+)\)(?=\.\w+$)/;

/**
 * `Lovelace_Ada_login_101/`, perhaps within `Team 1/`. The upload of feedback goes by the number at
 * the end of a folder's name, which for a team begins with `t`.
 * @type {Layout}
 */
export async function ilias(items) {
  const logins = new Set(items.flatMap(({ path }) => FOLDER.exec(path)?.[4] ?? []));
  const isMarked = items.some(({ path }) => /(^|\/)(Abgaben|Submissions|Team \d+)\//.test(path));
  if (logins.size < 2 && !isMarked) return undefined;
  /** @type {Map<string, Partial<Place>>} */
  const files = new Map();
  const placed = items.filter(({ path }) => FOLDER.test(path));
  for (const own of groupedBy(placed, ({ path }) => FOLDER.exec(path)?.[5] ?? "").values()) {
    for (const { path } of own) files.set(path, await fileOf(givenAt(path), own));
  }
  return (full) => {
    const [, team, last, first, login = "", number, path] = FOLDER.exec(full) ?? [];
    if (!path) return undefined;
    const address = team?.replace(/.* /, "Team_t") ?? `${last}_${first}_${login}_${number}`;
    const file = { team, address, path, ...files.get(full) };
    if (!login.includes("_")) return { name: `${first} ${last}`, id: login, ...file };
    // Nothing shows where a name of several words ends and the login begins.
    return { name: `${last} ${first} ${login.replaceAll("_", " ")}`, id: number, ...file };
  };
}

/** @param {string} full */
const givenAt = (full) => FOLDER.exec(full)?.[6] ?? "";

/**
 * @param {string} given
 * @param {Item[]} own All files of that student.
 * @returns {Promise<Partial<Place>>}
 */
async function fileOf(given, own) {
  const names = own.map(({ path }) => givenAt(path));
  const [prefix = ""] = PREFIX.exec(given) ?? [];
  const isLate = SAYS_LATE.test(prefix);
  // As in `bot - Copy.py`.
  const isOwn = names.some((name) => `${stem(name)} - ` === prefix);
  const bare = isOwn ? given : given.slice(prefix.length);
  const name = isLate ? bare : await ownName(given, bare, own);
  const first = name.replace(COPY, "");
  const path = names.some((each) => [each, each.replace(PREFIX, "")].includes(first))
    ? first
    : name;
  const version = (COPY.exec(name)?.[1] ?? "1").padStart(9, "0");
  return { path, task: path, version, note: isLate ? "late" : undefined };
}
