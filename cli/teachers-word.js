// The flags with which the teacher overrules the program on one student.

import { languageOf } from "../www/arena/core/hand-ins/languages.js";
import { Directory } from "../www/arena/core/roster/names.js";
import {
  keyOf,
  versionsOf,
  withExclusion,
  withMain,
  withVersion,
} from "../www/arena/core/roster/versions.js";
import { fail } from "./shell.js";

/** @import { Entrant } from "../www/arena/core/plan.js" */

/**
 * @param {string} flag
 * @param {string} pair
 * @param {string} value What the help calls its second half.
 * @returns {[name: string, value: string]}
 */
export function pairIn(flag, pair, value) {
  const [, name, given] = /^(.+?)=(.+)$/.exec(pair) ?? [];
  return name && given ? [name, given] : fail(`--${flag} needs NAME=${value}, not "${pair}".`);
}

/**
 * @param {Entrant[]} students
 * @param {string} flag
 * @param {string} word A name or an id.
 */
export function studentCalled(students, flag, word) {
  const exact = students.filter(({ name }) => name === word.normalize());
  const found = exact[0] ? exact : new Directory(students).called(word);
  const [student, another] = found;
  if (student && !another) return student;
  const names = (student ? found : students).map(({ name }) => name).join(", ");
  const who = student ? "several hand-ins have" : "no hand-in has";
  return fail(`--${flag}: ${who} the name or id "${word}". There are: ${names}.`);
}

/**
 * Follows `--include`, `--use`, `--main` and `--exclude`.
 * @param {Entrant[]} all
 * @param {import("./flags.js").TournamentFlags} flags
 */
export function withTeachersWord(all, { include = [], use = [], main = [], exclude = [] }) {
  const students = [...all];
  /** @type {(flag: string, word: string, change: (student: Entrant) => Entrant) => void} */
  const overrule = (flag, word, change) => {
    const student = studentCalled(students, flag, word);
    students[students.indexOf(student)] = change(student);
  };
  for (const word of include) overrule("include", word, included);
  for (const [word, number] of use.map((pair) => pairIn("use", pair, "NUMBER")))
    overrule("use", word, (student) => withVersion(student, placeOf(student, number)));
  for (const [word, path] of main.map((pair) => pairIn("main", pair, "PATH")))
    overrule("main", word, (student) => withMain(student, mainOf(student, path)));
  for (const word of exclude) overrule("exclude", word, (student) => withExclusion(student, true));
  return students;
}

/** @param {Entrant} student */
function included(student) {
  if (keyOf(student) !== undefined) return withExclusion(student, false);
  return fail(`--include: the files of ${student.name} were not kept. Name their hand-in too.`);
}

/** @type {(student: Entrant, number: string) => number} */
function placeOf(student, number) {
  const { versions } = versionsOf(student);
  if (/^\d+$/.test(number) && versions[Number(number) - 1]) return Number(number) - 1;
  return fail(`--use: the versions of ${student.name} have the numbers 1 to ${versions.length}.`);
}

/** @type {(student: Entrant, given: string) => string} */
function mainOf({ name, files, main }, given) {
  const path = given.replaceAll("\\", "/").normalize();
  const sources = files ? Object.keys(files).filter(languageOf) : [main ?? []].flat();
  if (sources.includes(path)) return path;
  // The teacher sees the file in the export, with folders above it that we have dropped.
  const [fitting, another] = sources.filter(
    (each) => `/${each}`.endsWith(`/${path}`) || path.endsWith(`/${each}`),
  );
  if (fitting && !another) return fitting;
  return fail(`--main: "${given}" must be one of the files of ${name}: ${sources.join(", ")}.`);
}
