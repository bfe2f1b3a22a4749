// The package's types, in dist/types.

import { appendFileSync, cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fail, outputOf, root, run } from "../cli/shell.js";
import { filesIn } from "../cli/site/files.js";
import { KINDS } from "../www/games/index.js";

const www = join(root, "www");
const types = join(root, "dist/types");

export function writeDeclarations() {
  // wasm-bindgen declares its glue code only under the name of the starter for bundlers.
  writeFileSync(
    join(www, "pkg/spieltisch_bg.d.ts"),
    'export * from "./spieltisch.js";\nexport function __wbg_set_wasm(exports: object): void;\n',
  );
  rmSync(types, { recursive: true, force: true });
  run("tsc", ["-p", "tools/tsconfig.package.json"]);
  for (const file of readdirSync(www, { recursive: true }).map(String)) {
    if (file.endsWith(".d.ts") && !file.startsWith("pkg"))
      cpSync(join(www, file), join(types, file));
  }
  // JavaScript has no way to pass types on, so the entry points' declarations get them here.
  for (const name of ["types", "api-types"])
    appendFileSync(join(types, "engine.d.ts"), `export type * from "./engine/${name}.js";\n`);
  appendFileSync(join(types, "element.d.ts"), 'export type * from "./app/element/types.js";\n');
  for (const id of Object.keys(KINDS)) writeFileSync(join(types, `${id}.d.ts`), declarationOf(id));
  removeUnreached();
}

/** @param {string} id */
const declarationOf = (id) => `/// <reference lib="dom" />
import type { Game, GameOptions } from "./engine.js";
import "./element.js";

export * from "./engine.js";
export { default } from "./engine.js";
export type * from "./element.js";

/** Starts a game. Without the option \`seed\`, the deal is random. */
export function new_game(id: "${id}", options?: GameOptions<"${id}">): Game<"${id}">;
/** The game that a record describes. */
export function load(text: string): Game<"${id}">;
`;

/** `tsc` declares every module, and most are named by no entry point's types. */
function removeUnreached() {
  const entries = readdirSync(types).filter((name) => name.endsWith(".d.ts"));
  const flags = ["--ignoreConfig", "--listFilesOnly", "--module", "nodenext"];
  const listed = outputOf("tsc", [...flags, ...entries.map((name) => join(types, name))]);
  if (!listed) fail("tsc could not list the package's types.");
  const reached = new Set(listed.split(/\r?\n/).map((path) => resolve(path)));
  for (const file of filesIn(types).map((path) => join(types, path)))
    if (!reached.has(file)) rmSync(file);
}
