// Sorts an export's files by their owners.

import { mayHoldBot } from "./layouts.js";
import { isLitter } from "./litter.js";

/** @import { Place, Reader } from "./layouts.js" */
/** @import { Item } from "./zip.js" */

/** @typedef {{ places: Place[], items: Item[] }} Group One student's files, or one team's. */

/**
 * @param {Item[]} items
 * @param {Reader} read
 * @param {import("./layouts.js").Skip} skip
 * @returns {Promise<Group[]>}
 */
export async function grouped(items, read, skip) {
  /** @type {Map<string, [Place, Item][]>} */
  const byOwner = new Map();
  for (const item of items) {
    const place = read(item.path);
    if (!place || isLitter({ path: place.key ?? "" })) {
      skip(isLitter(item) ? "litter" : "nobodys", item);
      continue;
    }
    const key = place.team ?? place.key ?? `${place.name}/${place.id}`;
    if (!byOwner.has(key)) byOwner.set(key, []);
    byOwner.get(key)?.push([place, item]);
  }
  const groups = [];
  for (const all of byOwner.values()) {
    const withFiles = all.filter(([{ path }]) => path);
    /** @type {Map<string, Item>} */
    const own = new Map();
    for (const [place, item] of withFiles) {
      const { name, path } = place;
      const twin = own.get(place.path);
      if (isOutdated(place, withFiles)) skip("older", item);
      else if (!twin) own.set(path, { ...item, path });
      // Each member of a team has a copy. Files that only share a name both stay.
      else if (!(await areAlike(twin, item)))
        own.set(item.path, { ...item, path: `${name} ${own.size}/${path}` });
    }
    groups.push({ places: all.map(([place]) => place), items: [...own.values()] });
  }
  return groups;
}

/**
 * A later version that only adds the report does not take the bot away.
 * @param {Place} place
 * @param {[Place, Item][]} all
 */
function isOutdated({ id, path, version, task }, all) {
  if (!version) return false;
  const isLater = (/** @type {Place} */ other) =>
    other.id === id && (other.version ?? "") > version;
  const replaces = (/** @type {Place} */ other) =>
    other.path === path || (other.task === task && mayHoldBot(other));
  return all.some(([other]) => isLater(other) && replaces(other));
}

/** @type {(one: Item, other: Item) => Promise<boolean>} */
export async function areAlike(one, other) {
  if (one.size !== other.size) return false;
  const first = await one.read();
  const second = await other.read();
  return first.every((byte, index) => byte === second[index]);
}
