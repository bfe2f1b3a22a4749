import { spawnSync } from "node:child_process";
import { posix } from "node:path";
import { codeOf, languageOf } from "../../www/tournament/hand-ins/languages.js";
import { foldersAbove } from "./paths.js";

/** Runs a module or a file as the main one, with these folders to import from. */
const STARTER = `import runpy, sys
how, main, *sys.path[:0] = sys.argv[1:]
del sys.argv[1:]
if how == "module": runpy.run_module(main, run_name="__main__", alter_sys=True)
else: runpy.run_path(main, run_name="__main__")`;

/** Source has become UTF-8 by now, whatever its first two lines say. */
const CODING = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/;

/** @type {string | undefined} */
let interpreter;

/** Behind a name there may be a stub that only prints advice, or a slow script of a version manager. */
function findPython() {
  const names = process.platform === "win32" ? ["python", "py", "python3"] : ["python3", "python"];
  // As JSON, which is ASCII whatever the encoding of a pipe is.
  const question =
    "import json, sys; sys.version_info[0] > 2 and print(json.dumps(sys.executable))";
  const wanted = process.env.PYTHON ? [process.env.PYTHON] : names;
  for (const name of interpreter ? [] : wanted) {
    const { status, stdout } = spawnSync(name, ["-c", question], { encoding: "utf8" });
    const [path] = (status === 0 && /^".+"/m.exec(stdout)) || [];
    if (path) interpreter = JSON.parse(path);
    if (interpreter) break;
  }
  interpreter ??= wanted[0];
  return `${interpreter}`;
}

/**
 * @param {import("../../www/tournament/hand-ins/languages.js").Files} given
 * @param {string} main
 * @returns {import("./index.js").Recipe}
 */
export function python(given, main) {
  const files = { ...given };
  for (const [path, code] of Object.entries(given)) {
    if (languageOf(path) === "Python" && typeof code === "string")
      files[path] = code.replace(CODING, "$1utf-8");
  }
  const [program, isRelative] = [findPython(), /^[ \t]*from +\./m.test(codeOf(files[main]))];
  const isPackage = (/** @type {string} */ folder) => posix.join(folder, "__init__.py") in files;
  // If a package is all that was handed in, it has lost its folder. Its own imports tell the name.
  if (isPackage(".") || (isRelative && !main.includes("/"))) {
    const name = packageName(files);
    const moved = Object.entries(files).map(([path, file]) => [`${name}/${path}`, file]);
    const data = Object.entries(files).filter(([path]) => !languageOf(path));
    return python(Object.fromEntries([...data, ...moved]), `${name}/${main}`);
  }
  const above = foldersAbove(main);
  const depth = Math.max(
    1,
    above.findIndex((folder) => !isPackage(folder)),
  );
  const module = main
    .replace(/\.py$/i, "")
    .split("/")
    .slice(-depth - 1)
    .join(".");
  const start = isRelative
    ? ["module", module, ...above.slice(depth)]
    : ["file", `./${main}`, ...above];
  return {
    files,
    builds: [[program, "-m", "py_compile", `./${main}`]],
    command: above.length === 1 ? [program, `./${main}`] : [program, "-c", STARTER, ...start],
  };
}

/** @param {import("../../www/tournament/hand-ins/languages.js").Files} files */
function packageName(files) {
  const imports = Object.values(files)
    .map(codeOf)
    .join("\n")
    .matchAll(/^[ \t]*(?:from|import) +(\w+)(?:\.| +import +)(\w+)/gm);
  const own = [...imports].find(
    ([, name, module]) => `${module}.py` in files && !(`${name}.py` in files),
  );
  return own?.[1] ?? "handin";
}
