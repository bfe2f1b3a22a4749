// A teacher's whole job under Wine. Each test goes on from the one before.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { root } from "../../cli/shell.js";
import { folderWith, of, PLAIN, python, rowsOf, SCRIPT, zipOf } from "../support/hand-ins.js";
import { PYTHON } from "../support/other-systems.js";
import { onDriveZ, wine } from "../support/wine.js";

const HOME = "Übung 1 (Herbst)";
const FILES = {
  "Abgaben März.zip": await zipOf({
    [`${of("Jörg Weiß_1")}/Größe.zip`]: await zipOf(PYTHON.data_names),
    [`${of("Zoë Ott_2")}/bot.js`]: PLAIN,
    [`${of("Ada Alt_3")}/bot.py`]: python("1 / 0"),
    [`${of("Bob Berg_4")}/run`]: SCRIPT,
    [`${of("Cem Can_5")}/bot.py`]: python(),
    [`${of("Cem Can_5")}/what now?.txt`]: "Windows has no such name.",
  }),
  "ada alt.py": python(),
  "Bewertung.csv": `Identifier,Full name,Grade,Maximum grade,Feedback comments
Participant 1,Jörg Weiß,,10.00,
Participant 3,Ada Alt,,10.00,
Participant 4,Bob Berg,,10.00,`,
};
const all = Object.entries(FILES).map(([path, file]) => [`${HOME}/${path}`, file]);
const folder = join(folderWith(Object.fromEntries(all)), HOME);

const PROGRAM = ["node", onDriveZ(join(root, "cli/spieltisch.js")), "tournament"];
const TERMS = "--game tic-tac-toe --against random --games 2 --millis 10000 --seed 1".split(" ");
const RESULTS = "results\\tournament.json";
const tournament = (...words) => wine(folder, ...PROGRAM, ...words);

async function succeeding(...words) {
  const ended = await tournament(...words, "--no-sandbox");
  assert.equal(ended.status, 0, ended.output);
  return ended;
}

const studentsIn = ({ read }) =>
  rowsOf(read("results/students.csv")).map(({ name, status }) => `${name} ${status}`);

test("without a sandbox, it points to WSL and to the page", async () => {
  const { status, output } = await tournament("Abgaben März.zip", ...TERMS);
  assert.equal(status, 1, output);
  for (const way of [/WSL/, /page/, /--no-sandbox/]) assert.match(output, way);
  assert.ok(!existsSync(join(folder, "results")));
});

test("a run, which Windows cannot start, stops it and costs no grade", async () => {
  const { status, output } = await tournament("Abgaben März.zip", ...TERMS, "--no-sandbox");
  assert.equal(status, 1, output);
  assert.match(output, /Bob Berg.*WSL.*--exclude/s);
  assert.ok(!existsSync(join(folder, "results/standings.csv")));
});

test("an export is graded", async () => {
  const ended = await succeeding("Abgaben März.zip", ...TERMS, "--exclude", "Bob Berg");
  assert.deepEqual(studentsIn(ended), [
    "Ada Alt faulty",
    "Bob Berg no_bot",
    "Cem Can plays",
    "Jörg Weiß plays",
    "Zoë Ott plays",
  ]);
  assert.match(ended.read("results/students.csv"), /ZeroDivisionError.*line 6/);
  assert.equal(readdirSync(join(folder, "results/feedback")).length, 5);
  assert.ok(existsSync(join(folder, "results/feedback.zip")));
});

/** As Excel does: others may read the file, and no more. It lets go once its flag is deleted. */
const HOLDER = `import _winapi, os, time
_winapi.CreateFile("results/standings.csv", _winapi.GENERIC_READ, 1, 0, _winapi.OPEN_EXISTING, 0, 0)
open("holding", "w").close()
while os.path.exists("holding"): time.sleep(0.1)`;

test("a result file that is held open is named, and nothing is lost", async (t) => {
  writeFileSync(join(folder, "hold.py"), HOLDER);
  // Python cannot use the files that Wine is given as input and output, and Node can.
  const holder = wine(folder, "node", "-e", "child_process.execFileSync('python', ['hold.py'])");
  t.after(async () => {
    rmSync(join(folder, "holding"), { force: true });
    await holder;
  });
  while (!existsSync(join(folder, "holding")))
    assert.equal(await Promise.race([holder, setTimeout(100)]), undefined);
  const names = ["tournament.json", "students.csv", "standings.csv", "games.csv"];
  const contents = () => names.map((name) => readFileSync(join(folder, "results", name), "utf8"));
  const before = contents();
  const { status, output } = await tournament(RESULTS, "ada alt.py", "--no-sandbox");
  assert.equal(status, 1, output);
  assert.match(output, /standings\.csv/);
  assert.doesNotMatch(output, /^\s+at /m);
  assert.deepEqual(contents(), before);
});

test("a late hand-in replaces its student's", async () => {
  const ended = await succeeding(RESULTS, "ada alt.py");
  assert.deepEqual(studentsIn(ended).slice(0, 2), ["Ada Alt plays", "Bob Berg no_bot"]);
  assert.equal(studentsIn(ended).length, 5);
});

test("the worksheet gets the grades", async () => {
  const { read } = await succeeding(RESULTS, "--keep-games", "--worksheet", "Bewertung.csv");
  const shares = new Map(rowsOf(read("results/standings.csv")).map((row) => [row.name, row]));
  const [joerg, ada, bob] = rowsOf(read("results/worksheet.csv"));
  for (const row of [joerg, ada]) {
    assert.notEqual(row.Grade, "");
    assert.equal(Math.round(10 * row.Grade), Number(shares.get(row["Full name"]).win_share));
  }
  assert.equal(bob.Grade, "");
});
