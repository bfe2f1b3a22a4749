// 0.1 kept the hand-ins that cannot run on the page apart from the bots, in localStorage.

import { read, remove, storage } from "../local.js";
import { migrateLeftOut } from "./tournaments.js";

/**
 * They are removed there once `keep` has stored them.
 * @param {(handIns: unknown[]) => Promise<void>} keep
 */
export async function takeLeftOut(keep) {
  const list = read("left-out")?.list;
  if (!Array.isArray(list)) return;
  let hasFailed = false;
  storage.addEventListener("full", () => {
    hasFailed = true;
  });
  await keep(list.map(migrateLeftOut));
  if (!hasFailed) remove("left-out");
}
