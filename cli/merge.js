// `spieltisch merge`: from the parts of a tournament to its results. It runs no bot.

import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { resultsIn } from "../www/arena/core/results/file.js";
import { rosterOf } from "../www/arena/core/roster/seating.js";
import { Run } from "../www/arena/core/run.js";
import { startEngine } from "./game.js";
import { announce, listEntrants } from "./results/announce.js";
import { withFindings } from "./results/findings.js";
import { GameFiles } from "./results/game-files.js";
import { lockFolder } from "./results/lock.js";
import { readResults } from "./results/read.js";
import { readRuns, runFoldersIn } from "./results/run-folder.js";
import { fail } from "./shell.js";
import { print, remark } from "./terminal.js";
import { controlIn } from "./terms.js";

/** @import { Plan } from "../www/arena/core/plan.js" */
/** @import { PlanFile } from "./results/run-folder.js" */

/**
 * @param {string} out
 * @param {import("./flags.js").ControlFlags & { site?: string }} flags
 */
export async function merge(out, flags) {
  await startEngine(flags.site);
  const { texts, worksheet } = controlIn(flags);

  const { folder, text, head } = theOnlyTournament(out);
  lockFolder(out, texts);
  const { parts } = head;
  const asked = resultsIn(text).plan;
  const store = new GameFiles(asked);
  const findings = readRuns(folder, store);
  const run = new Run(asked, store, { part: 1, parts: 1 });
  const missing = run.unfinishedParts(parts);
  if (missing.length > 0)
    fail(
      `Of ${parts} parts, these are missing or unfinished: ${inRanges(missing)}.\nRun each again with the same command, as in --shard ${missing[0]}/${parts}. It goes on where it stopped.`,
    );

  const file = join(out, "tournament.json");
  const games = run.games();
  if (goesOnFrom(file, asked, games.length))
    fail(`${file} has these parts already, and later games too. It was left as it is.`);
  const plan = withFindings(asked, findings);
  listEntrants(plan, texts);
  const date = new Date().toISOString();
  const unfinished = plan.final !== undefined;
  const { column, overwrite } = flags;
  await announce(out, { plan, games, date, unfinished }, texts, { worksheet, column, overwrite });
  remark(texts.get("cli.parts_stay", { folder }));
  if (unfinished) print(texts.get("cli.final_next", { file }));
}

/**
 * Whether the results in that file are this tournament's, with a final or late hand-ins.
 * @param {string} file
 * @param {Plan} asked
 * @param {number} count How many games the parts have.
 */
function goesOnFrom(file, asked, count) {
  const { seed, salt } = asked;
  const students = rosterOf(asked);
  try {
    const { plan, games } = readResults(file);
    const hasLate = rosterOf(plan).some(
      (each, place) => each.versions && !students[place]?.versions,
    );
    return plan.seed === seed && plan.salt === salt && (games.length > count || hasLate);
  } catch {
    // What is missing or unreadable is no result to protect.
    return false;
  }
}

/** @param {string} out */
function theOnlyTournament(out) {
  const [first, ...others] = runFoldersIn(out, "parts").flatMap(({ head, ...rest }) =>
    head ? { ...rest, head } : [],
  );
  if (!first)
    fail(`${out} holds no parts. "spieltisch tournament … --shard I/N --out ${out}" plays one.`);
  if (others.length === 0) return first;
  const lines = others.map(
    ({ folder, head }) => `  ${folder} has other ${differences(first.head, head)}`,
  );
  return fail(
    `${out} holds parts of different tournaments, so nothing was merged. Beside ${first.folder}:\n${lines.join("\n")}\nMove away the folders that you do not want, and play the parts that are then missing.`,
  );
}

/**
 * @param {PlanFile} one
 * @param {PlanFile} other
 */
function differences(one, other) {
  /** @param {PlanFile} head */
  const termsOf = ({ version, entrants, bots, terms, ...rest }) =>
    new Map(Object.entries({ ...rest, ...terms, salt: undefined }));
  /** @param {PlanFile} head */
  const botsOf = ({ bots }) => new Map(bots.map((bot) => [bot.name, bot]));
  const terms = differingKeys(termsOf(one), termsOf(other));
  const names = differingKeys(botsOf(one), botsOf(other));
  const found = [];
  if (terms.length > 0) found.push(`terms (${terms.join(", ")})`);
  if (names.length > 0) found.push(`hand-ins (${names.slice(0, 10).join(", ")})`);
  if (found.length > 0) return found.join(" and ");
  return isDeepStrictEqual(one.bots, other.bots)
    ? "deals: with --against, all machines need the same ~/.config/spieltisch/secret"
    : "entrants: they were named in another order";
}

/** @type {(one: Map<string, unknown>, other: Map<string, unknown>) => string[]} */
function differingKeys(one, other) {
  const keys = new Set([...one.keys(), ...other.keys()]);
  return [...keys].filter((key) => !isDeepStrictEqual(one.get(key), other.get(key)));
}

/** @param {number[]} numbers Rising. Written as Slurm's `--array` takes them, such as `2,5-9`. */
function inRanges(numbers) {
  const all = new Set(numbers);
  const isInside = (/** @type {number} */ number) => all.has(number - 1) && all.has(number + 1);
  const words = numbers.map((number) => (isInside(number) ? "-" : number));
  return words.join(",").replace(/(,-)+,/g, "-");
}
