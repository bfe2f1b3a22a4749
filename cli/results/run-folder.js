// Where a tournament's games wait until its results are written. A run that plays the whole
// tournament is part 1 of 1.
//
// The folder has a plan.json, and a file of lines for each run. So parts need no lock: they may
// share a folder, be killed, and run twice. A game counts once, from the first file that has it.

import { randomUUID } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { headOf, jsonIn, resultsIn } from "../../www/arena/core/results/file.js";
import { rosterOf } from "../../www/arena/core/roster/seating.js";
import { hasNote, keyOf, seenVersion, withoutNotes } from "../../www/arena/core/roster/versions.js";
import { numbersIn } from "../../www/arena/core/schedule.js";
import { COURSE_TERMS, ENTRANT } from "../../www/arena/core/schemas.js";
import { journalIdentityOf, migrateJournal } from "../../www/storage/migrations/tournaments.js";
import * as v from "../../www/vendor/valibot.js";
import { fingerprint } from "../recipes/paths.js";
import { remark } from "../terminal.js";
import { findingsAmong } from "./findings.js";
import { GameFiles } from "./game-files.js";

/** @import { Plan } from "../../www/arena/core/plan.js" */
/** @import { Findings } from "./findings.js" */

/** A plan.json is a tournament.json without games, and with these. */
const PLAN_FILE = v.looseObject({
  parts: v.number(),
  seed: v.number(),
  isSeedRandom: v.optional(v.boolean()),
  terms: v.looseObject(COURSE_TERMS.entries),
  bots: v.array(ENTRANT),
});

/** @typedef {v.InferOutput<typeof PLAN_FILE>} PlanFile */

const uniqueName = () =>
  `${Date.now()}-${hostname().replace(/\W/g, "_")}-${randomUUID().slice(0, 8)}`;

/**
 * The folders of that kind, each with its plan.json if that can be read.
 * @param {string} out
 * @param {"parts" | "unfinished"} kind
 */
export function runFoldersIn(out, kind) {
  const isFolder = statSync(out, { throwIfNoEntry: false })?.isDirectory();
  const names = isFolder ? readdirSync(out).filter((name) => name.startsWith(`${kind}-`)) : [];
  return names.map((name) => {
    const folder = join(out, name);
    const file = join(folder, "plan.json");
    const text = existsSync(file) ? readFileSync(file, "utf8") : "";
    const head = jsonIn(text);
    return { folder, text, head: v.is(PLAN_FILE, head) ? head : undefined };
  });
}

/**
 * Takes up the games of a folder's runs, in the order of their parts, and gives their findings.
 * @param {string} folder
 * @param {GameFiles} games
 * @param {number} [only] A part.
 */
export function readRuns(folder, games, only) {
  const partOf = (/** @type {string} */ name) => Number.parseInt(name, 10) || 1;
  const names = readdirSync(folder).filter((name) => /^[^.].*\.jsonl$/.test(name));
  names.sort((a, b) => partOf(a) - partOf(b) || (a < b ? -1 : 1));
  const wanted = names.filter((name) => only === undefined || partOf(name) === only);
  return findingsAmong(wanted.flatMap((name) => games.read(join(folder, name))));
}

export class RunFolder {
  /** Whether it holds games that were played here, and are in no results yet. */
  isNeeded = false;
  /** @type {string[]} On late hand-ins that only a run which was stopped has seen. */
  reminders = [];

