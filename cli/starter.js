// `spieltisch starter`: a copy of one of the examples.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readArguments } from "./arguments.js";
import { fail, root } from "./shell.js";

/** For each language, our own bot in it. */
export const STARTERS = {
  Java: "Bot.java",
  "C++": "bot.cpp",
  C: "bot.c",
  Python: "bot.py",
  Rust: "bot.rs",
};

const FILES = new Map([
  ...Object.entries(STARTERS).map(
    ([language, file]) => /** @type {const} */ ([language.toLowerCase(), file]),
  ),
  ["cpp", "bot.cpp"],
  ["sandbox", "sandbox.sh"],
]);

const USAGE = `Usage: spieltisch starter java|cpp|c|python|rust|sandbox [--site FOLDER]

Writes a short bot that plays every game into this folder. "sandbox" writes a script
for the flag --sandbox instead. The starter in JavaScript is in the arena, on the page.

  --site FOLDER  its comment then shows how to try it at that site's game`;

/**
 * @param {string} file
 * @param {string} [command] Takes the place of the one in its comment. `BOT` stands for the file.
 */
export function starterText(file, command) {
  const text = readFileSync(join(root, "examples/bots", file), "utf8");
  return command
    ? text.replace(/npx spieltisch match .*/, () => command.replace("BOT", file))
    : text;
}

/** @param {string[]} args */
export async function starter(args) {
  const { values, positionals } = readArguments(args, { site: { type: "string" } }, USAGE);
  const [language = "", ...surplus] = positionals;
  const file = FILES.get(language.toLowerCase());
  if (!file || surplus.length > 0) return fail(`There is no starter "${language}".\n\n${USAGE}`);
  if (existsSync(file)) fail(`${file} is already here, and was left as it is.`);
  // Imported only now, since all else here works before the engine is built.
  const [game] = values.site ? await (await import("./game.js")).startEngine(values.site) : [];
  const command =
    game &&
    `npx spieltisch match BOT ${game.bots[0]} --site ${values.site} --game ${game.id} --watch`;
  writeFileSync(file, starterText(file, command), {
    flag: "wx",
    mode: file.endsWith(".sh") ? 0o755 : 0o644,
  });
  console.log(`Wrote ${file}.`);
}
