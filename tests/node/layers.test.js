// Which folder may import which.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { root } from "../../cli/shell.js";
import { filesIn } from "../../cli/site/files.js";

const TABLE = ["common", "texts", "engine", "match", "table", "games"];
const PAGE = [...TABLE, "storage", "shell"];

/** What each folder of `www/` may import beside itself. */
const BELOW = {
  ...Object.fromEntries(PAGE.map((folder, place) => [folder, PAGE.slice(0, place)])),
  rooms: PAGE,
  arena: PAGE,
  app: [...PAGE, "rooms"],
};
const WITHOUT_SCRIPTS = ["icons"];
const BUILT = ["libraries", "vendor", "pkg"];

const read = (path) => readFileSync(join(root, path), "utf8");
const scriptsIn = (folder) =>
  filesIn(join(root, folder))
    .map((path) => `${folder}/${path}`)
    .filter((path) => /\.(js|ts)$/.test(path) && !/\/(vendor|pkg)\//.test(path));

const pathsIn = (file, pattern) =>
  [...read(file).matchAll(pattern)].map(([, path]) => posix.join(file, "..", path));
/** Those of types and those on demand too. */
const importsOf = (file) => pathsIn(file, /(?:\bfrom |\bimport |\bimport\(\s*)"(\.[^"]+)"/g);
const staticImportsOf = (file) => pathsIn(file, /^(?:import|export|\}) [^;]*?"(\.[^"]+)";/gm);

/** The file, and all that is loaded with it. */
function loadedWith(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  if (!/\/(vendor|pkg)\//.test(file))
    for (const path of staticImportsOf(file)) loadedWith(path, found);
  return found;
}

function assertImportsOnly(folder, isAllowed) {
  const files = scriptsIn(folder);
  assert.ok(files.length > 0, folder);
  const wrong = files.flatMap((file) =>
    importsOf(file)
      .filter((path) => !path.startsWith(`${folder}/`) && !isAllowed(path, file))
      .map((path) => `${file} imports ${path}`),
  );
  assert.deepEqual(wrong, []);
}

test("every folder of the site has its place", () => {
  const entries = readdirSync(join(root, "www"), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  assert.deepEqual(
    folders.filter((name) => !BUILT.includes(name)).sort(),
    [...Object.keys(BELOW), ...WITHOUT_SCRIPTS].sort(),
  );
});

for (const [folder, below] of Object.entries(BELOW)) {
  test(`www/${folder} imports only from the folders below it`, () => {
    assertImportsOnly(`www/${folder}`, (path) => {
      const [top, name] = path.split("/");
      if (top !== "www") return false;
      if (name === "engine.js") return below.includes("engine");
      if (name === "pkg") return folder === "engine";
      if (name === "vendor" || name === "libraries") return !TABLE.includes(folder);
      return name === "config.js" || below.includes(name);
    });
  });
}

test("the arena's core imports no screen, and the program nothing else of the arena", () => {
  const shared = /^www\/(common|texts|engine|vendor|libraries|arena\/core|storage\/migrations)\b/;
  const hasNoScreen = (path) => shared.test(path) && !/common\/(dom|forms)/.test(path);
  assertImportsOnly("www/arena/core", hasNoScreen);
  const forTheProgram = /^www\/(rows\.js|games\/(index|kinds)|table\/kinds|rooms\/relay)/;
  assertImportsOnly("cli", (path) => hasNoScreen(path) || forTheProgram.test(path));
});

test("what Node runs of a match, a room and a tournament draws nothing", () => {
  for (const file of ["match", "rooms/wire", "rooms/room", "arena/core"].flatMap((folder) =>
    scriptsIn(`www/${folder}`),
  ))
    assert.doesNotMatch(read(file), /\bdocument\.\w|common\/(dom|forms)\.js/, file);
});

test("a game's folder imports only the kit from outside, but for types", () => {
  for (const file of scriptsIn("www/games").filter((path) => path.split("/").length > 3)) {
    const folder = posix.dirname(file);
    const outside = staticImportsOf(file).filter((path) => posix.dirname(path) !== folder);
    assert.deepEqual(
      outside.filter((path) => path !== "www/games/kit.js"),
      [],
      file,
    );
  }
});

test("the games need no library, since a bare `wasm-pack build` makes none", () => {
  for (const entry of ["app/main.js", "element.js", "engine.js", "match/bot-worker.js"]) {
    const loaded = [...loadedWith(`www/${entry}`)];
    assert.ok(loaded.includes("www/pkg/spieltisch_bg.js"));
    assert.deepEqual(
      loaded.filter((path) => path.includes("/vendor/")),
      [],
      entry,
    );
  }
});
