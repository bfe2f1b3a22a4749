// Adds late hand-ins to a finished tournament.

import { freeName, isSameStudent } from "../common/names.js";
import { checkPlan, noted } from "./plan.js";
import { schedule } from "./schedule.js";
import { arenaProblem } from "./texts.js";

/** @import { Entrant } from "./plan.js" */

/**
 * Each hand-in replaces that of the same student, or else is added.
 * @param {import("./results/file.js").Results} results
 * @param {Entrant[]} late
 * @param {Entrant[]} [mended] Each takes the place of the entrant of its name, and plays again too.
 * @returns The new plan, for each of its batches the games that stay, and who is new in it.
 */
export function withLate({ plan: before, games }, late, mended = []) {
  if (games.length !== schedule(before).flat().length || before.oneTable)
    throw arenaProblem("not_finished");
  const entrants = [...before.entrants];
  /** @type {Set<number>} */
  const changed = new Set();
  for (const entrant of late) {
    const place = before.entrants.findIndex(
      (old) => !old.bot && old.name !== before.against && isFrom(old, entrant),
    );
    const old = entrants[place];
    if (old && !old.flaw && entrant.flaw?.slip === "no_source") {
      entrants[place] = noted(old, { note: "not_replaced" });
      continue;
    }
    const name = old?.name ?? freeName(entrant.name, entrants);
    const [index, effect] = place < 0 ? [entrants.length, "added"] : [place, "replaced"];
    const owner = old?.members
      ? { members: old.members, id: old.id }
      : { id: entrant.id ?? old?.id };
    entrants[index] = noted({ ...entrant, ...owner, name }, { note: effect });
    changed.add(index);
  }
  for (const entrant of mended) {
    const index = entrants.findIndex(({ name }) => name === entrant.name);
    entrants[index] = entrant;
    changed.add(index);
  }
  const leftOut = before.leftOut?.filter((old) => !late.some((each) => isFrom(old, each)));
  const isLarger = entrants.length > before.entrants.length && !before.against;
  const drawn = before.drawn ?? (isLarger ? before.entrants.length : undefined);
  const plan = checkPlan({ ...before, entrants, leftOut, drawn });
  // New tables come after the old ones, so every old game keeps its number.
  const finished = schedule(plan).map((batch) =>
    batch.flatMap(({ number, entrants: seated }) =>
      seated.some((entrant) => changed.has(entrant)) ? [] : (games[number] ?? []),
    ),
  );
  return { plan, finished, changed };
}

/**
 * Whether a late hand-in is from this student, or from a member of this team.
 * @param {Entrant} old
 * @param {Entrant} late
 */
function isFrom(old, late) {
  const renamed = old.notes?.find(({ note }) => note === "renamed");
  const formerly = renamed ? [{ ...old, name: String(renamed.name) }] : [];
  return [old, ...formerly, ...(old.members ?? [])].some((each) => isSameStudent(each, late));
}
