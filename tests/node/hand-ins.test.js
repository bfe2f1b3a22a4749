// From a platform's zip to entrants.

import assert from "node:assert/strict";
import { test } from "node:test";
import init from "../../www/engine.js";
import { mainOf } from "../../www/tournament/hand-ins/languages.js";
import { entrantsIn } from "../../www/tournament/hand-ins/students.js";
import { unzip } from "../../www/tournament/hand-ins/unzip.js";
import { PLAIN, python, starter, zipOf, zipWithPath } from "../support/hand-ins.js";

await init();
const opened = async (bytes) =>
  entrantsIn(
    "course",
    await unzip({ path: "course.zip", size: bytes.length, read: async () => bytes }),
  );
const summary = async (files, settings) =>
  (await opened(await zipOf(files, settings))).map(
    ({ name, files: own, flaw }) =>
      `${name}: ${flaw?.slip ?? (own ? mainOf(own).main : "JavaScript")}`,
  );
const of = (student) => `${student}_assignsubmission_file`;

test("each student of an export is one entrant, however the files lie", async () => {
  const inner = await zipOf({
    "Projekt/src/Bot.java": starter("Bot.java"),
    "__MACOSX/._Bot.java": "x",
  });
  assert.deepEqual(
    await summary({
      [`Blatt 3/${of("Ju\u0308rgen Weiß_11")}/abgabe/neu/bot.js`]: PLAIN,
      [`Blatt 3/${of("Ju\u0308rgen Weiß_11")}/abgabe/.DS_Store`]: "x",
      [`__MACOSX/Blatt 3/${of("Geist_12")}/._bot.js`]: "x",
      [`Blatt 3/${of("Kim Lee_13")}_/Projekt.zip`]: inner,
      [`Blatt 3/${of("Kim Lee_14")}_spieler.py`]: `import hilfe\n${python()}`,
      [`Blatt 3/${of("Kim Lee_14")}_hilfe.py`]: "legal = []",
      [`Blatt 3/${of("Nur_Text_15")}/Bericht.pdf`]: "%PDF",
      [`Blatt 3/${of("Kaputt_16")}/a.zip`]: "no zip",
      [`Blatt 3/${of("Editor_17")}/bot.cpp.txt`]: starter("bot.cpp"),
      [`Blatt 3/${of("Zwei_18")}/a.py`]: python(),
      [`Blatt 3/${of("Zwei_18")}/b.py`]: python(),
      [`Blatt 3/${of("Flucht_19")}/a.zip`]: await zipWithPath("../../x.js"),
      "Blatt 3/index.html": "",
    }),
    [
      "Editor: bot.cpp",
      "Flucht: unreadable",
      "Jürgen Weiß: JavaScript",
      "Kaputt: unreadable",
      "Kim Lee (13): Bot.java",
      "Kim Lee (14): spieler.py",
      "Nur_Text: no_source",
      "Zwei: several_mains",
    ],
  );
});

test("umlauts are right in a zip from a Mac and from Windows", async () => {
  const files = { "Jörg/bot.js": PLAIN, "Zoë.js": PLAIN };
  const asCp437 = (name) => Buffer.from(name.replace("ö", "\x94").replace("ë", "\x89"), "latin1");
  for (const encodeText of [undefined, asCp437]) {
    assert.deepEqual(await summary(files, { useUnicodeFileNames: false, encodeText }), [
      "Jörg: JavaScript",
      "Zoë: JavaScript",
    ]);
  }
});

test("one project is one bot, and a file or folder for each student is several", async () => {
  const java = starter("Bot.java");
  for (const [files, expected] of [
    [
      { "p/src/Bot.java": java, "p/test/Other.java": java, "p/pom.xml": "" },
      ["course: src/Bot.java"],
    ],
    [{ "player.py": `from rules import x\n${python()}`, "rules.py": "" }, ["course: player.py"]],
    [{ "main.py": python(), "train.py": python() }, ["course: main.py"]],
    [{ run: "#!/bin/sh", "a.py": python(), "b.py": python() }, ["course: run"]],
    [
      { "a.py": python(), "b.js": PLAIN, "c/Bot.java": java, "d/notes.txt": "", "README.md": "" },
      ["a: a.py", "b: JavaScript", "c: Bot.java", "d: no_source"],
    ],
    [
      { "a.js": PLAIN, "b.js": "", "c.js": "{" },
      ["a: JavaScript", "b: JavaScript", "c: JavaScript"],
    ],
    [
      { "all.zip": await zipOf({ "a.js": PLAIN, "b.js": PLAIN }) },
      ["a: JavaScript", "b: JavaScript"],
    ],
  ]) {
    assert.deepEqual(await summary(files), expected);
  }
});

test("source in any usual encoding is the same source", async () => {
  const source = `${PLAIN} // ä\n`;
  const saved = source.replace("\n", "\r\n");
  const entrants = await opened(
    await zipOf({
      "a.js": Buffer.from(saved, "latin1"),
      "b.js": Buffer.from(`\ufeff${saved}`, "utf16le"),
      "c.js": `\ufeff${saved}`,
    }),
  );
  assert.deepEqual(new Set(entrants.map((entrant) => entrant.source)), new Set([source]));
});

test("a zip that is too large, damaged, locked, or leaves its folder is refused", async () => {
  for (const path of ["../../x.js", "/tmp/x.js", "a\\..\\..\\x.js", "C:/x.js"])
    await assert.rejects(opened(await zipWithPath(path)), { reason: "zip_escapes" }, path);
  const zip = await zipOf({ "a.js": PLAIN.repeat(100), "b.js": PLAIN }, { zip64: false });
  const claiming = (size) => {
    const copy = Buffer.from(zip);
    copy.writeUInt32LE(size, copy.indexOf("PK\x01\x02") + 24);
    return copy;
  };
  await assert.rejects(opened(claiming(300 << 20)), { code: "too_large" });
  await assert.rejects(opened(claiming(10)), { reason: "zip_damaged" });
  await assert.rejects(opened(zip.subarray(0, 100)), { reason: "zip_damaged" });
  await assert.rejects(opened(await zipOf({ "a.js": PLAIN, "b.js": "" }, { password: "x" })), {
    reason: "zip_locked",
  });
});
