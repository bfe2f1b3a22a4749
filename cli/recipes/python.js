import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pythonStart, pythonStartOf } from "../../www/arena/core/hand-ins/folder.js";
import { isOurModule } from "../../www/arena/core/hand-ins/languages.js";
import { root } from "../shell.js";
import { writeFiles } from "./paths.js";

/** It holds the module `spieltisch`, and nothing else. */
export const MODULE_FOLDER = join(root, "cli/python");

export const moduleText = () => readFileSync(join(MODULE_FOLDER, "spieltisch.py"), "utf8");

const STARTER = readFileSync(join(root, "cli/recipes/python-start.py"), "utf8");

/**
 * Whether this command can begin another game without being started again.
 * @param {readonly string[]} command
 */
export const isRenewable = (command) => command[2] === STARTER;

/** As JSON, which is ASCII whatever the encoding of a pipe is. A hand-in's json.py must not run. */
const WHERE_IS_PYTHON =
  "import sys; sys.path = list(filter(None, sys.path)); import json; sys.version_info[0] > 2 and print(json.dumps(sys.executable))";

/** @type {string | undefined} */
let interpreter;

/**
 * Behind a name there may be a stub that only prints advice, or a slow script of a version manager.
 * @returns {string}
 */
export function findPython() {
  if (interpreter) return interpreter;
  const usual = process.platform === "win32" ? ["python", "py", "python3"] : ["python3", "python"];
  const names = process.env.PYTHON ? [process.env.PYTHON] : usual;
  for (const name of names) {
    const { status, stdout } = spawnSync(name, ["-c", WHERE_IS_PYTHON], { encoding: "utf8" });
    const path = status === 0 ? /^".+"/m.exec(stdout)?.[0] : undefined;
    interpreter = path && JSON.parse(path);
    if (interpreter) break;
  }
  interpreter ??= `${names[0]}`;
  return interpreter;
}

/**
 * @param {import("../../www/arena/core/hand-ins/languages.js").Files} given
 * @param {string} main
 * @returns {import("./index.js").Recipe}
 */
export const python = (given, main) => recipeOf(pythonStart(given, main));

/**
 * @param {import("../../www/arena/core/hand-ins/folder.js").PythonStart} start
 * @returns {import("./index.js").Recipe}
 */
function recipeOf({ files, main, how, target, folders }) {
  return {
    // A sandbox shows a bot no other folder than its own.
    files: withModule(files),
    // Isolated, or a hand-in's own py_compile.py would run.
    builds: [
      [[findPython(), "-I", "-X", "utf8", "-m", "py_compile", `./${main}`, "./spieltisch.py"]],
    ],
    command: [findPython(), "-c", STARTER, how, target, ...folders],
  };
}

/**
 * A copy of the module that came along from a kit may be of another release, and gives way to ours.
 * @param {import("../../www/arena/core/hand-ins/languages.js").Files} files
 */
function withModule(files) {
  const copies = Object.keys(files).filter((path) => isOurModule(files, path));
  const ours = copies.map((path) => [path, moduleText()]);
  return { "spieltisch.py": moduleText(), ...files, ...Object.fromEntries(ours) };
}

/** @type {WeakMap<object, { folder: string, command: string[], cwd: string }>} */
const programs = new WeakMap();

/**
 * Makes a program of an entrant that is Python source, once for all its games.
 * @param {import("../../www/arena/core/plan.js").Entrant} entrant
 * @param {string} folder Its own is made in this one.
 */
export function programOf(entrant, folder) {
  const known = programs.get(entrant);
  if (known?.folder === folder) return known;
  const { files, command } = recipeOf(pythonStartOf(entrant));
  const program = { folder, command, cwd: mkdtempSync(join(folder, "bot-")) };
  writeFiles(program.cwd, files);
  programs.set(entrant, program);
  return program;
}
