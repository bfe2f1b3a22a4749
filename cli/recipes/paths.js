// The files of a bot's folder.

import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Fault } from "../../www/arena/core/fault.js";
import { depthOf, foldersAbove, languageOf } from "../../www/arena/core/hand-ins/languages.js";
import { problemIn } from "../../www/texts/problem.js";

/** No hand-in has a file of this name, since names with a leading dot are litter. */
export const BUILT = process.platform === "win32" ? "./.bot.exe" : "./.bot";

/**
 * The main file, and then the others by how near they lie to it. Of two with one identity, only the nearer.
 * @param {string} main
 * @param {string[]} others
 * @param {(path: string) => string} [identity]
 */
export function nearestTo(main, others, identity = (path) => path) {
  const above = foldersAbove(main);
  const distance = (/** @type {string} */ path) =>
    above.findIndex((folder) => foldersAbove(path).includes(folder));
  const all = [
    main,
    ...others.toSorted((a, b) => distance(a) - distance(b) || depthOf(a) - depthOf(b)),
  ];
  const identities = all.map(identity);
  return all.filter((_, index) => identities.indexOf(identities[index] ?? "") === index);
}

/** @param {string} text */
export const fingerprint = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);

/**
 * @param {string} folder
 * @param {import("../../www/arena/core/hand-ins/languages.js").Files} files
 */
export function writeFiles(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [path, file] of Object.entries(files)) {
    // Notes with a name that Windows forbids must not cost a student the grade.
    if (process.platform === "win32" && /[<>:"|?*]/.test(path) && !languageOf(path)) continue;
    try {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      const content = typeof file === "string" ? file : Buffer.from(file.base64, "base64");
      // A zip from Windows does not say what may be run.
      writeFileSync(join(folder, path), content, { mode: 0o755 });
    } catch (error) {
      const { code = "" } = problemIn(error);
      if (["ENOSPC", "EDQUOT", "EACCES", "EROFS"].includes(code)) throw error;
      throw Fault.diagnosed("load", "unreadable", `${path}: ${code}`);
    }
  }
}
