// Hand-ins from other systems play in the program, as it is by default.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, python, rowsOf, spieltisch } from "../support/hand-ins.js";
import { C_FAMILY, JAVA, PYTHON } from "../support/other-systems.js";

/** The rows of students.csv, for a folder with these students' files. */
async function checked(students) {
  const files = Object.entries(students).flatMap(([name, own]) =>
    Object.entries(own).map(([path, file]) => [`course/${name}/${path}`, file]),
  );
  const { status, output, read } = await spieltisch(
    folderWith(Object.fromEntries(files)),
    "tournament course --layout folders --game tic-tac-toe --against random --check",
  );
  assert.equal(status, 0, output);
  return rowsOf(read("results/students.csv"));
}

test("data names, a package called test, and C beside C++ do no harm", async () => {
  const students = { ...C_FAMILY, ...JAVA, ...PYTHON };
  assert.deepEqual(
    (await checked(students)).map(({ name, status, note }) => `${name} ${status} ${note}`).sort(),
    Object.keys(students)
      .map((name) => `${name} plays `)
      .sort(),
  );
});

test("Python starts as it would by itself, but with its chance seeded", async () => {
  const rows = await checked({
    // Each game of a trial is played twice, and a bot that is not seeded gets a note.
    chance: { "bot.py": python("print(random.choice(legal), flush=True)", "import random") },
    forgetful: { "bot.py": python("print(os.name)") },
    named_like_python: {
      "random.py": python(undefined, "import random, os; random.seed; open(__file__)"),
      "py_compile.py": "exit(1)",
    },
  });
  assert.deepEqual(
    rows.map(({ status }) => status),
    ["plays", "faulty", "plays"],
  );
  assert.equal(rows[0].note, "");
  assert.match(rows[1].note, /NameError: name 'os' is not defined.*line 6/);
});
