// `spieltisch tournament`: from the hand-ins to the results.

import { readFileSync, statSync } from "node:fs";
import { freeName } from "../www/common/names.js";
import init from "../www/engine.js";
import { tryOnEntry } from "../www/tournament/entry.js";
import { Forecast } from "../www/tournament/forecast.js";
import { checkPlan, FAIR_TERMS } from "../www/tournament/plan.js";
import { saltOf } from "../www/tournament/random.js";
import { canRunAgain, MOST_FILE_BYTES, resultsIn } from "../www/tournament/results/file.js";
import { standingsText } from "../www/tournament/results/words.js";
import { runTournament } from "../www/tournament/run.js";
import { standings } from "../www/tournament/standings.js";
import { arenaProblem } from "../www/tournament/texts.js";
import { readArguments } from "./arguments.js";
import { listFaulty, withBots } from "./course.js";
import { entrantsNamed } from "./entrants.js";
import { gameAndOptions } from "./game.js";
import { Journal, writeResults } from "./out.js";
import { fail } from "./shell.js";
import { print, progress, remark } from "./terminal.js";
import { controlIn, FLAGS, FLAGS_HELP, termsIn } from "./terms.js";

/** @import { Entrant, Plan } from "../www/tournament/plan.js" */
/** @typedef {import("./terms.js").Values & { against?: string, "no-sandbox"?: boolean }} Values */

const USAGE = `Usage: spieltisch tournament ENTRANT… --game ID [FLAG…]
       spieltisch tournament tournament.json [FLAG…]

An entrant is a zip or folder of hand-ins, one bot's file or folder, or a built-in's name.
The second form runs a past tournament again. After Ctrl-C, the same command goes on.

  --out FOLDER         where the results go (default: results)
  --games N            games per pairing (default: 10)
  --against BOT        everybody plays only this bot, for grading
  --check              only compiles and tries the bots, and lists the faulty ones
  --workers N          games at once (default: one per core)
${FLAGS_HELP}`;

/** @param {string[]} args */
export async function tournament(args) {
  const more = /** @type {const} */ ({
    against: { type: "string" },
    check: { type: "boolean" },
    "no-sandbox": { type: "boolean" },
  });
  const { values, positionals } = readArguments(args, { ...FLAGS, ...more }, USAGE);
  const [first] = positionals;
  if (!first) fail(`Name the entrants.\n\n${USAGE}`);
  await init();
  const [control, out] = [controlIn(values), values.out ?? "results"];
  const { texts, workers } = control;
  const isAgain = /\.json$/i.test(first);
  if (isAgain && (positionals.length > 1 || values.game || values.option || values.against))
    fail("A tournament.json brings its own game, options and entrants.");
  const asked = isAgain ? planAgain(first, values) : await planOf(positionals, values, out);
  const hasSeed =
    isAgain || values.seed !== undefined || values.option?.some((pair) => /^seed=/.test(pair));
  const journal = new Journal(out, asked, Boolean(hasSeed));
  const seeded = { ...asked, seed: journal.seed };

  const results = await withBots(
    seeded,
    { ...control, folder: journal.programs },
    async (compiled, runner, signal) => {
      const count = { done: 0, total: compiled.entrants.filter(({ bot }) => !bot).length };
      const onverdict = () => progress(texts.get("entry.trying", { ...count, done: ++count.done }));
      const plan = await tryOnEntry(compiled, runner, { workers, signal, onverdict });
      print(texts.get("cli.entrants", { names: plan.entrants.map(({ name }) => name) }));
      listFaulty(plan.entrants, texts);
      if (values.check) return { plan, games: [] };
      const kept = journal.finished.flat().length;
      if (kept > 0) remark(texts.get("cli.resumed", { count: kept }));
      const forecast = new Forecast();
      const { games } = await runTournament(plan, runner, {
        workers,
        signal,
        finished: journal.finished,
        ongame: journal.note,
        onprogress: (now) =>
          progress(forecast.inWords(now, texts), [kept, now.total].includes(now.done)),
      });
      return { plan, games, date: new Date().toISOString(), sandboxed: !!control.sandbox };
    },
  );
  if (!results) return remark(texts.get("cli.interrupted"));
  if (!values.check) {
    print(`\n${standingsText(standings(results.plan, results.games), texts)}\n`);
    remark(texts.get("standings.seed", results.plan));
    await writeResults(out, results, texts);
  }
  if (!values.check || journal.finished.length === 0) journal.remove();
}

/**
 * @param {string[]} words
 * @param {Values} values
 * @param {string} out
 * @returns {Promise<Plan>}
 */
async function planOf(words, values, out) {
  const { game, options } = gameAndOptions(values.game, values.option);
  const terms = termsIn(values);
  /** @type {Entrant[]} */
  const entrants = [];
  /** @type {(word: string, isOneBot: boolean) => Promise<string | undefined>} */
  const enter = async (word, isOneBot) => {
    for (const entrant of await entrantsNamed(word, game, { isOneBot, out }))
      entrants.push({ ...entrant, name: freeName(entrant.name, entrants) });
    return entrants.at(-1)?.name;
  };
  const { against: reference } = values;
  for (const word of words.filter((each) => each !== reference)) await enter(word, false);
  const isEntered = entrants.some(({ name }) => name === reference);
  const against = reference && !isEntered ? await enter(reference, true) : reference;
  if (entrants.length === 1)
    fail(`Only one bot was found: ${entrants[0]?.name}. Each student needs a folder or a file.`);
  const salt = saltOf(entrants);
  return checkPlan({ ...FAIR_TERMS, ...terms, game, options, entrants, against, salt });
}

/**
 * @param {string} file
 * @param {Values} values
 */
function planAgain(file, values) {
  if (statSync(file).size > MOST_FILE_BYTES) throw arenaProblem("results_too_large");
  const { plan, sandboxed } = resultsIn(new TextDecoder().decode(readFileSync(file)));
  if (!canRunAgain(plan)) throw arenaProblem("no_bots_inside");
  if (sandboxed && !values.sandbox && !values["no-sandbox"])
    fail("This tournament ran in a sandbox. Give --sandbox again, or else --no-sandbox.");
  // A compiler that was missing then may be there now.
  const entrants = plan.entrants.map(({ flaw, warning, ...entrant }) =>
    entrant.files || entrant.source !== undefined ? entrant : { ...entrant, flaw },
  );
  return checkPlan({ ...plan, ...termsIn(values), entrants });
}
