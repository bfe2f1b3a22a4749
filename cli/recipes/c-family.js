import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import {
  baseName,
  codeOf,
  hasMain,
  isTest,
  languageOf,
  stem,
} from "../../www/arena/core/hand-ins/languages.js";
import { root } from "../shell.js";
import { BUILT, nearestTo } from "./paths.js";

/** @import { Files } from "../../www/arena/core/hand-ins/languages.js" */

const INCLUDE = /(#\s*include\s*")([^"]+)"/g;

/** What GCC 12 lets pass, and clang or a later GCC does not. */
const C_FLAGS = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
].map((name) => `-Wno-error=${name}`);
const CPP_FLAGS = [
  "-std=gnu++20",
  "-Wno-error=narrowing",
  "-Wno-error=register",
  ...[
    "17_REMOVED_RANDOM_SHUFFLE",
    "17_REMOVED_AUTO_PTR",
    "17_REMOVED_BINDERS",
    "17_REMOVED_UNARY_BINARY_FUNCTION",
    "20_REMOVED_TYPE_TRAITS",
  ].map((name) => `-D_LIBCPP_ENABLE_CXX${name}`),
];

/** Headers that Linux has and a Mac has not. They are searched last, so the system's own win. */
const standIns = () => ({
  ".include/bits/stdc++.h": readFileSync(join(root, "cli/recipes/stdc++.h"), "utf8"),
  ".include/malloc.h": "#include <stdlib.h>\n",
});

/**
 * The file that an `#include` means, by the rules of Windows, where letter case does not matter.
 * @param {string[]} paths
 * @param {string} from
 * @param {string} written
 */
function included(paths, from, written) {
  const wanted = written.replaceAll("\\", "/");
  const beside = posix.join(posix.dirname(from), wanted);
  const fits = (/** @type {string} */ path) =>
    path.toLowerCase() === beside.toLowerCase() ||
    `/${path.toLowerCase()}`.endsWith(`/${wanted.toLowerCase()}`);
  const found = paths.includes(beside) ? beside : nearestTo(from, paths.filter(fits))[1];
  return found
    ? { path: found, isExact: wanted === written && (found === beside || found.endsWith(wanted)) }
    : undefined;
}

/**
 * @param {Files} given
 * @param {string} main
 * @param {boolean} isC
 * @returns {import("./index.js").Recipe}
 */
export function cFamily(given, main, isC) {
  const paths = Object.keys(given);
  const files = { ...given };
  /** @type {Map<string, string[]>} */
  const includes = new Map();
  for (const [path, code] of Object.entries(given)) {
    if (typeof code !== "string") continue;
    const names = [...codeOf(code).matchAll(INCLUDE)].map(([, , name = ""]) => name);
    includes.set(
      path,
      names.flatMap((name) => included(paths, path, name)?.path ?? []),
    );
    files[path] = code.replace(INCLUDE, (line, start, name) => {
      const found = included(paths, path, name);
      return !found || found.isExact
        ? line
        : `${start}${posix.relative(posix.dirname(path), found.path)}"`;
    });
  }
  const isPart = (/** @type {string} */ path) =>
    ["C", isC ? "C" : "C++"].includes(languageOf(path) ?? "") && !hasMain(files, path);
  const inlined = new Set([...includes.values()].flat());
  const withTests = paths.filter((path) => isPart(path) && !inlined.has(path));
  const parts = withTests.filter((path) => !isTest(files, path, main));

  // What the main file leads to: its headers, and for each the source of the same name.
  const reached = new Set([main]);
  for (const path of reached) {
    const [, twin] = nearestTo(
      path,
      withTests.filter((part) => stem(part) === stem(path) && part !== path),
    );
    for (const next of includes.get(path) ?? []) reached.add(next);
    if (twin && !languageOf(path)) reached.add(twin);
  }
  // Unused files and old copies may not compile or link, so smaller sets are tried too.
  const sets = [
    nearestTo(main, parts, baseName),
    nearestTo(main, parts),
    nearestTo(
      main,
      withTests.filter((path) => reached.has(path)),
    ),
    nearestTo(
      main,
      parts.filter((path) => posix.dirname(path) === posix.dirname(main)),
    ),
  ];
  const headers = paths.filter((path) => /\.(h|hpp)$/i.test(path));
  const folders = nearestTo(main, headers)
    .slice(1)
    .map((path) => posix.dirname(path));
  const searched = new Set([...folders, ...folders.map((folder) => posix.dirname(folder))]);
  const compiler = isC ? process.env.CC || "gcc" : process.env.CXX || "g++";
  const compile = [
    compiler,
    "-O2",
    "-pthread",
    ...[...searched].map((folder) => `-I./${folder}`),
    ...["-idirafter", ".include"],
  ];
  const link = (/** @type {string[]} */ inputs) => [
    ...compile,
    ...(isC ? C_FLAGS : CPP_FLAGS),
    ...["-o", BUILT, ...inputs.map((path) => `./${path}`), "-lm"],
  ];
  // A C file among C++ may be meant as either. Clang takes it as C only in a command of its own.
  const ways = (/** @type {string[]} */ set) => {
    const inC = isC ? [] : set.filter((path) => languageOf(path) === "C");
    const objectOf = (/** @type {string} */ path) => `.${inC.indexOf(path)}.o`;
    const apart = inC.map((path) => [
      ...compile,
      ...C_FLAGS,
      ...["-x", "c", "-c", `./${path}`, "-o", objectOf(path)],
    ]);
    const linked = link(set.map((path) => (inC.includes(path) ? objectOf(path) : path)));
    return inC[0] ? [[link(set)], [...apart, linked]] : [[link(set)]];
  };
  const distinct = new Map(sets.map((set) => [`${set.toSorted()}`, set]));
  const builds = [...distinct.values()].flatMap(ways);
  return { files: { ...files, ...standIns() }, builds, command: [BUILT] };
}
