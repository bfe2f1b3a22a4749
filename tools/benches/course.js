// Runs `spieltisch tournament`, and measures it from outside.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { root } from "../../cli/shell.js";
import { processesFrom, residentMemory } from "./measure.js";

/**
 * Gives the seconds before, of and after its games, and its memory in each second from the first game on.
 * @param {string} folder
 * @param {string} line What follows the command.
 * @param {string} [release] The folder of the package that runs it.
 */
export async function measureTournament(folder, line, release = root) {
  const words = [join(release, "cli/spieltisch.js"), "tournament", ...line.split(" ")];
  const child = spawn(process.execPath, words, { cwd: folder });
  const now = () => performance.now() / 1000;
  const start = now();
  let first = 0;
  let last = 0;
  let games = 0;
  let remarks = "";
  child.stdout.resume();
  child.stderr.setEncoding("utf8").on("data", (text) => {
    remarks += text;
    if (/^0 of \d+ games/m.test(text)) first = now();
    const [, total] = /^(\d+) of \1 games/m.exec(text) ?? [];
    if (!total) return;
    last = now();
    games = Number(total);
  });
  /** @type {string[]} */
  const memory = [];
  const timer = setInterval(async () => {
    if (first) memory.push(await residentMemory(processesFrom(child.pid ?? 0)));
  }, 1000);
  const [status] = await once(child, "close");
  clearInterval(timer);
  if (status !== 0) throw new Error(remarks);
  return { games, memory, trying: first - start, playing: last - first, writing: now() - last };
}
