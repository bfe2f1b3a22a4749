// One student's versions. Each is known by its content, so it makes no difference how often it comes.

import { withoutVerdict } from "../entry.js";
import { languageOf } from "../hand-ins/languages.js";
import { noted } from "../plan.js";
import { hashOf } from "../random.js";

/** @import { Entrant, Note, Version } from "../plan.js" */

/** @typedef {"unchanged" | "older" | "replaced" | "no_source" | "waiting" | "unsure"} Effect */

/** These are about the student, and so outlast a version. */
const LASTING = ["excluded", "renamed", "reference", "added"];
/** These are about the student's place in the roster, and are no part of a version either. */
const PASSING = ["chosen", "unchosen", "version", "waiting", "not_replaced", "unsure", "same"];

/** @type {(entrant: Pick<Entrant, "notes">, kind: string) => boolean} */
export const hasNote = ({ notes = [] }, kind) => notes.some(({ note }) => note === kind);

/**
 * @param {Entrant} entrant
 * @param {string[]} kinds
 * @returns {Entrant}
 */
export function withoutNotes({ notes = [], ...entrant }, ...kinds) {
  return noted(entrant, ...notes.filter(({ note }) => !kinds.includes(note)));
}

/**
 * The same for the same content, and undefined if there is none.
 * @param {Version & Pick<Entrant, "bot">} version
 */
export function keyOf({ bot, files, source, language = "JavaScript", error }) {
  const [only, another] = Object.entries(files ?? {});
  // A lone file is often renamed on its way, as when it is mailed under its student's name.
  if (only && !another) return hashOf(`${languageOf(only[0])} ${JSON.stringify(only[1])}`);
  if (only) return hashOf(JSON.stringify(files));
  if (source !== undefined) return hashOf(`${language} ${JSON.stringify(source)}`);
  return bot ?? error?.message;
}

/**
 * @param {Entrant} entrant
 * @param {string} [from]
 * @returns {Version}
 */
function versionIn(entrant, from) {
  const bare = withoutVerdict(withoutNotes(entrant, ...LASTING, ...PASSING));
  const { source, files, main, language, error, notes } = bare;
  return { source, files, main, language, error, notes, from };
}

/**
 * All of them, the earliest first, and the place of the one that plays.
 * @param {Entrant} student
 */
export function versionsOf(student) {
  const versions = [...(student.versions ?? [])];
  const key = keyOf(student);
  let current = versions.findIndex((version) => keyOf(version) === key);
  if (current < 0 && key !== undefined) current = versions.push(versionIn(student)) - 1;
  return { versions, current };
}

/** @type {(student: Entrant, handIn: Entrant) => Version | undefined} */
export function seenVersion(student, handIn) {
  const key = keyOf(handIn);
  return versionsOf(student).versions.find((version) => keyOf(version) === key);
}

/**
 * @param {Entrant} student
 * @param {Version[]} versions
 * @param {Note[]} notes
 * @returns {Entrant}
 */
function listing(student, versions, ...notes) {
  const others = withoutNotes(student, "version", "waiting", "not_replaced", "unsure");
  if (versions.length < 2) return noted(others, ...notes);
  const number = versionsOf({ ...student, versions }).current + 1;
  const which = { note: "version", number, count: versions.length };
  return noted({ ...others, versions }, which, ...notes);
}

/**
 * The student with that version to play, and with the main file that the teacher has chosen.
 * @param {Entrant} student
 * @param {number} place
 * @returns {Entrant}
 */
export function withVersion(student, place) {
  const { versions, current } = versionsOf(student);
  if (place === current) return listing(student, versions);
  const { name, id, members, address, main = "", notes = [] } = student;
  const { from, ...content } = versions[place] ?? {};
  const lasting = notes.filter(({ note }) => LASTING.includes(note));
  const next = listing(noted({ name, id, members, address, ...content }, ...lasting), versions);
  if (!hasNote(student, "chosen")) return next;
  const hasMain = next.files?.[main] !== undefined || next.main === main;
  return hasMain ? withMain(next, main) : noted(next, { note: "unchosen", main });
}

/** @type {(student: Entrant, main: string) => Entrant} */
export function withMain(student, main) {
  if (hasNote(student, "chosen") && student.main === main) return student;
  const open = withoutNotes(withoutVerdict(student), "chosen", "unchosen");
  return noted({ ...open, main }, { note: "chosen" });
}

/** @param {Version} version */
const hasSource = ({ error }) => error?.diagnosis !== "no_source";

/**
 * A later version that has only the report does not take the bot away.
 * @param {Version[]} versions
 */
function latestIn(versions) {
  const place = versions.findLastIndex(hasSource);
  return place < 0 ? versions.length - 1 : place;
}

/**
 * @param {Entrant} student
 * @param {Entrant} handIn
 * @param {object} how
 * @param {string} how.from The name of the zip or file.
 * @param {boolean} [how.isDownload] Whether that holds a whole course.
 * @param {boolean} [how.isReference] Its version would change everybody's grade.
 * @returns {{ student: Entrant, effect: Effect }}
 */
export function withHandIn(student, handIn, { from, isDownload, isReference }) {
  const key = keyOf(handIn);
  if (key === keyOf(student)) return { student, effect: "unchanged" };
  if (seenVersion(student, handIn)) return { student, effect: "older" };

  const { versions: earlier, current } = versionsOf(student);
  const version = versionIn(handIn, from);
  // A stored tournament of 0.1 only notes that a hand-in was replaced. This may be that one.
  if (isDownload && earlier[0] && hasNote(earlier[0], "replaced"))
    return {
      student: listing(student, [version, ...earlier], { note: "unsure" }),
      effect: "unsure",
    };

  const versions = [...earlier, version];
  if (latestIn(versions) < earlier.length)
    return { student: withWaiting(student, versions, "not_replaced"), effect: "no_source" };
  const isHeld = isReference || hasNote(student, "excluded");
  if (isHeld && current >= 0)
    return { student: withWaiting(student, versions, "waiting"), effect: "waiting" };
  const replaced = withVersion({ ...student, versions }, earlier.length);
  return { student: replaced, effect: isHeld ? "waiting" : "replaced" };
}

/** @type {(student: Entrant, versions: Version[], why: string) => Entrant} */
function withWaiting(student, versions, why) {
  return listing(student, versions, { note: hasNote(student, "waiting") ? "waiting" : why });
}

/**
 * One who is let in again plays the latest version that has come meanwhile.
 * @param {Entrant} student
 * @param {boolean} isExcluded
 */
export function withExclusion(student, isExcluded) {
  if (isExcluded === hasNote(student, "excluded")) return student;
  if (isExcluded) return noted(student, { note: "excluded" });
  const included = withoutNotes(student, "excluded", "still_excluded");
  if (!hasNote(student, "waiting")) return included;
  return withVersion(included, latestIn(versionsOf(student).versions));
}
