// Who enters a tournament: the hand-ins that a command line names, and whose they are.

import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import { LAYOUTS, readingInWords } from "../www/arena/core/hand-ins/students.js";
import { noted } from "../www/arena/core/plan.js";
import { admit, isDownload, labelOf } from "../www/arena/core/roster/admit.js";
import { Directory } from "../www/arena/core/roster/names.js";
import { seenVersion } from "../www/arena/core/roster/versions.js";
import { freeName } from "../www/common/names.js";
import { infoOf } from "../www/engine/games.js";
import { entrantsNamed } from "./entrants.js";
import { fail } from "./shell.js";
import { pairIn, studentCalled } from "./teachers-word.js";
import { print } from "./terminal.js";

/** @import { Entrant } from "../www/arena/core/plan.js" */
/** @import { Delivery, Question, Rules } from "../www/arena/core/roster/admit.js" */
/** @import { GameId } from "../www/engine/types.js" */
/** @import { Texts } from "../www/texts/index.js" */
/** @import { TournamentFlags } from "./flags.js" */

/**
 * What `--student` and `--new` say.
 * @param {TournamentFlags} flags
 */
function claimsIn({ student = [], new: added = [] }) {
  /** @type {(flag: string, pair: string) => { name: string, file: string, isNew: boolean }} */
  const claim = (flag, pair) => {
    const [name, file] = pairIn(flag, pair, "FILE");
    return { name, file, isNew: flag === "new" };
  };
  return [
    ...student.map((pair) => claim("student", pair)),
    ...added.map((pair) => claim("new", pair)),
  ];
}

/** @type {(one: string, other: string) => boolean} */
const isSamePath = (one, other) => resolve(one).normalize() === resolve(other).normalize();

/**
 * Reads all that is named, with a word on how each zip or folder was read.
 * @param {string[]} words
 * @param {GameId} game
 * @param {TournamentFlags & { out: string }} flags
 * @param {Texts} texts
 */
export async function deliveriesNamed(words, game, flags, texts) {
  const { layout, out } = flags;
  if (layout !== undefined && !LAYOUTS.includes(layout))
    fail(`--layout must be one of: ${LAYOUTS.join(", ")}.`);
  const claimed = claimsIn(flags).map(({ file }) => file);
  // A claim may also name a hand-in within one of the zips or folders.
  const isNamed = (/** @type {string} */ file) =>
    words.some((word) => (resolve(file) + sep).startsWith(resolve(word) + sep));
  /** @type {Delivery[]} */
  const deliveries = [];
  for (const word of [...words, ...new Set(claimed.filter((file) => !isNamed(file)))]) {
    const isClaimed = claimed.some((file) => isSamePath(file, word));
    let reading = await entrantsNamed(word, game, { layout, out });
    if (isClaimed && reading.layout === "folders")
      reading = await entrantsNamed(word, game, { layout: "one", out });
    if (isClaimed && reading.entrants[1]) fail(`${word} holds the hand-ins of several students.`);
    const [sentence, ...skipped] = readingInWords(word, reading, texts);
    const other = layout ? "" : ` ${texts.get("cli.layout", { names: LAYOUTS })}`;
    if (!reading.isPlain) print([sentence + other, ...skipped].join("\n"));
    const label = word.replace(/(?<=.)[/\\]+$/, "");
    deliveries.push({ ...reading, label, ...(isClaimed && { layout: "one" }) });
  }
  return deliveries;
}

/**
 * Takes the deliveries into the roster, or stops with the questions that the teacher must answer.
 * @param {Entrant[]} before
 * @param {Delivery[]} deliveries
 * @param {Rules} rules
 * @param {TournamentFlags} flags
 * @param {Texts} texts
 */
export function admitted(before, deliveries, rules, flags, texts) {
  const claims = claimsIn(flags);
  // A claim may name a student who comes with a download in the same command.
  const downloads = deliveries.filter(isDownload);
  const known = claims[0] ? admit(before, downloads, rules).students : before;
  const answers = new Map(claims.map((claim) => answerTo(claim, deliveries, known)));
  const { students, changes, questions } = admit(before, deliveries, { ...rules, answers });
  if (questions[0]) {
    const lines = questions.map((question) => questionInWords(question, texts));
    fail([...lines, texts.get("cli.unanswered")].join("\n"));
  }
  return { students, changes };
}

/**
 * @param {ReturnType<typeof claimsIn>[number]} claim
 * @param {Delivery[]} deliveries
 * @param {Entrant[]} students
 * @returns {[label: string, name: string]}
 */
function answerTo({ name, file, isNew }, deliveries, students) {
  const all = deliveries.flatMap((delivery) =>
    delivery.entrants.map((handIn) => ({ handIn, label: labelOf(delivery, handIn) })),
  );
  const found = all.find(({ label }) => isSamePath(label, file));
  if (!found)
    fail(`There is no hand-in ${file}. There are: ${all.map(({ label }) => label).join(", ")}.`);
  if (!isNew) return [found.label, studentCalled(students, "student", name).name];
  const namesakes = new Directory(students).called(name);
  // The same command may well be given twice.
  const same = namesakes.find((student) => seenVersion(student, found.handIn));
  if (namesakes[0] && !same)
    fail(`--new: ${namesakes[0].name} has handed in already. Use --student, or another name.`);
  return [found.label, same?.name ?? name];
}

/** @type {(question: Question, texts: Texts) => string} */
function questionInWords({ label, name, fitsSeveral, names }, { get: t }) {
  const choices = (names[0] ? names : ["NAME"]).map(
    (each) => `--student ${quoted(`${each}=${label}`)}`,
  );
  const added = `--new ${quoted(`${names.includes(name) || fitsSeveral ? "NAME" : name}=${label}`)}`;
  const question = t(fitsSeveral ? "roster.several" : "roster.nobody", { label });
  return [`${question} ${t("cli.answer")}`, ...choices, added].join("\n  ");
}

/**
 * For a command line, in which no shell may find anything to run.
 * @param {string} text
 */
function quoted(text) {
  return /["$`!]|\\$/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/**
 * The students under names that differ from the reference's, and then the reference. No hand-in
 * takes the place of a built-in, or of the teacher's own file.
 * @param {Entrant[]} handIns
 * @param {string | undefined} word What `--against` says.
 * @param {GameId} game
 * @param {string} out
 */
export async function withReference(handIns, word, game, out) {
  const isOwn = word && (existsSync(word) || infoOf(game).bots.some((bot) => bot === word));
  const isEntered = !isOwn && handIns.some(({ name }) => name === word);
  const own =
    word && !isEntered ? (await entrantsNamed(word, game, { layout: "one", out })).entrants : [];
  const students = handIns.map((student) => {
    const { name } = student;
    if (isEntered && name === word) return noted(student, { note: "reference" });
    if (name !== own[0]?.name) return student;
    return noted({ ...student, name: freeName(name, handIns) }, { note: "renamed", name });
  });
  return { students: [...students, ...own], against: own[0]?.name ?? word };
}
