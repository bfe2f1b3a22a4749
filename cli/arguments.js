// Reads a command's words.

import { parseArgs } from "node:util";
import { fail } from "./shell.js";

/**
 * Ends the program after `--help`, or after a flag that it does not know.
 * @template {NonNullable<import("node:util").ParseArgsConfig["options"]>} Flags
 * @param {string[]} args
 * @param {Flags} options
 * @param {string} usage
 */
export function readArguments(args, options, usage) {
  if (args.includes("--help") || args.includes("-h")) {
    console.log(usage);
    process.exit();
  }
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node goes on to explain how to pass a file whose name starts with a dash.
    const [cause] = String(Object(error).message).split(" To specify a positional");
    return fail(`${cause}\n\n${usage}`);
  }
}

/**
 * @param {string} flag
 * @param {string | undefined} text
 */
export function wholeNumber(flag, text) {
  if (text === undefined) return undefined;
  return /^\d+$/.test(text)
    ? Number(text)
    : fail(`--${flag} must be a whole number, not "${text}".`);
}
