// sources/: each student's hand-in in a folder of its own, as JPlag and MOSS read them.

import { bytesOfBase64Url } from "../../../common/base64.js";
import { baseName } from "../hand-ins/languages.js";
import { FileNames, wordFor } from "./file-names.js";

/** @import { Entrant, Plan } from "../plan.js" */

/** A file with a longer path moves to the top of its student's folder. */
const LONGEST_PATH = 150;

/**
 * The files of all students, with those who do not play. No path leaves the folder, or is another's.
 * @param {Plan} plan
 * @returns {Generator<import("../hand-ins/zip.js").Entry>}
 */
export function* sourceFiles({ entrants, leftOut = [], against }) {
  const students = new FileNames();
  for (const entrant of [...entrants, ...leftOut]) {
    if (entrant.bot || entrant.name === against) continue;
    const top = new Folder(students.free(wordFor(entrant)));
    for (const [path, file] of Object.entries(filesOf(entrant))) {
      const parts = path.length > LONGEST_PATH ? [baseName(path)] : path.split("/");
      yield [top.pathFor(parts), typeof file === "string" ? file : bytesOfBase64Url(file.base64)];
    }
  }
}

/** @param {Entrant} entrant */
function filesOf({ files, source, main, language = "" }) {
  if (source === undefined || (files && !main)) return files ?? {};
  return { ...files, [main ?? (/python/i.test(language) ? "bot.py" : "bot.js")]: source };
}

class Folder {
  #names = new FileNames();
  /** @type {Map<string, Folder>} */
  #folders = new Map();

  /** @param {string} path */
  constructor(path) {
    this.path = path;
  }

  /**
   * @param {string[]} parts A file's folders within this one, and its name.
   * @returns {string}
   */
  pathFor([name = "", ...rest]) {
    const free = () => `${this.path}/${this.#names.free(name)}`;
    if (rest.length === 0) return free();
    const folder = this.#folders.get(name) ?? new Folder(free());
    this.#folders.set(name, folder);
    return folder.pathFor(rest);
  }
}
