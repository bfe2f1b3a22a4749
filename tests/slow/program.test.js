// `spieltisch match` and `spieltisch tournament`, with real compilers.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { tournament } from "spieltisch/arena";
import { Compiler } from "../../cli/compile.js";
import { BuiltInBot } from "../../cli/processes/built-in-bot.js";
import { processRunner } from "../../cli/processes/runner.js";
import { root } from "../../cli/shell.js";
import { candidatesIn } from "../../www/arena/core/hand-ins/languages.js";
import { checkSetup } from "../../www/arena/core/plan.js";
import { runTournament } from "../../www/arena/core/run.js";
import init, { games } from "../../www/engine.js";
import {
  folderWith,
  launch,
  of,
  PLAIN,
  python,
  resultsOf,
  spieltisch,
  starter,
  zipOf,
  zipWithPath,
} from "../support/hand-ins.js";
import { quickTournament, stopTime } from "../support/tournaments.js";

const STARTERS = { java: "Bot.java", cpp: "bot.cpp", c: "bot.c", python: "bot.py", rust: "bot.rs" };
const forfeiters = ({ standings }) =>
  standings
    .filter(({ forfeits }) => forfeits > 0)
    .map(({ name }) => name)
    .sort();

test("the starters play every game, in the sandbox", async (t) => {
  stopTime(t);
  const folder = folderWith({});
  for (const language of Object.keys(STARTERS)) await spieltisch(folder, `starter ${language}`);
  assert.match((await spieltisch(folder, "starter java")).output, /already here/);
  const runner = processRunner({ sandbox: true });
  t.after(runner.close);
  const compiler = new Compiler(runner.launcher, folder, new AbortController().signal);
  const entrants = [{ name: "random", bot: "random" }];
  for (const name of Object.values(STARTERS)) {
    const files = { [name]: readFileSync(join(folder, name), "utf8") };
    const { command, cwd, output } = await compiler.compile(
      { name, files },
      candidatesIn(files)[0],
    );
    assert.ok(command, output);
    entrants.push({ name, command, cwd });
  }
  await init();
  for (const { id: game } of games()) {
    const options = game === "uno" ? { rules: "official", target_score: 0, seven_zero: true } : {};
    const { plan } = checkSetup({ game, options, entrants, against: "random", games: 1, seed: 1 });
    const builtIn = () => new BuiltInBot();
    const results = await runTournament(plan, { ...runner, builtIn, slot: undefined }, {});
    assert.deepEqual([results.games.length, forfeiters(results)], [5, []], game);
  }
});

