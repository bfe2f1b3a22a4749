// A term in the program: downloads, mailed fixes and marks go into one folder of results.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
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
  assert.match(again.output, /has later hand-ins of this course.*Nothing is new/s);
  assert.equal(again.read("run1/tournament.json"), whole);
  assert.ok(!existsSync(join(folder, "results")));

  assert.equal(statusesIn(await goOn("--use 1=1"), "run1")[3], "Zoë Müller faulty");
});

test("a file that fits nobody is asked about, and a mark or an exclusion can be undone", async () => {
  const { folder, first, goOn } = await played({ "bot.zip": await zipOf({ run: bot("mailed") }) });
  const before = first.read("results/tournament.json");
  const asked = await spieltisch(folder, "tournament results/tournament.json bot.zip");
  assert.match(asked.output, /bot.zip has no student's name.*--student "NAME=bot.zip"/s);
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

  const done = await goOn("Fritz.zip");
  assert.match(done.output, /Resuming after the 2 games/);
  assert.equal(statusesIn(done)[0], "Fritz plays");
});
