// From results to grades, feedback and late hand-ins.

import assert from "node:assert/strict";
import { test } from "node:test";
import { doubtsOf } from "../../www/arena/core/doubts.js";
import { checkPlan } from "../../www/arena/core/plan.js";
import { feedbackPages } from "../../www/arena/core/results/feedback.js";
import { resultsIn, tournamentJson } from "../../www/arena/core/results/file.js";
import { gradeInWords, gradesOf } from "../../www/arena/core/results/grades.js";
import { reportOf } from "../../www/arena/core/results/report.js";
import { standingsCsv, studentsCsv } from "../../www/arena/core/results/sheets.js";
import { summaryOf } from "../../www/arena/core/results/summary.js";
import { replayNames, standingsText } from "../../www/arena/core/results/words.js";
import { standings } from "../../www/arena/core/standings.js";
import { ARENA_TEXTS } from "../../www/arena/core/texts/index.js";
import init, { load } from "../../www/engine.js";
import "../../www/games/kinds.js";
import { Texts } from "../../www/texts/index.js";
import { rowsOf } from "../support/hand-ins.js";
import { fixturesOf } from "../support/tournaments.js";

await init();
const texts = new Texts("en", [ARENA_TEXTS]);
const reopened = (results) => resultsIn([...tournamentJson(results)].join(""));
const CRASH = { reason: "exception", message: "<b>Bob's secret", line: 3 };

/** Each entrant wins its first `wins` games. One with an error forfeits them all. */
function resultsOf(entrants, terms) {
  const all = entrants.map((each) => ({ source: each.bot ? undefined : "SOURCE", ...each }));
  const plan = checkPlan({ game: "tic-tac-toe", entrants: all, games: 4, seed: 1, ...terms });
  const games = fixturesOf(plan).map(({ entrants: seated, deal, number }) => {
    const own = seated.indexOf(Math.min(...seated));
    const faulty = seated.findIndex((each) => all[each].error);
    const wins = number % plan.games < all[seated[own]].wins;
    const forfeit = faulty < 0 ? null : { seat: faulty, moves: 0, ...CRASH };
    const tags = seated.map((each, seat) => `@name${seat}: ${all[each].name}\n`).join("");
    // The limit makes the records of two deals differ.
    const record = `spieltisch 1\ngame: puan-puan\nmove_limit: ${2 + deal}\n${tags}@forfeit: ${forfeit?.message}\nlength: 1\nmoves:\na1\nend\n`;
    return {
      entrants: seated,
      deal,
      winner: forfeit ? 1 - faulty : wins ? own : null,
      forfeit,
      record,
    };
  });
  return { plan, games };
}

const COURSE = resultsOf(
  [
    {
      name: "=Ada <i>",
      id: "11",
      wins: 3,
      main: "bot.py",
      language: "Python",
      output: "warning: <x>",
      log: ["mine"],
    },
    { name: "Bob", id: "12", error: CRASH, output: "Bob's secret" },
    { name: "Team 1", id: "14", wins: 1 },
    {
      name: "Pair",
      wins: 4,
      members: [
        { name: "Dora", id: "15" },
        { name: "Emil", id: "16" },
      ],
    },
    { name: "medium", bot: "medium" },
  ],
  {
    against: "medium",
    pass: 75,
    leftOut: [{ name: "Fritz", id: "17", notes: [{ note: "excluded" }] }],
  },
);

test("everybody is in students.csv, and a pass goes by the wins alone", () => {
  const students = rowsOf(studentsCsv(COURSE, texts));
  assert.deepEqual(
    students.map(({ name, id, status }) => `${name} ${id} ${status}`),
    [
      ...[
        "'=Ada <i> 11 plays",
        "Bob 12 faulty",
        "Dora 15 plays",
        "Emil 16 plays",
        "Fritz 17 no_bot",
        "Team 1 14 plays",
      ],
    ],
  );
  assert.deepEqual([students[0].main, students[0].note], ["bot.py", ""]);
  const rows = rowsOf(standingsCsv(COURSE, texts));
  assert.deepEqual(
    rows.map(({ name, role, share, win_share, passed }) =>
      [name, role, share, win_share, passed].join(),
    ),
    [
      "Pair,student,100,100,1",
      "'=Ada <i>,student,87.5,75,1",
      "Team 1,student,62.5,25,0",
      "Bob,student,0,0,0",
      "medium,reference,37.5,25,",
      "Fritz,student,,,",
    ],
  );
  assert.equal(studentsCsv(reopened(COURSE), texts), studentsCsv(COURSE, texts));
});

const withTerms = (results, terms) => ({ ...results, plan: { ...results.plan, ...terms } });
const tableOf = (results) =>
  standingsText(summaryOf(results).rows, texts)
    .split("\n")
    .map((line) => line.split(/ {2,}/).join("|"));

