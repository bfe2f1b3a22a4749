// The folder in which a hand-in runs, and how Python is started there. The page and the program
// share this, so that the same files play in both.

import { slashesFor, spellingsIn } from "./data-names.js";
import { codeOf, foldersAbove, languageOf } from "./languages.js";

/** @import { Files } from "./languages.js" */

/**
 * @typedef {object} PythonStart
 * @property {Files} files
 * @property {string} main
 * @property {"file" | "module"} how
 * @property {string} target That file's path or that module's name.
 * @property {string[]} folders Those to import from.
 */

/** Source has become UTF-8 by now, whatever its first two lines say. */
const CODING = /^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/;

/** @param {string} path */
const isCode = (path) => Boolean(languageOf(path)) || /\.h(pp)?$/i.test(path);

/**
 * With its data where the code looks for it. Its author may start a bot from any folder above its
 * main file. It is started at the top, so that gets a copy of the data that those folders hold. And
 * a file whose name the code spells in other letter case gets a copy under that name.
 * @param {Files} given
 * @param {string} main
 * @returns {Files}
 */
export function withDataInReach(given, main) {
  const data = Object.entries(given).filter(([path]) => !isCode(path));
  if (data.length === 0) return given;
  const files = { ...given };
  const withSlashes = slashesFor(data.map(([path]) => path));
  const codes = [];
  for (const [path, code] of Object.entries(given)) {
    if (!isCode(path) || typeof code !== "string") continue;
    files[path] = withSlashes(code);
    codes.push(files[path]);
  }

  const folders = new Set(Object.keys(files).flatMap(foldersAbove));
  /** @type {(path: string, file: Files[string]) => void} */
  const copy = (path, file) => {
    const above = foldersAbove(path);
    const isFile = (/** @type {string} */ each) => Object.hasOwn(files, each);
    if (isFile(path) || folders.has(path) || above.some(isFile)) return;
    files[path] = file;
    for (const folder of above) folders.add(folder);
  };
  const spellingsOf = spellingsIn(codes);
  // The nearest folder comes first, and so wins.
  for (const folder of foldersAbove(main)) {
    const start = folder === "." ? "" : `${folder}/`;
    for (const [path, file] of data.filter(([each]) => each.startsWith(start))) {
      const inside = path.slice(start.length);
      copy(inside, file);
      for (const spelling of spellingsOf(inside)) {
        copy(spelling, file);
        copy(start + spelling, file);
      }
    }
  }
  return files;
}

/**
 * For an entrant that has its `source`, and perhaps other files beside it.
 * @param {import("../plan.js").Entrant} entrant
 */
export function pythonStartOf({ source = "", files, main = "bot.py" }) {
  return pythonStart(withDataInReach({ ...files, [main]: source }, main), main);
}

/**
 * @param {Files} given
 * @param {string} main
 * @returns {PythonStart}
 */
export function pythonStart(given, main) {
  const files = { ...given };
  for (const [path, code] of Object.entries(given)) {
    if (languageOf(path) === "Python" && typeof code === "string")
      files[path] = code.replace(CODING, "$1utf-8");
  }
  const isRelative = /^[ \t]*from +\./m.test(codeOf(files[main]));
  const isPackage = (/** @type {string} */ folder) =>
    (folder === "." ? "__init__.py" : `${folder}/__init__.py`) in files;
  // If a package is all that was handed in, it has lost its folder. Its own imports tell the name.
  if (isPackage(".") || (isRelative && !main.includes("/"))) {
    const name = packageName(files);
    const moved = Object.entries(files).map(([path, file]) => [`${name}/${path}`, file]);
    const data = Object.entries(files).filter(([path]) => !languageOf(path));
    return pythonStart(Object.fromEntries([...data, ...moved]), `${name}/${main}`);
  }
  const above = foldersAbove(main);
  if (!isRelative) return { files, main, how: "file", target: `./${main}`, folders: above };
  const depth = Math.max(
    1,
    above.findIndex((folder) => !isPackage(folder)),
  );
  const parts = main.replace(/\.py$/i, "").split("/");
  const target = parts.slice(-depth - 1).join(".");
  return { files, main, how: "module", target, folders: above.slice(depth) };
}

/** @param {Files} files */
function packageName(files) {
  const imports = Object.values(files)
    .map(codeOf)
    .join("\n")
    .matchAll(/^[ \t]*(?:from|import) +(\w+)(?:\.| +import +)(\w+)/gm);
  const own = [...imports].find(
    ([, name, module]) =>
      name !== "spieltisch" && `${module}.py` in files && !(`${name}.py` in files),
  );
  return own?.[1] ?? "handin";
}
