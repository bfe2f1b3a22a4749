// `spieltisch match`: a few games at one table, with all that the bots log.

import { statSync } from "node:fs";
import { languageOf } from "../www/arena/core/hand-ins/languages.js";
import { newPlan } from "../www/arena/core/plan.js";
import { forfeitsIn } from "../www/arena/core/play.js";
import { saltOf } from "../www/arena/core/random.js";
import { reportOf } from "../www/arena/core/results/report.js";
import { namesIn, standingsText, verdictOf } from "../www/arena/core/results/words.js";
import { runTournament } from "../www/arena/core/run.js";
import { standings } from "../www/arena/core/standings.js";
import { freeName } from "../www/common/names.js";
import { withBots } from "./course.js";
import { entrantsNamed } from "./entrants.js";
import { gameAndOptions, startEngine } from "./game.js";
import { listNotes } from "./results/announce.js";
import { lockFolder } from "./results/lock.js";
import { writeResults } from "./results/write.js";
import { serve } from "./serve.js";
import { fail } from "./shell.js";
import { print, remark } from "./terminal.js";
import { controlIn, termsIn } from "./terms.js";

/** @import { Entrant } from "../www/arena/core/plan.js" */

/**
 * @param {string[]} words
 * @param {import("./flags.js").MatchFlags} flags
 */
export async function match(words, flags) {
  if (words.length < 2) fail("Name two bots, such as yours and random.");
  await startEngine(flags.site);
  const { game, options } = gameAndOptions(flags.game, flags.option);
  const control = controlIn({ sandbox: false, ...flags }, words);
  const terms = { games: 2, ...termsIn(flags) };
  const { texts, workers = 1 } = control;
  /** @type {Entrant[]} */
  const entrants = [];
  for (const word of words) {
    const { entrants: found } = await entrantsNamed(word, game, { layout: "one", out: flags.out });
    for (const bot of found) entrants.push({ ...bot, name: freeName(bot.name, entrants) });
  }
  const asked = newPlan({
    ...terms,
    game,
    options,
    entrants,
    oneTable: true,
    salt: saltOf(entrants),
  });

  const results = await withBots(control, async ({ runner, signal, tryBots }) => {
    const tried = await tryBots(asked);
    const plan = { ...tried, entrants: tried.entrants.map(playingAnyway) };
    listNotes(plan.entrants, texts);
    const { games } = await runTournament(plan, runner, {
      workers,
      signal,
      onlog: (text, bot) => remark(`  [${bot?.name}] ${text ?? texts.get("trial.cut")}`),
      ongame(index, played) {
        const title = texts.get("games.number", { number: index + 1 });
        print(`${title}, ${namesIn(plan, played).join(" – ")}: ${verdictOf(plan, played, texts)}`);
      },
    });
    return { plan, games, date: new Date().toISOString() };
  });
  if (!results) return;
  print(`\n${standingsText(standings(results.plan, results.games), texts)}\n`);
  remark(texts.get("standings.seed", results.plan));
  for (const game of results.games.slice(0, 1)) {
    const broken = forfeitsIn(game).filter(({ diagnosis }) =>
      ["compile", "crash"].includes(diagnosis ?? ""),
    );
    const named = broken.map(({ seat }) => words[game.entrants[seat] ?? 0] ?? "");
    for (const file of new Set(named.filter((word) => statSync(word).isFile() && languageOf(word))))
      remark(texts.get("cli.lone_file", { file }));
  }
  if (flags.out) {
    const release = lockFolder(flags.out, texts);
    await writeResults(flags.out, results, texts);
    release();
  }
  if (flags.watch) await show(await reportOf(results, texts), texts);
}

/**
 * A bot that has failed its trial still plays, to show why, unless there is nothing to start.
 * @param {Entrant} tried
 * @returns {Entrant}
 */
function playingAnyway({ warning, error, ...entrant }) {
  const cannotStart = error && !entrant.command && ["no_function", "load"].includes(error.reason);
  return cannotStart ? { ...entrant, error } : entrant;
}

/**
 * @param {string} report
 * @param {import("../www/texts/index.js").Texts} texts
 */
async function show(report, texts) {
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  const { url } = await serve(
    (_, response) => response.writeHead(200, headers).end(report),
    Number(process.env.PORT || 0),
  );
  print(texts.get("cli.watch", { address: `${url}#watch` }));
}
