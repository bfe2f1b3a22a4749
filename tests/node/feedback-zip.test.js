// feedback.zip as each platform's upload reads it, and the folder sources.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unzip } from "../../www/arena/core/hand-ins/zip.js";
import { checkPlan } from "../../www/arena/core/plan.js";
import { feedbackZip } from "../../www/arena/core/results/feedback-zip.js";
import { resultsIn, tournamentJson } from "../../www/arena/core/results/file.js";
import { sourceFiles } from "../../www/arena/core/results/sources.js";
import { ARENA_TEXTS } from "../../www/arena/core/texts/index.js";
import init from "../../www/engine.js";
import { Texts } from "../../www/texts/index.js";
import { readFiles } from "../support/exports.js";
import { of, PLAIN } from "../support/hand-ins.js";

await init();
const texts = new Texts("en", [ARENA_TEXTS]);

const studentsAt = async (...paths) =>
  (await readFiles(Object.fromEntries(paths.map((path) => [path, PLAIN])))).entrants;

/** Stores the students in a tournament, and gives the title of each page in its zip by path. */
async function zipFor(students) {
  const entrants = [...students, { name: "easy", bot: "easy" }];
  const plan = checkPlan({ game: "tic-tac-toe", entrants, against: "easy", seed: 1 });
  const results = resultsIn([...tournamentJson({ plan, games: [] })].join(""));
  const plain = [];
  const { parts, remarks } = feedbackZip(results, texts, (name) => plain.push(name));
  const all = [];
  for await (const part of parts) all.push(part);
  const bytes = new Uint8Array(Buffer.concat(all));
  const pages = {};
  for (const { path, read } of await unzip({ path: "a.zip", size: 0, read: async () => bytes }))
    pages[path] = /feedback for (.*)<\/title>/.exec(Buffer.from(await read()))[1];
  assert.equal(plain.length, students.length);
  return { pages, remarks: remarks.join("\n"), bytes };
}

test("Moodle gets its folders back in the form that its version wrote, with no _ in a name", async () => {
  const students = await studentsAt(
    `${of("Zoë Weiß_11")}/bot.js`,
    `${of("Kim_2_Lee_12")}/bot.js`,
    `${of("Participant_13")}/bot.js`,
    `${of("Old Moodle_14")}_/bot.js`,
    `${of("No Folders_15")}_bot.js`,
    "Only Text_16_assignsubmission_onlinetext/onlinetext.html",
    `${of("Group 1-Ada Lovelace_17")}_/bot.js`,
    `${of("Group 1-Bob Bauer_18")}_/bot.js`,
    `${of("Default group")}/bot.js`,
  );
  const { pages, remarks, bytes } = await zipFor([...students, { name: "Mailed", source: PLAIN }]);
  assert.deepEqual(pages, {
    "Zoë Weiß_11_assignsubmission_file/feedback.html": "Zoë Weiß",
    "Kim 2 Lee_12_assignsubmission_file/feedback.html": "Kim_2_Lee",
    "Participant_13_assignsubmission_file/feedback.html": "Participant (13)",
    "Old Moodle_14_assignsubmission_file_/feedback.html": "Old Moodle",
    "No Folders_15_assignsubmission_file_/feedback.html": "No Folders",
    "Only Text_16_assignsubmission_file/feedback.html": "Only Text",
    "Group 1-Ada Lovelace_17_assignsubmission_file_/feedback.html": "Group 1",
    "Group 1-Bob Bauer_18_assignsubmission_file_/feedback.html": "Group 1",
    "Default_group_feedback.html": "Default group",
    "Mailed_feedback.html": "Mailed",
  });
  assert.match(remarks, /^.*tick “Feedback files”.*\n.*not reach.*: Default group.* Mailed$/);
  await assert.rejects(readFiles({ "feedback.zip": bytes }), { reason: "only_results" });
});

test("ILIAS gets a top folder, and folders that end in a student's or a team's number", async () => {
  const { pages, remarks } = await zipFor(
    await studentsAt(
      "Abgaben/Lovelace_Ada_ada_101/bot.js",
      "Abgaben/van Berg_Eva_e_berg_104/bot.js",
      "Abgaben/Team 15/Bauer_Bob_bob_102/bot.js",
      "Abgaben/Team 15/Can_Cem_cem_103/bot.js",
    ),
  );
  assert.deepEqual(pages, {
    "multi_feedback_spieltisch/Lovelace_Ada_ada_101/feedback.html": "Ada Lovelace",
    "multi_feedback_spieltisch/van Berg_Eva_e_berg_104/feedback.html": "van Berg Eva e berg",
    "multi_feedback_spieltisch/Team_t15/feedback.html": "Team 15",
  });
  assert.match(remarks, /^.*Multi-Feedback.*$/);
});

