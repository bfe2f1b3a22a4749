// What trying a hand-in finds out, and what the teacher and the student are told of it.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { isSound, tryOnEntry, withoutVerdict } from "../../www/arena/core/entry.js";
import { newPlan } from "../../www/arena/core/plan.js";
import { resultsIn, tournamentJson } from "../../www/arena/core/results/file.js";
import { gradeInWords, gradesOf, remarksOn } from "../../www/arena/core/results/grades.js";
import { runTournament } from "../../www/arena/core/run.js";
import { ARENA_TEXTS } from "../../www/arena/core/texts/index.js";
import init from "../../www/engine.js";
import { Texts } from "../../www/texts/index.js";
import { QUICK_RUNNER, stopTime } from "../support/tournaments.js";

await init();
beforeEach(stopTime);

const texts = new Texts("en", [ARENA_TEXTS]);
const bot = (move) => `export default ({ legal_moves: all, state }) => ${move}`;
const FIRST = bot("all[0]");
const BROKEN = bot('{ throw new Error("oops") }');

function planWith(handIn, terms) {
  const entrants = [
    { name: "Ada", ...handIn },
    { name: "easy", bot: "easy" },
  ];
  return newPlan({ game: "tic-tac-toe", entrants, against: "easy", games: 4, ...terms });
}

const tried = (handIn, terms, control = {}) =>
  tryOnEntry(planWith(handIn, terms), QUICK_RUNNER, control);
const verdictOn = async (...given) => (await tried(...given)).entrants[0];
const notesOf = ({ notes = [] }) => notes.map(({ note }) => note);

test("if the bot fails and a leftover is taken, the teacher and the student are told both", async () => {
  const files = { "bot.js": BROKEN, "old.js": FIRST };
  const plan = await tried({ files });
  const { games } = await runTournament(plan, QUICK_RUNNER, {});
  const stored = resultsIn([...tournamentJson({ plan, games })].join(""));
  const [grade] = gradesOf(stored);
  const both = /bot\.js looks like the bot, but failed, and old\.js was taken\. .*Error: oops/;
  assert.match(remarksOn(grade.entrant, texts), both);
  assert.match(gradeInWords(stored.plan, grade, texts).join(" "), both);
  assert.match(remarksOn(grade.entrant, new Texts("de", [ARENA_TEXTS])), /Der Bot .*oops/);
  assert.deepEqual([grade.row.forfeits, isSound(grade.entrant)], [0, false]);

  const handIn = withoutVerdict(plan.entrants[0]);
  assert.deepEqual([handIn.files, handIn.main, handIn.notes], [files, undefined, []]);
});

test("a bot that fails beside a starter, or late in its games, is named too, and a test is not", async () => {
  const late = bot("(state.moves > 2 ? all.x.y : all[0])");
  for (const [files, failed] of [
    [{ "bot.js": FIRST, "mine.js": BROKEN }, ["mine.js"]],
    [{ "bot.js": late, "old.js": FIRST }, ["bot.js"]],
    [{ "bot.js": FIRST, "tests/check.js": BROKEN, "helper.js": "export default 1" }, []],
  ]) {
    const entrant = await verdictOn({ files });
    assert.equal(entrant.source, FIRST);
    assert.deepEqual(
      (entrant.notes ?? []).flatMap(({ file }) => file ?? []),
      failed,
    );
    assert.equal(isSound(entrant), failed.length === 0);
  }
});

test("the student gets the compiler's words on the file that was passed over", async () => {
  const files = { "Bot.java": "void main() { legal }", "old.js": FIRST };
  const error = { reason: "load", message: "", line: 1, diagnosis: "compile", detail: "no ;" };
  const build = async () => ({ error, output: "Bot.java:1: error: no ;" });
  const entrant = await verdictOn({ files }, {}, { build });
  assert.deepEqual([entrant.main, entrant.output], ["old.js", "Bot.java:1: error: no ;"]);
  assert.match(remarksOn(entrant, texts), /^Bot\.java .* does not compile: no ; \(line 1\)$/);
  assert.deepEqual(
    await verdictOn(entrant, {}, { build }),
    entrant,
    "a second trial loses nothing",
  );
});

test("an empty file is called empty, and is not built", async () => {
  const { error } = await verdictOn({ files: { "bot.py": "\n" } }, {}, { build: assert.fail });
  assert.equal(error.diagnosis, "empty");
});

test("the page names a bot in another language that it has not tried", async () => {
  const entrant = await verdictOn({
    files: { "bot.js": FIRST, "My.java": "void main() { legal }" },
  });
  assert.deepEqual([notesOf(entrant), isSound(entrant)], [["not_on_page"], false]);
});

test("the choice among several files depends neither on the clock nor on the seed", async (t) => {
  const files = { "a.js": FIRST, "b.js": bot("all.at(-1)"), "c.js": bot("all[all.length >> 1]") };
  const { main, notes } = await verdictOn({ files }, { seed: 1 });
  assert.deepEqual(notesOf({ notes }), ["several"]);
  let minutes = 0;
  t.mock.method(performance, "now", () => 60_000 * minutes++);
  const onBusyMachine = await verdictOn({ files }, { seed: 2 });
  assert.deepEqual([onBusyMachine.main, onBusyMachine.notes], [main, notes]);
});

test("a bot that plays differently under the same seed gets a note", async () => {
  // The tests' runner keeps a module from game to game.
  const restless = `let calls = 0; ${bot("all[calls++ % all.length]")}`;
  const entrant = await verdictOn({ source: restless });
  assert.match(remarksOn(entrant, texts), /^It plays differently under the same seed/);
  assert.deepEqual(notesOf(await verdictOn(entrant)), ["unrepeatable"], "once after two trials");
  assert.deepEqual(notesOf(withoutVerdict(entrant)), []);
  for (const game of ["tic-tac-toe", "uno"])
    assert.deepEqual(notesOf(await verdictOn({ source: FIRST }, { game })), []);
});
