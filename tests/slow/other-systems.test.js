// Hand-ins from other systems play in the program, as it is by default.

import assert from "node:assert/strict";
import { test } from "node:test";
import { python } from "../support/hand-ins.js";
import { C_FAMILY, checked, JAVA, PYTHON } from "../support/other-systems.js";

test("data names, a package called test, and C beside C++ do no harm", async () => {
  const students = { ...C_FAMILY, ...JAVA, ...PYTHON };
  const expected = Object.keys(students).map((name) => [name, "plays"]);
  assert.deepEqual(await checked(students), Object.fromEntries(expected));
});

test("Python starts as it would by itself, but with its chance seeded", async () => {
  const { forgetful, ...sound } = await checked({
    // Each game of a trial is played twice, and a bot that is not seeded gets a note.
    chance: { "bot.py": python("print(random.choice(legal), flush=True)", "import random") },
    forgetful: { "bot.py": python("print(os.name)") },
    named_like_python: {
      "random.py": python(undefined, "import random, os; random.seed; open(__file__)"),
      "py_compile.py": "exit(1)",
    },
  });
  assert.deepEqual(sound, { chance: "plays", named_like_python: "plays" });
  assert.match(forgetful, /^faulty .*NameError: name 'os' is not defined.*line 6/);
});
