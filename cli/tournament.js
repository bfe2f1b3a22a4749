// `spieltisch tournament`: from the hand-ins to the results.

import { basename, dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { doubtsAbout, doubtsOf } from "../www/arena/core/doubts.js";
import { Forecast } from "../www/arena/core/forecast.js";
import { checkPlan } from "../www/arena/core/plan.js";
import { checkWorksheet } from "../www/arena/core/results/worksheet.js";
import { changesInWords } from "../www/arena/core/roster/admit.js";
import { Run } from "../www/arena/core/run.js";
import { arenaProblem } from "../www/arena/core/texts/index.js";
import { withBots } from "./course.js";
import { startEngine } from "./game.js";
import { announce, listDoubts, listEntrants, listFinalists } from "./results/announce.js";
import { findingsOn, judgedIn, withFindings } from "./results/findings.js";
import { lockFolder } from "./results/lock.js";
import { RunFolder } from "./results/run-folder.js";
import { writeChecked } from "./results/write.js";
import { taskIn } from "./task.js";
import { print, progress, remark } from "./terminal.js";
import { controlIn } from "./terms.js";

/** @import { Plan } from "../www/arena/core/plan.js" */
/** @import { Findings } from "./results/findings.js" */

/**
 * @param {string[]} words
 * @param {import("./flags.js").TournamentFlags} given
 */
export async function tournament(words, given) {
  await startEngine(given.site);
  const file = words.find((word) => /\.json$/i.test(word));
  const { out = file ? dirname(file) : "results", shard, column, overwrite } = given;
  const flags = { ...given, out };
  const control = controlIn(flags, words);
  const { texts, workers, worksheet } = control;
  if (!shard) lockFolder(out, texts);
  const others = words.filter((word) => word !== file);
  const task = await taskIn(file, others, flags, texts);
  const { pass = task.plan.pass, pseudonyms = task.plan.pseudonyms } = flags;
  const graded = checkPlan({ ...task.plan, pass: pass === "none" ? undefined : pass, pseudonyms });
  if (worksheet) checkWorksheet(worksheet, graded, { column });
  const changes = changesInWords(task.changes, texts);
  if (task.changes.some(({ effect }) => ["unsure", "waiting"].includes(effect)))
    changes.push(texts.get("cli.use"));
  const { pass: old } = task.plan;
  if (old !== undefined && old !== graded.pass)
    changes.push(texts.get("cli.old_pass", { pass: old.toLocaleString(texts.language) }));
  const isInPlace = !file || resolve(dirname(file)) === resolve(out);
  const asksForFiles = worksheet || flags.keepGames || flags.check || flags.language;
  if (isInPlace && !asksForFiles && isUnchanged(graded, task)) {
    print(
      [
        ...changes,
        texts.get("cli.unchanged", { out, file: file ?? join(out, "tournament.json") }),
      ].join("\n"),
    );
    return;
  }

  // A whole run may go on with another pass mark. The parts must bring theirs to `merge`.
  const folder = new RunFolder(out, shard ? graded : task.plan, { shard, open: task.open, texts });
  changes.push(...folder.reminders);
  const asked = { ...graded, ...folder.terms };
  const run = new Run(asked, folder.games, shard);
  const kept = task.past ? run.keep(task.past) : 0;
  const { needed, plan: known } = whoIsNeeded(run, asked, folder.findings, task.past);
  const runsBots = needed.size > 0 || !run.isFinished();

  const how = { ...control, folder: folder.programs };
  const plan = await withBots(how, async ({ runner, signal, tryBots }) => {
    const tried = await tryBots(known, needed);
    const reference = tried.entrants.find(({ name }) => name === tried.against);
    listEntrants(tried, texts, !shard);
    if (reference?.error) throw arenaProblem("faulty_reference", { name: reference.name });
    const isFirst = !task.past && folder.findings.length === 0 && (shard?.part ?? 1) === 1;
    const doubts = isFirst ? await doubtsAbout(tried, runner, { workers, signal }) : tried.doubts;
    const ready = { ...tried, doubts: doubts?.length ? doubts : undefined };
    if (flags.check) return ready;

    if (runsBots) folder.note(findingsOn(asked, ready, needed));
    const before = run.progress().done;
    if (kept > 0) remark(texts.get("cli.kept", { count: kept }));
    if (before > kept) remark(texts.get("cli.resumed", { count: before - kept }));
    const forecast = new Forecast();
    await run.play(ready, runner, {
      workers,
      signal,
      ongame() {
        folder.isNeeded = true;
      },
      onprogress(now) {
        progress(() => forecast.inWords(now, texts), now.done === before || now.done === now.total);
      },
      onfinal(rows) {
        const finalists = listFinalists(rows, ready.final ?? 0, texts);
        // Those who had no game left to play are not built yet.
        return tryBots(ready, new Set(finalists.filter((entrant) => !needed.has(entrant))));
      },
    });
    return ready;
  });

  if (!plan) {
    remark(texts.get("cli.interrupted"));
  } else if (shard) {
    print(texts.get("cli.part", { ...shard, folder: out }));
  } else if (flags.check) {
    writeChecked(out, { plan, games: [] }, texts);
    listDoubts(doubtsOf(plan), texts);
  } else {
    const results = { plan, games: run.games(), date: new Date().toISOString() };
    const name = file && isInPlace ? basename(file) : undefined;
    await announce(out, results, texts, { name, worksheet, column, overwrite });
    folder.isNeeded = false;
  }
  if (plan && changes[0]) print(`\n${changes.join("\n")}`);
}

/**
 * @param {Plan} plan
 * @param {import("./task.js").Task} task
 */
function isUnchanged(plan, { before }) {
  const plain = (/** @type {Plan} */ each) => JSON.parse(JSON.stringify(each));
  return before && !before.unfinished && isDeepStrictEqual(plain(plan), plain(before.plan));
}

/**
 * Those who must be built and tried, since they have a game to play or no verdict yet. In the plan,
 * the others have the verdicts of earlier runs.
 * @param {Run} run
 * @param {Plan} asked
 * @param {Findings[]} findings
 * @param {import("../www/arena/core/run.js").PastGames} [past]
 */
function whoIsNeeded(run, asked, findings, past) {
  const judged = judgedIn(asked, findings);
  /** @type {Set<number>} */
  const needed = new Set();
  for (const { number, table, isPlayed } of run.firstRound()) {
    if (past?.stays(number)) continue;
    for (const entrant of table) if (!isPlayed || !judged.has(entrant)) needed.add(entrant);
  }
  for (const entrant of needed) judged.delete(entrant);
  return { needed, plan: withFindings(asked, findings, judged) };
}
