// What must agree between files, checked without a build.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { siteFiles } from "../../scripts/site-files.js";
import { ARENA_POLICY, STARTER } from "../../www/arena/sandbox/policy.js";
import { ARENA_TEXTS } from "../../www/arena/texts.js";
import { de } from "../../www/texts/de.js";
import { deErrors } from "../../www/texts/de-errors.js";
import { en } from "../../www/texts/en.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const facts = (text) => new Set(text.match(/\{\w+\}/g));

test("www/files.json lists every file of the site (`npm run build` rewrites it)", () => {
  assert.deepEqual(JSON.parse(read("www/files.json")), siteFiles());
});

test("the arena's page and its manual allow the sandbox's script by its present hash", () => {
  const hash = `'sha256-${createHash("sha256").update(STARTER).digest("base64")}'`;
  for (const text of [ARENA_POLICY, read("www/arena.html"), read("docs/tournament.md")])
    assert.ok(text.includes(hash));
});

test("every text is there in both languages, with the same facts", () => {
  for (const texts of [{ en, de }, ARENA_TEXTS]) {
    assert.deepEqual(Object.keys(texts.de), Object.keys(texts.en));
    for (const [key, text] of Object.entries(texts.en))
      assert.deepEqual(facts(texts.de[key]), facts(text), key);
  }
});

test("every error of the engine is there in German, and no other", () => {
  const files = readdirSync(new URL("../../src", import.meta.url), { recursive: true });
  const rust = files
    .filter((file) => file.endsWith(".rs"))
    .map((file) => read(`src/${file}`))
    .join("");
  const found = [...rust.matchAll(/(?:because|refuse)\(\s*"(\w+)",\s*"(.*)"/g)];
  const reasons = new Set([...found.map(([, reason]) => reason), "in_record"]);
  assert.deepEqual(new Set(Object.keys(deErrors)), reasons);
  for (const [, reason, sentence] of found) {
    for (const fact of facts(deErrors[reason]))
      assert.ok(sentence.includes(fact), `${reason} ${fact}`);
  }
});
