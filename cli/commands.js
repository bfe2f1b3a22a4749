// The program's commands and their flags. A command's code is loaded only when it runs, so that
// `--help` and `site` work before the engine is built.

import { COMPARED_GAMES, FAIR_TERMS, LIMITS, USUAL_TERMS } from "../www/arena/core/limits.js";
import { flag, listFlag, numberFlag, partIn, percentIn, zipNameIn } from "./flag-values.js";
import { Command, Option } from "./vendor/libraries.js";

const SITE = flag(
  "--site <folder>",
  'takes the games from a site that "spieltisch site" has built',
);
const GAME = [
  flag("--game <id>", "the game"),
  listFlag("--option <name=value>", "one of its options, such as players=2"),
  SITE,
];
const SEED = numberFlag("--seed", "repeats a run (default: random)");
const LIMITS_OF_PLAY = [
  numberFlag("--millis", `the time for a move (default: ${USUAL_TERMS.millis})`),
  numberFlag("--most-moves", `a game is drawn after so many (default: ${FAIR_TERMS.mostMoves})`),
  numberFlag(
    "--opening",
    "drawn first moves, in a game without chance (default: the least needed)",
  ),
];
const LANGUAGE = flag("--language <en|de>", "of the texts; de puts semicolons into CSV files");
const WORKSHEET = [
  flag("--worksheet <file>", "fills in Moodle's grading worksheet or Canvas's gradebook"),
  flag("--column <assignment>", "the title or number of the assignment in that gradebook"),
  new Option("--overwrite", "lets that replace your own grades and comments"),
];
const PLAY = [
  ...GAME,
  SEED,
  ...LIMITS_OF_PLAY,
  new Option("--allow-searches", "lets JavaScript bots call the engine's searching players"),
  new Option("--no-stand-in", "a forfeit ends the game at a larger table too"),
  flag("--sandbox [command]", "the system's sandbox, or your own: COMMAND PROGRAM ARGUMENTS…"),
  new Option("--no-sandbox", "runs compilers and bots with your own rights"),
  LANGUAGE,
];
const ROWS = [
  new Option("--rows <kind>", "writes CSV with a row for each").choices(["games", "moves"]),
  flag("--out <file>", "where the rows go, as UTF-8 (default: standard output)"),
  flag("--columns <a,b,…>", "only these columns, in this order"),
];

const RIGHTS = `
Bots run with your own rights: they can read, change and send your files. For code that
you have not read, end the command with --sandbox.`;
const SANDBOXED = `
Every compiler and bot runs in the system's sandbox, which hides your files and the network.
That needs bubblewrap on Linux, nothing on macOS, and WSL on Windows.`;

export const program = new Command("spieltisch")
  .usage("<command> [flags]")
  .configureHelp({ subcommandTerm: (each) => each.name() })
  .configureOutput({ outputError: (text, write) => write(text.replace("error:", "spieltisch:")) })
  .showHelpAfterError('Flags follow the command. "spieltisch COMMAND --help" lists them.');

/**
 * @param {string} name
 * @param {string} summary
 * @param {Option[]} flags
 */
function command(name, summary, flags) {
  const added = program.command(name).summary(summary);
  added.showHelpAfterError(`"spieltisch ${name} --help" says how to use it.`);
  for (const each of flags) added.addOption(each);
  return added;
}

command("starter", "writes a bot to begin with, in Java, C++, C, Python or Rust", [
  flag("--site <folder>", "its comment then shows how to try it at that site's game"),
])
  .description(
    "Writes a short bot that plays every game into this folder. The starter in JavaScript is in the arena, on the page.",
  )
  .argument("<language>", "java, cpp, c, python or rust")
  .action(async (language, flags) => (await import("./starter.js")).starter(language, flags));

command("match", "plays a few games between bots, and shows each one", [
  numberFlag("--games", "how many games (default: 2, and 1 with --from or --no-clock)"),
  flag("--from <record>", "starts from that game; the first bot keeps its seat, or is to move"),
  numberFlag("--move", "after so many of its moves (default: all)", 0),
  new Option("--no-clock", "lets a bot wait in a debugger"),
  new Option("--watch", "then shows them in your browser, at an address that it prints"),
  flag("--out <folder>", "also writes the results, and each game's record and log"),
  numberFlag("--workers", "games at once (default: 1)", 1, LIMITS.workers),
  ...PLAY,
])
  .description("The seats turn from game to game. What a bot writes to standard error is shown.")
  .argument("<bots...>", "files, folders or built-ins; the last takes any seats left over")
  .addHelpText("after", RIGHTS)
  .action(async (bots, flags) => (await import("./match.js")).match(bots, flags));