test("the percentage that is shown, and that ranks, is the one that is graded", () => {
  const field = [
    { name: "Draws", wins: 1 },
    { name: "Wins", wins: 2 },
    { name: "medium", bot: "medium" },
  ];
  const results = resultsOf(field, { against: "medium", pass: 50 });
  for (const game of results.games.slice(6)) game.winner = game.entrants.indexOf(2);
  assert.deepEqual(tableOf(results), [
    "Bot|Share won|95% interval|Passed|Won|Drawn|Lost|Forfeits",
    "1. Wins|50.0%|15.0% – 85.0%|yes|2|0|2|0",
    "2. Draws|25.0%|4.6% – 69.9%|no|1|3|0|0",
    "medium (reference)|25.0%|7.1% – 59.1%|2|3|3|0",
  ]);
  const [, draws] = rowsOf(standingsCsv(results, texts));
  const { share, win_share, win_share_low, win_share_high, distinct } = draws;
  assert.equal(
    `${[share, win_share, win_share_low, win_share_high, distinct]}`,
    "62.5,25,4.6,69.9,4",
  );
});

test("the standings and the student are told when games repeat", () => {
  const field = [
    { name: "Ada", wins: 20 },
    { name: "medium", bot: "medium" },
  ];
  const { plan, games } = resultsOf(field, { against: "medium", games: 20 });
  const results = { plan, games: games.map((_, number) => games[number % 2]) };
  const table = tableOf(results);
  assert.equal(table[1], "1. Ada|100.0%|34.2% – 100.0%|20|0|0|0|2");
  assert.match(table.at(-1), /^Some games repeat/);
  assert.match(gradeInWords(plan, gradesOf(results)[0], texts).join(" "), /Only 2 of these/);
});

test("a hand-in that does not play never passes, and nobody passes before their last game", () => {
  const leftOut = [{ name: "Pdf", error: { ...CRASH, reason: "load", diagnosis: "no_source" } }];
  const results = withTerms(COURSE, { pass: 0, leftOut });
  const grades = gradesOf(results);
  const failed = grades.filter(({ passed }) => passed === false);
  assert.deepEqual(
    failed.map(({ entrant }) => entrant.name),
    ["Bob", "Pdf"],
  );
  for (const grade of failed)
    assert.match(gradeInWords(results.plan, grade, texts).join(" "), /not pass, since .* no game/);
  const begun = gradesOf({ plan: COURSE.plan, games: COURSE.games.slice(0, 3) });
  assert.ok(begun.every(({ passed }) => passed === undefined));
});

test("an excluded student whose games stay has no grade and takes no place", async () => {
  const field = [
    { name: "Copied", notes: [{ note: "excluded" }], wins: 4 },
    { name: "Ada", wins: 3 },
    { name: "medium", bot: "medium" },
  ];
  for (const terms of [{ against: "medium", pass: 50 }, {}]) {
    const results = resultsOf(field, terms);
    const table = tableOf(results);
    assert.match(table[1], /^1\. Ada/);
    assert.match(table[3], /^Copied\|no grade\|\d/);
    const row = rowsOf(standingsCsv(results, texts)).at(-1);
    const filled = Object.keys(row).filter((column) => row[column] !== "");
    assert.equal(`${filled}`, "name,wins,draws,losses,forfeits,retries,role,distinct");
    assert.deepEqual(gradeInWords(results.plan, gradesOf(results).at(-1), texts), [
      "Your hand-in has no grade in this tournament.",
    ]);
    assert.match(await reportOf(results, texts), /^Copied +no grade/m);
  }
});

test("the report says who has passed only under pseudonyms", async () => {
  assert.doesNotMatch(contentOf(await reportOf(COURSE, texts)), /Passed|"pass(ed)?"/);
  const hidden = await reportOf(withTerms(COURSE, { pseudonyms: true }), texts);
  assert.match(hidden, /^2\. Bot \d+ +75\.0% .* yes/m);
});

/** A page without its scripts and styles. */
const contentOf = (html) => html.replace(/<script [^>]*id="engine">[\s\S]*|<link .*/g, "");