test("a course's zip becomes results, which run again and hold no source in the report", async () => {
  const zip = await zipOf({
    [`${of("Jürgen Weiß_1")}/Projekt.zip`]: await zipOf({ "Projekt/bot.py": python() }),
    [`${of("C_3")}_bot.c`]: `#include <stdio.h>
      int main(void) { static char line[99999], move[99];
        while (fgets(line, sizeof line, stdin)) if (sscanf(line, "legal %s", move) == 1) puts(move), fflush(stdout); }`,
    [`${of("Skript_4")}/run`]:
      "#!/bin/sh\r\nwhile read name first rest; do [ $name = legal ] && echo $first; done\r\n",
    [`${of("=Script<script>_5")}/bot.js`]: `${PLAIN} // SECRET`,
    [`${of("Tippfehler_6")}/bot.c`]: "int main() {\n int SECRET = 1 return 0; }",
    [`${of("Absturz_7")}/bot.py`]: python("print(SECRET_list[0] if 0 else legal[99])"),
    [`${of("Leer_8")}/bot.js`]: "",
    [`${of("Ohne_9")}/bot.c`]: "int main() {}",
  });
  const folder = folderWith({ "course.zip": zip });
  const line = "tournament course.zip random --game tic-tac-toe --games 1 --seed 7";
  const run = await spieltisch(folder, line);
  assert.equal(run.status, 0, run.output);
  assert.doesNotMatch(run.output, /your own rights/);
  assert.match(run.output, /Tippfehler: It does not compile: bot.c:2:.*error: expected/);
  assert.match(run.output, /Absturz: It crashed: IndexError.*line 6/);
  assert.match(run.output, /Leer: The file is empty/);
  assert.match(run.output, /Ohne: It exited before the game was over/);
  const results = resultsOf(run);
  assert.deepEqual(forfeiters(results), ["Absturz", "Leer", "Ohne", "Tippfehler"]);
  assert.ok(results.standings.every(({ wins, forfeits }) => (wins === 0) === forfeits > 0));
  assert.match(run.read("results/standings.csv"), /,'=Script<script>,/);
  assert.match(run.read("results/games.csv"), /,exception,It crashed: IndexError[^,]*,6,/);
  const report = run.read("results/report.html").replace(/id="engine">[\s\S]*/, "");
  assert.ok(report.includes("Jürgen Weiß"));
  assert.doesNotMatch(report, /SECRET|Script<script>/);
  assert.doesNotMatch(/id="results">.*/.exec(report)[0], /base64/);
  assert.deepEqual(readdirSync(join(folder, "results")).sort(), [
    ".feedback-written",
    "feedback",
    "feedback.zip",
    "games.csv",
    "report.html",
    "sources",
    "standings.csv",
    "students.csv",
    "tournament.json",
  ]);

  const again = await spieltisch(
    folder,
    "tournament results/tournament.json --language de --workers 1",
  );
  assert.deepEqual(resultsOf(again).games, results.games);
  assert.match(again.read("results/standings.csv"), /^\ufeffrank;name;/);
  assert.equal(readdirSync(join(folder, "results/past")).length, 1);
});

test("the program and `tournament` play the same games, and a small seed does not give the deal away", async (t) => {
  stopTime(t);
  const folder = folderWith({ "a.js": PLAIN, "b.js": `${PLAIN} ` });
  const results = resultsOf(
    await spieltisch(
      folder,
      "tournament a.js b.js easy --game uno --option players=2 --games 2 --seed 2026",
    ),
  );
  const { game, options, seed, bots } = results;
  const setup = { game, options, seed, games: 2, entrants: bots };
  const { games: played, standings } = await tournament(setup);
  assert.deepEqual([played, standings], [results.games, results.standings]);
  const unsalted = await quickTournament({ ...setup, salt: 0 });
  assert.notDeepEqual(unsalted.games[0].record, played[0].record);
});

test("a missing compiler is named, and bad input ends the program with its cause", async () => {
  const folder = folderWith({
    "a.cpp": starter("bot.cpp"),
    "bad.zip": await zipWithPath("../../x.js"),
    "a.json": "{}",
  });
  const run = await spieltisch(folder, "match a.cpp random --game tic-tac-toe", {
    CXX: "no-such-g++",
  });
  assert.deepEqual(
    [run.status, /needs no-such-g\+\+, which is not installed/.test(run.output)],
    [1, true],
  );
  for (const [line, cause] of [
    ["tournament bad.zip random --game uno", /leaves its folder/],
    ["tournament a.json", /no tournament.json/],
    ["match nobody random --game uno", /"nobody" is no file or folder/],
    ["match easy random", /--game must be one of: uno/],
    ["match easy random --game uno --option players=11", /players/],
    ["match easy random easy --game tic-tac-toe", /has 2 seats/],
    ["match a.cpp random --game uno --sandbox no-such-box", /no-such-box.*not found/],
  ]) {
    const { status, output } = await spieltisch(folder, line);
    assert.match(output, cause, line);
    assert.deepEqual([status, /\n\s+at /.test(output)], [1, false], line);
  }
});

test("without a sandbox, Ctrl-C and a kill leave no process, and the same command resumes", async (t) => {
  // The hanging bot and its child hold one connection, which ends with the last of them.
  const hanging = `import os, signal, socket, subprocess
open(os.environ["STARTS"], "a").write("x")
if os.path.getsize(os.environ["STARTS"]) == int(os.environ.get("HANGS_AT", 0)):
    line = socket.create_connection(("127.0.0.1", os.environ["TEST_PORT"]))
    subprocess.Popen(["sleep", "600"], stdin=line)
    line.send(b"x")
    signal.pause()`;
  const server = createServer().listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const folder = folderWith({ "a.py": python(undefined, hanging) });
  const env = { STARTS: join(folder, "starts"), TEST_PORT: server.address().port };
  const line = "tournament a.py random --game tic-tac-toe --games 12 --workers 1 --no-sandbox";
  for (const [signal, count] of [
    ["SIGINT", 9],
    ["SIGKILL", 18],
  ]) {
    const run = launch(folder, line, { ...env, HANGS_AT: count });
    t.after(() => run.child.kill());
    const [connection] = await once(server, "connection");
    await once(connection, "data");
    assert.match((await spieltisch(folder, line, env)).output, /is running already/);
    run.child.kill(signal);
    const [{ status, output }] = await Promise.all([run.ended, once(connection, "close")]);
    if (signal === "SIGINT") assert.deepEqual([status, /resume/.test(output)], [130, true]);
  }
  const run = await spieltisch(folder, line, env);
  assert.match(run.output, /Resuming after the 8 games/);
  assert.deepEqual([resultsOf(run).games.length, forfeiters(resultsOf(run))], [12, []]);
  // Each run plays two trial games twice, and two games were broken off.
  assert.equal(readFileSync(env.STARTS).length, 3 * 4 + 12 + 2);
});

test("a match shows each game and what the bot logs", async () => {
  const { output } = await spieltisch(
    join(root, "examples/bots"),
    "match bot.py expert --game tic-tac-toe --games 3",
  );
  assert.match(output, /\[bot\] I play [a-c][1-3]/);
  assert.deepEqual(output.match(/^Game \d, [^:]*/gm), [
    "Game 1, bot – expert",
    "Game 2, expert – bot",
    "Game 3, bot – expert",
  ]);
});
