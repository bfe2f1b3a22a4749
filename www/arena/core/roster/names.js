// Which student a name means, however somebody has typed it.

/** @import { Entrant } from "../plan.js" */

/** @param {string} text */
function wordsOf(text) {
  // By way of capitals, ß becomes ss.
  const folded = text.normalize("NFKC").toUpperCase().toLowerCase();
  return folded.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/**
 * Without letter case, punctuation and spaces, and in one Unicode form.
 * @param {string} text
 */
export const plainName = (text) => wordsOf(text).join("");

/** @param {string} text */
const withoutAccents = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

/**
 * The strictest first, so that Jose and José can both be named.
 * @type {((text: string) => string)[]}
 */
const SPELLINGS = [
  (text) => text.normalize(),
  plainName,
  (text) => withoutAccents(plainName(text)),
  // Without umlauts, Germans write Müller as Mueller.
  (text) =>
    withoutAccents(
      plainName(text)
        .normalize("NFD")
        .replace(/(?<=[aou])\u0308/g, "e"),
    ),
];

/**
 * The name under which a student has handed in, if that was taken.
 * @param {Entrant} student
 */
export function formerNameOf({ name, notes = [] }) {
  return `${notes.find(({ note }) => note === "renamed")?.name ?? name}`;
}

/**
 * The names under which a student or a team may hand in. Brackets tell namesakes apart.
 * @param {Entrant} student
 */
export function namesOf(student) {
  const { name, members = [] } = student;
  const bare = name.replace(/ \([^()]*\)$/, "");
  return [name, bare, formerNameOf(student), ...members.map((each) => each.name)];
}

/** @param {Entrant} student */
export const idsOf = ({ id, members = [] }) =>
  [id, ...members.map((each) => each.id)].filter((each) => each !== undefined);

/** Finds students by a name or an id. */
export class Directory {
  /** @type {Entrant[]} */
  students = [];
  #indexes = SPELLINGS.map((spell) => ({
    spell,
    /** @type {Map<string, Set<number>>} The places of those who have had each name. */
    index: new Map(),
  }));

  /** @param {Entrant[]} students */
  constructor(students) {
    for (const student of students) this.enter(student);
  }

  /**
   * @param {Entrant} student
   * @param {number} [place] That of the entry which it replaces.
   */
  enter(student, place = this.students.length) {
    this.students[place] = student;
    for (const { spell, index } of this.#indexes) {
      const keys = [...namesOf(student), ...idsOf(student)].map(spell).filter(Boolean);
      for (const key of keys) index.set(key, (index.get(key) ?? new Set()).add(place));
    }
  }

  /**
   * Those who fit in the strictest spelling in which anybody does.
   * @param {string} name
   * @param {(student: Entrant) => boolean} [mayBe]
   */
  called(name, mayBe = () => true) {
    for (const { spell, index } of this.#indexes) {
      const places = [...(index.get(spell(name)) ?? [])];
      const found = places.flatMap((place) => this.students[place] ?? []).filter(mayBe);
      if (found[0]) return found;
    }
    return [];
  }

  /**
   * Those whose names hold most of its words. That is enough for a suggestion, and for no more.
   * @param {string} name
   */
  resembling(name) {
    const words = wordsOf(withoutAccents(name)).filter(({ length }) => length > 2);
    const counts = this.students.map((student) => {
      const own = withoutAccents(plainName(namesOf(student).join("")));
      return student.bot ? 0 : words.filter((word) => own.includes(word)).length;
    });
    const most = Math.max(1, ...counts);
    return this.students.filter((_, place) => counts[place] === most);
  }
}
