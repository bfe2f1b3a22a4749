// From a platform's zip to entrants.

import assert from "node:assert/strict";
import { test } from "node:test";
import { candidatesIn } from "../../www/arena/core/hand-ins/languages.js";
import { readExport } from "../../www/arena/core/hand-ins/students.js";
import { unzip } from "../../www/arena/core/hand-ins/zip.js";
import init from "../../www/engine.js";
import { of, PLAIN, python, starter, zipOf, zipWithPath } from "../support/hand-ins.js";

await init();
const read = async (bytes, layout) =>
  readExport(
    "course",
    await unzip({ path: "course.zip", size: bytes.length, read: async () => bytes }),
    layout,
  );
const opened = async (bytes) => (await read(bytes)).entrants;
const inShort = ({ name, source, files, error }) =>
  `${name}: ${error?.diagnosis ?? (source === undefined ? candidatesIn(files)[0].main : "JavaScript")}`;
const summary = async (files, settings) =>
  (await opened(await zipOf(files, settings))).map(inShort);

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
      "Zwei: a.py",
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

/** The layout, then each student with their ids and notes, then what was skipped. */
async function accountOf(files, layout) {
  const { entrants, skipped, ...reading } = await read(await zipOf(files), layout);
  const students = entrants.map((entrant) => {
    const ids = (entrant.members ?? [entrant]).map(({ id }) => id);
    return [inShort(entrant), ...ids, ...(entrant.notes ?? []).map(({ note }) => note)]
      .filter(Boolean)
      .join(" ");
  });
  return [
    reading.layout,
    ...students,
    ...Object.entries(skipped).map(([why, paths]) => `${why}: ${paths}`),
  ];
}

const BOT = python();
const ATTEMPT = (login, day) => `Sheet_1_${login}_attempt_2026-11-0${day}-10-15-00`;
const STUDIP = `Name;Größe;Vorname;Nachname;Downloads;Datum;Pfad
bot.py;9;Jörg;Weiß;0;02.11.2026 10:15;Blatt 1/bot.py
hilfe.py;9;Jörg;Weiß;0;02.11.2026 10:15;Blatt 1/hilfe.py
"[1]_bot.py";9;Ada;"Love;lace";0;02.11.2026 10:15;"Blatt 1/[1]_bot.py"`;

