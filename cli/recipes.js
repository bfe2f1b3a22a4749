// How each language is compiled and started.

import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import {
  baseName,
  codeOf,
  depthOf,
  isTest,
  languageOf,
  mainOf,
  mainsIn,
} from "../www/tournament/hand-ins/languages.js";

/** @import { Files } from "../www/tournament/hand-ins/languages.js" */

/**
 * @typedef {object} Recipe Its commands run in a folder with its files.
 * @property {Files} files
 * @property {string[]} [compile]
 * @property {string[]} command
 * @property {string[]} tools The programs that it needs.
 */

const IS_WINDOWS = process.platform === "win32";
/** No hand-in has a file of this name, since names with a leading dot are litter. */
const BUILT = IS_WINDOWS ? "./.bot.exe" : "./.bot";

/**
 * Throws a `Fault` if the files hold no bot.
 * @param {Files} files
 * @returns {Recipe}
 */
export function recipeFor(files) {
  const { main, language } = mainOf(files);
  if (language === "Java") return java(files, main);
  if (language === "Python") return python(files, main);
  if (language === "Rust") return rust(files, main);
  if (language === "run") return { files, command: [`./${main}`], tools: [] };
  return cFamily(files, main, language === "C");
}

/**
 * The main file and the other sources that go with it. Of two copies, the upper one counts.
 * @param {Files} files
 * @param {string} main
 * @param {(path: string) => boolean} belongs
 * @param {(path: string) => string} identity
 */
function sourcesWith(files, main, belongs, identity) {
  const others = Object.keys(files).filter((path) => belongs(path) && !isTest(files, path));
  const isNear = (/** @type {string} */ path) => Number(dirname(path) === dirname(main));
  const all = [main, ...others.sort((a, b) => isNear(b) - isNear(a) || depthOf(a) - depthOf(b))];
  const identities = all.map(identity);
  return all.filter((_, index) => identities.indexOf(identities[index] ?? "") === index);
}

/**
 * @param {Files} files
 * @param {string} main
 * @returns {Recipe}
 */
function java(files, main) {
  const NAME = String.raw`(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)`;
  // A platform or a browser may have renamed the file, and Java insists on the class's name.
  const fileName = (/** @type {string} */ path) => {
    const [, name] =
      RegExp(String.raw`^public\s+(?:\w+\s+)*?${NAME}`, "mu").exec(codeOf(files[path])) ?? [];
    return name ? `${name}.java` : baseName(path);
  };
  const packageOf = (/** @type {string} */ path) =>
    /^[ \t]*package\s+([^;\s]+)\s*;/m.exec(codeOf(files[path]))?.[1]?.concat(".") ?? "";
  const isJava = (/** @type {string} */ path) =>
    languageOf(path) === "Java" && baseName(path) !== "module-info.java";
  const sources = sourcesWith(files, main, isJava, (path) => packageOf(path) + fileName(path));
  const moved = sources.map((path) => [`${dirname(path)}/${fileName(path)}`, files[path] ?? ""]);
  const [beforeMain = ""] = codeOf(files[main]).split(/\bvoid\s+main\s*\(/);
  const outermost = [...beforeMain.matchAll(RegExp(String.raw`^(?:\w+ +)*${NAME}`, "gmu"))];
  const start = outermost.at(-1)?.[1] ?? fileName(main).replace(/\.java$/i, "");
  const data = Object.entries(files).filter(([path]) => languageOf(path) !== "Java");
  const paths = moved.map(([path]) => `./${path}`.replace(/^\.\/\.\//, "./"));
  // One thread for the collector starts faster, and a killed process leaves no file behind.
  const flags = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
  return {
    files: Object.fromEntries([...data, ...moved]),
    compile: ["javac", "-encoding", "UTF-8", "-proc:none", "-d", ".classes", ...paths],
    command: ["java", ...flags, "-cp", ".classes", packageOf(main) + start],
    tools: ["javac", "java"],
  };
}

/**
 * @param {Files} files
 * @param {string} main
 * @param {boolean} isC
 * @returns {Recipe}
 */
function cFamily(files, main, isC) {
  const [mains, code] = [mainsIn(files), Object.values(files).map(codeOf).join("\n")];
  const included = [...code.matchAll(/#\s*include\s*"([^"]+)"/g)].map(([, path = ""]) =>
    baseName(path),
  );
  const belongs = (/** @type {string} */ path) =>
    ["C", isC ? "C" : "C++"].includes(languageOf(path) ?? "") &&
    !mains.includes(path) &&
    !included.includes(baseName(path));
  const sources = sourcesWith(files, main, belongs, baseName).map((path) => `./${path}`);
  const headers = Object.keys(files).filter((path) => /\.(h|hpp)$/i.test(path));
  const folders = new Set(headers.flatMap((path) => [dirname(path), dirname(dirname(path))]));
  const compiler = isC ? process.env.CC || "gcc" : process.env.CXX || "g++";
  const flags = ["-O2", "-pthread", ...(isC ? [] : ["-std=gnu++20"])];
  const includes = [...folders].map((folder) => `-I./${folder}`);
  return {
    files,
    compile: [compiler, ...flags, ...includes, "-o", BUILT, ...sources, "-lm"],
    command: [BUILT],
    tools: [compiler],
  };
}

/**
 * @param {Files} files
 * @param {string} main
 * @returns {Recipe}
 */
function rust(files, main) {
  const [, edition = "2021"] = /^edition\s*=\s*"(\d+)"/m.exec(codeOf(files["Cargo.toml"])) ?? [];
  const flags = ["-O", `--edition=${edition}`, "--crate-name=bot", "--error-format=short"];
  return {
    files,
    compile: ["rustc", ...flags, "-o", BUILT, `./${main}`],
    command: [BUILT],
    tools: ["rustc"],
  };
}

/** @type {string | undefined} */
let interpreter;

/**
 * @param {Files} files
 * @param {string} main
 * @returns {Recipe}
 */
function python(files, main) {
  const name = IS_WINDOWS ? "python" : "python3";
  // Behind the name there may be a version manager's script, which costs more than a whole game.
  const asked = () =>
    spawnSync(name, ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
  interpreter ??= asked().stdout?.trim() || name;
  return {
    files,
    compile: [interpreter, "-m", "py_compile", `./${main}`],
    command: [interpreter, `./${main}`],
    tools: [interpreter],
  };
}
