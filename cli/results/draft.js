// New files take the place of a folder's earlier ones all together, or not at all.

import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { problemIn } from "../../www/texts/problem.js";
import { fail } from "../shell.js";
import { remark } from "../terminal.js";
import { dropUnchanged, WRITTEN_LIST } from "./feedback-files.js";

const DRAFT = ".writing-";

/** The folder must be locked. */
export class Draft {
  #out;
  #texts;

  /**
   * @param {string} out
   * @param {import("../../www/texts/index.js").Texts} texts
   */
  constructor(out, texts) {
    this.#out = out;
    this.#texts = texts;
    // A run that was killed has left its own.
    for (const name of readdirSync(out).filter((each) => each.startsWith(DRAFT)))
      rmSync(join(out, name), { recursive: true, force: true });
    /** Where the new files are written. */
    this.folder = mkdtempSync(join(out, DRAFT));
    process.prependListener("exit", () => rmSync(this.folder, { recursive: true, force: true }));
  }

  /**
   * Moves the earlier files into `past`, and the new ones to their place.
   * @param {string[]} names All that an earlier run may have written. The last one is what later
   *   runs go on from, so it changes last.
   */
  publish(names) {
    const out = this.#out;
    const written = readdirSync(this.folder);
    const aside = mkdtempSync(join(this.folder, DRAFT));
    const old = names.filter((name) => existsSync(join(out, name)));
    // A list that only `--check` has left is not worth keeping.
    const hasResults =
      old[0] && (`${old}` !== "students.csv" || existsSync(join(out, "games.csv")));
    const past = hasResults ? pastFolder(out, join(out, `${old.at(-1)}`)) : undefined;
    /** @type {[from: string, to: string][]} */
    const done = [];
    /** @type {(name: string, from: string, to: string) => void} */
    const move = (name, from, to) => {
      renameSync(join(from, name), join(to, name));
      done.unshift([join(from, name), join(to, name)]);
    };
    for (const name of names) {
      try {
        if (old.includes(name)) move(name, out, past ?? aside);
        if (written.includes(name)) move(name, this.folder, out);
      } catch (error) {
        for (const [from, to] of done) renameSync(to, from);
        if (past) rmdirSync(past);
        if (past && readdirSync(join(out, "past")).length === 0) rmdirSync(join(out, "past"));
        const facts = { file: join(out, name), why: problemIn(error).code };
        fail(this.#texts.get("cli.in_use", facts));
      }
    }
    rmSync(this.folder, { recursive: true });
    if (past) dropUnchanged(past);
    if (past) remark(this.#texts.get("cli.past", { folder: past }));
    const files = written.filter((name) => name !== WRITTEN_LIST);
    remark(this.#texts.get("cli.wrote", { folder: out, files }));
  }
}

/**
 * A new folder, named after the time at which that file was written.
 * @param {string} out
 * @param {string} file
 */
function pastFolder(out, file) {
  const time = statSync(file).mtime.toISOString().replaceAll(":", "-");
  let folder = join(out, "past", time);
  for (let number = 2; existsSync(folder); number++)
    folder = join(out, "past", `${time}-${number}`);
  mkdirSync(folder, { recursive: true });
  return folder;
}
