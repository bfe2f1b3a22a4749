// Finds what a compiler or an interpreter needs to see of this machine, wherever it is installed.

import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { jsonIn } from "../../www/arena/core/results/file.js";
import * as v from "../../www/vendor/valibot.js";
import { findPython, MODULE_FOLDER } from "../recipes/python.js";

/**
 * @typedef {object} Tool
 * @property {string} program Its own file, and not a version manager's stand-in.
 * @property {string[]} paths
 * @property {Record<string, string>} [env]
 */

/** What an installation consists of. Whatever lies beside these may be the teacher's own. */
const PARTS = /^(s?bin|lib(32|64|exec)?|include|share|pyvenv\.cfg|\w+(-\w+)?-linux-gnu\w*)$/;
const HOMEBREW_PARTS = ["Cellar", "opt", "lib", "include"];

/** It imports nothing from the current folder, where hand-ins may lie. */
const ASK_PYTHON = `import sys
if sys.path[0] == "": del sys.path[0]
import json, site
editable = [m.MAPPING.values() for n, m in sys.modules.items() if n.startswith("__editable__") and hasattr(m, "MAPPING")]
print(json.dumps([sys.executable, sys.base_prefix, site.getuserbase(), *sys.path, *sum(map(list, editable), [])]))`;

/** @param {string} name A variable's, which holds paths as `PATH` does. */
export const pathsIn = (name) =>
  (process.env[name] ?? "").split(delimiter).flatMap((path) => (path ? resolve(path) : []));

/**
 * The file that a shell would start.
 * @param {string} name
 */
export function locate(name) {
  const places = name.includes("/") ? [resolve(name)] : pathsIn("PATH").map((at) => join(at, name));
  return places.find((path) => existsSync(path) && statSync(path).isFile());
}

/** @param {string} prefix A folder such as /usr, or a virtual environment. */
export function partsOf(prefix) {
  if (!existsSync(prefix) || prefix === homedir()) return [];
  // In ~/.local, `share` holds the desktop's keys.
  const isPart = (/** @type {string} */ name) =>
    PARTS.test(name) && !(name === "share" && basename(prefix) === ".local");
  return readdirSync(prefix)
    .filter(isPart)
    .map((name) => join(prefix, name));
}

/**
 * The installation that a program belongs to, and those that its links lead to.
 * @param {string} program
 * @returns {string[]}
 */
function installationOf(program) {
  const folder = dirname(program);
  const paths = [program, ...(basename(folder) === "bin" ? partsOf(dirname(folder)) : [])];
  const [, framework] = /^(.*\.framework)\//.exec(program) ?? [];
  if (framework) paths.push(framework);
  const [, homebrew] = /^(.*)\/Cellar\//.exec(realpathSync(program)) ?? [];
  if (homebrew) paths.push(...HOMEBREW_PARTS.map((name) => join(homebrew, name)));
  if (!lstatSync(program).isSymbolicLink()) return paths;
  return [...paths, ...installationOf(resolve(realpathSync(folder), readlinkSync(program)))];
}

/** @type {(program: string, ...words: string[]) => string} */
function printedBy(program, ...words) {
  const { status, stdout, stderr } = spawnSync(program, words, { encoding: "utf8" });
  return status === 0 ? stdout + stderr : "";
}

/**
 * @param {string} program
 * @returns {Tool}
 */
const plain = (program) => ({ program, paths: installationOf(program) });

/** @type {typeof plain} */
function python(found) {
  const answer = jsonIn(/^\[".*/m.exec(printedBy(found, "-c", ASK_PYTHON))?.[0] ?? "");
  if (!v.is(v.array(v.string()), answer)) return plain(found);
  const [program = found, base = "/usr", PYTHONUSERBASE = "", ...imported] = answer;
  const PYTHONPATH = [...pathsIn("PYTHONPATH"), MODULE_FOLDER].join(delimiter);
  return {
    program,
    paths: [...installationOf(program), ...partsOf(base), ...imported, MODULE_FOLDER],
    env: { PYTHONPATH, PYTHONUSERBASE },
  };
}

/** @type {typeof plain} */
function java(found) {
  const near = dirname(dirname(realpathSync(found)));
  const flag = `${basename(found) === "javac" ? "-J" : ""}-XshowSettings:properties`;
  const JAVA_HOME = existsSync(join(near, "release"))
    ? near
    : /java\.home = (.+)/.exec(printedBy(found, flag, "-version"))?.[1];
  const program = JAVA_HOME && locate(join(JAVA_HOME, "bin", basename(found)));
  if (!JAVA_HOME || !program) return plain(found);
  // A distribution keeps its JDK's settings in /etc.
  const settings = readdirSync("/etc").filter((name) => /^(java|crypto-policies)/.test(name));
  const paths = [...installationOf(found), JAVA_HOME, ...settings.map((name) => `/etc/${name}`)];
  return { program, paths, env: { JAVA_HOME } };
}

/** @type {typeof plain} */
function rust(found) {
  const [sysroot] = printedBy(found, "--print", "sysroot").split("\n");
  return plain((sysroot && locate(join(sysroot, "bin/rustc"))) || found);
}

/** @type {[RegExp, typeof plain][]} */
const KINDS = [
  [/^(python|pypy)[\d.]*t?$/, python],
  [/^javac?$/, java],
  [/^rustc$/, rust],
];

/** @type {Map<string, Tool>} */
const known = new Map();

/**
 * @param {string} name
 * @returns {Tool | undefined} None, if it is not installed.
 */
export function toolNamed(name) {
  const found = locate(name);
  if (!found) return undefined;
  const [, describe = plain] = KINDS.find(([pattern]) => pattern.test(basename(found))) ?? [];
  if (!known.has(found)) known.set(found, describe(found));
  return known.get(found);
}

/** What they have built may need their libraries. */
export const compilers = () =>
  [process.env.CXX || "g++", process.env.CC || "gcc"].flatMap((name) => toolNamed(name) ?? []);

/** All that a script may call. */
export const everyTool = () =>
  ["java", "rustc", findPython(), process.execPath].flatMap((name) => toolNamed(name) ?? []);
