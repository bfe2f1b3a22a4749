// Grading with the program: hand-ins as students really make them, and a teacher's machine as it really is.

import assert from "node:assert/strict";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  folderWith,
  of,
  PLAIN,
  python,
  resultsOf,
  rowsOf,
  SCRIPT,
  spieltisch,
  zipOf,
} from "../support/hand-ins.js";

const TERMS = "--game tic-tac-toe";
const studentsOf = ({ read }) => rowsOf(read("results/students.csv"));

const JAVA_LOOP = `var in = new java.util.Scanner(System.in);
  while (in.hasNextLine()) { var w = in.nextLine().split(" "); if (w[0].equals("legal")) System.out.println(w[1]); }`;
const C_LOOP = `static char line[99999], move[99];
  while (fgets(line, sizeof line, stdin)) if (sscanf(line, "legal %s", move) == 1) puts(move), fflush(stdout);`;
const SERVE = `def serve():\n${python().replace(/^/gm, "    ")}`;
/** It takes the centre if it can, and then a cell that wins or blocks. */
const BETTER = `const LINES = "a1a2a3 b1b2b3 c1c2c3 a1b1c1 a2b2c2 a3b3c3 a1b2c3 a3b2c1".split(" ").map((line) => line.match(/../g));
export default ({ legal_moves, state: { view } }) => {
  const at = ([file, rank]) => view.board[3 - rank]["abc".indexOf(file)];
  const isUrgent = (line) => /xx|oo/.test(line.map(at).sort().join(""));
  const worth = (cell) => LINES.reduce((sum, line) => sum + line.includes(cell) * (isUrgent(line) ? 10 : 1), 0);
  return legal_moves.toSorted((a, b) => worth(b) - worth(a))[0];
};`;

/** For each student, the file that must run, and the hand-in. */
const HAND_INS = {
  leftover: ["final.js", { "bot.js": PLAIN, "final.js": BETTER }],
  "imported by a script": [
    "bot.py",
    {
      "bot.py": `${SERVE}\nif __name__ == "__main__": serve()`,
      "train.py": "import bot\nprint('legal')",
    },
  ],
  package: [
    "mybot/__main__.py",
    {
      "mybot/__init__.py": "",
      "mybot/__main__.py": "from .loop import serve\nserve()",
      "mybot/loop.py": SERVE,
      "README.md": "",
    },
  ],
  "bare package": [
    "__main__.py",
    { "__init__.py": "", "__main__.py": "from mybot.loop import serve\nserve()", "loop.py": SERVE },
  ],
  "coding line": [
    "a.py",
    { "a.py": Buffer.from(`# -*- coding: cp1252 -*-\ngröße = 1\n${python()}`, "latin1") },
  ],
  "data in a zip": [
    "p/bot.py",
    {
      "p.zip": await zipOf({
        "bot.py": python(undefined, "open('data/book.txt')"),
        "data/book.txt": "",
      }),
      "report.pdf": "",
    },
  ],
  "mended copy": [
    "Bot (1).java",
    {
      "Bot.java": "public class Bot { void main( }",
      "Bot (1).java": `public class Bot {\nstatic class Move { }\npublic static void main(String[] a) { ${JAVA_LOOP} } }`,
      "plot.py": "import no_such_library",
    },
  ],
  maven: [
    "src/main/java/de/uni/Bot.java",
    {
      "pom.xml": "",
      "src/main/java/de/uni/Bot.java": `package de.uni; public class Bot { public static void main(String[] a) throws Exception {\nBot.class.getResource("/book.txt").getPath(); ${JAVA_LOOP} } }`,
      "src/main/java/de/uni/Window.java":
        "package de.uni; import javafx.stage.Stage; class Window { Stage stage; }",
      "src/main/resources/book.txt": "",
    },
  ],
  "visual studio": [
    "Bot/main.cpp",
    {
      "Bot.sln": "",
      "Bot/main.cpp": `#include <stdio.h>\n#include "strategie.h"\nsigned main() { pick(); ${C_LOOP} }`,
      "Bot/Strategie.h": "int pick();",
      "Bot/Strategie.cpp": "int pick() { return 0; }",
      "Checks/pch.h": '#include "gtest/gtest.h"',
      "Checks/pch.cpp": '#include "pch.h"',
    },
  ],
  "c among c++": [
    "main.cpp",
    {
      "main.cpp": `#include <stdio.h>\nextern "C" int *cells(); int a(), b();\nint main() { cells(); a(); b(); ${C_LOOP} }`,
      "cells.c": "#include <stdlib.h>\nint *cells() { return malloc(4); }",
      "ai/util.cpp": "int a() { return 1; }",
      "io/util.cpp": "int b() { return 1; }",
    },
  ],
  "headers apart": [
    "src/main.cpp",
    {
      "src/main.cpp": `#include <stdio.h>\n#include "pick.h"\nint main() { pick(); ${C_LOOP} }`,
      "src/pick.cpp": "int pick() { return 0; }",
      "include/pick.h": "int pick();",
    },
  ],
  "renamed in a package": [
    "src/de/uni/Bot (1).java",
    {
      "src/de/uni/Bot (1).java": Buffer.from(
        `package de.uni; // Grüße\npublic class Bot { public static void main(String[] a) { new Hilfe(); ${JAVA_LOOP} } }`,
        "latin1",
      ),
      "src/de/uni/Hilfe.java": "package de.uni;\nclass Hilfe {}",
      "test/BotTest.java": "import org.junit.Test;",
    },
  ],
  "two modules": ["mine.js", { "bot.js": "export default () => 'z9'", "mine.js": PLAIN }],
};