test("a feedback page has the student's own things, and nothing of anybody else", async () => {
  const course = resultsOf(COURSE.plan.entrants, { leftOut: COURSE.plan.leftOut });
  const pages = new Map();
  for await (const [name, html] of feedbackPages(course, texts)) pages.set(name, contentOf(html));
  assert.deepEqual(
    [...pages.keys()].sort(),
    ["Bob_12", "Fritz_17", "Pair", "Team_1_14", "_Ada_i__11"].map(
      (name) => `${name}_feedback.html`,
    ),
  );
  const ada = pages.get("_Ada_i__11_feedback.html");
  assert.match(ada, /=Ada &lt;i>.*Games: 16\..*warning: &lt;x>.*mine/s);
  assert.doesNotMatch(ada, /Bob|secret|Team|Pair|Dora|Fritz|SOURCE|<i>|<x>/);
  assert.equal(resultsIn(/id="results">(.*)<\/script>/.exec(ada)[1]).games.length, 16);
  assert.match(pages.get("Bob_12_feedback.html"), /16 games: .*&lt;b>Bob's secret/);
});

test("a feedback page has at most 500 kB, and fills that with replays", async () => {
  const chatty = {
    name: "Ada",
    wins: 1,
    output: "ä".repeat(50_000),
    log: [...Array(200).fill("<".repeat(500)), "Traceback"],
  };
  const others = Array.from({ length: 20 }, (_, number) => ({ name: `${number}`, wins: 0 }));
  for (const first of [{ name: "Ada", wins: 1 }, chatty]) {
    const pages = feedbackPages(resultsOf([first, ...others], { games: 20 }), texts);
    for await (const [name, html] of pages) {
      if (name !== "Ada_feedback.html") continue;
      const size = Buffer.byteLength(html);
      assert.ok(size > 490_000 && size <= 500_000, `${size}`);
      const { games, total } = JSON.parse(/id="results">(.*)<\/script>/.exec(html)[1]);
      assert.ok(games.length > 50 && total === 400, `${games.length} of ${total}`);
      assert.equal(html.includes("Traceback</pre>"), first === chatty);
      first.isChecked = true;
      break;
    }
    assert.ok(first.isChecked);
  }
});

test("with pseudonyms the report has no name and no message, and students.csv has the key", async () => {
  const results = { ...COURSE, plan: { ...COURSE.plan, pseudonyms: true } };
  const report = contentOf(await reportOf(results, texts));
  assert.doesNotMatch(report, /Ada|Bob|secret|Team|Pair|Dora|Fritz|SOURCE|bot\.py/);
  const shown = resultsIn(/id="results">(.*)<\/script>/.exec(report)[1]);
  const { pseudonym } = rowsOf(studentsCsv(results, texts))[0];
  assert.equal(standings(shown.plan, shown.games).find(({ name }) => name === pseudonym).wins, 3);
  assert.ok(shown.games.every(({ record }) => load(record)));
  assert.doesNotMatch(contentOf(await reportOf(COURSE, texts)), /SOURCE|warning: |mine|"11"/);
});

test("with pseudonyms the report sums up the very games that it shows", async () => {
  const equals = ["Emil", "Finn", "Gül"].map((name) => ({ name, wins: 0 }));
  const field = [...COURSE.plan.entrants, ...equals];
  const report = await reportOf(resultsOf(field, { pseudonyms: true }), texts);
  const json = /id="results">(.*)<\/script>/.exec(report)[1];
  assert.deepEqual(JSON.parse(json).summary, summaryOf(resultsIn(json)));
});

test("bots that forfeit everything share a rank, and a stand-in plays under its own name", () => {
  const { plan, games } = resultsOf([
    { name: "a" },
    ...["b", "c", "d"].map((name) => ({ name, error: CRASH })),
  ]);
  const both = (game) =>
    game.entrants.includes(0)
      ? game
      : { ...game, winner: null, forfeits: [0, 1].map((seat) => ({ ...CRASH, seat })) };
  assert.deepEqual(
    standings(plan, games.slice(1).map(both)).map(({ rank }) => rank),
    [1, 2, 2, 2],
  );
  assert.deepEqual(replayNames(plan, games[0], texts), ["a", "Stand-in for b (from move 1)"]);
});

test("grades that cannot tell students apart are doubted", () => {
  const doubts = (games, ...wins) => {
    const field = [
      ...wins.map((count, name) => ({ name: `${name}`, wins: count })),
      { name: "r", bot: "easy" },
    ];
    const { plan, games: played } = resultsOf(field, { against: "r", games });
    return doubtsOf(plan, standings(plan, played)).length;
  };
  assert.deepEqual([doubts(4, 1, 2, 3), doubts(100, 10, 50, 90)], [1, 0]);
});

test("a student whose bot is the reference is listed, and named to nobody else", async () => {
  const field = [
    { name: "Ada", id: "1" },
    { name: "Bob", id: "2" },
  ];
  const results = resultsOf(field, { against: "Bob", pseudonyms: true });
  assert.deepEqual(
    rowsOf(studentsCsv(results, texts)).map(({ name }) => name),
    ["Ada", "Bob"],
  );
  assert.doesNotMatch(contentOf(await reportOf(results, texts)), /Bob/);
  const {
    value: [, page],
  } = await feedbackPages(results, texts).next();
  assert.doesNotMatch(contentOf(page), /Bob/);
});

test("a large report holds a choice of games, and results that count them all", async () => {
  const field = Array.from({ length: 300 }, (_, index) => ({ name: `n${index}`, wins: index % 5 }));
  field[299].error = CRASH;
  const small = resultsOf(field, { opponents: 4 });
  // Long records reach the limit with few games.
  const games = small.games.map((game) => ({ ...game, record: game.record + "<".repeat(2000) }));
  const report = await reportOf({ ...small, games }, texts);
  assert.ok(Buffer.byteLength(report) < 21e6);
  const shown = JSON.parse(/id="results">(.*)<\/script>/.exec(report)[1]);
  assert.ok(shown.games.length > 1000 && shown.games.length < games.length);
  assert.deepEqual([shown.summary.total, shown.summary.rows], [2400, standings(small.plan, games)]);
  assert.equal(new Set(shown.games.flatMap(({ entrants }) => entrants)).size, 300);
  for (const { number, ...game } of shown.games) assert.deepEqual(game, games[number]);
  assert.deepEqual(shown.summary.faults[299], [{ failure: CRASH, count: 16 }]);
});
