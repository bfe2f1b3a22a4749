// Running programs from the project's root.

import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

// npm and the tools that it installs are batch files on Windows.
const shell = process.platform === "win32";

/**
 * Progress goes to standard error, which keeps `npm pack --json` readable.
 * @param {string} text
 */
export function say(text) {
  console.error(`spieltisch: ${text}`);
}

/**
 * @param {string} text
 * @returns {never}
 */
export function fail(text) {
  say(text);
  process.exit(1);
}

/**
 * Runs a program with its output shown, and answers whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {1 | 2} [output] The stream that gets the program's standard output.
 */
export function succeeds(program, args, output = 2) {
  say([program, ...args].join(" "));
  const quoted = shell ? args.map((arg) => `"${arg}"`) : args;
  return (
    spawnSync(program, quoted, { cwd: root, shell, stdio: ["ignore", output, 2] }).status === 0
  );
}

/**
 * Runs a program, and stops everything if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {1 | 2} [output]
 */
export function run(program, args, output) {
  if (!succeeds(program, args, output)) fail(`${program} failed.`);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args) {
  const result = spawnSync(program, args, { cwd: root, shell, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/** @param {string} folder */
export function putOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}
