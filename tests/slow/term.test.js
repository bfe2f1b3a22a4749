// A term in the program: downloads, mailed fixes and marks go into one folder of results.

import assert from "node:assert/strict";
import { appendFileSync, existsSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  folderWith,
  launch,
  of,
  resultsOf,
  rowsOf,
  SCRIPT,
  spieltisch,
  zipOf,
} from "../support/hand-ins.js";

const TERMS = "--game tic-tac-toe --against random --games 2 --seed 1";
const BROKEN = "#!/bin/sh\nexit 3";
const bot = (remark) => `${SCRIPT} # ${remark}`;
const COURSE = {
  [`${of("Zoë Müller_1")}/run`]: BROKEN,
  [`${of("Grace Hopper_2")}/run`]: bot("Grace"),
  [`${of("Fritz_3")}/report.pdf`]: "",
};

async function succeeding(folder, line) {
  const result = await spieltisch(folder, line);
  assert.equal(result.status, 0, result.output);
  return result;
}

const statusesIn = ({ read }, out = "results") =>
  rowsOf(read(`${out}/students.csv`)).map(({ name, status }) => `${name} ${status}`);

/** The folder of a course that has been played, and the command that goes on with it. */
async function played(files, out = "results") {
  const folder = folderWith({ "course.zip": await zipOf(COURSE), ...files });
  const first = await succeeding(folder, `tournament course.zip ${TERMS} --out ${out}`);
  const goOn = (words) => succeeding(folder, `tournament ${out}/tournament.json ${words}`);
  return { folder, first, goOn };
}