for (const [platform, files, expected] of [
  [
    "Moodle with groups",
    {
      "Default group_assignsubmission_file/bot.py": BOT,
      [`${of("Gruppe 1_7")}/bot.py`]: BOT,
      [`${of("Hidden_8")}/.bot.py`]: BOT,
      "index.html": "",
    },
    [
      "moodle",
      "Default group: bot.py",
      "Gruppe 1: bot.py 7",
      "Hidden: no_source 8",
      "nobodys: index.html",
    ],
  ],
  [
    "an older Moodle with groups",
    {
      [`${of("Team-A-Ada Lovelace_1")}_/bot.py`]: BOT,
      [`${of("Team-A-Bob Bauer_2")}_/bot.py`]: BOT,
      [`${of("Team-B-Cem Can_3")}_/bot.py`]: `${BOT}#`,
    },
    ["moodle", "Team-A: bot.py 1 2", "Team-B-Cem Can: bot.py 3"],
  ],
  [
    "ILIAS",
    {
      "Blatt 1/Blatt 1.xlsx": "",
      "Blatt 1/Abgaben/Lovelace_Ada_ada_101/bot.py": BOT,
      "Blatt 1/Abgaben/van_Berg_Eva_eva_104/bot.py": BOT,
      "Blatt 1/Abgaben/Team 1/Bauer_Bob_bob_102/bot.py": BOT,
      "Blatt 1/Abgaben/Team 1/Can_Cem_cem_103/bot.py": BOT,
    },
    [
      "ilias",
      "Ada Lovelace: bot.py ada",
      "Team 1: bot.py bob cem",
      "van Berg Eva eva: bot.py 104",
      "nobodys: Blatt 1/Blatt 1.xlsx",
    ],
  ],
  [
    "Stud.IP",
    {
      "archive_filelist.csv": Buffer.from(STUDIP, "latin1"),
      "Blatt 1/bot.py": `import hilfe\n${BOT}`,
      "Blatt 1/hilfe.py": "",
      "Blatt 1/[1]_bot.py": BOT,
    },
    ["studip", "Ada Love;lace: bot.py", "Jörg Weiß: bot.py", "nobodys: archive_filelist.csv"],
  ],
  [
    "Stud.IP with a folder for each",
    { "archive_filelist.csv": "Name", "Blatt/Ada/bot.py": BOT, "Blatt/Bob/bot.py": BOT },
    ["folders", "Ada: bot.py", "Bob: bot.py", "unreadable_list: archive_filelist.csv"],
  ],
  [
    "Canvas",
    {
      "lovelaceada_LATE_101_5001_bot-1.py": `import my_rules\n${BOT}`,
      "lovelaceada_LATE_101_5002_my_rules.py": "",
      "lovelaceada_LATE_101_999_bot.py": BOT,
      "bauerbob_102_5003_bot.7z": "7z",
      "cancem_103_5004_report.pdf": "",
      "doedora_104_link.html": "",
    },
    [
      "canvas",
      "bauerbob: no_source 102",
      "cancem: no_source 103",
      "doedora: no_source 104",
      "lovelaceada: bot.py 101 late versions",
      "older: lovelaceada_LATE_101_999_bot.py",
    ],
  ],
  [
    "Blackboard",
    {
      [`${ATTEMPT("a_love", 1)}_old.py`]: BOT,
      [`${ATTEMPT("a_love", 2)}.txt`]: "Name: Ada Lovelace (a_love)\r\nAssignment: Sheet_1",
      [`${ATTEMPT("a_love", 2)}_new.py`]: BOT,
      [`${ATTEMPT("bob", 1)}.txt`]: "Name: Bob Bauer (bob)",
      [`${ATTEMPT("cem", 1)}_Bot.java`]: starter("Bot.java"),
    },
    [
      "blackboard",
      "Ada Lovelace: new.py a_love versions",
      "Bob Bauer: no_source bob",
      "cem: Bot.java cem",
      `older: ${ATTEMPT("a_love", 1)}_old.py`,
    ],
  ],
  [
    "Teams",
    {
      "Submitted files/Ada/Sheet 1/Version 9/old.py": BOT,
      "Submitted files/Ada/Sheet 1/Version 10/new.py": BOT,
      "Submitted files/Bob/Sheet 1/Version 1/bot.py": BOT,
    },
    [
      "teams",
      "Ada: new.py versions",
      "Bob: bot.py",
      "older: Submitted files/Ada/Sheet 1/Version 9/old.py",
    ],
  ],
  [
    "one student's folder from Teams",
    { "Ada/Sheet 1/Version 1/bot.py": BOT },
    ["teams", "Ada: bot.py"],
  ],
  [
    "GitHub Classroom",
    {
      "uno-1-submissions/uno-1-ada-l/src/bot.py": BOT,
      "uno-1-submissions/uno-1-bob/README.md": "",
    },
    ["classroom", "ada-l: bot.py ada-l", "bob: no_source bob"],
  ],
  [
    "files with dates in their names",
    { "ada_2026_11_02.js": PLAIN, "ada_2026_11_03.js": PLAIN },
    ["folders", "ada_2026_11_02: JavaScript", "ada_2026_11_03: JavaScript"],
  ],
  [
    "files with student numbers in their names",
    { "s_3_1234_ada.py": BOT, "s_3_2345_bob.py": BOT },
    ["folders", "s_3_1234_ada: s_3_1234_ada.py", "s_3_2345_bob: s_3_2345_bob.py"],
  ],
  [
    "one student's files from Canvas",
    { "l_ada_1_5001_bot.py": `import rules\n${BOT}`, "l_ada_1_5002_rules.py": "" },
    ["canvas", "l_ada: bot.py 1"],
  ],
  [
    "folders with the same numbered file",
    { "Ada/s_3_2026_bot.js": PLAIN, "Bob/s_3_2026_bot.js": PLAIN },
    ["folders", "Ada: JavaScript", "Bob: JavaScript"],
  ],
  [
    "folders beside the teacher's Makefile",
    { Makefile: "", "Ada/a.py": BOT, "Bob/a.py": BOT },
    ["folders", "Ada: a.py", "Bob: a.py", "nobodys: Makefile"],
  ],
  [
    "folders in which one student keeps versions",
    { "Ada/Version 1/a.py": BOT, "Ada/Version 2/a.py": BOT, "Bob/a.py": BOT },
    ["folders", "Ada: Version 1/a.py", "Bob: a.py"],
  ],
  [
    "Teams, with a report handed in afterwards and a second assignment",
    {
      "Submitted files/Ada/Sheet 1/Version 1/bot.py": BOT,
      "Submitted files/Ada/Sheet 1/Version 2/report.pdf": "",
      "Submitted files/Bob/Sheet 1/Version 3/sum.c": "",
      "Submitted files/Bob/Sheet 2/Version 1/bot.py": BOT,
    },
    ["teams", "Ada: bot.py", "Bob: Sheet 2/bot.py"],
  ],
  [
    "Blackboard without receipts",
    { [`${ATTEMPT("a_lee", 1)}_bot.py`]: BOT, [`${ATTEMPT("b_lee", 2)}_bot.py`]: BOT },
    ["blackboard", "a_lee: bot.py a_lee", "b_lee: bot.py b_lee"],
  ],
  [
    "Moodle, with double names, the same starter and a damaged second zip",
    {
      [`${of("Anna-Lena Alt_1")}/bot.py`]: BOT,
      [`${of("Anna-Maria Berg_2")}/bot.py`]: BOT,
      [`${of("Anna-Maria Berg_2")}/slides.zip`]: "no zip",
    },
    ["moodle", "Anna-Lena Alt: bot.py 1", "Anna-Maria Berg: bot.py 2 unopened"],
  ],
  [
    "loose files, one of them called bot",
    { "Ada.js": PLAIN, "bot.js": PLAIN, "Cem.tar.gz": "", "grades.csv": "" },
    ["folders", "Ada: JavaScript", "bot: JavaScript", "Cem: no_source", "nobodys: grades.csv"],
  ],
  [
    "folders that are named like a project's",
    { "Ada/a.py": BOT, "Bin/a.py": BOT, "example/a.py": BOT, "Zoë/a.py": BOT },
    ["folders", "Ada: a.py", "Bin: a.py", "example: a.py", "Zoë: a.py"],
  ],
  [
    "a folder with earlier results",
    {
      "a.py": BOT,
      "b.py": BOT,
      "out/tournament.json": "",
      "out/standings.csv": "",
      "out/past/1/standings.csv": "",
    },
    ["folders", "a: a.py", "b: b.py", "results: out/"],
  ],
]) {
  test(`every file is accounted for in ${platform}`, async () => {
    assert.deepEqual(await accountOf(files), expected);
  });
}

