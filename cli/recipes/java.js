import { delimiter, posix } from "node:path";
import {
  baseName,
  codeOf,
  foldersAbove,
  isTest,
  languageOf,
  stem,
} from "../../www/arena/core/hand-ins/languages.js";
import { nearestTo } from "./paths.js";

/** One thread for the collector starts faster, and a killed process leaves no file behind. */
const FLAGS = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
/** The compiler ends before Java's second optimiser would pay. */
const JAVAC_FLAGS = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];

const SKIPPED = String.raw`//.*|/\*[\s\S]*?\*/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const TYPE = String.raw`(public\s+(?:\w+\s+)*?)?(?<![.\w])(?:class|interface|enum|record(?=\s+\S+\s*[(<]))\s+([\p{L}\p{N}_$]+)`;
const TOKEN = RegExp(String.raw`${SKIPPED}|${TYPE}|\bvoid\s+main\s*\(|[{}]`, "gu");

/**
 * The name of a file's public class, and the binary name of the class with its main method.
 * @param {string} code
 */
function classesIn(code) {
  /**
   * For each open brace, the class that it belongs to.
   * @type {(string | undefined)[]}
   */
  const open = [];
  /** @type {{ declared?: string, shown?: string, start?: string }} */
  const found = {};
  for (const [token, isPublic, name] of code.matchAll(TOKEN)) {
    if (name) found.declared = name;
    if (isPublic && open.length === 0) found.shown ??= name;
    if (token.startsWith("void")) found.start ??= open.filter(Boolean).join("$");
    if (token === "}") open.pop();
    if (token === "{") {
      open[open.length] = found.declared;
      found.declared = undefined;
    }
  }
  return found;
}

/**
 * @param {import("../../www/arena/core/hand-ins/languages.js").Files} files
 * @param {string} main
 * @returns {import("./index.js").Recipe}
 */
export function java(files, main) {
  const textOf = (/** @type {string} */ path) =>
    typeof files[path] === "string" ? files[path] : "";
  // A platform or a browser may have renamed the file, and Java insists on the class's name.
  const renamed = (/** @type {string} */ path) =>
    posix.join(posix.dirname(path), `${classesIn(textOf(path)).shown ?? stem(path)}.java`);
  const packageOf = (/** @type {string} */ path) =>
    /^[ \t]*package\s+([^;\s]+)\s*;/m.exec(codeOf(files[path]))?.[1]?.split(".") ?? [];
  const others = Object.keys(files).filter(
    (path) =>
      languageOf(path) === "Java" &&
      baseName(path) !== "module-info.java" &&
      !isTest(files, path, main),
  );
  const sources = nearestTo(
    main,
    others,
    (path) => `${packageOf(path)} ${baseName(renamed(path))}`,
  );
  const data = Object.entries(files).filter(([path]) => languageOf(path) !== "Java");
  const roots = sources.map((path) => foldersAbove(path)[packageOf(path).length] ?? ".");
  const resources = data.flatMap(([path]) => /^(.*\/)?res(ources)?(?=\/)/.exec(path)?.[0] ?? []);
  const list = (/** @type {string[]} */ folders) =>
    [...new Set(folders)].map((each) => `./${each}`).join(delimiter);

  const javac = [
    "javac",
    ...JAVAC_FLAGS,
    "-g",
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-d",
    ".classes",
  ];
  const paths = sources.map((path) => `./${renamed(path)}`);
  // An unused class may need a library that is missing. Then only what the main file uses is compiled.
  const onlyUsed = [...javac, "-sourcepath", list(roots), ...paths.slice(0, 1)];
  const start = [...packageOf(main), classesIn(textOf(main)).start || stem(renamed(main))].join(
    ".",
  );
  return {
    files: Object.fromEntries([...data, ...sources.map((path) => [renamed(path), files[path]])]),
    builds: [[[...javac, ...paths]], ...(paths[1] ? [[onlyUsed]] : [])],
    command: ["java", ...FLAGS, "-cp", list([".classes", ...roots, ...resources, "."]), start],
  };
}
