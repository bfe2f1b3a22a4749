// Which language a hand-in is in, and which of its files might start the bot.

import { kitAmong } from "./litter.js";

/** @typedef {Record<string, string | { base64: string }>} Files Texts and other files, by path. */
/** @typedef {"JavaScript" | "Python" | "Java" | "C++" | "C" | "Rust" | "run"} Language */

/** @typedef {{ main: string, language: Language }} Candidate A file that might start the bot. */

const C_MAIN = /(\b(int\w*|signed|auto|void)\s+|^)main\s*\(/m;

/**
 * For each language, its files and what only a main file has.
 * @type {{ language: Language, ending: RegExp, main: RegExp }[]}
 */
const LANGUAGES = [
  { language: "JavaScript", ending: /\.m?js$/i, main: /\bexport\s+default\b|\bas\s+default\b/ },
  { language: "Python", ending: /\.py$/i, main: /^/ },
  { language: "Java", ending: /\.java$/i, main: /\bvoid\s+main\s*\(/ },
  { language: "C++", ending: /\.(cpp|cc|cxx|c\+\+)$/i, main: C_MAIN },
  { language: "C", ending: /\.c$/i, main: C_MAIN },
  { language: "Rust", ending: /\.rs$/i, main: /\bfn\s+main\s*\(/ },
  { language: "run", ending: /(^|\/)run$/, main: /^/ },
];

/** @param {string} path */
const traitsOf = (path) => LANGUAGES.find(({ ending }) => ending.test(path));

/** @param {string} path */
export const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {string} path */
export const stem = (path) => baseName(path).replace(/(?<=.)\.\w+$/, "");

/** @param {string} path */
export const depthOf = (path) => path.split("/").length;

/**
 * The nearest first, and `.` last.
 * @param {string} path
 * @returns {string[]}
 */
export function foldersAbove(path) {
  const folder = path.slice(0, Math.max(0, path.lastIndexOf("/")));
  return folder ? [folder, ...foldersAbove(folder)] : ["."];
}

/** @param {string} path */
export const isUsualName = (path) => /^(main|bot|run)$/i.test(stem(path));

/** @param {string} path */
export const languageOf = (path) => traitsOf(path)?.language;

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
 * @param {string} [main] A folder that holds the bot too is no folder of tests.
 */
export function isTest(files, path, main = "") {
  const frameworks =
    /\b(org\.junit|org\.testng|import (unittest|pytest)|gtest\/|catch2\/)|^TEST(_F|_CASE)?\(/m;
  const shared = foldersAbove(main).find((folder) => path.startsWith(`${folder}/`)) ?? "";
  const isNamedSo = /(^|\/)tests?\/|(^|\/)test_[^/]*$/i.test(path.slice(shared.length));
  const code = codeOf(files[path]);
  const isPackageName = /^\s*package\s+(\w+\.)*tests?[.;]/im.test(code);
  return (isNamedSo && !isPackageName) || frameworks.test(code);
}

/**
 * Whether another Python file imports this one.
 * @param {Files} files
 * @param {string} path
 */
export function isImported(files, path) {
  // Most bots import Python's own module of this name.
  if (stem(path) === "random") return false;
  const scripts = Object.keys(files).filter((each) => languageOf(each) === "Python");
  const others = scripts.filter((each) => each !== path && !isTest(files, each));
  const lines = others.flatMap(
    (each) => codeOf(files[each]).match(/^[ \t]*(from|import) \S+/gm) ?? [],
  );
  return scripts.includes(path) && lines.some((line) => line.split(/[\s,.]+/).includes(stem(path)));
}

/**
 * Every bot must at least read the line `legal`, take `legal_moves`, or call `spieltisch.play`.
 * @param {Files[string] | undefined} file
 */
export const namesLegalMoves = (file) => /\blegal|\bspieltisch\.play\b/.test(codeOf(file));

/**
 * @param {Files} files
 * @param {string} path
 */
export function hasMain(files, path) {
  return (
    baseName(path) !== "__init__.py" && Boolean(traitsOf(path)?.main.test(codeOf(files[path])))
  );
}

/**
 * Students copy it beside their bot, so that their editor finds it.
 * @param {Files} files
 * @param {string} path
 */
export const isOurModule = (files, path) =>
  baseName(path) === "spieltisch.py" && /^def play\(/m.test(codeOf(files[path]));

/** Of a hand-in with very many files, only the upper ones are looked at. */
const MOST_RANKED = 100;

/**
 * The files that might start the bot, in the order in which they are tried.
 * @param {Files} files
 * @returns {Candidate[]}
 */
export function candidatesIn(files) {
  const isKit = kitAmong(Object.keys(files));
  const sources = Object.keys(files).filter(
    (path) => languageOf(path) && !isKit(path) && !isOurModule(files, path),
  );
  const scripts = sources.filter((path) => languageOf(path) === "JavaScript");
  const hasScript = scripts.some((path) => hasMain(files, path));
  // One that has lost its `export default` must be seen to fail, before a leftover is taken.
  const isBrokenScript = (/** @type {string} */ path) =>
    scripts.includes(path) && isUsualName(path) && (hasScript || namesLegalMoves(files[path]));
  // A lone file is the main one whatever it holds, and its compiler will say what is wrong.
  const mains = sources.filter(
    (path) => sources.length === 1 || hasMain(files, path) || isBrokenScript(path),
  );
  const isCalledMain = (/** @type {string} */ path) =>
    isUsualName(path) || stem(path) === "__main__";
  const signs = (/** @type {string} */ path) => [
    languageOf(path) === "run",
    !isTest(files, path),
    namesLegalMoves(files[path]) || isCalledMain(path),
    !isImported(files, path),
    isCalledMain(path),
  ];
  const upper = mains.sort((a, b) => depthOf(a) - depthOf(b)).slice(0, MOST_RANKED);
  const ranked = upper.map((main) => ({ main, rank: signs(main).map(Number).join("") }));
  ranked.sort((a, b) => b.rank.localeCompare(a.rank));
  return ranked.flatMap(({ main }) => {
    const language = languageOf(main);
    return language ? { main, language } : [];
  });
}

const USES_MODULE = /^[ \t]*(import\b.*|from +)\bspieltisch\b|^[^#\n]*\bspieltisch\.play\(/m;
/** An `input` with a prompt asks a person. */
const READS_INPUT =
  /^[^#\n]*\b(stdin\b|fileinput\b|input\s*\(\s*(""|'')?\s*\)|iter\(\s*input\b|(open|fdopen|read)\(\s*0\b)/m;
const NAMES_A_LINE = /["']\^?(go|legal)\b/;

/**
 * Those that a browser can run, or none if the bot needs the program. A browser has no compiler and
 * no standard input. Python that is only broken is tried there, and so gets its reason.
 * @param {Files} files
 */
export function candidatesForThePage(files) {
  const scripts = Object.entries(files)
    .filter(([path]) => languageOf(path) === "Python" && !isOurModule(files, path))
    .map(([, file]) => codeOf(file));
  const usesModule = scripts.some((code) => USES_MODULE.test(code));
  const readsInput = scripts.some((code) => READS_INPUT.test(code));
  const needsProgram = (/** @type {Candidate} */ { main, language }) => {
    if (language !== "Python") return language !== "JavaScript";
    if (!usesModule) return readsInput;
    const code = codeOf(files[main]);
    return !USES_MODULE.test(code) && READS_INPUT.test(code) && NAMES_A_LINE.test(code);
  };
  const all = candidatesIn(files);
  if (!all.some(needsProgram)) return all;
  // A script that only draws a plot must not be graded in the place of the Java beside it.
  const bots = all.filter(({ language }) => language !== "Python" || usesModule || readsInput);
  return bots[0] && needsProgram(bots[0]) ? [] : bots.filter((each) => !needsProgram(each));
}

/** @param {{ source?: string, language?: string }} entrant */
export const isPythonSource = ({ source, language }) =>
  source !== undefined && language === "Python";