test("a program that its author can start by hand plays, and the file that ran is named", async () => {
  const files = Object.entries(HAND_INS).flatMap(([name, [, own]]) =>
    Object.entries(own).map(([path, content]) => [`class/${name}/${path}`, content]),
  );
  const typo = "public class Bot {\n int a = 1\n public static void main(String[] a) {} }";
  const folder = folderWith({ ...Object.fromEntries(files), "class/typo/Bot.java": typo });
  const run = await spieltisch(folder, `tournament class ${TERMS} --check`);
  assert.equal(run.status, 0, run.output);
  assert.match(run.output, /typo: It does not compile: Bot.java:2: error: ';' expected/);
  const students = studentsOf(run).filter(({ name }) => name !== "typo");
  assert.deepEqual(
    Object.fromEntries(students.map(({ name, status, main }) => [name, `${status} ${main}`])),
    Object.fromEntries(Object.entries(HAND_INS).map(([name, [main]]) => [name, `plays ${main}`])),
    run.output,
  );
  const notes = Object.fromEntries(
    students.filter(({ note }) => note).map(({ name, note }) => [name, note]),
  );
  assert.deepEqual(Object.keys(notes), [
    "imported by a script",
    "leftover",
    "mended copy",
    "two modules",
  ]);
  assert.match(notes.leftover, /Several files play.*: bot.js \(\d+%\), final.js \(\d+%\)/);
  assert.match(
    notes["mended copy"],
    /^Bot.java looks like the bot, but failed, and Bot \(1\).java/,
  );
  assert.match(notes["two modules"], /^bot.js looks like the bot, but failed, and mine.js.*z9/);
  assert.deepEqual(readdirSync(join(folder, "results")), ["students.csv"]);

  const chosen = await spieltisch(
    join(folder, "class"),
    `tournament leftover easy ${TERMS} --layout one --main leftover=bot.js --check`,
  );
  assert.deepEqual(
    studentsOf(chosen).map(({ main, note }) => [main, note]),
    [["bot.js", "The teacher chose the main file."]],
  );
});

test("a fault of the teacher's machine stops the program, and is nobody's grade", async () => {
  const folder = folderWith({
    "Bot.java": "class Bot {}",
    "a.py": python(),
    "stubs/javac": "#!/bin/sh\necho 'No Java runtime present' >&2; exit 1",
    "stubs/python3": "#!/bin/sh\necho 'Python was not found; see the Store'; exit 49",
    "stubs/python": `#!/bin/sh\nPATH='${process.env.PATH}' exec python3 "$@"`,
    "broken.js": "",
  });
  const stubs = { PATH: `${join(folder, "stubs")}:${process.env.PATH}` };
  for (const [words, env, cause] of [
    ["Bot.java a.py", stubs, /Java starter does not play.*No Java runtime.*Install a JDK/s],
    ["a.py --against broken.js", {}, /The reference broken does not play/],
  ]) {
    const { status, output } = await spieltisch(folder, `tournament ${words} ${TERMS}`, env);
    assert.match(output, cause);
    assert.deepEqual([status, existsSync(join(folder, "results"))], [1, false]);
  }
  const run = await spieltisch(folder, `tournament a.py easy ${TERMS} --check`, stubs);
  assert.equal(studentsOf(run)[0].status, "plays");
});

test("a flood of output ends a bot at once", async () => {
  const folder = folderWith({
    "flood/run": "#!/bin/sh\nyes >&2",
    "a.py": "import sys\nwhile True: sys.stderr.write('x\\n' * 9999)",
  });
  const run = await spieltisch(folder, "tournament flood/run a.py --game tic-tac-toe --check");
  assert.deepEqual(
    studentsOf(run).map(({ note }) => /more than 32 MiB/.test(note)),
    [true, true],
  );
});

