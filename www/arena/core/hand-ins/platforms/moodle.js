// Moodle's "Download all submissions".

import { freeName } from "../../../../common/names.js";

/** @import { Entrant } from "../../plan.js" */
/** @import { Layout } from "../layouts.js" */

/** A student's folder, or the start of each of their files. The default group has no number. */
export const MOODLE = /(?:^|\/)([^/]+?)(?:_(\d+))?_assignsubmission_[a-z]+(_?)\/?(.*)$/;

/** What everybody is called under anonymous marking. */
const ANONYMOUS = /(^|-)(Part[ie]cipante?|Teilnehmer.{0,4}|Deelnemer)$/i;

/**
 * `Ada Lovelace_4711_assignsubmission_file/`. Before version 4.1 that ends in `_`, and the upload
 * wants it so. The upload also takes what follows the first `_` for the number.
 * @type {Layout}
 */
export const moodle = () => (full) => {
  const [, name, id, end, path] = MOODLE.exec(full) ?? [];
  if (!name || !path) return undefined;
  const address = id && `${name.replaceAll("_", " ")}_${id}_assignsubmission_file${end}`;
  return { name: id && ANONYMOUS.test(name) ? `${name} (${id})` : name, id, path, address };
};

/**
 * Older Moodles repeat a group's hand-in for each member, as `Group A-Ada Lovelace`.
 * @param {Entrant[]} entrants
 */
export function withGroupsJoined(entrants) {
  /** @type {Map<unknown, Entrant[]>} */
  const alike = new Map();
  for (const entrant of entrants) {
    // Anna-Lena and Anna-Maria are no group, even if both hand in the starter.
    const [group] = /^[^-]*(\d|\s|group|gruppe|team)[^-]*-(?=.* )/i.exec(entrant.name) ?? [];
    const code = entrant.files ?? entrant.source ?? entrant.error;
    const key = group ? group + JSON.stringify(code) : entrant;
    alike.set(key, [...(alike.get(key) ?? []), entrant]);
  }
  /** @type {Entrant[]} */
  const joined = [];
  for (const all of alike.values()) {
    const [leader, another] = all;
    if (!leader) continue;
    const { id, address, ...first } = leader;
    const starts = [...first.name.matchAll(/-/g)].map(({ index }) =>
      first.name.slice(0, index + 1),
    );
    const start = starts.findLast((each) => all.every(({ name }) => name.startsWith(each))) ?? "";
    const members = all.map((each) => ({
      name: each.name.slice(start.length),
      id: each.id,
      address: each.address,
    }));
    const name = freeName(start.slice(0, -1), [...joined, ...entrants]);
    joined.push(another ? { ...first, name, members } : leader);
  }
  return joined;
}
