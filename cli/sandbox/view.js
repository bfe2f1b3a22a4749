// What a program sees in the system's sandbox, besides its own folder.

import { existsSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, join, relative, resolve } from "node:path";
import { BUILT } from "../recipes/paths.js";
import { MOST } from "./limits.js";
import { compilers, everyTool, partsOf, pathsIn, toolNamed } from "./toolchains.js";

/**
 * @typedef {object} View
 * @property {string} program
 * @property {string[]} shown To be read. None lies in another.
 * @property {string[]} covered The teacher's own, which lie in those.
 * @property {Record<string, string>} env
 */

/** Variables that tell compilers and the loader where libraries are. */
const SEARCH_PATHS = [
  "LD_LIBRARY_PATH",
  "LIBRARY_PATH",
  "CPATH",
  "C_INCLUDE_PATH",
  "CPLUS_INCLUDE_PATH",
];
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];

const SETTINGS = {
  LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
  USER: "bot",
  // These would size their heap and their threads by the whole machine, and so meet the limits.
  JAVA_TOOL_OPTIONS: `-Xmx${MOST.memory / 2 / 2 ** 20}m`,
  OMP_NUM_THREADS: "1",
};

/** @type {(path: string, folder: string) => boolean} */
export const isIn = (path, folder) => `${path}/`.startsWith(join(folder, "/"));

/** @param {string[]} paths Each as it is written and as it really is, if it exists. */
const bothWays = (paths) =>
  paths.filter(existsSync).flatMap((path) => [resolve(path), realpathSync(path)]);

/** @param {string[]} paths */
const outermost = (paths) =>
  [...new Set(paths)].filter((path) => !paths.some((each) => each !== path && isIn(path, each)));

/**
 * @param {string} name A program, as a command names it.
 * @param {"compile" | "play"} step
 * @param {{ hidden: string[], named: string[] }} paths Those to hide, and further ones to show.
 * @returns {View | undefined} None, if that program is not installed.
 */
export function viewFor(name, step, { hidden, named }) {
  const isOwn = name.startsWith("./");
  const tool = isOwn ? { program: name, paths: [] } : toolNamed(name);
  if (!tool) return undefined;
  const isBuilt = name === BUILT;
  const isLanguage = /^(python|java$|node$)/.test(basename(name)) || name === process.execPath;
  const isScript = step === "play" && !isBuilt && !isLanguage;
  const tools = [...(isOwn ? [] : [tool]), ...(isScript ? everyTool() : []), ...compilers()];

  const system = ["/", "/usr", "/usr/local"].flatMap(partsOf);
  system.push("/etc/alternatives", "/etc/ld.so.cache", "/nix/store");
  const searched = SEARCH_PATHS.filter((variable) => process.env[variable]);
  const added = [...pathsIn("SPIELTISCH_SHOW"), ...named];
  const wanted = bothWays([...tools.flatMap(({ paths }) => paths), ...searched.flatMap(pathsIn)]);
  const own = teachersOwn(hidden);
  const harmless = wanted.filter((path) => !own.some((each) => isIn(each, path)));
  // Each folder slows the start of every game, which a compiled bot would feel.
  const isUseless = (/** @type {string} */ path) =>
    isBuilt && /^(\/usr(\/local)?)?\/(sbin|include|libexec|share)$/.test(path);
  const shown = outermost([...bothWays([...system, ...added]), ...harmless]).filter(
    (path) => !isUseless(path),
  );
  const isShown = (/** @type {string} */ path) => shown.some((each) => isIn(path, each));
  const covered = outermost(
    own.filter((path) => isShown(path) && ![...system, ...named].includes(path)),
  );

  const folders = tools.map(({ program }) => dirname(program));
  const usual = bothWays(pathsIn("PATH")).filter(isShown);
  const PATH = [...folders.filter((each) => !SYSTEM_PATH.includes(each)), ...usual, ...SYSTEM_PATH];
  const env = Object.assign(
    { ...SETTINGS, PATH: [...new Set(PATH)].join(delimiter) },
    ...searched.map((variable) => ({ [variable]: pathsIn(variable).join(delimiter) })),
    ...tools.toReversed().map((each) => each.env),
  );
  return { program: tool.program, shown, covered, env };
}

/**
 * The folders and files that no bot may see, wherever they lie.
 * @param {string[]} hidden
 */
function teachersOwn(hidden) {
  const settings = process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
  return bothWays([homedir(), process.cwd(), tmpdir(), settings, ...hidden]);
}

/**
 * The folders of `PYTHONPATH` that no bot gets, since they hold the teacher's own files too.
 * @param {string[]} hidden
 */
export const refusedFolders = (hidden) =>
  pathsIn("PYTHONPATH").filter((path) => teachersOwn(hidden).some((each) => isIn(each, path)));

/**
 * A command that the caller has written, for a copy of its folder. The files outside that folder
 * which it names are shown too.
 * @param {readonly string[]} command
 * @param {string | undefined} cwd
 */
export function relocated(command, cwd) {
  const folder = resolve(cwd ?? ".");
  /** @type {string[]} */
  const named = [];
  /** @param {string} word */
  const moved = (word) => {
    const path = resolve(folder, word);
    if (!word || !existsSync(path)) return word;
    if (cwd && isIn(path, folder))
      return word.startsWith("/") ? `./${relative(folder, path)}` : word;
    named.push(path);
    return path;
  };
  const [program = "", ...words] = command;
  const path = resolve(folder, program);
  // An interpreter in the folder, as in a virtual environment, works only where it was installed.
  const isCopied = cwd && isIn(path, folder) && basename(dirname(path)) !== "bin";
  const start = isCopied ? `./${relative(folder, path)}` : path;
  const rest = words.map((word) => word.split(delimiter).map(moved).join(delimiter));
  return { command: [program.includes("/") ? start : program, ...rest], named };
}
