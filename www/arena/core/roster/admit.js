// Takes zips and files into a roster: finds each hand-in's student, or asks whose it is.

import { freeName } from "../../../common/names.js";
import { noted } from "../plan.js";
import { Directory, formerNameOf, idsOf, namesOf } from "./names.js";
import { seenVersion, withHandIn } from "./versions.js";

/** @import { Entrant } from "../plan.js" */

/** @typedef {import("../hand-ins/students.js").Reading & { label: string }} Delivery A zip, a folder or a file, with its name. */

/**
 * @typedef {object} Question
 * @property {string} label Names the hand-in, and is the key of its answer.
 * @property {string} name The one that it came under.
 * @property {boolean} fitsSeveral
 * @property {string[]} names Those students, or else any with a name like it.
 */

/** @typedef {{ name: string, effect: import("./versions.js").Effect | "added" }} Change */

/**
 * @typedef {object} Rules
 * @property {Map<string, string>} [answers] For a hand-in's label, the name of its student, who may be new.
 * @property {string | null} [against] The reference's name.
 * @property {boolean} [asks] Without it, a hand-in that fits nobody is a new student's.
 * @property {(student: Entrant, delivery: Delivery) => boolean} [isNamed] Whether a name is enough
 *   to give that student a hand-in. By default it is.
 */

/** In these layouts a person has typed the names. In all others a platform has. */
export const TYPED = ["one", "folders"];

/** @param {Delivery} delivery */
export const isDownload = ({ layout }) => layout !== "one";

/** With less of it unchanged, a download may as well be the next exercise of the same students. */
export const LEAST_SEEN = 0.5;

/**
 * Nothing may be taken from the result while there are questions.
 * @param {Entrant[]} before They keep their places, and new ones follow.
 * @param {Delivery[]} deliveries
 * @param {Rules} rules
 */
export function admit(before, deliveries, rules) {
  const directory = new Directory(before);
  const { students } = directory;
  /** @type {Change[]} */
  const changes = [];
  /** @type {Question[]} */
  const questions = [];
  for (const delivery of deliveries) {
    const from = delivery.label.replace(/^.*[/\\](?=.)/, "");
    for (const { handIn, owner, question, isTold } of ownersIn(delivery, directory, from, rules)) {
      const place = students.findIndex(({ name }) => name === owner?.name);
      const known = students[place];
      if (question) {
        questions.push(question);
      } else if (known) {
        const isReference = known.name === rules.against;
        const how = { from, isDownload: isDownload(delivery), isReference };
        const named = isTold ? known : withIdentity(known, handIn);
        const { student, effect } = withHandIn(named, handIn, how);
        directory.enter(student, place);
        changes.push({ name: student.name, effect });
      } else {
        const student = newcomer(handIn, students);
        directory.enter(student);
        changes.push({ name: student.name, effect: "added" });
      }
    }
  }
  return { students, changes, questions };
}

/**
 * @param {Delivery} delivery
 * @param {Directory} directory
 * @param {string} from
 * @param {Rules} rules
 * @returns {{ handIn: Entrant, owner?: Entrant, question?: Question, isTold?: boolean }[]}
 */
function ownersIn(delivery, directory, from, { answers, asks, isNamed }) {
  const { layout, entrants } = delivery;
  const { students } = directory;
  const mayBeNamed = (/** @type {Entrant} */ student) => isNamed?.(student, delivery) ?? true;
  const matches = entrants.map((handIn) => {
    const byId = sameId(handIn, directory);
    if (byId[0]) return { handIn, fitting: byId, isSure: true };
    const isBack = (/** @type {Entrant} */ student) => seenVersion(student, handIn)?.from === from;
    const told = layout === "one" ? students.filter((each) => each.versions && isBack(each)) : [];
    const names = [handIn.name, ...(delivery.names ?? [])];
    const fitting = told[0] ? told : sameName(handIn, names, directory).filter(mayBeNamed);
    // A download tells its namesakes apart, and a mailed file does not.
    const exact = fitting.filter((student) => formerNameOf(student) === handIn.name);
    const isSure = exact.length === 1 && (layout !== "one" || !asks);
    return { handIn, fitting: isSure ? exact : fitting, isSure };
  });
  const isWhole = entrants.length > 1 && belongsTo(entrants, students);

  return matches.map(({ handIn, fitting, isSure }) => {
    const label = labelOf(delivery, handIn);
    const answer = answers?.get(label);
    if (answer) {
      const owner = students.find(({ name }) => name === answer);
      return { handIn: { ...handIn, name: answer }, owner, isTold: layout === "one" };
    }
    const [owner, another] = fitting;
    const isClaimed = matches.some((each) => each.handIn !== handIn && each.fitting[0] === owner);
    if (owner && !another && (isSure || !isClaimed)) return { handIn, owner };
    if (!another && (!asks || handIn.bot || !TYPED.includes(layout))) return { handIn };
    const alike = owner ? fitting : directory.resembling(handIn.name);
    if (isWhole && !alike[0]) return { handIn };
    const names = alike.map(({ name }) => name);
    return { handIn, question: { label, name: handIn.name, fitsSeveral: Boolean(another), names } };
  });
}

