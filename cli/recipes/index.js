// How each language is compiled and started.

import { posix } from "node:path";
import { withDataInReach } from "../../www/arena/core/hand-ins/folder.js";
import { codeOf, foldersAbove } from "../../www/arena/core/hand-ins/languages.js";
import { cFamily } from "./c-family.js";
import { java } from "./java.js";
import { BUILT } from "./paths.js";
import { python } from "./python.js";

/** @import { Candidate, Files } from "../../www/arena/core/hand-ins/languages.js" */

/**
 * @typedef {object} Recipe Its commands run in a folder with its files.
 * @property {Files} files
 * @property {string[][][]} builds Ways to compile it, each a row of commands. The first that works counts.
 * @property {string[]} command
 */

/**
 * @param {Files} handIn
 * @param {Candidate} candidate
 * @returns {Recipe}
 */
export function recipeFor(handIn, { main, language }) {
  const files = withDataInReach(handIn, main);
  if (language === "run") return { files, builds: [], command: [`./${main}`] };
  if (language === "Java") return java(files, main);
  if (language === "Python") return python(files, main);
  if (language === "Rust") return rust(files, main);
  return cFamily(files, main, language === "C");
}

/**
 * @param {Files} files
 * @param {string} main
 * @returns {Recipe}
 */
function rust(files, main) {
  const manifest = foldersAbove(main)
    .map((folder) => files[posix.join(folder, "Cargo.toml")])
    .find(Boolean);
  const [, edition = "2021"] = /^edition\s*=\s*"(\d+)"/m.exec(codeOf(manifest)) ?? [];
  const flags = ["-O", `--edition=${edition}`, "--crate-name=bot", "--error-format=short"];
  return { files, builds: [[["rustc", ...flags, "-o", BUILT, `./${main}`]]], command: [BUILT] };
}
