// What students' bots and their tournaments get of the engine's speed. `OTHER_PROGRAM` may name the
// folder of version 0.1, which then does the same work in its own way, without a sandbox.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { findPython, moduleText } from "../../cli/recipes/python.js";
import { root } from "../../cli/shell.js";
import { row } from "./measure.js";
import { OWN_RULES, PLAYOUTS, SEARCH, TRIVIAL } from "./student-bots.js";

const OTHER = process.env.OTHER_PROGRAM && resolve(process.env.OTHER_PROGRAM);
const UNO = { game: "uno", options: { players: 2 }, spared: 1 };
const METAMORPHOSIS = { game: "metamorphosis", options: { size: 8 }, spared: 0 };

/** @type {Record<string, [build: string[], run: string[]]>} */
const COMMANDS = {
  "bot.py": [[], [findPython(), "bot.py"]],
  "Bot.java": [
    ["javac", "Bot.java"],
    ["java", "-cp", ".", "Bot"],
  ],
  "bot.cpp": [["g++", "-O2", "-std=gnu++20", "bot.cpp", "-o", "bot"], ["./bot"]],
};

let scratch = "";

/** A sandbox's processes are not counted for their parent, so this is the whole machine's time. */
function busySeconds() {
  const busy = cpus().map(({ times }) => times.user + times.nice + times.sys + times.irq);
  return busy.reduce((sum, millis) => sum + millis) / 1000;
}

/** @type {(cwd: string, words: string[]) => number} The median of three runs of Node. */
function secondsOf(cwd, words) {
  const runs = [0, 1, 2].map(() => {
    rmSync(join(cwd, "results"), { recursive: true, force: true });
    const before = busySeconds();
    execFileSync(process.execPath, words, { cwd, stdio: "pipe" });
    return busySeconds() - before;
  });
  return runs.sort((a, b) => a - b)[1] ?? 0;
}

/**
 * How many things a second a starter does, with this work at its first move. All starts count.
 * @param {string} release
 * @param {{ game: string, options?: object, spared?: number, site?: string }} table
 * @param {string} file
 * @param {string} work
 * @param {number} count
 */
function rateOf(release, { game, options, spared = 0, site }, file, work, count) {
  const cwd = mkdtempSync(join(scratch, "bot-"));
  const code = work.replaceAll("COUNT", `${count}`).replaceAll("SPARED", `${spared}`);
  const starter = readFileSync(join(release, "examples/bots", file), "utf8");
  writeFileSync(join(cwd, file), starter.replace(/^.* choose\(.*[{:]$/m, `$&\n${code}`));
  if (release === root) writeFileSync(join(cwd, "spieltisch.py"), moduleText());
  const [[compiler, ...flags] = [], command] = COMMANDS[file] ?? [];
  if (compiler) execFileSync(compiler, flags, { cwd });
  const entrants = [
    { name: "asker", command, cwd },
    { name: "random", bot: "random" },
  ];
  const terms = { games: 1, mostMoves: 1, millis: 60_000, oneTable: true, seed: 1 };
  const address = (/** @type {string} */ path) => JSON.stringify(pathToFileURL(path));
  const script = `const { chooseEngine } = await import(${address(join(release, "www/engine/choice.js"))});
    ${site ? `await chooseEngine(${address(join(site, "pkg/"))});` : ""}
    const { tournament } = await import(${address(join(release, "www/arena.js"))});
    const { games } = await tournament(${JSON.stringify({ game, options, entrants, ...terms })});
    if (games[0].forfeit) throw new Error(games[0].forfeit.message);`;
  return count / secondsOf(scratch, ["--input-type=module", "-e", script]);
}

/**
 * How many games a second the whole command plays.
 * @type {(release: string, line: string, games: number) => number}
 */
function gamesOf(release, line, games) {
  const words = `tournament ${line} --games ${games} --seed 1`.split(" ");
  return games / secondsOf(scratch, [join(release, "cli/spieltisch.js"), ...words]);
}

/** @type {(work: string, ours: number, theirs: (release: string) => number) => void} */
function compare(work, ours, theirs) {
  const other = OTHER && theirs(OTHER);
  row(work, ours, ...(other ? [other, ours / other] : []));
}

function playouts() {
  for (const table of [METAMORPHOSIS, UNO]) {
    for (const file of /** @type {const} */ (["bot.py", "Bot.java", "bot.cpp"])) {
      const ours = rateOf(root, table, file, PLAYOUTS.ours[file], 400_000);
      compare(`Playouts, ${table.game}, ${file}`, ours, (release) =>
        rateOf(release, table, file, PLAYOUTS.theirs[file], 1200),
      );
    }
  }
}

function ownRules() {
  const site = join(scratch, "site");
  const words = ["site", join(root, "examples/connect-four"), "--out", site];
  execFileSync(process.execPath, [join(root, "cli/spieltisch.js"), ...words], { stdio: "pipe" });
  const [ours = 0, own = 0] = [PLAYOUTS.ours["Bot.java"], OWN_RULES].map((work) =>
    rateOf(root, { game: "connect-four", site }, "Bot.java", work, 5_000_000),
  );
  row("Playouts, connect-four, Bot.java, beside rules of its own", ours, own, ours / own);
}

function search() {
  const ours = rateOf(root, METAMORPHOSIS, "bot.py", SEARCH.ours, 600_000);
  compare("Positions of a two-move search, bot.py", ours, (release) =>
    rateOf(release, METAMORPHOSIS, "bot.py", SEARCH.theirs, 60_000),
  );
}

function tournaments() {
  for (const [ending, source] of Object.entries(TRIVIAL))
    for (const name of "ab") writeFileSync(join(scratch, `${name}.${ending}`), source);
  /** @type {[string, number][]} */
  const all = [
    ["medium first --game uno --option players=2", 5000],
    ["a.js b.js --game uno --option players=2", 100],
    ["a.py b.py --game uno --option players=2", 100],
    ["a.py b.py --game tic-tac-toe", 100],
  ];
  for (const [line, games] of all)
    compare(`Games, ${line}`, gamesOf(root, line, games), (other) => gamesOf(other, line, games));
}

/** `PARTS=search,tournaments` picks some. */
export default function students() {
  scratch = mkdtempSync(join(tmpdir(), "spieltisch-"));
  row("work", "a second", "beside", "times that");
  for (const part of [playouts, ownRules, search, tournaments])
    if (process.env.PARTS?.split(",").includes(part.name) ?? true) part();
  rmSync(scratch, { recursive: true });
}