command("compare", "tells which of two bots is better", [
  flag("--against <bot>", "the opponent of both (default: medium)"),
  numberFlag("--games", `the most games for each (default: ${COMPARED_GAMES})`),
  numberFlag("--workers", "games at once (default: one per core)", 1, LIMITS.workers),
  ...PLAY,
])
  .description(
    "Plays both on the same deals until it can say which is better, or that it is too close to tell.",
  )
  .argument("<bot>", "a file, a folder or a built-in")
  .argument("<other>", "such as an earlier version")
  .addHelpText("after", RIGHTS)
  .action(async (bot, other, flags) => (await import("./compare.js")).compare([bot, other], flags));

command("tournament", "plays a course's hand-ins against each other, and writes the results", [
  flag("--out <folder>", "where the results go (default: results, or beside the tournament.json)"),
  numberFlag("--games", `games per pairing (default: ${USUAL_TERMS.games})`),
  numberFlag("--opponents", "each entrant meets so many others, drawn by the seed (default: all)"),
  numberFlag("--final", "so many of the best then play each other"),
  flag("--shard <i/n>", 'plays only that part, for "spieltisch merge"; needs --seed')
    .argParser(partIn)
    .conflicts(["check", "worksheet", "keepGames"]),
  new Option("--check", "only compiles and tries the bots, and writes students.csv"),
  flag("--layout <name>", "how a zip or folder is laid out, if it was read wrongly"),
  listFlag("--student <name=file>", "says whose a late file is"),
  listFlag("--new <name=file>", "adds somebody"),
  listFlag("--use <name=number>", "grades that version of the student's hand-in"),
  listFlag("--main <name=path>", "that student's main file"),
  listFlag("--exclude <name>", "leaves that student out"),
  listFlag("--include <name>", "lets that student in again"),
  flag("--against <bot>", "everybody plays only this bot, for grading"),
  flag("--pass <percent>", "the share of wins against it that passes, or none").argParser(
    percentIn,
  ),
  ...WORKSHEET,
  new Option("--pseudonyms", "the report shows no student's name"),
  new Option("--keep-games", "with a tournament.json: keeps its games, and writes the files anew"),
  new Option("--same-course", "adds a download that has little in common with the results"),
  numberFlag("--workers", "games at once (default: one per core)", 1, LIMITS.workers),
  ...PLAY,
])
  .description(
    "Plays a tournament. With a tournament.json first, it runs that one again, or adds further downloads and late files to it, and plays only the games of those who have changed. After Ctrl-C, the same command goes on.",
  )
  .argument("<entrants...>", "zips or folders of hand-ins, bots' files or folders, or built-ins")
  .addHelpText("after", SANDBOXED)
  .action(async (words, flags) => (await import("./tournament.js")).tournament(words, flags));

command("merge", "writes the results of a tournament that was played in parts", [
  SITE,
  LANGUAGE,
  ...WORKSHEET,
])
  .argument("<folder>", "the one that the parts were given as --out")
  .action(async (folder, flags) => (await import("./merge.js")).merge(folder, flags));

command("simulate", "plays many games between the built-in players, for totals or rows of CSV", [
  ...GAME,
  flag(
    "--bots <name,name…>",
    "one for each seat, with commas between; a wrong name lists them",
  ).makeOptionMandatory(),
  numberFlag("--games", "how many games (default: 100)"),
  SEED,
  numberFlag("--iterations", "the effort of a searching player for each move"),
  ...ROWS,
  numberFlag("--workers", "threads for the rows (default: one per core)", 1, 256),
])
  .description(
    "Plays games between the built-in computer players, who shift to the next seat after each game. Without --rows, it prints the totals.",
  )
  .showHelpAfterError('Put commas between the bots. "spieltisch simulate --help" says more.')
  .action(async (flags) => (await import("./simulate.js")).simulate(flags));

command("rows", "writes a tournament's games as such rows", [...ROWS, SITE])
  .description('Writes a tournament\'s games as CSV, with the columns of "spieltisch simulate".')
  .argument("<file>", "a tournament.json")
  .action(async (file, flags) => (await import("./rows/command.js")).rows(file, flags));

command("kit", "writes the zip that the students get for an exercise", [
  flag("--out <file.zip>", "where it goes").argParser(zipNameIn).makeOptionMandatory(),
  ...GAME,
  flag("--against <bot>", "the built-in that the students try their bots against"),
  ...LIMITS_OF_PLAY,
  LANGUAGE,
])
  .description("Writes a zip with this program, the game, the starters and a guide of one page.")
  .action(async (flags) => (await import("./kit.js")).kit(flags));

command("site", "builds a static site with the games of your own crate", [
  flag("--out <folder>", "where the site goes (default: site, in the crate's folder)"),
  listFlag("--relay <address>", "an MQTT broker for rooms, in place of RELAYS in www/config.js"),
  new Option("--zip [file.zip]", "also writes it as one file").argParser(zipNameIn),
  new Option("--serve", "then serves it on this machine, at the port in PORT or at 8080"),
])
  .argument("[crate]", "the crate's folder", ".")
  .action(async (crate, flags) => (await import("./site/command.js")).siteCommand(crate, flags));