  /**
   * Each plan has a folder of its own, so a run with other terms destroys nothing.
   * @param {string} out
   * @param {Plan} plan
   * @param {object} how
   * @param {import("../../www/arena/core/run.js").Part} [how.shard]
   * @param {string[]} how.open For these terms, an unfinished run's are taken.
   * @param {import("../../www/texts/index.js").Texts} how.texts
   */
  constructor(out, plan, { shard, open, texts }) {
    const { part, parts } = shard ?? { part: 1, parts: 1 };
    const kind = shard ? "parts" : "unfinished";
    const isSeedRandom = open.includes("seed") || undefined;
    const file = { parts, isSeedRandom, ...headOf({ plan }), games: [] };
    const text = JSON.stringify(file);
    if (!shard) adoptJournal(out, plan, file);

    const wanted = identityOf(JSON.parse(text), open);
    const all = runFoldersIn(out, kind);
    const found = all.find(({ head }) => head && isDeepStrictEqual(identityOf(head, open), wanted));
    const folder = found?.folder ?? join(out, `${kind}-${fingerprint(text)}`);
    if (!found) writePlan(folder, text);
    for (const other of all.filter((each) => each.folder !== folder)) {
      const names = shard || !other.head ? [] : waitingIn(other.head, plan);
      if (names[0]) this.reminders.push(texts.get("cli.waiting", { ...other, names }));
      else if (shard || !found)
        remark(texts.get(shard ? "cli.other_parts" : "cli.other_run", other));
    }

    const { seed, opening } = found ? resultsIn(found.text).plan : plan;
    this.terms = { seed, opening };
    this.games = new GameFiles(plan, join(folder, `${part}-${uniqueName()}.jsonl`));
    this.findings = readRuns(folder, this.games, part);
    this.isNeeded = this.games.size > 0;
    /** Where bots are built. A part takes the machine's own disk, which is quicker than a shared one. */
    this.programs = shard ? undefined : resolve(folder, "programs");
    if (!shard) process.prependListener("exit", () => this.#clearAway(folder));
  }

  /** @param {Findings} findings */
  note(findings) {
    this.games.add(findings);
    this.findings.push(findings);
  }

  /** @param {string} folder */
  #clearAway(folder) {
    this.games.close();
    if (!this.isNeeded) rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * What two runs of one tournament have in common.
 * @param {PlanFile} head
 * @param {string[]} open
 */
function identityOf({ version, terms, bots, ...rest }, open) {
  const { leftOut = [], filled, ...others } = terms;
  const given = Object.entries({ ...rest, ...others }).filter(([name]) => !open.includes(name));
  const versions = bots.map((bot) => [keyOf(bot), bot.main, hasNote(bot, "excluded")]);
  return { ...Object.fromEntries(given), versions, leftOut: leftOut.map(({ name }) => name) };
}

/**
 * The students whose hand-in in another run of this tournament is unknown to the plan.
 * @param {PlanFile} head
 * @param {Plan} plan
 */
function waitingIn({ seed, bots }, plan) {
  const known = new Map(rosterOf(plan).map((student) => [student.name, student]));
  const isKnown = (/** @type {PlanFile["bots"][number]} */ bot) => {
    const student = known.get(bot.name);
    return student && seenVersion(student, bot);
  };
  return seed === plan.seed ? bots.filter((bot) => !isKnown(bot)).map(({ name }) => name) : [];
}

/**
 * Parts that start at the same time never see half of it.
 * @param {string} folder
 * @param {string} text
 */
function writePlan(folder, text) {
  const draft = join(folder, `.${uniqueName()}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, join(folder, "plan.json"));
}

/**
 * An unfinished run of 0.1 has only a games.jsonl, and gets the rest here.
 * @param {string} out
 * @param {Plan} plan
 * @param {{ isSeedRandom?: boolean, terms: object }} file
 */
function adoptJournal(out, plan, file) {
  const entrants = plan.entrants.map(({ address, ...entrant }) => withoutNotes(entrant, "same"));
  const identity = journalIdentityOf({
    ...plan,
    entrants,
    seed: file.isSeedRandom ? null : plan.seed,
  });
  const folder = join(out, `unfinished-${fingerprint(identity)}`);
  const journal = join(folder, "games.jsonl");
  if (!existsSync(journal) || existsSync(join(folder, "plan.json"))) return;
  const games = new GameFiles(plan, join(folder, `1-${uniqueName()}.jsonl`));
  const { seed, numbered } = migrateJournal(games.read(journal), (batch) => numbersIn(plan, batch));
  for (const line of numbered) games.add(line);
  games.close();
  const terms = { ...file.terms, opening: undefined };
  if (seed !== undefined) writePlan(folder, JSON.stringify({ ...file, seed, terms }));
}
