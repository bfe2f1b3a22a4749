// A course in each language, through `spieltisch tournament`.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { root } from "../../cli/shell.js";
import { measureTournament } from "./course.js";
import { row } from "./measure.js";

/** The starters as they are, which take a win and else play at random. */
const COURSES = [
  { language: "C++", file: "bot.cpp", bots: 60 },
  { language: "Python", file: "bot.py", bots: 16 },
  { language: "Java", file: "Bot.java", bots: 16 },
];

const OTHER = process.env.OTHER_PROGRAM;
/** Both get the same hand-ins. An older release's starters play here, but ours may not play there. */
const STARTERS = join(OTHER ?? root, "examples/bots");

const inSeconds = (/** @type {number} */ time) => `${time.toFixed(1)} s`;

export default async function program() {
  const times = ["compiling and trying", "games", "in all"];
  row("language", "bots", "games", "forfeits", ...times, "memory at ¼, ½, ¾ and the end");
  for (const course of COURSES) {
    const ours = await measureCourse(course, root);
    if (!OTHER) continue;
    const theirs = await measureCourse(course, resolve(OTHER));
    console.log(`${course.language} takes ${(ours / theirs).toFixed(2)} times as long as there.`);
  }
}

/**
 * Prints its row, and gives its seconds in all. Each release plays with its own defaults.
 * @param {(typeof COURSES)[number]} course
 * @param {string} release
 */
async function measureCourse({ language, file, bots }, release) {
  const folder = mkdtempSync(join(tmpdir(), "spieltisch-"));
  for (let number = 0; number < bots; number++) {
    const own = join(folder, "hand-ins", `Student ${number}_${number}_assignsubmission_file`);
    mkdirSync(own, { recursive: true });
    writeFileSync(join(own, file), readFileSync(join(STARTERS, file)));
  }
  const line = "hand-ins --game puan-puan --option size=3 --games 2";
  const { memory, trying, playing, writing } = await measureTournament(folder, line, release);
  const total = trying + playing + writing;
  /** @type {import("../../www/arena.js").TournamentResult} */
  const { games } = JSON.parse(readFileSync(join(folder, "results/tournament.json"), "utf8"));
  row(
    release === root ? language : `${language}, OTHER_PROGRAM`,
    bots,
    `${games.length}`,
    games.filter(({ forfeit }) => forfeit).length,
    ...[trying, playing + writing, total].map(inSeconds),
    [1, 2, 3, 4].map((part) => memory[Math.floor(((memory.length - 3) * part) / 4)]).join(", "),
  );
  rmSync(folder, { recursive: true });
  return total;
}