test("the teacher can choose the other reading", async () => {
  const files = { "main.py": BOT, "other.py": BOT };
  assert.deepEqual(await accountOf(files), ["one", "course: main.py"]);
  assert.deepEqual(await accountOf(files, "folders"), [
    "folders",
    "main: main.py",
    "other: other.py",
  ]);
  await assert.rejects(accountOf(files, "canvas"), { reason: "wrong_layout" });
});

test("Dropbox's entry for the top folder does no harm, and build output does not count as size", async () => {
  const zip = await zipOf({ "x/": "", "a.js": PLAIN, "b.js": PLAIN });
  const named = await zipOf({ Q: "", "a.js": PLAIN, "b.js": PLAIN }, { level: 0 });
  for (const [signature, offset] of [
    ["PK\x03\x04", 30],
    ["PK\x01\x02", 46],
  ])
    named.write("/", named.indexOf(signature) + offset);
  assert.deepEqual(await opened(named), await opened(zip));
  const inner = await zipOf({
    "Bot/main.cpp": starter("bot.cpp"),
    "x64/Debug/Bot.ilk": Buffer.alloc(33 << 20),
  });
  assert.deepEqual(await summary({ [`${of("Ada_1")}/a.zip`]: inner }), ["Ada: Bot/main.cpp"]);
});

test("two files of one name and size both stay if they differ", async () => {
  const [{ files }] = await opened(
    await zipOf({
      "Team 1/A_A_a_1/bot.py": `${BOT}#a`,
      "Team 1/B_B_b_2/bot.py": `${BOT}#b`,
      "Team 1/C_C_c_3/bot.py": `${BOT}#a`,
    }),
  );
  assert.deepEqual(
    Object.values(files)
      .map((source) => source.at(-1))
      .sort(),
    ["a", "b"],
  );
});

test("one bot's zip gives the names of its folders, and of a lone file", async () => {
  for (const [path, names] of [
    ["late/Ada/src/bot.py", ["late", "Ada", "src", "bot"]],
    ["Ada.py", ["Ada"]],
  ]) {
    const items = [{ path, size: 1, read: async () => new TextEncoder().encode(BOT) }];
    assert.deepEqual((await readExport("course", items)).names, names);
  }
});
