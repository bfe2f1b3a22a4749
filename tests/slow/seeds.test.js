// Bots in every language take their chance from their seed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { STARTERS } from "../../cli/starter.js";
import { folderWith, rowsOf, SCRIPT, spieltisch, starter } from "../support/hand-ins.js";

const CHECKING = `import random
import spieltisch

early = random.random()

def choose(turn):
    assert early == random.Random(turn.seed).random()
    return random.choice(turn.legal)

spieltisch.play(choose)
`;

test("every starter repeats its game under one seed, and plays another in the next deal", async () => {
  const starters = [...STARTERS].map(([name, file]) => [`course/${name}/${file}`, starter(file)]);
  const folder = folderWith({
    ...Object.fromEntries(starters),
    "course/Checking/bot.py": CHECKING,
    "course/Script/run": "#!/bin/sh\nexec python3 checking",
    "course/Script/checking": CHECKING,
    "reference/run": SCRIPT,
  });
  const terms = "--game puan-puan --option size=5 --option move_limit=12 --opening 0 --games 4";
  const line = `tournament course --against reference ${terms} --seed 1`;
  const { status, output, read } = await spieltisch(folder, line);
  assert.equal(status, 0, output);
  // Each trial is played again, and a bot that then moves otherwise gets a note.
  const students = rowsOf(read("results/students.csv"));
  assert.deepEqual(
    students.map(({ status, note }) => `${status}${note}`),
    Array(7).fill("plays"),
  );
  const rows = rowsOf(read("results/standings.csv")).filter(({ role }) => role === "student");
  assert.deepEqual(
    rows.map(({ forfeits, distinct }) => `${forfeits} ${distinct}`),
    Array(7).fill("0 4"),
  );
});
