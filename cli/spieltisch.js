#!/usr/bin/env node
// The program `spieltisch`.

import { fail } from "./shell.js";

/** Each is loaded only when it is used: `site` works before the engine is built. */
const COMMANDS = {
  match: async () => (await import("./match.js")).match,
  tournament: async () => (await import("./tournament.js")).tournament,
  merge: async () => (await import("./merge.js")).merge,
  simulate: async () => (await import("./simulate.js")).simulate,
  rows: async () => (await import("./rows/command.js")).rows,
  starter: async () => (await import("./starter.js")).starter,
  kit: async () => (await import("./kit.js")).kit,
  site: async () => (await import("./site/command.js")).siteCommand,
};

const USAGE = `Usage: spieltisch COMMAND [--help]

  starter     writes a bot to begin with, in Java, C++, C, Python or Rust
  match       plays a few games between bots, and shows each one
  tournament  plays a course's hand-ins against each other, and writes the results
  merge       writes the results of a tournament that was played in parts
  simulate    plays many games between the built-in players, for totals or rows of CSV
  rows        writes a tournament's games as such rows
  kit         writes the zip that the students get for an exercise
  site        builds a static site with the games of your own crate`;

const words = process.argv.slice(2);
// Flags may stand before the command.
const place = words.findIndex((word) => Object.hasOwn(COMMANDS, word));
const [name = "", args] = [words[Math.max(place, 0)], words.toSpliced(place, 1)];
if (["--help", "-h", "help"].includes(name)) {
  console.log(USAGE);
} else if (Object.hasOwn(COMMANDS, name)) {
  try {
    const command = await COMMANDS[/** @type {keyof typeof COMMANDS} */ (name)]();
    await command(args);
  } catch (error) {
    const { code, message } = Object(error);
    if (code === "ERR_MODULE_NOT_FOUND") fail("The engine is not built. Run `npm run build`.");
    if (code === "ENOSPC" || code === "EDQUOT")
      fail(
        "The disk is full. Earlier results are unchanged. Make room, and run the same command again.",
      );
    if (code === "unknown_game") fail(`${message} For a game of your own, add --site.`);
    // The engine's errors and the system's have a code, and a message that says enough.
    if (typeof code !== "string") throw error;
    fail(message);
  }
} else {
  fail(USAGE);
}
