// Which language a hand-in is in, and which of its files starts the bot.

import { Fault } from "../fault.js";

/** @typedef {Record<string, string | { base64: string }>} Files Texts and other files, by path. */
/** @typedef {keyof typeof LANGUAGES | "run"} Language */

const C_MAIN = /\b(int|auto|void)\s+main\s*\(/;

/** For each language, its files and what only a main file has. */
export const LANGUAGES = {
  JavaScript: { ending: /\.m?js$/i, main: /\bexport\s+default\b|\bas\s+default\b/ },
  Python: { ending: /\.py$/i, main: /^/ },
  Java: { ending: /\.java$/i, main: /\bvoid\s+main\s*\(/ },
  "C++": { ending: /\.(cpp|cc|cxx|c\+\+)$/i, main: C_MAIN },
  C: { ending: /\.c$/i, main: C_MAIN },
  Rust: { ending: /\.rs$/i, main: /\bfn\s+main\s*\(/ },
};

/** @param {string} path */
export const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {string} path */
export const stem = (path) => baseName(path).replace(/(?<=.)\.\w+$/, "");

/** @param {string} path */
export const depthOf = (path) => path.split("/").length;

/** @param {string} path */
export const isUsualName = (path) => /^(main|bot|run)$/i.test(stem(path));

/**
 * @param {string} path
 * @returns {Language | undefined}
 */
export function languageOf(path) {
  if (baseName(path) === "run") return "run";
  const names = /** @type {(keyof typeof LANGUAGES)[]} */ (Object.keys(LANGUAGES));
  return names.find((name) => LANGUAGES[name].ending.test(path));
}

/**
 * Without the comments that begin a line, where old code is usually parked.
 * @param {Files[string] | undefined} file
 */
export function codeOf(file) {
  const comments = /^[ \t]*(\/\/.*|\/\*[\s\S]*?(\*\/|(?![\s\S])))/gm;
  return typeof file === "string" ? file.replace(comments, "") : "";
}

/**
 * @param {Files} files
 * @param {string} path
 */
export function isTest(files, path) {
  const frameworks = /\b(org\.junit|org\.testng|import (unittest|pytest)|gtest\/|catch2\/)/;
  return /(^|\/)tests?\//i.test(path) || frameworks.test(codeOf(files[path]));
}

/**
 * The files that could start a bot.
 * @param {Files} files
 */
export function mainsIn(files) {
  const paths = Object.keys(files).filter((path) => !isTest(files, path));
  const imported = paths
    .filter((path) => languageOf(path) === "Python")
    .flatMap((path) => codeOf(files[path]).match(/^[ \t]*(from|import) .*/gm) ?? [])
    .flatMap((line) => line.split(/\W+/));
  return paths.filter((path) => {
    const language = languageOf(path);
    if (language === "Python") return !["__init__", ...imported].includes(stem(path));
    return language === "run" || (language && LANGUAGES[language].main.test(codeOf(files[path])));
  });
}

/**
 * Throws a `Fault` unless one file stands out.
 * @param {Files} files
 */
export function mainOf(files) {
  const sources = Object.keys(files).filter(languageOf);
  // A lone file is the main one whatever it holds, and its compiler will say what is wrong.
  const mains = sources.length === 1 ? sources : mainsIn(files);
  const merit = (/** @type {string} */ path) =>
    1000 * Number(languageOf(path) === "run") +
    200 * Number(/\blegal/.test(codeOf(files[path]))) +
    100 * Number(isUsualName(path)) -
    depthOf(path);
  const highest = Math.max(...mains.map(merit));
  const best = mains.filter((path) => merit(path) === highest);
  const [main] = best;
  if (!main) throw Fault.diagnosed("load", "no_main", sources.join(", "));
  if (best.length > 1) throw Fault.diagnosed("load", "several_mains", best.join(", "));
  return { main, language: /** @type {Language} */ (languageOf(main)) };
}
