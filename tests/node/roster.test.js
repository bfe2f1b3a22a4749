// A course's roster: whose a hand-in is, which version plays, and which games stay.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { readExport } from "../../www/arena/core/hand-ins/students.js";
import { checkPlan, newPlan } from "../../www/arena/core/plan.js";
import { randomStream } from "../../www/arena/core/random.js";
import { resultsIn, tournamentJson } from "../../www/arena/core/results/file.js";
import { gradesOf } from "../../www/arena/core/results/grades.js";
import { admit, belongsTo } from "../../www/arena/core/roster/admit.js";
import {
  checkFinished,
  fieldOf,
  rosterOf,
  withRoster,
} from "../../www/arena/core/roster/seating.js";
import { withExclusion, withMain, withVersion } from "../../www/arena/core/roster/versions.js";
import { Run } from "../../www/arena/core/run.js";
import init from "../../www/engine.js";
import { migrateStored } from "../../www/storage/migrations/tournaments.js";
import { arenaAdditions } from "../../www/storage/restore-arena.js";
import { of } from "../support/hand-ins.js";
import { fixturesOf, QUICK_RUNNER, stopTime } from "../support/tournaments.js";

await init();
beforeEach(stopTime);

const reopened = (results) => resultsIn([...tournamentJson(results)].join(""));
const kinds = ({ notes = [] }) => notes.map(({ note }) => note);
const botOf = (step) =>
  `export default ({ legal_moves: all }) => all[(${step} + all.length * ${step >> 2}) % all.length];`;

async function delivery(label, files) {
  const items = Object.entries(files).map(([path, text]) => {
    const bytes = new TextEncoder().encode(text);
    return { path, size: bytes.length, read: async () => bytes };
  });
  return { ...(await readExport(label.replace(/\.\w+$/, ""), items)), label };
}

const mailed = (label, source = "export default () => 'new'") =>
  delivery(label, { [label.endsWith(".js") ? label : "bot.js"]: source });
const download = (...entrants) => ({ layout: "moodle", label: "all.zip", entrants });
const asking = (students, ...deliveries) => admit(students, deliveries, { asks: true });

const COURSE = [
  { name: "Ada Lovelace", id: "1" },
  { name: "Jürgen Weiß", id: "2" },
  { name: "Kim Lee (3)", id: "3" },
  { name: "Kim Lee (4)", id: "4" },
  { name: "Anna-Lena Roth", id: "5" },
  { name: "Anna Lena Roth", id: "6" },
  { name: "Pair", members: [{ name: "Grace Hopper", id: "7" }] },
].map((student, index) => ({ ...student, source: botOf(index) }));

test("a late file finds its student whatever its case, punctuation or Unicode form", async () => {
  for (const [label, name] of [
    ["Ada_Lovelace.zip", "Ada Lovelace"],
    ["ADA-LOVELACE.js", "Ada Lovelace"],
    ["adalovelace.js", "Ada Lovelace"],
    ["Ju\u0308rgen Weiß.zip", "Jürgen Weiß"],
    ["JÜRGEN_WEISS.zip", "Jürgen Weiß"],
    ["jurgen.weiß.js", "Jürgen Weiß"],
    ["grace hopper.zip", "Pair"],
    ["Anna-Lena Roth.zip", "Anna-Lena Roth"],
    ["kim lee 4.zip", "Kim Lee (4)"],
    ["3.zip", "Kim Lee (3)"],
  ]) {
    const { changes, questions } = asking(COURSE, await mailed(label));
    assert.deepEqual([changes, questions], [[{ name, effect: "replaced" }], []], label);
  }
  const inFolder = await delivery("fix.zip", { "ada lovelace/src/bot.js": botOf(9) });
  assert.equal(asking(COURSE, inFolder).changes[0].name, "Ada Lovelace");
});

