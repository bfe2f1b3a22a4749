// `spieltisch tournament`: from the hand-ins to the results.

import { readFileSync, statSync } from "node:fs";
import { doubtsAbout, doubtsAfter } from "../www/tournament/doubts.js";
import { Forecast } from "../www/tournament/forecast.js";
import { withLate } from "../www/tournament/late.js";
import { checkPlan, FAIR_TERMS, noted } from "../www/tournament/plan.js";
import { saltOf } from "../www/tournament/random.js";
import { canRunAgain, MOST_FILE_BYTES, resultsIn } from "../www/tournament/results/file.js";
import { noteInWords } from "../www/tournament/results/grades.js";
import { standingsText } from "../www/tournament/results/words.js";
import { readWorksheet } from "../www/tournament/results/worksheet.js";
import { runTournament } from "../www/tournament/run.js";
import { schedule } from "../www/tournament/schedule.js";
import { standings } from "../www/tournament/standings.js";
import { arenaProblem } from "../www/tournament/texts.js";
import { readArguments } from "./arguments.js";
import { listFaulty, listNotes, withBots } from "./course.js";
import { handInsNamed, secretSalt, withReference, withTeachersWord } from "./field.js";
import { gameAndOptions, startEngine } from "./game.js";
import { Journal, writeChecked, writeResults } from "./out.js";
import { fail } from "./shell.js";
import { print, progress, remark } from "./terminal.js";
import { controlIn, FLAGS, FLAGS_HELP, termsIn } from "./terms.js";

/** @import { Plan } from "../www/tournament/plan.js" */
/** @import { PlayedGame } from "../www/tournament/play.js" */
/** @import { Texts } from "../www/texts/index.js" */

const OWN_FLAGS = /** @type {const} */ ({
  ...FLAGS,
  against: { type: "string" },
  check: { type: "boolean" },
  layout: { type: "string" },
  main: { type: "string", multiple: true },
  exclude: { type: "string", multiple: true },
  pass: { type: "string" },
  worksheet: { type: "string" },
  pseudonyms: { type: "boolean" },
  "keep-games": { type: "boolean" },
  "no-sandbox": { type: "boolean" },
});

/** @typedef {ReturnType<typeof readArguments<typeof OWN_FLAGS>>["values"]} Values */
/** @typedef {{ plan: Plan, kept?: PlayedGame[][], sandboxed?: boolean }} Task `kept` has each batch's games that stay. */

const USAGE = `Usage: spieltisch tournament ENTRANT… --game ID [FLAG…]
       spieltisch tournament tournament.json [LATE_ENTRANT…] [FLAG…]

An entrant is a zip or folder of hand-ins, one bot's file or folder, or a built-in's name.
The second form runs a past tournament again, or adds late hand-ins and keeps the other
games. After Ctrl-C, the same command goes on.

  --out FOLDER         where the results go (default: results)
  --games N            games per pairing (default: 10)
  --check              only compiles and tries the bots, and writes students.csv
  --layout NAME        how a zip or folder is laid out, if it was read wrongly
  --main NAME=PATH     that student's main file; may be given several times
  --exclude NAME       leaves that student out; may be given several times
  --against BOT        everybody plays only this bot, for grading
  --pass PERCENT       the share of wins against it that passes
  --worksheet FILE     fills in Moodle's grading worksheet
  --pseudonyms         the report shows no student's name
  --keep-games         with a tournament.json: keeps its games, and writes the files anew
  --workers N          games at once (default: one per core)
${FLAGS_HELP}`;

/** @param {string[]} args */
export async function tournament(args) {
  const { values, positionals } = readArguments(args, OWN_FLAGS, USAGE);
  const [first, ...late] = positionals;
  if (!first) fail(`Name the entrants.\n\n${USAGE}`);
  await startEngine(values.site);
  const [control, out] = [controlIn(values), values.out ?? "results"];
  const { texts, workers } = control;
  // At once, so that a wrong file is not found after an hour of games.
  const worksheet =
    values.worksheet === undefined
      ? undefined
      : await readWorksheet(readFileSync(values.worksheet));
  const isAgain = /\.json$/i.test(first);
  const task = isAgain
    ? await taskAgain(first, late, values, out, texts)
    : await newTask(positionals, values, out, texts);
  const asked = checkPlan({ ...task.plan, ...gradingIn(values) });
  if (worksheet && !asked.against) throw arenaProblem("needs_against");
  const hasSeed =
    isAgain || values.seed !== undefined || values.option?.some((pair) => /^seed=/.test(pair));
  const journal = new Journal(out, task.plan, Boolean(hasSeed), texts);
  const seeded = { ...asked, seed: journal.seed };

  const batches = schedule(seeded);
  const stays = (/** @type {number} */ index) =>
    task.kept?.[index]?.length === batches[index]?.length;
  const playing = new Set(
    batches.flatMap(([fixture], index) => (stays(index) ? [] : (fixture?.entrants ?? []))),
  );
  const needsTrial = (/** @type {Plan["entrants"][number]} */ each) =>
    playing.has(seeded.entrants.indexOf(each));
  if (task.sandboxed && playing.size > 0 && !values.sandbox && !values["no-sandbox"])
    fail("This tournament ran in a sandbox. Give --sandbox again, or else --no-sandbox.");

  const how = { ...control, folder: journal.programs, needsTrial };
  const results = await withBots(seeded, how, async (tried, runner, signal) => {
    const reference = tried.entrants.find(({ name }) => name === tried.against);
    print(texts.get("cli.entrants", { names: tried.entrants.map(({ name }) => name) }));
    listFaulty(tried.entrants, texts);
    listNotes([...tried.entrants, ...(tried.leftOut ?? [])], texts);
    if (reference?.flaw) throw arenaProblem("faulty_reference", { name: reference.name });
    const doubts = task.kept ? tried.doubts : await doubtsAbout(tried, runner, { workers, signal });
    const plan = doubts?.[0] ? { ...tried, doubts } : { ...tried, doubts: undefined };
    if (values.check) return { plan, games: [] };

    const [kept, resumed] = [task.kept?.flat().length ?? 0, journal.finished.flat().length];
    if (kept > 0) remark(texts.get("cli.kept", { count: kept }));
    if (resumed > 0) remark(texts.get("cli.resumed", { count: resumed }));
    const forecast = new Forecast();
    const { games } = await runTournament(plan, runner, {
      workers,
      signal,
      finished: batches.map(
        (_, index) => (stays(index) ? task.kept : journal.finished)?.[index] ?? [],
      ),
      ongame: journal.note,
      onprogress: (now) =>
        progress(forecast.inWords(now, texts), [kept + resumed, now.total].includes(now.done)),
    });
    const sandboxed = playing.size > 0 ? !!control.sandbox : task.sandboxed;
    return { plan, games, date: new Date().toISOString(), sandboxed };
  });
  if (!results) return remark(texts.get("cli.interrupted"));
  const rows = standings(results.plan, results.games);
  if (values.check) {
    writeChecked(out, results, texts);
  } else {
    print(`\n${standingsText(rows, texts)}\n`);
    remark(texts.get("standings.seed", results.plan));
    await writeResults(out, results, texts, { worksheet, isCourse: true });
  }
  const doubts = [
    ...(results.plan.doubts ?? []),
    ...(values.check ? [] : doubtsAfter(results.plan, rows)),
  ];
  for (const doubt of doubts) print(`\n${texts.get("cli.doubt")} ${noteInWords(doubt, texts)}`);
  if (!values.check || journal.finished.length === 0) journal.remove();
}

