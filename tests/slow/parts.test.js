// Large fields in the program: `--opponents`, `--final`, `--shard` and `merge`.

import assert from "node:assert/strict";
import {
  appendFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../cli/shell.js";
import { inPrivateNetwork } from "../../tools/private-network.js";
import { folderWith, python, rowsOf, SCRIPT, spieltisch } from "../support/hand-ins.js";
import { run } from "../support/scratch.js";
import { STILL_CLOCK } from "../support/still-clock.js";

const course = () =>
  folderWith({
    "bots/Ada/run": SCRIPT,
    "bots/Bob/run": SCRIPT,
    "bots/Cem/run": SCRIPT.replace("$first", "b2"),
    "bots/Dora/run": "#!/bin/sh\nexit 3",
    "bots/Emil/run": SCRIPT,
  });
const TERMS = "bots random medium --game tic-tac-toe --games 1 --seed 7 --workers 1";

async function succeeding(folder, line) {
  const result = await spieltisch(folder, line);
  assert.equal(result.status, 0, result.output);
  return result;
}

function assertSame({ read }, one, other) {
  for (const name of ["games.csv", "standings.csv", "students.csv"])
    assert.equal(read(`${one}/${name}`), read(`${other}/${name}`));
}

test("parts under GNU parallel, and then a final, give the results of a single run", async () => {
  const folder = course();
  const terms = `${TERMS} --opponents 4 --final 3`;
  const single = await succeeding(folder, `tournament ${terms} --out single`);
  const games = rowsOf(single.read("single/games.csv"));
  assert.deepEqual([games.length, games.filter(({ final }) => final === "1").length], [17, 3]);
  const finalists = rowsOf(single.read("single/standings.csv")).map((row) => row.final_wins !== "");
  assert.equal(finalists.map(Number).join(""), "1110000");

  const manual = readFileSync(join(root, "docs/teach/large-fields.md"), "utf8");
  const line = /^seq .* parallel .*/m
    .exec(manual)[0]
    .replace("npx spieltisch", `${process.execPath} ${join(root, "cli/spieltisch.js")}`)
    .replace(/hand-ins.zip .*--seed 1/, terms);
  await run(
    folder,
    "unshare",
    ...inPrivateNetwork("env", `NODE_OPTIONS=${STILL_CLOCK}`, "sh", "-c", line),
  );
  const merged = await succeeding(folder, "merge results");
  const [, next] = /still to be played: spieltisch (.*)/.exec(merged.output);
  assertSame(await succeeding(folder, next), "single", "results");

  assert.match((await spieltisch(folder, "merge results")).output, /later games too/);

  writeFileSync(join(folder, "Finn.py"), python());
  const late = await succeeding(folder, "tournament results/tournament.json --new Finn=Finn.py");
  assert.match(late.output, /final is played again[\s\S]*14 games stay/);
  const after = rowsOf(late.read("results/games.csv"));
  assert.deepEqual([after.length, after.slice(0, 14)], [21, games.slice(0, 14)]);
});

test("merge names missing parts, refuses other terms, and minds no killed or repeated part", async () => {
  const folder = course();
  const usual = TERMS.replace("bots", "bots/Ada/run bots/Dora/run");
  const part = (number, terms = usual) =>
    succeeding(folder, `tournament ${terms} --shard ${number}/3`);
  const refusal = async (words) => {
    const { status, output } = await spieltisch(folder, "merge results");
    assert.equal(status, 1);
    assert.match(output, words);
  };
  await refusal(/holds no parts/);
  await Promise.all([part(1), part(1)]);
  await refusal(/missing or unfinished: 2,3\./);
  await Promise.all([2, 3].map((number) => part(number)));

  const [own] = readdirSync(join(folder, "results")).map((name) => join(folder, "results", name));
  const third = join(
    own,
    readdirSync(own).find((name) => name.startsWith("3-")),
  );
  truncateSync(third, readFileSync(third).length - 20);
  await refusal(/missing or unfinished: 3\./);
  assert.match((await part(3)).output, /Resuming after/);

  const refuses = async (terms, words) => {
    assert.match((await part(3, terms)).output, /cannot be merged/);
    await refusal(words);
    for (const name of readdirSync(join(folder, "results")))
      if (!own.endsWith(name)) rmSync(join(folder, "results", name), { recursive: true });
  };
  await refuses(usual.replace("--seed 7", "--seed 8"), /other terms \(seed\)/);
  const single = await succeeding(folder, `tournament ${usual} --out single`);
  appendFileSync(join(folder, "bots/Ada/run"), " # changed");
  await refuses(usual, /other hand-ins \(Ada\)/);

  await succeeding(folder, "merge results");
  assertSame(single, "single", "results");
});

test("what is past a limit is refused before any work", async () => {
  const folder = course();
  const many = (count) => Array(count).fill("random").join(" ");
  for (const [line, words] of [
    [`${many(2001)} --game uno`, /2 to 2000 entrants/],
    [`${many(2000)} --game tic-tac-toe --games 1`, /1999000 games, and the limit is 1000000/],
    [`${TERMS} --final 8`, /final must be a whole number from 2 to 7/],
    [`${TERMS} --final 2 --against medium`, /do not go with against/],
    ["bots --game uno --shard 1/2", /needs --seed/],
  ]) {
    const { status, output } = await spieltisch(folder, `tournament ${line}`);
    assert.deepEqual([status, readdirSync(folder)], [1, ["bots"]]);
    assert.match(output, words);
  }
});

test("a tournament.json opens however it was saved, and not if it was cut", async () => {
  const folder = course();
  const { read } = await succeeding(folder, "tournament random easy --game tic-tac-toe --out one");
  const text = read("one/tournament.json");
  const saved = [
    JSON.stringify(JSON.parse(text), null, 4),
    `\ufeff${text.replaceAll("\n", "\r\n")}`,
  ];
  for (const [index, content] of saved.entries()) {
    writeFileSync(join(folder, "saved.json"), content);
    assertSame(
      await succeeding(folder, `tournament saved.json --keep-games --out ${index}`),
      "one",
      index,
    );
  }
  writeFileSync(join(folder, "saved.json"), text.slice(0, text.lastIndexOf(",\n")));
  assert.match((await spieltisch(folder, "tournament saved.json")).output, /was cut or changed/);
});
