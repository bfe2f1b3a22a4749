// Brings what the arena has stored into today's form: the page's bots and tournaments, a
// tournament.json, and the program's parts and unfinished runs.

import { isObject } from "../local.js";

/** What 0.1 called these fields. */
const NEW_NAMES = new Map([
  ["flaw", "error"],
  ["slip", "diagnosis"],
]);
const OLD_NAMES = new Map([...NEW_NAMES].map(([old, name]) => [name, old]));
const HAS_OLD_NAME = /"(flaw|slip)"/;

/** The keys in these are a student's or a game's own. */
const FOREIGN = ["files", "options"];

/**
 * The fields keep their order.
 * @param {unknown} value
 * @param {Map<string, string>} names
 * @returns {unknown}
 */
function renamed(value, names) {
  if (Array.isArray(value)) return value.map((item) => renamed(item, names));
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([key, field]) => [
    names.get(key) ?? key,
    FOREIGN.includes(key) ? field : renamed(field, names),
  ]);
  return Object.fromEntries(fields);
}

/**
 * A value of the page's database, or of a backup of it. What is damaged comes back as it is.
 * @param {unknown} value
 */
export function migrateStored(value) {
  const stored = renamed(value, NEW_NAMES);
  if (!isObject(stored) || stored.earlier === undefined) return stored;
  // A bot had one earlier version, which a loaded file had replaced.
  const { earlier: source, earlierLanguage: language, ...rest } = stored;
  const bot = { ...rest, history: [{ number: 1, source, language, isKept: true }] };
  // A bot of 0.1 whose hand-in was replaced has no list of its versions.
  const { handIn } = stored;
  if (!isObject(handIn) || handIn.versions) return bot;
  const notes = Array.isArray(handIn.notes) ? handIn.notes : [];
  const others = notes.filter((each) => each?.note !== "replaced");
  return { ...bot, handIn: { ...handIn, notes: [...others, { note: "replaced" }] } };
}

/**
 * Parses a tournament.json, one of its lines, or a line of a part. Throws if it is no JSON.
 * @param {string} json
 * @returns {unknown}
 */
export function migrateJson(json) {
  const value = JSON.parse(json);
  return HAS_OLD_NAME.test(json) ? renamed(value, NEW_NAMES) : value;
}

/**
 * A hand-in that cannot enter on the page. One form of 0.1 has its language, and no note on that.
 * @param {unknown} stored
 */
export function migrateLeftOut(stored) {
  const handIn = renamed(stored, NEW_NAMES);
  if (!(handIn instanceof Object && "language" in handIn)) return handIn;
  if (("notes" in handIn && handIn.notes) || ("error" in handIn && handIn.error)) return handIn;
  const { language } = handIn;
  const note = language === "Python" ? "needs_module" : "needs_program";
  return { ...handIn, notes: [{ note, language }] };
}

/** The terms of a plan, in the order in which 0.1 wrote them. */
const TERMS_IN_ORDER = [
  ...["game", "options", "entrants", "seats", "games", "seed", "millis", "against", "oneTable"],
  ...["standIn", "mostMoves", "searches", "salt", "opponents", "final"],
  ...["sameLuck", "drawn", "leftOut", "doubts", "pass", "pseudonyms"],
];

/**
 * An unfinished run of 0.1 has no plan.json. Its folder is named after the hash of this text.
 * @param {Record<string, unknown>} plan Its seed is null if that was drawn at random.
 */
export function journalIdentityOf(plan) {
  const ordered = Object.fromEntries(TERMS_IN_ORDER.map((name) => [name, plan[name]]));
  return JSON.stringify(renamed(ordered, OLD_NAMES));
}

/**
 * Such a run has its seed on a line of its own. In one form a game has no number, but the `index`
 * of its batch, whose games come in their order.
 * @param {unknown[]} lines Those of its games.jsonl that are no numbered games.
 * @param {(batch: number) => number[]} numbersIn
 */
export function migrateJournal(lines, numbersIn) {
  /** @type {Map<number, number[]>} For each batch, the numbers that are left. */
  const left = new Map();
  const numbered = [];
  let seed;
  for (const line of lines) {
    if (!(line instanceof Object)) continue;
    if ("seed" in line) seed = Number(line.seed);
    if (!("index" in line && "game" in line)) continue;
    const batch = Number(line.index);
    const [number, ...later] = left.get(batch) ?? numbersIn(batch);
    left.set(batch, later);
    numbered.push({ number, game: line.game });
  }
  return { seed, numbered };
}
