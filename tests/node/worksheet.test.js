// Moodle's worksheet and Canvas's gradebook, filled in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { zipOf } from "../../www/arena/core/hand-ins/zip.js";
import { checkPlan } from "../../www/arena/core/plan.js";
import {
  checkWorksheet,
  filledWorksheet,
  readWorksheet,
} from "../../www/arena/core/results/worksheet.js";
import { ARENA_TEXTS } from "../../www/arena/core/texts/index.js";
import init from "../../www/engine.js";
import "../../www/games/kinds.js";
import { Texts } from "../../www/texts/index.js";
import { dsvFormat } from "../../www/vendor/csv.js";
import { rowsOf } from "../support/hand-ins.js";
import { fixturesOf } from "../support/tournaments.js";

await init();
const texts = new Texts("en", [ARENA_TEXTS]);
const CSV = dsvFormat(",");
const ZERO = "0.000001";
const EXCLUDED = { notes: [{ note: "excluded" }] };
const CRASH = { reason: "exception", message: '<b>Łódź; -1 & "a\\"', line: null };
const ADA = { name: "Ada Lovelace", id: "11", wins: 6 };
const BOB = { name: "Bob Ross", id: "12", wins: 3 };

/** Each student wins `wins` of eight games against the reference. */
function courseOf(students, terms) {
  const entrants = [...students, { name: "medium", bot: "medium" }];
  const plan = checkPlan({ game: "tic-tac-toe", entrants, games: 8, against: "medium", ...terms });
  const games = fixturesOf(plan).map(({ entrants: seated, deal, number }) => {
    const own = seated.indexOf(Math.min(...seated));
    const winner = number % 8 < students[seated[own]].wins ? own : 1 - own;
    const record = `spieltisch 1\ngame: tic-tac-toe\nlength: 1\nmoves:\nm${number}\nend\n`;
    return { entrants: seated, deal, winner, forfeit: null, record };
  });
  return { plan, games };
}

const read = (text, encoding = "utf8") => readWorksheet(Buffer.from(text, encoding));

/** `terms` are the tournament's, beside the wishes `overwrite` and `column`. */
function fill(sheet, students, { overwrite, column, encoding, ...terms } = {}) {
  const results = courseOf(students, terms);
  const done = filledWorksheet(read(sheet, encoding), results, texts, { overwrite, column });
  const rows = rowsOf(done.text);
  const grades = rows.map((row) => row.Grade ?? row.Bewertung ?? Object.values(row).at(-1));
  return { ...done, rows, grades, said: done.remarks.join("\n") };
}

const COMMENT = "Feedback comments";
const DATE = "Last modified (grade)";
const MONDAY = "Monday, 2 November 2026, 1:22 PM";

/** Moodle's worksheet, with a row for each `[number, name, other cells]`. */
const moodle = (...people) =>
  CSV.format(
    people.map(([id, name, cells]) => ({
      Identifier: `Participant ${id}`,
      ...(name !== undefined && { "Full name": name }),
      Status: "Submitted for grading",
      Grade: "",
      "Maximum grade": "10.00",
      "Grade can be changed": "Yes",
      [DATE]: "-",
      [COMMENT]: "",
      ...cells,
    })),
  );
const BOTH = moodle([11, ADA.name], [12, BOB.name]);

/** What Moodle gives after the upload of these rows, and after the teacher's `edits` in each. */
const downloaded = (rows, edits = [], decimals = 2) =>
  CSV.format(
    rows.map((row, index) => ({
      ...row,
      Grade: row.Grade && Number(row.Grade).toFixed(decimals),
      "Maximum grade": Number(row["Maximum grade"]).toFixed(decimals),
      [DATE]: MONDAY,
      [COMMENT]: row[COMMENT].replaceAll("&lt;", "<").replaceAll("&amp;", "&"),
      ...edits[index],
    })),
  );

