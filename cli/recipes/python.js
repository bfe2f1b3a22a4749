import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pythonStart, pythonStartOf } from "../../www/arena/core/hand-ins/folder.js";
import { root } from "../shell.js";
import { writeFiles } from "./paths.js";

/** It holds the module `spieltisch`, and nothing else. */
export const MODULE_FOLDER = join(root, "cli/python");

/**
 * Windows has no groups of processes. So Python enters a job, which ends all its children with it.
 * The numbers are JOBOBJECT_EXTENDED_LIMIT_INFORMATION's, with KILL_ON_JOB_CLOSE.
 */
const ENTER_JOB = `
    import ctypes
    kernel = ctypes.windll.kernel32
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
    limits[4] = 0x2000
    kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
    kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))`;

/**
 * Runs a module or a file as the main one, with these folders to import from, and with its chance
 * seeded. A hand-in's own `random.py` is out of reach until then, and no traceback shows these lines.
 */
const STARTER = `def start():
    import os, sys
    del globals()["start"]
    if sys.path[0] == "": del sys.path[0]${process.platform === "win32" ? ENTER_JOB : ""}
    import random
    if "SPIELTISCH_SEED" in os.environ: random.seed(int(os.environ.pop("SPIELTISCH_SEED")))
    def report(kind, error, trace):
        while trace and trace.tb_frame.f_code.co_filename[0] == "<": trace = trace.tb_next
        sys.__excepthook__(kind, error.with_traceback(trace), trace)
    sys.excepthook = report
    how, main, *folders = sys.argv[1:]
    if how == "module": import runpy
    sys.path[:0] = map(os.path.abspath, folders)
    sys.argv[:] = [main]
    if how == "module": return runpy.run_module(main, run_name="__main__", alter_sys=True)
    globals()["__file__"] = main = os.path.abspath(main)
    with open(main, "rb") as file: code = compile(file.read(), main, "exec")
    exec(code, globals())
start()`;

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
    files: {
      "spieltisch.py": readFileSync(join(MODULE_FOLDER, "spieltisch.py"), "utf8"),
      ...files,
    },
    // Isolated, or a hand-in's own py_compile.py would run.
    builds: [[[findPython(), "-I", "-X", "utf8", "-m", "py_compile", `./${main}`]]],
    command: [findPython(), "-c", STARTER, how, target, ...folders],
  };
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