/** @param {Values} values */
function gradingIn({ pass, pseudonyms }) {
  const [, number] = /^(\d+([.,]\d+)?)%?$/.exec(pass ?? "") ?? [];
  return {
    ...(pass !== undefined && { pass: Number(number?.replace(",", ".")) }),
    ...(pseudonyms && { pseudonyms }),
  };
}

/**
 * @param {string[]} words
 * @param {Values} values
 * @param {string} out
 * @param {Texts} texts
 * @returns {Promise<Task>}
 */
async function newTask(words, values, out, texts) {
  if (values["keep-games"]) fail("--keep-games needs a tournament.json.");
  const [{ game, options }, terms] = [gameAndOptions(values.game, values.option), termsIn(values)];
  const named = words.filter((each) => each !== values.against);
  const handIns = await handInsNamed(named, game, { layout: values.layout, out, texts });
  const { entrants: all, against } = await withReference(handIns, values.against, game, out);
  const { entrants, leftOut } = withTeachersWord(all, values);
  if (entrants.length === 1)
    fail(`Only one bot was found: ${entrants[0]?.name}. Each student needs a folder or a file.`);
  const luck = against ? { salt: secretSalt(texts), sameLuck: true } : { salt: saltOf(entrants) };
  const field = { entrants, against, leftOut: leftOut[0] && leftOut };
  return { plan: checkPlan({ ...FAIR_TERMS, ...terms, game, options, ...field, ...luck }) };
}

/**
 * @param {string} file
 * @param {string[]} words Those of late hand-ins.
 * @param {Values} values
 * @param {string} out
 * @param {Texts} texts
 * @returns {Promise<Task>}
 */
async function taskAgain(file, words, values, out, texts) {
  if (values.game || values.option || values.against)
    fail("A tournament.json brings its own game, options and reference.");
  if (statSync(file).size > MOST_FILE_BYTES) throw arenaProblem("results_too_large");
  const results = resultsIn(new TextDecoder().decode(readFileSync(file)));
  const [{ plan, sandboxed }, terms] = [results, termsIn(values)];
  if (!canRunAgain(plan)) throw arenaProblem("no_bots_inside");
  if (words.length > 0 || values["keep-games"]) {
    if (Object.keys(terms).length > 0)
      fail("The games that stay were played under the old terms, so those cannot change.");
    const known = [...plan.entrants, ...(plan.leftOut ?? [])].filter(({ bot }) => !bot);
    const how = { layout: values.layout, out, texts, known };
    const handIns = await handInsNamed(words, plan.game, how);
    const extended = withLate(results, handIns);
    // A student with another main file plays again, as if they had handed in late.
    const { chosen, leftOut } = withTeachersWord(extended.plan.entrants, values);
    const { plan: next, finished } = withLate(results, handIns, chosen);
    // Their games stay, since others were part of them.
    const entrants = next.entrants.map((each) =>
      leftOut.some(({ name }) => name === each.name) ? noted(each, { note: "excluded" }) : each,
    );
    return { plan: { ...next, entrants }, kept: finished, sandboxed };
  }
  // A compiler that was missing then may be there now.
  const fresh = plan.entrants.map(({ flaw, warning, log, ...entrant }) => {
    if (!entrant.files && entrant.source === undefined) return { ...entrant, flaw };
    const notes = entrant.notes?.filter(({ note }) => !["none_plays", "untried"].includes(note));
    const isOpen = flaw && entrant.files && !notes?.some(({ note }) => note === "chosen");
    return { ...entrant, notes, main: isOpen ? undefined : entrant.main };
  });
  const { entrants, leftOut } = withTeachersWord(fresh, values);
  const changed = leftOut[0] && {
    leftOut: [...(plan.leftOut ?? []), ...leftOut],
    drawn: undefined,
  };
  return { plan: checkPlan({ ...plan, ...terms, entrants, ...changed }), sandboxed };
}
