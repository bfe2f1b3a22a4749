// `spieltisch starter`: a copy of one of the examples.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { moduleText } from "./recipes/python.js";
import { fail, root } from "./shell.js";

/** For each language, our own bot in it. */
export const STARTERS = new Map([
  ["Java", "Bot.java"],
  ["C++", "bot.cpp"],
  ["C", "bot.c"],
  ["Python", "bot.py"],
  ["Rust", "bot.rs"],
]);

const FILES = new Map([["cpp", "bot.cpp"]]);
for (const [language, file] of STARTERS) FILES.set(language.toLowerCase(), file);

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

/**
 * @param {string} language
 * @param {{ site?: string }} flags
 */
export async function starter(language, { site }) {
  if (language === "sandbox")
    fail('No script is needed: "tournament" has a sandbox by default, and "match" with --sandbox.');
  const file = FILES.get(language.toLowerCase());
  if (!file) fail(`There is no starter "${language}". There are: ${[...FILES.keys()].join(", ")}.`);
  if (existsSync(file)) fail(`${file} is already here, and was left as it is.`);
  // Imported only now, since all else here works before the engine is built.
  const [game] = site ? await (await import("./game.js")).startEngine(site) : [];
  const command =
    game && `npx spieltisch match BOT ${game.bots[0]} --site ${site} --game ${game.id} --watch`;
  writeFileSync(file, starterText(file, command), { flag: "wx" });
  console.log(`Wrote ${file}.`);
  if (file !== "bot.py" || existsSync("spieltisch.py")) return;
  writeFileSync("spieltisch.py", moduleText(), { flag: "wx" });
  console.log("Wrote spieltisch.py, from which your editor learns what a bot can ask.");
}
