// `spieltisch starter`: a copy of one of the examples.

import { constants, copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { readArguments } from "./arguments.js";
import { fail, root } from "./shell.js";

const FILES = new Map([
  ["java", "Bot.java"],
  ["cpp", "bot.cpp"],
  ["c++", "bot.cpp"],
  ["python", "bot.py"],
  ["rust", "bot.rs"],
  ["sandbox", "sandbox.sh"],
]);

const USAGE = `Usage: spieltisch starter java|cpp|python|rust|sandbox

Writes a short bot that plays every game into this folder. "sandbox" writes a script
for the flag --sandbox instead. The starter in JavaScript is in the arena, on the page.`;

/** @param {string[]} args */
export function starter(args) {
  const [language = "", ...surplus] = readArguments(args, {}, USAGE).positionals;
  const file = FILES.get(language.toLowerCase());
  if (!file || surplus.length > 0) return fail(`There is no starter "${language}".\n\n${USAGE}`);
  if (existsSync(file)) fail(`${file} is already here, and was left as it is.`);
  copyFileSync(join(root, "examples/bots", file), file, constants.COPYFILE_EXCL);
  console.log(`Wrote ${file}.`);
}