test("a file that fits nobody or several is asked about, and the answer is remembered", async () => {
  for (const [label, fitsSeveral, names] of [
    ["bot.js", false, []],
    ["Lovelace, Ada.zip", false, ["Ada Lovelace"]],
    ["Ada Lovelace (1).zip", undefined],
    ["Kim Lee.zip", true, ["Kim Lee (3)", "Kim Lee (4)"]],
    ["anna_lena_roth.zip", true, ["Anna-Lena Roth", "Anna Lena Roth"]],
  ]) {
    const { students, questions } = asking(COURSE, await mailed(label));
    assert.deepEqual(students, COURSE);
    assert.equal(questions[0].label, label);
    if (names)
      assert.deepEqual([questions[0].fitsSeveral, questions[0].names], [fitsSeveral, names]);
  }
  const file = await mailed("bot.js");
  const told = (name) =>
    admit(COURSE, [file], { asks: true, answers: new Map([["bot.js", name]]) });
  assert.deepEqual(told("Zoe").changes, [{ name: "Zoe", effect: "added" }]);
  const { changes, questions } = asking(told("Kim Lee (4)").students, file);
  assert.deepEqual([changes, questions], [[{ name: "Kim Lee (4)", effect: "unchanged" }], []]);
});

test("a download adds its new students, and a folder of mailed files asks about them", async () => {
  const folders = (files) => delivery("late.zip", files);
  const { students } = admit([], [await folders({ "Ada.js": botOf(1), "Bob.js": botOf(2) })], {});
  const again = await folders({ "Ada.js": botOf(1), "Bob.js": botOf(3), "Cem.js": botOf(4) });
  assert.deepEqual(
    asking(students, again).changes.map(({ effect }) => effect),
    ["unchanged", "replaced", "added"],
  );
  const mails = await folders({ "ada.js": botOf(5), "Cem.js": botOf(4) });
  assert.deepEqual(
    asking(students, mails).questions.map(({ label }) => label),
    ["late.zip/Cem"],
  );

  const namesake = download({ name: "Ada Lovelace", id: "9", source: "" });
  assert.equal(asking(COURSE, namesake).students.at(-1).name, "Ada Lovelace (9)");
  const [ada] = asking(students, download({ name: "Ada", id: "9", source: botOf(1) })).students;
  assert.equal(ada.id, "9");
});

test("another course or exercise is told from another download", () => {
  const fresh = (change) => COURSE.map((student) => ({ ...student, ...change(student) }));
  assert.ok(belongsTo([...COURSE.slice(1), { name: "Zoe", source: "" }], COURSE));
  assert.ok(
    !belongsTo(
      fresh(({ name }) => ({ name: `Other ${name.length}`, members: undefined })),
      COURSE,
    ),
  );
  assert.ok(
    !belongsTo(
      fresh(({ id }) => ({ id: `1${id}` })),
      COURSE,
    ),
  );
  assert.ok(
    !belongsTo(
      fresh(() => ({ source: "" })),
      COURSE,
    ),
  );
});

test("the teacher's word outlasts a new version, and a report alone replaces no bot", () => {
  const files = { "bot.py": "a", "final.py": "b" };
  const chosen = (name) => withMain({ name, id: name, files }, "final.py");
  const out = withExclusion({ name: "out", id: "out", source: "old" }, true);
  const error = { reason: "load", message: "report.pdf", line: null, diagnosis: "no_source" };
  const before = [chosen("a"), chosen("b"), chosen("c"), chosen("d"), out];
  const { students, changes } = asking(
    before,
    download(
      { name: "a", id: "a", files: { ...files, "final.py": "c" } },
      { name: "b", id: "b", files: { "bot.py": "c" } },
      { name: "c", id: "c", files },
      { name: "d", id: "d", error },
      { name: "out", id: "out", source: "new" },
    ),
  );
  assert.deepEqual(
    students.map((student, place) => [changes[place].effect, student.main, kinds(student).at(-1)]),
    [
      ["replaced", "final.py", "chosen"],
      ["replaced", undefined, "unchosen"],
      ["unchanged", "final.py", "chosen"],
      ["no_source", "final.py", "not_replaced"],
      ["waiting", undefined, "waiting"],
    ],
  );
  assert.deepEqual([students[4].source, withExclusion(students[4], false).source], ["old", "new"]);
  const back = withVersion(students[0], 0);
  assert.deepEqual([back.files, back.main, back.notes[0].number], [files, "final.py", 1]);
});

test("a download does not undo a fix that 0.1 has stored without its earlier version", () => {
  const stored = { name: "Ada", source: "fix", earlier: "first", handIn: { id: "1" } };
  const fixed = { name: "Ada", source: "fix", ...migrateStored(stored).handIn };
  const first = asking([fixed], download({ name: "Ada", id: "1", source: "first" }));
  assert.deepEqual([first.changes[0].effect, first.students[0].source], ["unsure", "fix"]);
  const next = asking(first.students, download({ name: "Ada", id: "1", source: "third" }));
  assert.equal(next.students[0].source, "third");
});