test("a student's grade depends on nobody else's hand-in, and a late one changes no other game", async () => {
  const course = {
    [`${of("Ada_1")}/run`]: SCRIPT,
    [`${of("random_2")}/run`]: `${SCRIPT} `,
    [`${of("Fritz_3")}/bot.js`]: "",
  };
  const folder = folderWith({
    "course.zip": await zipOf(course),
    "other.zip": await zipOf({
      ...course,
      [`${of("Aaron_4")}/run`]: SCRIPT,
      [`${of("random_2")}/run`]: `${SCRIPT} # new`,
    }),
    "late.zip": await zipOf({
      [`${of("Fritz_3")}/run`]: SCRIPT,
      [`${of("Gül_5")}/run`]: SCRIPT,
    }),
    "sheet.csv":
      "Identifier,Full name,Grade,Maximum grade\nParticipant 3,Fritz,,10.00\nParticipant 6,Hans,,10.00",
  });
  const terms =
    "--game uno --option players=2 --option hand_size=2 --against random --games 1 --seed 1";
  const gamesOf = ({ games, entrants }, name) =>
    games
      .filter((game) => game.entrants.includes(entrants.indexOf(name)))
      .map(({ record }) => record);
  const first = await spieltisch(folder, `tournament course.zip ${terms} --pass 1`);
  const before = resultsOf(first);
  assert.deepEqual(
    rowsOf(first.read("results/standings.csv"))
      .map(({ name, role }) => `${name} ${role}`)
      .sort(),
    ["Ada student", "Fritz student", "random (2) student", "random reference"],
  );
  const other = await spieltisch(folder, `tournament other.zip ${terms} --exclude 3 --out other`);
  assert.deepEqual(gamesOf(resultsOf(other, "other"), "Ada"), gamesOf(before, "Ada"));
  assert.match(other.read("other/students.csv"), /Fritz,3,no_bot.*left it out/);
  const elsewhere = await spieltisch(folder, `tournament late.zip ${terms} --out third`, {
    XDG_CONFIG_HOME: folder,
  });
  assert.notEqual(resultsOf(elsewhere, "third").terms.salt, before.terms.salt);

  const late = await spieltisch(
    folder,
    "tournament results/tournament.json late.zip --worksheet sheet.csv",
  );
  const after = resultsOf(late);
  assert.match(late.output, /2 games stay as they were.*rows are unchanged: Hans/s);
  assert.deepEqual([after.entrants.length, gamesOf(after, "Ada")], [5, gamesOf(before, "Ada")]);
  assert.deepEqual(
    studentsOf(late)
      .map(({ name, status }) => `${name} ${status}`)
      .slice(1, 3),
    ["Fritz plays", "Gül plays"],
  );
  const { passed } = rowsOf(late.read("results/standings.csv")).find(
    ({ name }) => name === "Fritz",
  );
  assert.deepEqual(
    rowsOf(late.read("results/worksheet.csv")).map(({ Grade }) => Grade),
    [passed === "1" ? "10.00" : "0.000001", ""],
  );
  assert.equal(readdirSync(join(folder, "results/feedback")).length, 4);
  const again = await spieltisch(folder, "tournament results/tournament.json --out again");
  assert.deepEqual(resultsOf(again, "again").games, after.games);
});

test("grading that a trivial bot would pass is warned of", async () => {
  const folder = folderWith({ "a/run": SCRIPT });
  async function warns(game) {
    const line = `tournament a/run --against medium --game ${game} --games 10 --seed 1 --check`;
    const { status, output } = await spieltisch(folder, line);
    assert.equal(status, 0, output);
    return /always plays the middle legal move won/.test(output);
  }
  assert.deepEqual([await warns("puan-puan"), await warns("tic-tac-toe")], [true, false]);
});

test("a full disk leaves the earlier results whole, and an unfinished run of other hand-ins is named", async () => {
  const folder = folderWith({
    "full.mjs": `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
      const { writeFileSync } = fs;
      fs.writeFileSync = (path, ...rest) => { if (/report.html/.test(path)) throw Object.assign(new Error(), { code: "ENOSPC" }); return writeFileSync(path, ...rest); };
      syncBuiltinESMExports();`,
    "a.js": PLAIN,
  });
  const line = `tournament a.js easy ${TERMS} --games 2`;
  const whole = (await spieltisch(folder, line)).read("results/tournament.json");
  const full = await spieltisch(folder, line, {
    NODE_OPTIONS: `--import=${join(folder, "full.mjs")}`,
  });
  assert.deepEqual(
    [full.status, /disk is full/.test(full.output), full.read("results/tournament.json")],
    [1, true, whole],
  );
  assert.ok(!existsSync(join(folder, "results/past")));
  writeFileSync(join(folder, "b.js"), `${PLAIN} `);
  const other = await spieltisch(folder, line.replace("a.js", "b.js"));
  assert.match(other.output, /An unfinished run in .* has other hand-ins/);
  const resumed = await spieltisch(folder, line);
  assert.match(resumed.output, /Resuming after the 2 games/);
  assert.deepEqual(
    [studentsOf(resumed)[0].status, readdirSync(join(folder, "results/past")).length],
    ["plays", 2],
  );
});