/** The variables with which `change` alters the program's `fs`. */
function withFs(change) {
  const module = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    (${change})(fs); syncBuiltinESMExports();`;
  return { NODE_OPTIONS: `--import=${join(folderWith({ "fs.mjs": module }), "fs.mjs")}` };
}

test("a mailed fix outlasts a second download, and the results change where they lie", async () => {
  const fix = "ZOË_MÜLLER.zip".normalize("NFD");
  const { folder, first, goOn } = await played(
    {
      [fix]: await zipOf({ run: bot("fixed") }),
      "second.zip": await zipOf({ ...COURSE, [`${of("Gül_4")}/run`]: bot("Gül") }),
    },
    "run1",
  );
  assert.deepEqual(statusesIn(first, "run1"), [
    "Fritz no_bot",
    "Grace Hopper plays",
    "Zoë Müller faulty",
  ]);
  const fixed = await goOn(fix);
  assert.match(fixed.output, /4 games stay.*New version: Zoë Müller\.\n/s);
  const { games } = resultsOf(fixed, "run1");

  const second = await goOn("second.zip");
  assert.match(second.output, /6 games stay.*New: Gül\.\nSeen before.*: Zoë Müller\./s);
  const after = ["Fritz no_bot", "Grace Hopper plays", "Gül plays", "Zoë Müller plays"];
  assert.deepEqual(statusesIn(second, "run1"), after);
  assert.deepEqual(resultsOf(second, "run1").games.slice(0, 6), games);

  const whole = second.read("run1/tournament.json");
  for (const words of [fix, "second.zip", "course.zip"])
    assert.match((await goOn(words)).output, /Nothing is new/);
  const again = await succeeding(folder, `tournament course.zip ${TERMS} --out run1`);
  assert.match(again.output, /is of this course.*Nothing is new/s);
  assert.equal(again.read("run1/tournament.json"), whole);
  assert.ok(!existsSync(join(folder, "results")));

  assert.equal(statusesIn(await goOn("--use 1=1"), "run1")[3], "Zoë Müller faulty");
});

test("a file that fits nobody is asked about, and a mark or an exclusion can be undone", async () => {
  const { folder, first, goOn } = await played({ "bot.zip": await zipOf({ run: bot("mailed") }) });
  const before = first.read("results/tournament.json");
  const asked = await spieltisch(folder, "tournament results/tournament.json bot.zip");
  assert.match(
    asked.output,
    /bot.zip is not named exactly after a student.*--student "NAME=bot.zip"/s,
  );
  assert.deepEqual([asked.status, asked.read("results/tournament.json")], [1, before]);

  const passed = ({ read }) =>
    rowsOf(read("results/standings.csv"))
      .filter(({ role }) => role === "student")
      .map((row) => `${row.name} ${row.passed ?? ""}`)
      .sort();
  const told = await goOn("--student fritz=bot.zip --pass 0 --exclude 2");
  assert.deepEqual(passed(told), ["Fritz 1", "Grace Hopper ", "Zoë Müller 0"]);
  const undone = await goOn("--pass none --include 2");
  assert.deepEqual(passed(undone), ["Fritz ", "Grace Hopper ", "Zoë Müller "]);
  assert.match(undone.output, /6 games stay/);
});

test("a second course in the same folder shares nothing with the first", async () => {
  const other = { [`${of("Grace Hopper_7")}/run`]: bot("next"), [`${of("Ida_8")}/run`]: SCRIPT };
  const { folder } = await played({ "other.zip": await zipOf(other) });
  const second = await succeeding(folder, `tournament other.zip ${TERMS}`);
  assert.deepEqual(statusesIn(second), ["Grace Hopper plays", "Ida plays"]);
  assert.doesNotMatch(second.read("results/tournament.json"), /Fritz|# Grace/);
  assert.equal(readdirSync(join(folder, "results/feedback")).length, 2);
  const [past] = readdirSync(join(folder, "results/past"));
  assert.equal(statusesIn(second, `results/past/${past}`).length, 3);
});

test("of the earlier feedback pages only a changed one is kept, and the others can be had again", async () => {
  const { folder } = await played({});
  const pages = readdirSync(join(folder, "results/feedback"));
  appendFileSync(join(folder, "results/feedback", pages[0]), "Well done.");
  const own = ["rubric.txt", "solution.txt"];
  for (const name of own) {
    appendFileSync(join(folder, "results/feedback", name), name);
    utimesSync(join(folder, "results/feedback", name), 0, 0);
  }
  await succeeding(folder, "tournament results/tournament.json --keep-games --pass 0");
  const past = `results/past/${readdirSync(join(folder, "results/past"))[0]}`;
  assert.deepEqual(readdirSync(join(folder, past, "feedback")), [pages[0], ...own]);
  assert.ok(!readdirSync(join(folder, past)).includes("feedback.zip"));
  await succeeding(folder, `tournament ${past}/tournament.json --keep-games`);
  assert.deepEqual(readdirSync(join(folder, past, "feedback")), pages);
});

test("the first command, given again, keeps grades and decisions, even after another course", async () => {
  const folder = folderWith({
    "course.zip": await zipOf(COURSE),
    "Zoe_Mueller.zip": await zipOf({ run: bot("fixed") }),
    "other.zip": await zipOf({ [`${of("Ida_8")}/run`]: SCRIPT, [`${of("Jo_9")}/run`]: BROKEN }),
  });
  const terms = TERMS.replace(" --seed 1", "");
  const run = (words) => succeeding(folder, `tournament ${words}`);
  await run(`course.zip ${terms} --pass 0`);
  assert.match((await run(`course.zip ${terms}`)).output, /Nothing is new/);
  await run("results/tournament.json --keep-games --exclude 2");
  assert.match((await run(`course.zip ${terms}`)).output, /Nothing is new/);
  const fixed = await run("results/tournament.json Zoe_Mueller.zip --pass 10");
  assert.match(fixed.output, /A share of 10% passes.*The pass mark was 0% before/s);
  const gradedIn = ({ read }) =>
    rowsOf(read("results/standings.csv"))
      .filter(({ passed }) => passed)
      .map(({ name }) => name)
      .sort();
  const stateOf = (ended) => [
    statusesIn(ended),
    gradedIn(ended),
    resultsOf(ended).terms,
    resultsOf(ended).games,
  ];
  const before = stateOf(fixed);
  assert.deepEqual(before.slice(0, 2), [
    ["Fritz no_bot", "Grace Hopper plays", "Zoë Müller plays"],
    ["Fritz", "Zoë Müller"],
  ]);

  assert.deepEqual(statusesIn(await run(`other.zip ${terms}`)), ["Ida plays", "Jo faulty"]);
  assert.deepEqual(stateOf(await run(`course.zip ${terms}`)), before);
  const atUno = await run(`course.zip ${terms.replace("tic-tac-toe", "uno")}`);
  assert.deepEqual(statusesIn(atUno), ["Fritz no_bot", "Grace Hopper no_bot", "Zoë Müller plays"]);
});

test("a plain folder enters as it is now, and is graded on the same deals", async () => {
  const folder = folderWith({
    "bots/a/run": bot("a"),
    "bots/b/run": bot("b"),
    "bots/c/run": SCRIPT,
  });
  const line = `tournament bots ${TERMS.replace(" --seed 1", "")}`;
  const { seed } = resultsOf(await succeeding(folder, line));
  rmSync(join(folder, "bots/c"), { recursive: true });
  const again = await succeeding(folder, line);
  assert.deepEqual([statusesIn(again), resultsOf(again).seed], [["a plays", "b plays"], seed]);
  assert.ok(Number.isInteger(seed));
});

test("a download that may be another course's or exercise's is asked about", async () => {
  const next = {
    ...COURSE,
    [`${of("Zoë Müller_1")}/run`]: bot("2"),
    [`${of("Grace Hopper_2")}/run`]: SCRIPT,
  };
  const others = ["Ida_7", "Jo_8", "Kai_9"].map((name) => [`${of(name)}/run`, SCRIPT]);
  const { folder, first, goOn } = await played({
    "next.zip": await zipOf(next),
    "other.zip": await zipOf(Object.fromEntries(others)),
  });
  await goOn("--keep-games --exclude 3");
  const before = first.read("results/tournament.json");
  for (const words of [`next.zip ${TERMS}`, "results/tournament.json other.zip"]) {
    const { status, output, read } = await spieltisch(folder, `tournament ${words}`);
    assert.match(output, /has little in common with.*--same-course/);
    assert.deepEqual([status, read("results/tournament.json")], [1, before]);
  }
  const revised = await succeeding(folder, `tournament next.zip ${TERMS} --same-course`);
  assert.match(revised.output, /2 games stay.*New version: Grace Hopper, Zoë Müller/s);
  assert.match((await goOn("other.zip --same-course")).output, /New: Ida, Jo, Kai/);
});

test("a second run is refused while one is under way, and a killed one is in nobody's way", async () => {
  const { folder, goOn } = await played({
    "Fritz.zip": await zipOf({ run: "#!/bin/sh\nwhile read line; do :; done" }),
    "Grace_Hopper.zip": await zipOf({ run: bot("new") }),
  });
  const line = (file) => `tournament results/tournament.json ${file}`;
  const slow = launch(
    folder,
    line("Fritz.zip"),
    withFs((fs) => {
      const { writeFileSync } = fs;
      fs.writeFileSync = (path, ...rest) => {
        writeFileSync(path, ...rest);
        if (/\.running-/.test(path)) console.log("locked");
      };
    }),
  );
  await slow.printed(/locked/);
  const refused = await spieltisch(folder, line("Grace_Hopper.zip"));
  slow.child.kill("SIGKILL");
  await slow.ended;
  assert.deepEqual([refused.status, /running already/.test(refused.output)], [1, true]);
  assert.match((await goOn("Grace_Hopper.zip")).output, /New version: Grace Hopper/);
});

test("results that cannot be replaced, or Ctrl-C while writing, leave the earlier ones whole", async () => {
  const { folder, first, goOn } = await played({ "Fritz.zip": await zipOf({ run: SCRIPT }) });
  const isResult = (name) => !name.startsWith("unfinished-");
  const state = () => [
    readdirSync(join(folder, "results")).filter(isResult),
    ["tournament.json", "standings.csv", "students.csv"].map((name) =>
      first.read(`results/${name}`),
    ),
  ];
  const before = state();
  const failing = (change) =>
    spieltisch(folder, "tournament results/tournament.json Fritz.zip", withFs(change));

  const busy = await failing((fs) => {
    const { renameSync } = fs;
    fs.renameSync = (from, to) => {
      if (/results.students.csv/.test(from)) throw Object.assign(new Error(), { code: "EBUSY" });
      renameSync(from, to);
    };
  });
  assert.match(busy.output, /students.csv cannot be replaced \(EBUSY\)/);
  assert.deepEqual([busy.status, state()], [1, before]);

  const stopped = await failing((fs) => {
    const { writeFileSync } = fs;
    fs.writeFileSync = (path, ...rest) => {
      if (/report.html/.test(path)) process.emit("SIGINT");
      writeFileSync(path, ...rest);
    };
  });
  assert.deepEqual([stopped.status, state()], [130, before]);

  assert.match((await goOn("--keep-games")).output, /before it had added the hand-in of Fritz/);
  const done = await goOn("Fritz.zip");
  assert.doesNotMatch(done.output, /before it had added/);
  assert.match(done.output, /Resuming after the 2 games/);
  assert.equal(statusesIn(done)[0], "Fritz plays");
});