test("hand-ins with the same source get a note, until one of them changes", () => {
  const students = [
    { name: "Ada", files: { "a.py": "x", "b.py": "y" } },
    { name: "Bob", files: { "src/c.py": "y", "d.py": "x", "notes.txt": { base64: "" } } },
    { name: "Cem", files: { "a.py": "x" } },
    { name: "Dora", source: "" },
    { name: "Emil", source: "" },
  ];
  const twins = ({ entrants }) => entrants.map(({ notes }) => notes?.[0].names);
  const field = fieldOf(students);
  assert.deepEqual(twins(field), [["Bob"], ["Ada"], undefined, undefined, undefined]);
  const changed = field.entrants.with(1, { ...field.entrants[1], files: { "e.py": "x" } });
  assert.deepEqual(twins(fieldOf(changed)), [undefined, ["Cem"], ["Bob"], undefined, undefined]);
});

test("a new version or student leaves all other games as they were, at any table", () => {
  const entrants = ["a", "b", "c", "d", "e"].map((name, id) => ({
    name,
    id: `${id}`,
    source: name,
  }));
  for (const terms of [{}, { against: "e" }, { game: "uno", options: { players: 4 } }]) {
    const before = newPlan({ game: "tic-tac-toe", entrants, games: 4, seed: 1, ...terms });
    const late = download(
      { name: "b, married", id: "1", source: "" },
      { name: "a", id: "9", source: "" },
    );
    const { plan, stays } = withRoster(before, asking(rosterOf(before), late).students);
    assert.deepEqual(
      plan.entrants.map(({ name }) => name),
      ["a", "b", "c", "d", "e", "a (9)"],
    );
    const old = fixturesOf(before);
    const fixtures = fixturesOf(plan);
    assert.deepEqual(
      old.filter(({ number }) => stays(number)),
      old.filter((fixture) => !fixture.entrants.includes(1)),
    );
    assert.deepEqual(fixtures.slice(0, old.length), old);
    const met = new Set(fixtures.slice(old.length).flatMap((fixture) => fixture.entrants));
    assert.equal(met.size, terms.against ? 2 : 6);
    assert.deepEqual(fixturesOf(reopened({ plan, games: [] }).plan), fixtures);
    assert.throws(() => checkFinished({ plan: before, games: old.slice(1) }), {
      reason: "not_finished",
    });
  }
});

test("a file's earlier versions and those who are left out cannot leave their folder either", () => {
  const entrants = [
    { name: "a", source: "" },
    { name: "b", source: "" },
  ];
  const escaping = { files: { "../x.py": "" } };
  for (const field of [
    { entrants: entrants.with(0, { ...entrants[0], versions: [escaping] }) },
    { entrants, leftOut: [{ name: "c", ...escaping }] },
  ]) {
    const plan = checkPlan({ game: "tic-tac-toe", ...field });
    assert.throws(() => reopened({ plan, games: [] }), { reason: "results_field" });
  }
});

test("a backup's games never join another revision's, and two courses keep their namesakes", () => {
  const contents = (revision, record, course) => ({
    bots: [["", { id: course, name: "Ada", source: "", handIn: {}, course }]],
    tournament: [["", { id: "t", revision }]],
    batches: [
      ["", { tournament: revision ? `t.${revision}` : "t", index: record, games: [record] }],
    ],
  });
  const here = contents("new", 0, "one");
  const [bot, tournament] = arenaAdditions(contents(undefined, 1, "two"), here);
  assert.equal(bot.writes[0][1].name, "Ada");
  const [[, beside], [, batch]] = tournament.writes;
  assert.deepEqual([beside.forkOf, batch.tournament], ["t", beside.id]);
  assert.deepEqual(
    arenaAdditions(contents("new", 1, "one"), here).map(({ kind, writes }) => [
      kind,
      writes[0][1].tournament,
    ]),
    [["tournament_continued", "t.new"]],
  );
});

const TERMS = { game: "tic-tac-toe", against: "easy", games: 4, seed: 5, salt: 7 };
const REFERENCE = { name: "easy", bot: "easy" };

/** Plays what is missing, and gives the results as they are when their file is opened again. */
async function played(plan, past) {
  const run = new Run(plan, new Map());
  if (past) run.keep(past);
  await run.play(plan, QUICK_RUNNER, {});
  return reopened({ plan, games: [...run.games()] });
}