test("Canvas gets the numbers of a student and of one of their files", async () => {
  const { pages, remarks } = await zipFor(
    await studentsAt(
      "lee_LATE_101_5000_report.pdf",
      "lee_LATE_101_5001_bot.js",
      "anon_aB3xY_5002_bot.js",
      "doe_103_link.html",
    ),
  );
  assert.deepEqual(pages, {
    "lee_LATE_101_5001_feedback.html": "lee",
    "anon_aB3xY_5002_feedback.html": "anon_aB3xY",
    "doe_103_feedback.html": "doe",
  });
  assert.match(remarks, /Re-Upload Submissions.*\n.*: doe$/);
});

test("stored students with only a number are taken for Moodle's, and all others get plain names", async () => {
  const members = [{ name: "Bob", id: "12" }];
  const stored = await zipFor([
    { name: "Kim_Lee (11)", id: "11", source: PLAIN },
    { name: "Group 1", members, source: PLAIN },
  ]);
  assert.deepEqual(stored.pages, {
    "Kim Lee_11_assignsubmission_file_/feedback.html": "Kim_Lee (11)",
    "Bob_12_assignsubmission_file_/feedback.html": "Group 1",
  });
  assert.match(stored.remarks, /do not say which platform/);
  for (const [students, name] of [
    [[{ name: "Ada", id: "ada", source: PLAIN }], "Ada_ada"],
    [await studentsAt("11-9 - Ada - Nov 2, 2026 926 PM/bot.js"), "Ada_11"],
  ]) {
    const { pages, remarks } = await zipFor(students);
    assert.deepEqual(pages, { [`${name}_feedback.html`]: "Ada" });
    assert.equal(remarks, texts.get("upload.none"));
  }
});

test("sources has each student's files as they were, and nobody else's", () => {
  const plan = {
    against: "Reference",
    entrants: [
      { name: "Ada Lovelace", id: "11", files: { "src/Bot.java": "a", book: { base64: "/+8=" } } },
      { name: "Kim Lee (12)", id: "12", source: "b", main: "player.js" },
      { name: "Typed", source: "c", language: "Python" },
      { name: "Reference", source: "d" },
      { name: "easy", bot: "easy" },
    ],
    leftOut: [{ name: "Out", files: { "bot.c": "e" } }],
  };
  assert.deepEqual(Object.fromEntries(sourceFiles(plan)), {
    "Ada_Lovelace_11/src/Bot.java": "a",
    "Ada_Lovelace_11/book": new Uint8Array([255, 239]),
    "Kim_Lee_12/player.js": "b",
    "Typed/bot.py": "c",
    "Out/bot.c": "e",
  });
});

test("any file system takes the paths in sources, and keeps them all apart", () => {
  const long = "𝒳".repeat(100);
  const odd = ["..", ".", "", "CON", "nul.py", "a:b", "a?b", "a\\b", "a.", "a ", "A", "a", "\0"];
  const names = [...odd, "e\u0301", "\u00e9", "ß", "SS", `${long}1.py`, `${long}2.py`];
  const paths = [...names, ...names.map((name) => `${name}/${name}`), `${"d/".repeat(3000)}a`];
  const files = Object.fromEntries(paths.map((path) => [path, ""]));
  const entrants = [...names, "../up", "/root"].map((name) => ({ name, files }));
  const written = [...sourceFiles({ entrants, against: null })].map(([path]) => path);
  const folded = new Set(written.map((path) => path.normalize("NFD").toUpperCase()));
  assert.equal(folded.size, entrants.length * paths.length);
  assert.equal(new Set([...folded].map((path) => path.split("/")[0])).size, entrants.length);
  for (const path of folded) assert.ok(!folded.has(path.replace(/\/[^/]*$/, "")), path);
  for (const path of written) {
    assert.ok(Buffer.byteLength(path) < 800, path);
    for (const part of path.split("/")) {
      assert.doesNotMatch(part, /^$|[. ]$|[<>:"\\|?*\p{Cc}\p{Cs}]|^(con|nul)(\.|$)/iu);
      assert.ok(Buffer.byteLength(part) <= 255, part);
    }
  }
});
