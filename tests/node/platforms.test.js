// What each platform does to names and files, and that a second download changes none of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isPlaced, readingInWords } from "../../www/arena/core/hand-ins/students.js";
import { ARENA_TEXTS } from "../../www/arena/core/texts/index.js";
import init from "../../www/engine.js";
import { Texts } from "../../www/texts/index.js";
import { readFiles } from "../support/exports.js";
import { of, python, zipOf } from "../support/hand-ins.js";

await init();
const texts = new Texts("en", [ARENA_TEXTS]);

/** A bot that can be told from others by its last line. */
const bot = (mark) => `${python()}#${mark}`;

/** Each student with their id, their files, the marks in those, and their notes. */
async function studentsIn(files) {
  const { entrants } = await readFiles(files);
  return entrants.map(({ name, id, members, files: own = {}, notes = [] }) => {
    const paths = Object.entries(own).map(([path, file]) => path + (/#\w+$/.exec(file) ?? ""));
    const ids = members?.map((member) => member.id).join("+") ?? id;
    return [name, ids, paths.sort().join(" "), ...notes.map(({ note }) => note)]
      .filter(Boolean)
      .join(" | ");
  });
}

/** Each upload is a path, a first and a last name, a time on one day, and the file's text. */
function studip(...uploads) {
  const rows = uploads.map(([path, first, last, time, text]) =>
    [path.split("/").at(-1), text.length, first, last, 0, `02.11.2026 ${time}`, path].join(";"),
  );
  const list = ["Name;Größe;Vorname;Nachname;Downloads;Datum;Pfad", ...rows].join("\n");
  const files = uploads.map((upload) => [upload[0], upload.at(-1)]);
  return { "archive_filelist.csv": list, ...Object.fromEntries(files) };
}

/** Each submission is a number, and for each of its students a name and an id, as YAML. */
function gradescope(...submissions) {
  const files = {};
  let list = "---\n";
  for (const [number, ...students] of submissions) {
    const people = students.map(
      ([name, id], place) =>
        `  - :name: ${name}\n    :sid: ${id}\n    :email: s${place}@example.org`,
    );
    list += `submission_${number}:
  :submitters:
${people.join("\n")}
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: 2026-11-02 10:15:00.000000000 Z
  :results:
    output: |
      :submitters:
      - :name: Printed By A Bot
    log: !binary |-
      /w==
`;
    files[`export/submission_${number}/bot.py`] = bot("g");
    files[`export/submission_${number}/metadata.yml`] = `id: ${number}`;
  }
  return { ...files, "export/submission_metadata.yml": list };
}

test("Canvas's anonymous students keep their ids, even if those are all digits", async () => {
  const files = {
    "anon_aB3xY_5001_bot.py": bot("a"),
    "anon_aB3xY_5002_train.py": bot("b"),
    "anon_23456_5003_bot-2.py": bot("c"),
    "LATE_anon_Ab3Xy_5004_bot.py": bot("d"),
    "anon_zzzzz_text.html": "",
  };
  assert.deepEqual(await studentsIn(files), [
    "anon_23456 | 23456 | bot.py#c",
    "anon_aB3xY | aB3xY | bot.py#a train.py#b",
    "anon_Ab3Xy | Ab3Xy | bot.py#d | late",
    "anon_zzzzz | zzzzz",
  ]);
  for (const path of Object.keys(files)) assert.ok(await isPlaced({ path }), path);
});

test("Canvas's suffix goes, and a student's own number stays", async () => {
  for (const [code, given, expected] of [
    ['open("book-3.txt")', ["book-3.txt"], "book-3.txt"],
    ['open("book-3.txt")', ["book-3-1.txt"], "book-3.txt"],
    ['open("./Book.txt")', ["book-3.txt"], "book.txt"],
    ["open('book' + '.txt')", ["book-3.txt"], "book.txt"],
    ['book = open(f"book-{n}.txt")', ["book-1.txt", "book-2.txt"], "book-1.txt book-2.txt"],
    ['open("book.txt"), open("book-2.txt")', ["book.txt", "book-2.txt"], "book-2.txt book.txt"],
    ['open("book.txt")', ["book.txt", "book-1.txt"], "book.txt"],
    ["import book", ["book-4.py"], "book.py"],
  ]) {
    const others = given.map((name, place) => [`lee_101_${5002 + place}_${name}`, ""]);
    const files = {
      "lee_101_5001_bot-1.py": `${code}\n${bot("a")}`,
      ...Object.fromEntries(others),
    };
    assert.deepEqual(await studentsIn(files), [`lee | 101 | ${expected} bot.py#a`], code);
  }
});

test("at Brightspace the latest bot counts, however dates are written", async () => {
  for (const [earlier, later] of [
    ["Nov 2, 2026 926 PM", "Nov 10, 2026 815 AM"],
    ["Nov 2, 2026 1215 AM", "Nov 2, 2026 105 AM"],
    ["Nov 2, 2026 1159 AM", "Nov 2, 2026 1201 PM"],
    ["Sep 30, 2026 926 PM", "Oct 1, 2026 926 PM"],
    ["December 31, 2026 926 PM", "January 1, 2027 926 AM"],
    ["28 februari 2026 2126", "1 mrt. 2026 0926"],
    ["30 juin 2026 21 h 26", "1 juil. 2026 9 h 26"],
    ["2026-11-02 0926", "2026-11-02 2126"],
  ]) {
    for (const separator of ["/", " - "]) {
      const at = (date) => `101-900 - Team 1 - Red - ${date}${separator}`;
      const files = {
        [`${at(earlier)}old.py`]: bot("old"),
        [`${at(earlier)}rules.py`]: "",
        [`${at(later)}new.py`]: `import rules\n${bot("new")}`,
        "index.html": "",
      };
      const expected = ["Team 1 - Red | 101 | new.py#new rules.py | versions"];
      assert.deepEqual(await studentsIn(files), expected, later);
    }
  }
});

test("ILIAS's prefix of a late file goes in any language, and a second copy replaces the first", async () => {
  const at = "Sheet/Submissions/Lovelace_Ada_ada_101/";
  const code = `open("book.txt"), open("Notes - old.txt")\n${bot("a")}`;
  const own = "Ada Lovelace | ada | Notes - old.txt book.txt bot.py#a";
  for (const [prefix, note] of [
    ["Late Submission", " | late"],
    ["Verspaetete Abgabe", " | late"],
    ["Verspatete Abgabe", " | late"],
    ["Depot en retard", " | late"],
    ["________ ______", " | late"],
    ["Any other words", ""],
  ]) {
    const files = {
      [`${at}${prefix} - bot.py`]: code,
      [`${at}${prefix} - book.txt`]: "",
      [`${at}Notes - old.txt`]: "",
    };
    assert.deepEqual(await studentsIn(files), [own + note]);
  }
  const files = {
    [`${at}bot.py`]: bot("first"),
    [`${at}bot - Copy.py`]: "",
    [`${at}Late Submission - bot (2).py`]: bot("second"),
  };
  assert.deepEqual(await studentsIn(files), [
    "Ada Lovelace | ada | bot - Copy.py bot.py#second | late | versions",
  ]);
});

test("Gradescope's students and teams have their names", async () => {
  const files = gradescope(
    [1, ['"J\\xF6rg O\'Neil: Jr"', "'007'"]],
    [2, ["Cem Can", "3"], ["Bob Bauer", "2"]],
    [3, ["Dora Doe", ""]],
  );
  assert.deepEqual(await studentsIn(files), [
    "Bob Bauer, Cem Can | 2+3 | bot.py#g",
    "Dora Doe | s0@example.org | bot.py#g",
    "Jörg O'Neil: Jr | 007 | bot.py#g",
  ]);
  const reading = await readFiles({ ...files, "export/submission_metadata.yml": "a: [" });
  assert.match(readingInWords("course", reading, texts)[1], /metadata\.yml cannot be read/);
});

test("two uploaders of one name at Stud.IP are two students, each with their own files", async () => {
  const files = studip(
    ["Sheet/bot.py", "Kim", "Lee", "10:15", `import rules\n${bot("a")}`],
    ["Sheet/rules.py", "Kim", "Lee", "10:14", "legal = []#a"],
    ["Sheet/[1]_bot.py", "Kim", "Lee", "10:20", `import rules\n${bot("b")}`],
    ["Sheet/[1]_rules.py", "Kim", "Lee", "10:19", "legal = []#b"],
    ["Sheet/player.py", "Kim", "Lee", "18:00", bot("c")],
    ["Sheet/[2]_bot.py", "Ada", "Lovelace", "09:00", `import rules\n${bot("d")}`],
    ["Sheet/[3]_bot.py", "Ada", "Lovelace", "12:00", `import rules\n${bot("d")}`],
    ["Sheet/[2]_rules.py", "Ada", "Lovelace", "09:00", "#old"],
    ["Sheet/[3]_rules.py", "Ada", "Lovelace", "15:00", "#new"],
    ["Sheet/.bot.py", "Bob", "Bauer", "09:00", bot("e")],
  );
  assert.deepEqual(await studentsIn(files), [
    "Ada Lovelace | bot.py#d rules.py#new | versions",
    "Bob Bauer",
    "Kim Lee | bot.py#a rules.py#a | namesake",
    "Kim Lee (2026-11-02 10:20) | bot.py#b rules.py#b | namesake",
    "Kim Lee (2026-11-02 18:00) | player.py#c | namesake",
  ]);
});

test("a list of Stud.IP that came with the exercise makes no student of its tutors", async () => {
  const given = (last) =>
    studip(
      ["bot.py", "Toni", "Tutor", "08:00", `import rules, mine\n${bot("starter")}`],
      ["rules.py", "Toni", last, "08:00", ""],
    );
  for (const files of [
    { ...given("Tutor"), "mine.py": "" },
    { ...given("Tutor"), "bot.py": `import rules\n${bot("own")}` },
    { ...given("Other"), "mine.py": "" },
  ]) {
    const { layout, entrants, skipped } = await readFiles(files);
    assert.deepEqual([layout, entrants[0].name], ["one", "course"]);
    assert.deepEqual(skipped, { other_list: ["archive_filelist.csv"] });
  }
  const ada = Object.entries(given("Tutor")).map(([path, text]) => [`Ada/${path}`, text]);
  const { entrants } = await readFiles({ ...Object.fromEntries(ada), "Bob/bot.py": bot("b") });
  assert.deepEqual(
    entrants.map(({ name }) => name),
    ["Ada", "Bob"],
  );
});

test("files whose list cannot be read are refused, unless the teacher names their layout", async () => {
  const lists = ["", "Name;Size;Path\nbot.py;9;bot.py", studip()["archive_filelist.csv"]];
  for (const list of [...lists, await zipOf({ "sheet.xml": "" })]) {
    const files = { "archive_filelist.csv": list, "bot.py": bot("a"), "[1]_bot.py": bot("b") };
    await assert.rejects(readFiles(files), { reason: "unreadable_list" });
    assert.equal((await readFiles(files, "folders")).entrants.length, 2);
  }
});

test("an older Moodle's group is one, also when it is anonymous or has no source", async () => {
  const files = {
    [`${of("Group 1-Participant_1")}_/bot.py`]: bot("a"),
    [`${of("Group 1-Participant_2")}_/bot.py`]: bot("a"),
    [`${of("Group 2-Participant_3")}_/report.pdf`]: "",
    [`${of("Group 2-Participant_4")}_/report.pdf`]: "",
  };
  assert.deepEqual(await studentsIn(files), ["Group 1 | 1+2 | bot.py#a", "Group 2 | 3+4"]);
});

const KIM = ["Sheet/bot.py", "Kim", "Lee", "10:15", bot("a")];
const OTHER_KIM = ["Sheet/[1]_bot.py", "Kim", "Lee", "11:15", bot("b")];
const ADA = ["Sheet/[2]_bot.py", "Ada", "Lovelace", "12:15", bot("c")];
const withMore = (files, more) => [files, { ...files, ...more }];

for (const [platform, [first, second]] of Object.entries({
  "anonymous Moodle": withMore(
    { [`${of("Participant_101")}/bot.py`]: bot("a") },
    { [`${of("Participant_102")}/bot.py`]: bot("b") },
  ),
  "anonymous Canvas": withMore(
    { "anon_aB3xY_5001_a.py": bot("a"), "anon_aB3xY_5002_b.py": bot("b") },
    { "anon_k2k2k_5003_a.py": bot("c") },
  ),
  Canvas: withMore(
    { "lee_101_5001_bot.py": bot("a"), "lee_101_5002_book-3.txt": "" },
    { "doe_102_5003_bot.py": `open("book.txt")\n${bot("b")}` },
  ),
  ILIAS: withMore(
    { "Abgaben/Lee_Kim_kim_1/Late Submission - bot.py": bot("a") },
    { "Abgaben/Doe_Dora_dora_2/bot.py": bot("b") },
  ),
  Brightspace: withMore(
    { "1-9 - Kim Lee - Nov 2, 2026 926 PM/bot.py": bot("a") },
    { "2-9 - Dora Doe - Nov 3, 2026 926 PM/bot.py": bot("b") },
  ),
  Gradescope: [
    gradescope([1, ["Kim Lee", "1"]]),
    gradescope([2, ["Dora Doe", "2"]], [3, ["Kim Lee", "1"]]),
  ],
  "Stud.IP": [studip(KIM), studip(OTHER_KIM, ADA, KIM)],
  "Stud.IP with namesakes": [studip(KIM, OTHER_KIM), studip(ADA, OTHER_KIM, KIM)],
})) {
  test(`a second download from ${platform} has the students of the first as they were`, async () => {
    const before = (await readFiles(first)).entrants;
    const after = (await readFiles(second)).entrants;
    assert.ok(after.length > before.length);
    for (const { notes, ...student } of before) {
      const { notes: later, ...again } = after.find(({ name }) => name === student.name) ?? {};
      assert.deepEqual(again, student);
    }
  });
}

test("results are never hand-ins, wherever they lie", async () => {
  const names = ["tournament.json", "standings.csv", "feedback.zip", "sources.zip"];
  const inside = ["sources/Old/bot.py", "past/1/sources/Older/bot.py", "feedback/a_feedback.html"];
  const resultsIn = (folder) =>
    Object.fromEntries([...names, ...inside].map((path) => [folder + path, bot("old")]));
  const handIns = { "Ada/bot.py": bot("a"), "Bob/sources/bot.py": bot("b") };
  const expected = ["Ada | bot.py#a", "Bob | bot.py#b"];
  for (const folder of ["", "results/", "runs/first/", "Ada/"]) {
    assert.deepEqual(await studentsIn({ ...handIns, ...resultsIn(folder) }), expected, folder);
    await assert.rejects(readFiles(resultsIn(folder)), { reason: "only_results" });
  }
  const besideZip = { "all.zip": await zipOf(handIns), ...resultsIn("results/") };
  assert.deepEqual(await studentsIn(besideZip), expected);
});
