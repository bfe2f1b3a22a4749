// Tells the grades and comments that we have filled in from the teacher's own.

import { failureInWords } from "../../fault.js";
import { hashOf } from "../../random.js";
import { numberIn } from "./sheet.js";

/** @import { Entrant } from "../../plan.js" */
/** @import { Texts } from "../../../../texts/index.js" */
/** @import { Change, Row } from "./sheet.js" */

/** @param {string} comment As HTML, or as Moodle has stripped it. */
const textOf = (comment) =>
  comment
    .replace(/&(amp;)+/g, "&")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&quot;", '"')
    .replace(/<\/?(p|br|div|span)\b[^>]*>|&nbsp;/g, " ")
    .replace(/\s+/g, " ")
    .trim();

/**
 * It is the same after Moodle's editor, our guard against formulas, or a narrower character set.
 * @param {string} comment
 */
function markOf(comment) {
  const text = textOf(comment).normalize().replace(/[ ']/g, "");
  return hashOf(text.replace(/(\P{ASCII}|\?)+/gu, "?")).toString(36);
}

/** The sentences of a comment of version 0.1, which kept no list. Any may be missing. */
const FIRST_SENTENCES = [
  /(?:Games|Partien): \d+\. [^%]+ (?:bot won|Bot gewann) ([\d.,]+) ?% [^.]+/,
  /(That passes|That does not pass|Das ist(?: nicht)? bestanden): [^%]+%(?: are needed)?/,
  /(?:The main file was|Die Hauptdatei war) .+?/,
].map(({ source }) => `(?:${source}\\.(?: |$))?`);
/** After them may come a fault. */
const FIRST_FORM = new RegExp(`^${FIRST_SENTENCES.join("")}(.*)$`);
const FIRST_FAULT_END =
  /(\((line|Zeile) \d+\)|(out of time|no legal move|die Zeit|erlaubter Zug)\.)$/;

/**
 * The points that went with a comment of version 0.1, and whether nobody has added to it.
 * @param {Row} row
 * @param {Entrant} entrant
 * @param {Texts[]} languages
 */
function firstForm({ comment, most }, entrant, languages) {
  const [, share, verdict, rest = ""] = FIRST_FORM.exec(textOf(comment)) ?? [];
  const faults = [entrant, ...(entrant.versions ?? [])].flatMap(({ error }) =>
    error ? languages.map((texts) => textOf(failureInWords(error, texts))) : [],
  );
  const isKnownFault = faults.includes(rest.replace(/^\d+ \w+: /, ""));
  if (!share && !verdict && !isKnownFault) return undefined;
  const part = verdict ? Number(!/ (not|nicht) /.test(verdict)) : numberIn(share ?? "0") / 100;
  const isWhole = !rest || isKnownFault || FIRST_FAULT_END.test(rest);
  return { points: Number((part * most).toFixed(2)), isWhole };
}

/**
 * One assignment's part of `plan.filled`, whose entries all begin with the assignment's id:
 *
 * - `moodle decimals 2`: the platform shows so many, though a spreadsheet drops the zeros.
 * - `moodle 4711 7.5 MARK`: row 4711 got this comment, beside these points or the teacher's (`-`).
 * - `moodle 4711 7.5`: the last run left these points of ours in that row.
 * - `moodle 4711 5 @FILE`: it replaced these. In that same download they are still ours, and in a
 *   later one the teacher may have put them back.
 */
export class Filled {
  #id;
  #file;
  #others;
  /** @type {Map<string, string[][]>} By their second word, the words after it. */
  #entries = new Map();
  #decimals;
  #languages;

  /**
   * @param {string[]} list
   * @param {string} id
   * @param {number} decimals
   * @param {number} hash Of the downloaded file.
   * @param {Texts} texts
   */
  constructor(list, id, decimals, hash, texts) {
    this.#file = `@${hash.toString(36)}`;
    this.#id = id;
    this.#others = list.filter((entry) => !entry.startsWith(`${id} `));
    for (const [assignment, row = "", ...words] of list.map((entry) => entry.split(" "))) {
      if (assignment === id) this.#entries.set(row, [...(this.#entries.get(row) ?? []), words]);
    }
    const before = Number(this.#entries.get("decimals")?.[0]?.[0] ?? 0);
    this.#decimals = Math.min(5, Math.max(before, decimals));
    this.#entries.set("decimals", [[`${this.#decimals}`]]);
    this.#languages = texts.inAllLanguages();
  }

  /**
   * What in a row is ours. `points` are those that we gave, if its grade still shows them.
   * @param {Row} row
   * @param {Entrant} entrant
   */
  oursIn(row, entrant) {
    const entries = this.#entries.get(row.id) ?? [];
    const mark = markOf(row.comment);
    const beside = entries.filter(([, each]) => each === mark);
    const first = beside[0] ? undefined : firstForm(row, entrant, this.#languages);
    // Our comment tells which points were ours, even if the teacher has put back earlier ones.
    const given = beside[0] ? beside : entries.filter(([, each]) => !each || each === this.#file);
    const rounded = (/** @type {number} */ value) =>
      Math.round(value * 10 ** this.#decimals + 1e-6);
    const points = [...given.map(([text]) => Number(text)), first?.points ?? Number.NaN].find(
      (each) => rounded(each) === rounded(numberIn(row.grade)),
    );
    return { points, hasComment: Boolean(beside[0] || first?.isWhole) };
  }

  /**
   * @param {Row} row
   * @param {number | undefined} found Points of ours in it.
   * @param {Change} change
   */
  add({ id }, found, { points, comment }) {
    const entries = (this.#entries.get(id) ?? []).filter(([, mark]) => mark && mark[0] !== "@");
    if (comment) entries.push([`${points ?? "-"}`, markOf(comment)]);
    const left = points === undefined ? found : points;
    if (typeof left === "number") entries.push([`${left}`]);
    if (found !== undefined && found !== left) entries.push([`${found}`, this.#file]);
    this.#entries.set(id, entries);
  }

  /** The whole of `plan.filled`. */
  list() {
    const own = [...this.#entries].flatMap(([row, entries]) =>
      entries.map((words) => [this.#id, row, ...words].join(" ")),
    );
    return [...this.#others, ...new Set(own)];
  }
}
