// Blackboard's export.

import { commonFolder, textIn } from "../hand-in.js";

/** @import { Layout } from "../layouts.js" */

/**
 * `Sheet 1_ada_attempt_2026-11-02-10-15-00_bot.py`, and a receipt `….txt` with the student's name.
 * @type {Layout}
 */
export async function blackboard(items) {
  const file = /(?:^|\/)([^/]+)_(?:attempt|Versuch)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/;
  const people = new Map();
  for (const { path, read } of items) {
    const [, start, , own] = file.exec(path) ?? [];
    if (!start || own) continue;
    const [, name, id] = /^Name: *(.+) \((.+)\)/.exec(textIn(await read()) ?? "") ?? [];
    if (name) people.set(start, { name, id });
  }
  // Both the assignment's name and a login may have a `_`, but only the first is the same for all.
  const starts = items.flatMap(({ path }) => file.exec(path)?.[1]?.replaceAll("_", "/") ?? []);
  const { length } = commonFolder(starts);
  return (full) => {
    const [, start, version, path = ""] = file.exec(full) ?? [];
    if (!start) return undefined;
    const id = start.slice(length || start.lastIndexOf("_") + 1);
    return { name: id, id, ...people.get(start), version, path };
  };
}