/** The moves of an entrant's games. */
const movesOf = ({ plan, games }, name) =>
  games
    .filter(({ entrants }) => entrants.some((each) => plan.entrants[each].name === name))
    .map(({ record }) => record.split("moves:")[1]);

test("downloads, fixes, exclusions and marks in any order give everybody the result of their latest version", async () => {
  const names = ["Ada Lovelace", "Jürgen Weiß", "Grace Hopper", "Kim O'Neill"];
  const spellings = [
    (name) => name.toUpperCase(),
    (name) => name.normalize("NFD").replace(/[ ']/g, "_"),
  ];
  const alone = new Map();
  async function resultOf(source) {
    const entrants = [{ name: "alone", source }, REFERENCE];
    if (!alone.has(source)) alone.set(source, await played(newPlan({ ...TERMS, entrants })));
    return alone.get(source);
  }

  for (let seed = 0; seed < 20; seed++) {
    const random = randomStream(seed, 0);
    const pick = (list) => list[random() % list.length];
    let written = 0;
    const write = () => botOf(written++);
    const platform = new Map(names.slice(0, 2).map((name) => [name, write()]));
    const exported = () => {
      const files = [...platform].map(([name, source]) => [
        `${of(`${name}_${names.indexOf(name)}`)}/bot.js`,
        source,
      ]);
      return { files: Object.fromEntries(files), label: "all.zip", brings: [...platform] };
    };
    // What the teacher expects: each student's versions in the order in which they first came.
    const versions = new Map([...platform].map(([name, source]) => [name, [source]]));
    const excluded = new Set();
    let pass;

    const first = exported();
    const { students } = admit([], [await delivery(first.label, first.files)], {});
    const excludedAtOnce = random() % 2 ? [names[0]] : [];
    for (const name of excludedAtOnce) excluded.add(name);
    const field = fieldOf([
      ...students.map((each) => withExclusion(each, excluded.has(each.name))),
      REFERENCE,
    ]);
    let results = await played(newPlan({ ...TERMS, ...field }));

    const steps = [first];
    const makers = [
      () => {
        platform.set(pick(names), write());
        return exported();
      },
      () => {
        const name = pick([...versions.keys()]);
        const source = write();
        const label = `${pick(spellings)(name)}.zip`;
        // Some upload their fix too.
        if (random() % 2) platform.set(name, source);
        return { files: { "mine/player.js": source }, label, brings: [[name, source]] };
      },
      () => ({ who: pick([...versions.keys()]), isOut: random() % 3 > 0 }),
      () => ({ mark: pick([undefined, 25, 50, 100]), isMark: true }),
      () => pick(steps),
      () => steps.at(-1),
    ];
    while (steps.length < 14) {
      const step = pick(makers)();
      steps.push(step);
      let roster = rosterOf(results.plan);
      if (step.files) {
        const admitted = asking(roster, await delivery(step.label, step.files));
        assert.deepEqual(admitted.questions, []);
        roster = admitted.students;
        for (const [name, source] of step.brings)
          versions.set(name, [...new Set([...(versions.get(name) ?? []), source])]);
      } else if (step.who) {
        roster = roster.map((each) =>
          each.name === step.who ? withExclusion(each, step.isOut) : each,
        );
        excluded[step.isOut ? "add" : "delete"](step.who);
      }
      if (step.isMark) pass = step.mark;
      const { plan, stays } = withRoster({ ...results.plan, pass }, roster);
      const { games } = results;
      results = await played(plan, { games, stays });

      const grades = gradesOf(results).filter(({ role }) => role === "student");
      const where = `seed ${seed}, step ${steps.length}`;
      assert.deepEqual(
        grades.map(({ entrant }) => entrant.name).sort(),
        [...versions.keys()].sort(),
        where,
      );
      for (const { entrant, winShare, passed } of grades) {
        if (excluded.has(entrant.name)) {
          assert.deepEqual([winShare, passed], [undefined, undefined], where);
          continue;
        }
        const expected = await resultOf(versions.get(entrant.name).at(-1));
        const share = gradesOf(expected).find(({ role }) => role === "student").winShare;
        assert.deepEqual(movesOf(results, entrant.name), movesOf(expected, "alone"), where);
        assert.deepEqual([winShare, passed], [share, pass && share >= pass], where);
      }
    }
  }
  const courses = [...alone.values()].map((results) => `${movesOf(results, "alone")}`);
  assert.ok(new Set(courses).size > 8, "The versions must play differently.");
});
