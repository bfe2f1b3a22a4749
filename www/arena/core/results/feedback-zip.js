// feedback.zip: the feedback pages under the names by which a platform's upload finds their students.

import { zipParts } from "../hand-ins/zip.js";
import { feedbackPages } from "./feedback.js";
import { gradesOf } from "./grades.js";

/** @import { Texts } from "../../../texts/index.js" */
/** @import { Address, Entrant } from "../plan.js" */

/**
 * The page is always called the same, so that a second upload replaces it.
 * @type {Map<string, (name: string) => string>}
 */
const UPLOADS = new Map([
  ["moodle", (name) => `${name}/feedback.html`],
  ["ilias", (name) => `multi_feedback_spieltisch/${name}/feedback.html`],
  ["canvas", (name) => `${name}_feedback.html`],
]);

/**
 * The zip is made while its parts are read, and holds one page in memory at a time.
 * @param {import("./file.js").Results} results
 * @param {Texts} texts
 * @param {(name: string, html: string) => void} [onpage] Gets each page with its plain name.
 * @returns The zip's parts, and sentences on where to upload it and whom it will not reach.
 */
export function feedbackZip(results, texts, onpage) {
  const grades = gradesOf(results).filter(({ role }) => role === "student");
  const students = grades.map(({ entrant }) => entrant);
  const known = layoutsOf(students.flatMap((student) => addressesOf(student, false)));
  const mayBeMoodle =
    known.every((layout) => layout === "moodle") &&
    students.flatMap(peopleOf).every(({ id = "" }) => /^\d*$/.test(id));
  const addresses = new Map(students.map((each) => [each.name, addressesOf(each, mayBeMoodle)]));
  const pathsOf = (/** @type {Entrant} */ { name }) => addresses.get(name)?.flatMap(pathAt) ?? [];

  /** @returns {AsyncGenerator<import("../hand-ins/zip.js").Entry>} */
  async function* entries() {
    const taken = new Set();
    for await (const [name, html, student] of feedbackPages(results, texts)) {
      onpage?.(name, html);
      const paths = pathsOf(student).filter((path) => !taken.has(path));
      for (const path of paths[0] ? paths : [name]) {
        taken.add(path);
        yield [path, html];
      }
    }
  }

  const uploads = layoutsOf([...addresses.values()].flat().filter((each) => pathAt(each)[0]));
  const names = students.filter((student) => !pathsOf(student)[0]).map(({ name }) => name);
  const remarks = [
    uploads[0] && !known[0] && texts.get("upload.guessed"),
    ...uploads.map((layout) => texts.get(`upload.${layout}`)),
    names[0] && texts.get(uploads[0] ? "upload.by_hand" : "upload.none", { names }),
  ];
  return {
    parts: zipParts(entries()),
    remarks: remarks.filter((each) => typeof each === "string"),
  };
}

/** @param {Address[]} addresses */
const layoutsOf = (addresses) => [...new Set(addresses.map(({ layout }) => layout))];

/**
 * Where the platform has no place for a team, each member gets the team's page.
 * @param {Entrant} student
 */
const peopleOf = (student) => (student.address ? [student] : (student.members ?? [student]));

/**
 * @param {Entrant} student
 * @param {boolean} mayBeMoodle Then a number is address enough, as in results that were stored without one.
 * @returns {Address[]}
 */
function addressesOf(student, mayBeMoodle) {
  return peopleOf(student).flatMap(({ name, id, address }) => {
    if (address || !id || !mayBeMoodle) return address ?? [];
    // Every Moodle takes this form, and finds the number after the first `_`.
    const plain = name.replace(` (${id})`, "").replaceAll("_", " ");
    return { layout: "moodle", name: `${plain}_${id}_assignsubmission_file_` };
  });
}

/** @param {Address} address */
function pathAt({ layout, name }) {
  const pathFor = UPLOADS.get(layout);
  return pathFor && name ? [pathFor(name.replace(/[<>:"/\\|?*\p{Cc}]|^\.+/gu, " ").trim())] : [];
}