/** @type {(delivery: Delivery, handIn: Entrant) => string} */
export const labelOf = ({ layout, label }, { name }) =>
  layout === "one" ? label : `${label}/${name}`;

/** @type {(handIn: Entrant, directory: Directory) => Entrant[]} */
function sameId(handIn, directory) {
  const found = idsOf(handIn).flatMap((id) =>
    directory.called(id, (student) => idsOf(student).includes(id)),
  );
  return [...new Set(found)];
}

/**
 * Two with different ids are two students, whatever their names.
 * @type {(handIn: Entrant, names: string[], directory: Directory) => Entrant[]}
 */
function sameName(handIn, names, directory) {
  const mayBe = (/** @type {Entrant} */ student) =>
    student.bot === handIn.bot && !(handIn.id && idsOf(student)[0]);
  return names.map((name) => directory.called(name, mayBe)).find(({ length }) => length) ?? [];
}

/**
 * Whether it is another download of these students' hand-ins, and not another course or exercise.
 * @param {Entrant[]} entrants
 * @param {Entrant[]} students
 * @param {number} [least] More than this share of them must have been seen.
 */
export function belongsTo(entrants, students, least = 0) {
  const directory = new Directory(students);
  const pairs = entrants.flatMap((handIn) => {
    const mayBe = (/** @type {Entrant} */ { id, bot }) => !bot && (!id || id === handIn.id);
    const [student] = namesOf(handIn).flatMap((name) => directory.called(name, mayBe));
    return student ? { student, handIn } : [];
  });
  const fewer = Math.min(entrants.length, students.filter(({ bot }) => !bot).length);
  const seen = pairs.filter(({ student, handIn }) => seenVersion(student, handIn));
  return 2 * pairs.length > fewer && seen.length > least * pairs.length;
}

/**
 * With what the platform says today about who this is. One member's hand-in says nothing of a team.
 * @param {Entrant} student
 * @param {Entrant} handIn
 * @returns {Entrant}
 */
function withIdentity(student, { id, members, address }) {
  if (student.members && !members) return student;
  return {
    ...student,
    ...(id && { id }),
    ...(members && { members }),
    ...(address && { address }),
  };
}

/**
 * Under a name that nobody else has.
 * @param {Entrant} handIn
 * @param {Entrant[]} students
 * @returns {Entrant}
 */
export function newcomer(handIn, students) {
  const { id, bot } = handIn;
  const isTaken = students.some((each) => !each.members && namesOf(each).includes(handIn.name));
  const name = freeName(isTaken && id ? `${handIn.name} (${id})` : handIn.name, students);
  const isBuiltIns = !id && !bot && students.some((each) => each.bot && each.name === handIn.name);
  return noted(
    { ...handIn, name },
    ...(isBuiltIns ? [{ note: "renamed", name: handIn.name }] : []),
  );
}

/**
 * A sentence for each kind of change, with the names.
 * @param {Change[]} changes
 * @param {import("../../../texts/index.js").Texts} texts
 */
export function changesInWords(changes, texts) {
  const effects = ["replaced", "added", "no_source", "waiting", "unsure", "older", "unchanged"];
  return effects.flatMap((effect) => {
    const all = changes.filter((each) => each.effect === effect).map(({ name }) => name);
    const names = [...new Set(all)];
    return names[0] ? texts.get(`roster.${effect}`, { names, count: names.length }) : [];
  });
}
