// The folder of a tournament's results. It keeps an unfinished run, and all past ones.

import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { feedbackPages } from "../www/tournament/results/feedback.js";
import { fileOf } from "../www/tournament/results/file.js";
import { reportOf } from "../www/tournament/results/report.js";
import { gamesCsv, standingsCsv, studentsCsv } from "../www/tournament/results/sheets.js";
import { filledWorksheet } from "../www/tournament/results/worksheet.js";
import { fingerprint } from "./recipes/paths.js";
import { fail } from "./shell.js";
import { print, remark } from "./terminal.js";

/** @import { Plan } from "../www/tournament/plan.js" */
/** @import { PlayedGame } from "../www/tournament/play.js" */
/** @import { Results } from "../www/tournament/results/file.js" */
/** @import { Texts } from "../www/texts/index.js" */

/** All that a run may write. What an earlier run wrote of these is put away together. */
const RESULT_FILES = [
  "tournament.json",
  "standings.csv",
  "games.csv",
  "students.csv",
  "worksheet.csv",
  "report.html",
  "feedback",
];

/**
 * Earlier results move into `past`, but only once the new ones are written whole.
 * @param {string} out
 * @param {Results} results
 * @param {Texts} texts
 * @param {{ worksheet?: Parameters<typeof filledWorksheet>[0], isCourse?: boolean }} [more]
 */
export async function writeResults(out, results, texts, { worksheet, isCourse } = {}) {
  const filled = worksheet && filledWorksheet(worksheet, results, texts);
  const files = {
    "tournament.json": fileOf(results),
    "standings.csv": standingsCsv(results, texts),
    "games.csv": gamesCsv(results, texts.language),
    "report.html": await reportOf(results, texts),
    ...(isCourse && { "students.csv": studentsCsv(results, texts) }),
    ...(filled && { "worksheet.csv": filled.text }),
  };
  mkdirSync(out, { recursive: true });
  const draft = mkdtempSync(join(out, ".writing-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(draft, name), text);
    for await (const [name, html] of isCourse ? feedbackPages(results, texts) : []) {
      mkdirSync(join(draft, "feedback"), { recursive: true });
      writeFileSync(join(draft, "feedback", name), html);
    }
    const written = readdirSync(draft);
    putAway(out, texts);
    for (const name of written) renameSync(join(draft, name), join(out, name));
    remark(texts.get("cli.wrote", { folder: out, files: written }));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  for (const text of filled?.remarks ?? []) print(text);
}

/**
 * @param {string} out
 * @param {Texts} texts
 */
function putAway(out, texts) {
  const old = RESULT_FILES.filter((name) => existsSync(join(out, name)));
  // All that `--check` leaves is made again by the run that follows it.
  if (!old[0] || `${old}` === "students.csv") return;
  const time = statSync(join(out, old[0])).mtime.toISOString().replaceAll(":", "-");
  const past = join(out, "past", time);
  mkdirSync(past, { recursive: true });
  for (const name of old) renameSync(join(out, name), join(past, name));
  remark(texts.get("cli.past", { folder: past }));
}

/**
 * What `--check` writes. A finished tournament's own list moves aside, and its other files stay.
 * @param {string} out
 * @param {Results} results
 * @param {Texts} texts
 */
export function writeChecked(out, results, texts) {
  const [file, draft] = [join(out, "students.csv"), join(out, ".students.csv")];
  writeFileSync(draft, studentsCsv(results, texts));
  const past = join(out, "past", `students-${new Date().toISOString().replaceAll(":", "-")}.csv`);
  if (existsSync(file) && existsSync(join(out, "tournament.json"))) {
    mkdirSync(join(out, "past"), { recursive: true });
    renameSync(file, past);
    remark(texts.get("cli.past", { folder: past }));
  }
  renameSync(draft, file);
  remark(texts.get("cli.wrote", { folder: out, files: "students.csv" }));
}

/** @param {number} pid */
function isRunning(pid) {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The games of an unfinished run: a line of JSON for its seed, and one for each game. */
export class Journal {
  /** For each batch, its games. */
  finished = /** @type {PlayedGame[][]} */ ([]);
  #hasGames = false;
  #file;
  #folder;

  /**
   * Each plan has its own journal, so a run with other terms destroys nothing.
   * @param {string} out
   * @param {Plan} plan
   * @param {boolean} hasSeed Whether the seed was asked for. A random one is taken from the journal.
   * @param {Texts} texts
   */
  constructor(out, plan, hasSeed, texts) {
    const identity = JSON.stringify({ ...plan, seed: hasSeed ? plan.seed : null });
    this.#folder = resolve(out, `unfinished-${fingerprint(identity)}`);
    this.#file = join(this.#folder, "games.jsonl");
    this.programs = join(this.#folder, "programs");
    mkdirSync(this.#folder, { recursive: true });
    const lock = join(this.#folder, "pid");
    if (existsSync(lock) && isRunning(Number(readFileSync(lock, "utf8"))))
      fail(`This tournament is running already. If it is not, delete ${lock}.`);
    writeFileSync(lock, `${process.pid}`);
    // A run that ends before its first game leaves nothing to go on from.
    process.on("exit", () =>
      this.#hasGames || this.finished.length > 0 ? rmSync(lock, { force: true }) : this.remove(),
    );

    this.seed = plan.seed;
    const lines = existsSync(this.#file) ? readFileSync(this.#file, "utf8").split("\n") : [];
    for (const { seed, index, game } of lines.flatMap(parsed)) {
      if (game) this.finished[index] = [...(this.finished[index] ?? []), game];
      else this.seed = seed;
    }
    this.#add({ seed: this.seed });
    const others = readdirSync(out).filter(
      (name) => /^unfinished-/.test(name) && resolve(out, name) !== this.#folder,
    );
    const hasGames = (/** @type {string} */ file) =>
      existsSync(file) && readFileSync(file, "utf8").includes('"game"');
    for (const name of this.finished.length === 0 ? others : []) {
      if (hasGames(join(out, name, "games.jsonl")))
        remark(texts.get("cli.other_run", { folder: join(out, name) }));
    }
  }

  /**
   * @param {number} index
   * @param {PlayedGame[]} games That batch's, of which the last is new.
   */
  note = (index, games) => {
    this.#hasGames = true;
    this.#add({ index, game: games.at(-1) });
  };

  /** @param {object} entry */
  #add(entry) {
    // The line end comes first, since a run that was killed may have left half a line.
    appendFileSync(this.#file, `\n${JSON.stringify(entry)}`);
  }

  remove() {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}

/** @param {string} line */
function parsed(line) {
  try {
    return [JSON.parse(line)];
  } catch {
    return [];
  }
}
