// Which hand-in a worksheet's row gets its grade from.

import { plainName } from "../../roster/names.js";
import { arenaProblem } from "../../texts/index.js";

/** @import { Entrant } from "../../plan.js" */
/** @import { Row, Worksheet } from "./sheet.js" */

/** @typedef {ReturnType<typeof peopleOf>[number]} Person */

/** @param {string} name It may be written as "Lovelace, Ada". */
const spellingsOf = (name) =>
  [name, name.replace(/^([^,]*),(.*)$/, "$2 $1")].map(plainName).filter(Boolean);

/**
 * @param {Entrant} entrant
 * @param {Worksheet["platform"]} platform
 */
function peopleOf(entrant, platform) {
  return (entrant.members ?? [entrant]).map(({ name, id = "", address }) => {
    // A login, or another platform's number, means nothing here.
    const isNumber = /^\d+$/.test(id) && (address?.layout ?? platform) === platform;
    const bareName = name.replace(` (${id})`, "");
    return { entrant, id: isNumber ? id : undefined, spellings: spellingsOf(bareName) };
  });
}

/**
 * A group's folder has the group's number, which may equal a participant's. Older Moodles instead
 * give each member a folder `Group-Name` with their own.
 * @param {Person} person
 * @param {Row} row The one with their number.
 * @param {Set<string>} groups The plain names of all on the worksheet.
 */
function isParticipant({ entrant: { name, members }, spellings }, row, groups) {
  if (members) return true;
  if (groups.has(plainName(name))) return false;
  if (spellingsOf(row.name).some((each) => spellings.includes(each))) return true;
  if (!row.group) return !/\b(group|gruppe|team)(\b|\d)/i.test(name);
  const starts = [...name.matchAll(/-/g)].map(({ index }) => plainName(name.slice(0, index)));
  return starts.includes(plainName(row.group));
}

/**
 * For each group on the worksheet, the hand-in that alone has its name.
 * @param {Row[]} rows
 * @param {Entrant[]} students
 */
function groupsOf(rows, students) {
  const groups = [...new Set(rows.flatMap(({ group }) => group || []))];
  const plainGroups = groups.map(plainName);
  const plainNames = students.map(({ name }) => plainName(name));
  const isOnce = (/** @type {string[]} */ list, /** @type {string} */ plain) =>
    plain && list.indexOf(plain) === list.lastIndexOf(plain);
  return new Map(
    groups.map((group) => {
      const plain = plainName(group);
      // Group 1.1 is not Group 11.
      const isCertain = isOnce(plainGroups, plain) && isOnce(plainNames, plain);
      const alike = isCertain ? students[plainNames.indexOf(plain)] : undefined;
      return [group, students.find(({ name }) => name === group) ?? alike];
    }),
  );
}

/**
 * A row goes by its number, else by its group, else by a name that nobody shares. `byName` has the
 * rows that no number vouches for. Throws if the numbers are another assignment's.
 * @param {Row[]} rows
 * @param {Entrant[]} students
 * @param {Worksheet["platform"]} platform
 */
export function ownersOf(rows, students, platform) {
  const people = students.flatMap((entrant) => peopleOf(entrant, platform));
  const numbered = people.filter(({ id }) => id);
  const groups = groupsOf(rows, students);
  const plainGroups = new Set([...groups.keys()].map(plainName));
  /** @type {Map<string, Row[]>} */
  const namesakes = new Map();
  for (const row of rows) {
    for (const name of spellingsOf(row.name))
      namesakes.set(name, [...(namesakes.get(name) ?? []), row]);
  }
  const rowsCalled = (/** @type {Person} */ { spellings }) => [
    ...new Set(spellings.flatMap((name) => namesakes.get(name) ?? [])),
  ];

  /** @type {Map<Row, Entrant>} */
  const owners = new Map();
  /** @type {Row[]} */
  const byName = [];
  // What speaks for this being their assignment, less what speaks against it.
  let balance = 0;
  for (const person of numbered) {
    const row = rows.find(({ id }) => id === person.id);
    const called = rowsCalled(person);
    if (row && isParticipant(person, row, plainGroups)) owners.set(row, person.entrant);
    if (called[0] && !called.some(({ id }) => id === person.id)) balance--;
    else if (row && owners.get(row) === person.entrant) balance++;
  }
  for (const row of rows) {
    const group = groups.get(row.group);
    if (!group || owners.has(row)) continue;
    owners.set(row, group);
    byName.push(row);
    // A group has the same name in every assignment.
    if (!group.members && !row.lacksHandIn) balance++;
  }
  if (numbered[0] && balance <= 0) throw arenaProblem("other_worksheet");

  const claims = people
    .filter(({ id }) => !id)
    .map((person) => ({ person, called: rowsCalled(person) }));
  for (const { person, called } of claims) {
    const [row, another] = called;
    if (!row || another || owners.has(row)) continue;
    if (claims.some((other) => other.person !== person && other.called.includes(row))) continue;
    owners.set(row, person.entrant);
    byName.push(row);
  }
  return { owners, byName };
}
