// The folders that Microsoft Teams keeps for a class.

import { commonFolder } from "../hand-in.js";
import { mayHoldBot } from "../layouts.js";

/** @import { Layout } from "../layouts.js" */

/**
 * `Submitted files/Ada Lovelace/Sheet 1/Version 2/`, or any part of that from the student on.
 * @type {Layout}
 */
export function teams(items) {
  const VERSION = /(?<=\/)Version (\d+)\//;
  const paths = items.map(({ path }) => path).filter((path) => VERSION.test(path));
  const marked = items.map(({ path }) => /^(.*\/)?Submitted files\//.exec(path)?.[0]).find(Boolean);
  // Students make such folders too, but not all of them do.
  if (!marked && items.some((item) => mayHoldBot(item) && !VERSION.test(item.path))) return;
  if (!marked && paths.length === 0) return undefined;
  const owners = new Set(paths.map((path) => path.split(VERSION)[0] ?? ""));
  const [only = ""] = owners;
  const top =
    marked ?? (owners.size > 1 ? commonFolder([...owners]) : only.replace(/([^/]+\/){1,2}$/, ""));
  return (full) => {
    const [name, ...inside] = full.slice(top.length).split("/");
    if (!name || !full.startsWith(top) || inside.length === 0) return undefined;
    const version = VERSION.exec(full)?.[1]?.padStart(9, "0");
    const path = `/${inside.join("/")}`.replace(VERSION, "").slice(1);
    return { name, version, task: full.split(VERSION)[0], path };
  };
}
