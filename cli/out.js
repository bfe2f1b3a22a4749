// The folder of a tournament's results. It keeps an unfinished run, and all past ones.

import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { fileOf } from "../www/tournament/results/file.js";
import { reportOf } from "../www/tournament/results/report.js";
import { gamesCsv, standingsCsv } from "../www/tournament/results/sheets.js";
import { fingerprint } from "./compile.js";
import { fail } from "./shell.js";
import { remark } from "./terminal.js";

/** @import { Plan } from "../www/tournament/plan.js" */
/** @import { PlayedGame } from "../www/tournament/play.js" */
/** @import { Texts } from "../www/texts/index.js" */

/**
 * Results that are there already move into `past`.
 * @param {string} out
 * @param {import("../www/tournament/results/file.js").Results} results
 * @param {Texts} texts
 */
export async function writeResults(out, results, texts) {
  const files = {
    "tournament.json": fileOf(results),
    "standings.csv": standingsCsv(results, texts.language),
    "games.csv": gamesCsv(results, texts.language),
    "report.html": await reportOf(results, texts),
  };
  mkdirSync(out, { recursive: true });
  const old = Object.keys(files).filter((name) => existsSync(join(out, name)));
  if (old[0]) {
    const time = statSync(join(out, old[0])).mtime.toISOString().replaceAll(":", "-");
    const past = join(out, "past", time);
    mkdirSync(past, { recursive: true });
    for (const name of old) renameSync(join(out, name), join(past, name));
    remark(texts.get("cli.past", { folder: past }));
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(out, name), text);
  remark(texts.get("cli.wrote", { folder: out, files: Object.keys(files) }));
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
  #file;
  #folder;

  /**
   * Each plan has its own journal, so a run with other terms destroys nothing.
   * @param {string} out
   * @param {Plan} plan
   * @param {boolean} hasSeed Whether the seed was asked for. A random one is taken from the journal.
   */
  constructor(out, plan, hasSeed) {
    const identity = JSON.stringify({ ...plan, seed: hasSeed ? plan.seed : null });
    this.#folder = resolve(out, `unfinished-${fingerprint(identity)}`);
    this.#file = join(this.#folder, "games.jsonl");
    this.programs = join(this.#folder, "programs");
    mkdirSync(this.#folder, { recursive: true });
    const lock = join(this.#folder, "pid");
    if (existsSync(lock) && isRunning(Number(readFileSync(lock, "utf8"))))
      fail(`This tournament is running already. If it is not, delete ${lock}.`);
    writeFileSync(lock, `${process.pid}`);
    process.on("exit", () => rmSync(lock, { force: true }));

    this.seed = plan.seed;
    const lines = existsSync(this.#file) ? readFileSync(this.#file, "utf8").split("\n") : [];
    for (const { seed, index, game } of lines.flatMap(parsed)) {
      if (game) this.finished[index] = [...(this.finished[index] ?? []), game];
      else this.seed = seed;
    }
    this.#add({ seed: this.seed });
  }

  /**
   * @param {number} index
   * @param {PlayedGame[]} games That batch's, of which the last is new.
   */
  note = (index, games) => this.#add({ index, game: games.at(-1) });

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