test("points follow the share of wins or the mark, and the comment says how the bot did", () => {
  const sheet = moodle([11, ADA.name], [12, BOB.name], [13, "=Cem"], [14, "Dora"], [15, "Emil"]);
  const students = [ADA, BOB, { name: "Cem", id: "13", error: CRASH }, { name: "Flo", id: "16" }];
  const leftOut = [{ name: "Dora", id: "14", ...EXCLUDED }];
  const { grades, rows, said } = fill(sheet, students, { leftOut });
  assert.deepEqual(grades, ["7.50", "3.75", ZERO, "", ""]);
  assert.match(rows[0][COMMENT], /won 75% of its games/);
  assert.match(rows[2][COMMENT], /&lt;b>Łódź;' -1 &amp; "a\\ "/);
  assert.equal(rows[2]["Full name"], "'=Cem");
  assert.match(
    said,
    /^3 grades.*unchanged: Dora, Emil\..*yourself: Flo\..*0\.000001.*Allow updating/s,
  );
  assert.deepEqual(fill(BOTH, [ADA, BOB], { pass: 75 }).grades, ["10.00", ZERO]);
});

test("a row goes by its number, whatever its name says", () => {
  const anonymous = [ADA, BOB].map((each) => ({ ...each, name: `Participant (${each.id})` }));
  const polish = [{ ...ADA, name: "Łucja Żak" }, BOB];
  for (const [sheet, students, encoding] of [
    [BOTH, anonymous],
    [moodle([11], [12]), [ADA, BOB]],
    [moodle([11, "Lovelace, Ada"], [12, "Somebody Else"]), [ADA, BOB]],
    [moodle([11, "?ucja ?ak"], [12, "Bob Roß"]), polish, "latin1"],
  ])
    assert.deepEqual(fill(sheet, students, { encoding }).grades, ["7.50", "3.75"]);
});

test("a group gets its members' rows, and its number is no participant's", () => {
  const inGroups = (...groups) =>
    moodle(...groups.map((Group, index) => [11 + index, `Person ${index}`, { Group }]));
  const sheet = inGroups("Owls", "Owls", "Foxes: 1", "Bees");
  const byGroup = [
    { name: "Owls", id: "13", wins: 8 },
    { name: "Foxes 1", id: "11", wins: 4 },
    { name: "Elsewhere", id: "14", wins: 2 },
  ];
  assert.deepEqual(fill(sheet, byGroup).grades, ["10.00", "10.00", "5.00", ""]);
  const byMember = [
    { name: "Owls", members: [ADA, BOB], wins: 8 },
    { name: "Foxes 1-Cleo Kirsch", id: "13", wins: 4 },
  ];
  assert.deepEqual(fill(sheet, byMember).grades, ["10.00", "10.00", "5.00", ""]);
  const alike = inGroups("Group 1.1", "Group 11");
  assert.deepEqual(fill(alike, [{ name: "Group 11", id: "11", wins: 8 }]).grades, ["", "10.00"]);
});

test("another assignment's worksheet is refused, before any game", () => {
  const mailed = { name: "Cem", wins: 8 };
  const onCanvas = [ADA, BOB].map((each) => ({ ...each, address: { layout: "canvas" } }));
  const owls = (cells) => moodle([21, ADA.name, { Group: "Owls", ...cells }]);
  for (const [sheet, students] of [
    [moodle([21, ADA.name], [22, BOB.name], [23, "Cem"]), [ADA, BOB, mailed]],
    [moodle([12, ADA.name], [13, BOB.name]), [ADA, BOB]],
    [BOTH, [{ name: "Team 1", id: "11" }]],
    [owls(), [{ name: "Owls", members: [ADA, BOB] }]],
    [owls({ Status: "No submission" }), [{ name: "Owls", id: "1" }]],
  ]) {
    const { plan } = courseOf(students);
    assert.throws(() => checkWorksheet(read(sheet), plan), { reason: "other_worksheet" });
  }
  assert.deepEqual(fill(moodle([11, "Cem"], [12, ADA.name]), onCanvas).grades, ["", "7.50"]);
  assert.throws(() => fill(BOTH, [ADA, BOB], { against: null }), { reason: "needs_against" });
});

test("a student without a number goes by a name that nobody shares", () => {
  const sheet = moodle(
    [11, ADA.name],
    [12, "Müller, Jörg"],
    [13, "Kim Lee"],
    [14, "Kim Lee"],
    [15, "Li Wei"],
    [16, "Al Bo"],
  );
  const names = ["ada lovelace", "jörg_müller".normalize("NFD"), "Kim Lee", "Wei Li"];
  const mailed = [...names, "Al Bo", "al-bo"].map((name) => ({ name, wins: 8 }));
  const { grades, said } = fill(sheet, [ADA, ...mailed]);
  assert.deepEqual(grades, ["7.50", "10.00", "", "", "", ""]);
  assert.match(said, /unchanged: Kim Lee \(13\), Kim Lee \(14\), Li Wei, Al Bo\./);
  assert.match(said, /this assignment's: Müller, Jörg\./);
  assert.match(said, /yourself: ada lovelace, Kim Lee, Wei Li, Al Bo, al-bo\./);
});

test("the teacher's own grades and comments stay, unless they are to be overwritten", () => {
  const sheet = moodle(
    [11, ADA.name, { Grade: "9.00", [DATE]: MONDAY }],
    [12, BOB.name, { [COMMENT]: "- by mail; -1", [DATE]: MONDAY }],
    [13, "Cem", { "Grade can be changed": "No" }],
    [14, "Dora", { Grade: "2,5", [COMMENT]: "Oral exam", [DATE]: MONDAY }],
  );
  const students = [ADA, BOB, { name: "Cem", id: "13", wins: 8 }];
  const { grades, rows, said } = fill(sheet, students);
  assert.deepEqual(grades, ["9.00", "3.75", "", "2.5"]);
  assert.deepEqual(
    rows.map((row) => [row[COMMENT], row[DATE]]),
    [
      ["", "-"],
      ["- by mail; -1", MONDAY],
      ["", "-"],
      ["Oral exam", "-"],
    ],
  );
  assert.match(said, /^1 grade.*stays: Ada Lovelace \(9.00\).*comment: Bob Ross.*changed: Cem/s);

  const forced = fill(sheet, students, { overwrite: true });
  assert.deepEqual(forced.grades, ["7.50", "3.75", "", "2.5"]);
  assert.match(forced.rows[1][COMMENT], /won 37.5%/);
  assert.deepEqual(forced.rows.slice(2), rows.slice(2));
  assert.match(forced.said, /replaced for these: Ada Lovelace, Bob Ross\./);
});

test("what an earlier run gave is brought up to date, however it has come back", () => {
  const fixed = [ADA, BOB].map((each) => ({ ...each, wins: 8 }));
  for (const decimals of [0, 1, 2, 5]) {
    for (const bob of [BOB, { ...BOB, wins: 0, error: CRASH }]) {
      const blank = downloaded(rowsOf(BOTH), [], decimals);
      const { rows, text, filled } = fill(blank, [ADA, bob]);
      const again = downloaded(rows, [], decimals);
      const inEditor = rows.map((row) => ({ [COMMENT]: `<p>${row[COMMENT]}&nbsp;</p>` }));
      const inSpreadsheet = dsvFormat(";").formatRows(
        CSV.parseRows(again).map((cells) =>
          cells.map((cell) =>
            /^[\d.]+$/.test(cell)
              ? `${Number(cell)}`.replace(".", ",")
              : cell.replace(/[Łź]/g, "?"),
          ),
        ),
      );
      for (const sheet of [text, again, downloaded(rows, inEditor, decimals), inSpreadsheet]) {
        const second = fill(sheet, fixed, { filled });
        assert.deepEqual(second.grades, ["10.00", "10.00"], sheet);
        assert.match(second.rows[1][COMMENT], /won 100%/, sheet);
        assert.match(second.said, /have changed: Ada Lovelace \(7.5 → 10\), Bob Ross/);
        const repeated = fill(sheet, fixed, { filled: second.filled });
        assert.deepEqual([repeated.text, repeated.filled], [second.text, second.filled]);
      }
    }
  }
});

test("no verdict of ours contradicts a grade that the teacher has changed", () => {
  const { rows, filled } = fill(BOTH, [ADA, BOB], { pass: 30 });
  const second = fill(downloaded(rows, [{ Grade: "9.00" }]), [ADA, BOB], { filled, pass: 80 });
  assert.deepEqual(second.grades, ["9.00", ZERO]);
  assert.deepEqual(
    second.rows.map((row) => row[COMMENT].match(/won [\d.]+%|pass/g)),
    [["won 75%"], ["won 37.5%", "pass"]],
  );
});

test("a grade that the teacher has changed stays beside our comment", () => {
  const first = fill(BOTH, [ADA, BOB]);
  // A spreadsheet has dropped the zeros, so that 8 looks like our 7.5 rounded.
  const edits = [{ Grade: "8" }, { [COMMENT]: `${first.rows[1][COMMENT]} 👍`, Grade: "4" }];
  const fixed = [ADA, BOB].map((each) => ({ ...each, wins: 1 }));
  const second = fill(downloaded(first.rows, edits, 0), fixed, { filled: first.filled });
  assert.deepEqual(second.grades, ["8", "4"]);
  assert.match(second.rows[0][COMMENT], /won 12.5%/);
  assert.match(second.rows[1][COMMENT], /won 37.5%.*👍$/);

  const passed = fill(BOTH, [ADA, BOB], { pass: 30 });
  const failed = fill(downloaded(passed.rows), [ADA, BOB], { pass: 80, filled: passed.filled });
  const appealed = downloaded(failed.rows, [{ Grade: "10.00" }]);
  const third = fill(appealed, [ADA, BOB], { pass: 80, filled: failed.filled });
  assert.deepEqual(third.grades, ["10.00", ZERO]);
});

test("grades of an upload that Moodle has skipped are still known", () => {
  const first = fill(BOTH, [ADA, BOB]);
  const fixed = [ADA, { ...BOB, wins: 8 }];
  const { filled } = fill(BOTH, fixed, { filled: first.filled });
  assert.deepEqual(fill(downloaded(first.rows), fixed, { filled }).grades, ["7.50", "10.00"]);
});

test("comments of version 0.1 are ours, and so are the grades that they account for", () => {
  const counts = "Games: 8. Won: 3. Drawn: 0. Lost: 5, of those by forfeit: 0.";
  const plain = `${counts} Your bot won 37.5% of its games against medium.`;
  const german =
    "Partien: 8. Gewonnen: 3. Remis: 0. Verloren: 5, davon kampflos: 0. Dein Bot gewann 37,5 % seiner Partien gegen die Referenz. Das ist bestanden: Nötig sind 33,3 %. Die Hauptdatei war src/Bot.java.";
  const fails = "That does not pass: 50% are needed.";
  const versions = [{ error: { ...CRASH, message: "oh" } }];
  for (const [Grade, comment, grade, isReplaced] of [
    ["3.75", plain, "10.00", true],
    ["10.00", german, "10.00", true],
    ["0.00", `${plain} ${fails} 2 games: The bot threw an error: x (line 3)`, "10.00", true],
    ["0.00", `${fails} The bot threw an error: oh`, "10.00", true],
    ["5.00", plain, "5.00", true],
    ["3.75", `${plain} The main file was bot.py. See me.`, "10.00", false],
    ["0.00", `${fails} The bot threw an error: oh See me.`, "10.00", false],
    ["0.00", "That is copied, 100% of it.", "0.00", false],
  ]) {
    const sheet = moodle([11, ADA.name, { Grade, [COMMENT]: comment }]);
    const { grades, rows, said } = fill(sheet, [{ ...ADA, wins: 8, versions }]);
    assert.deepEqual([grades, rows[0][COMMENT] !== comment], [[grade], isReplaced], comment);
    assert.equal(/grade of your own/.test(said), grade !== "10.00", comment);
  }
});

test("a student who is left out later loses our comment, and the teacher is told of the grade", () => {
  const { rows, filled } = fill(BOTH, [ADA, BOB]);
  const excluded = [ADA, BOB].map((each) => ({ ...each, ...EXCLUDED }));
  const second = fill(downloaded(rows, [{}, { Grade: "0.00" }]), excluded, { filled });
  assert.deepEqual(second.grades, ["", "0.00"]);
  assert.deepEqual([second.rows[0][COMMENT], second.rows[1][COMMENT]], ["", ""]);
  assert.match(second.said, /delete it in Moodle: Ada Lovelace\..*is removed: Bob Ross\./s);
});

test("a German worksheet gets decimal commas, and dates that Moodle's importer can read", () => {
  const sheet = `ID,Vollständiger Name,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Bewertung)
Teilnehmer/in11,Ada,,"1,000",Ja,"Montag, 1. März 2027, 09:05"
Teilnehmer/in12,Bob,,"1,000",Nein,-`;
  const { grades, rows, said } = fill(sheet, [ADA, BOB], { encoding: "latin1" });
  assert.deepEqual(grades, ["0,75", ""]);
  assert.equal(rows[0]["Zuletzt geändert (Bewertung)"], "1.3.2027 09:05");
  assert.match(said, /no column for comments/);
});

test("a worksheet may have been through a spreadsheet, and any other file is named", async () => {
  const { text } = fill(BOTH, [ADA, BOB]);
  const saved = `Course, sheet 1, a, b, c, d, e, f, g, h\r\n\r\n${BOTH.replaceAll(",", ";")}\r\n;;;;\r\n`;
  assert.equal(fill(`\ufeff${saved}`, [ADA, BOB], { encoding: "utf16le" }).text, text);
  for (const [most, grade] of [
    ["100", "100.00"],
    ["100.000", "100.00"],
    ["7.125", "7.125"],
    ["12,50", "12.50"],
    ["1.0E+02", "100.00"],
    ["1,500.00", "1500.00"],
  ]) {
    const sheet = moodle([11, ADA.name, { "Maximum grade": most }]);
    assert.deepEqual(fill(sheet, [ADA], { pass: 50 }).grades, [grade]);
  }
  for (const [file, reason] of [
    ["name,points,mail\nAda,1,", "no_worksheet"],
    ["", "no_worksheet"],
    [await zipOf({ "xl/workbook.xml": "" }), "worksheet_format"],
    ["\0\0", "worksheet_text"],
    [BOTH.replaceAll("10.00", ""), "worksheet_points"],
    [BOTH.replaceAll("10.00", '"1,000"'), "worksheet_thousands"],
    [`${BOTH}\nParticipant 1,A`, "worksheet_row"],
    [BOTH.replace(ADA.name, "Lovelace,Ada,Countess"), "worksheet_row"],
  ])
    assert.throws(() => read(file), { reason });
});

/** Canvas's gradebook, with a grade in the tournament's column for each student. */
const canvas = (...grades) =>
  [
    "Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz (70),Bots (2) (71),Final Score (2026)",
    ",,,,,,,Manual Posting,",
    "    Points Possible,,,,,,5.00,20.00,(read only)",
    ...grades.map((grade, index) => `"Person, No ${index}",${11 + index},s,l,A,x,4.00,${grade},80`),
  ].join("\n");

test("Canvas gets one assignment's column, with the teacher's own grades as it stores them", () => {
  const others = ["13", "14", "15"].map((id) => ({ name: `personno${id}`, id, wins: 8 }));
  const students = [ADA, { ...BOB, wins: 0 }, ...others];
  const sheet = canvas("", "", "17.00", "EX", "N/A", "");
  const { text, grades, said } = fill(sheet, students, { column: "71" });
  assert.deepEqual(text.split("\r\n").slice(0, 3), [
    "\ufeffStudent,ID,Section,Bots (2) (71)",
    "Points Possible,,,20.00",
    '"Person, No 0",11,A,15.00',
  ]);
  assert.deepEqual(grades.slice(1), ["15.00", "0.00", "17.0", "EX", "N/A", ""]);
  assert.match(said, /^2 grades.*No 2 \(17.00\), Person, No 3 \(EX\).*changed: Person, No 4/s);
  assert.match(said, /Import.*“Bots \(2\) \(71\)”/);
  const forced = fill(sheet, students, { column: "71", overwrite: true });
  assert.deepEqual(forced.grades.slice(3), ["20.00", "20.00", "N/A", ""]);

  const german = `LastName;FirstName;ID;SIS Login ID;Section;Bots (71);Current Score
;;;;;Manual Posting;a note
    Points Possible;;;;;1.000,00;(schreibgeschützt)
Hopper;Grace;31,0;g;A;;
Student;Test;99;t;A;0,50;`;
  const mailed = [{ name: "Grace Hopper", wins: 4 }];
  assert.deepEqual(fill(german, mailed).grades, ["1000.00", "500.00", "0.5"]);
  assert.throws(() => read(german.replace("Bots (71)", "Notes")), { reason: "no_assignments" });
});

test("Canvas's column is asked for once, and never guessed", () => {
  const sheet = canvas("", "");
  const question = { reason: "which_column", facts: { names: ["Quiz (70)", "Bots (2) (71)"] } };
  for (const column of [undefined, "Bots", "2026"])
    assert.throws(() => fill(sheet, [ADA, BOB], { column }), question);
  const { text, filled } = fill(sheet, [ADA, BOB], { column: "bots 2" });
  assert.equal(fill(sheet, [ADA, BOB], { column: "Bots (2) (71)" }).text, text);
  assert.equal(fill(sheet, [ADA, BOB], { filled }).text, text);
  const quizOnly = sheet.replace("Bots (2) (71)", "Total");
  assert.throws(() => fill(quizOnly, [ADA, BOB], { filled }), { reason: "which_column" });
});

test("in Canvas our grades are updated or taken away, and the teacher's stay", () => {
  const cem = { name: "Cem", id: "13", wins: 8 };
  const trial = fill(canvas("", "", ""), [ADA, BOB, cem], { column: "71", pass: 10 });
  const first = fill(canvas("", "", ""), [ADA, BOB, cem], { filled: trial.filled });
  const later = [
    { ...ADA, wins: 7 },
    { ...BOB, wins: 1 },
    { ...cem, ...EXCLUDED },
  ];
  const second = fill(canvas("15.00", "20.00", "20.00"), later, { filled: first.filled });
  assert.deepEqual(second.grades.slice(1), ["17.50", "20.0", ""]);
  assert.match(second.said, /takes it away: Person, No 2\./);
  const repeated = fill(canvas("15.00", "20.00", "20.00"), later, { filled: second.filled });
  assert.equal(repeated.text, second.text);
  const putBack = fill(canvas("15.00", "20.00", ""), later, { filled: second.filled });
  assert.deepEqual(putBack.grades.slice(1), ["15.0", "20.0", ""]);
});
