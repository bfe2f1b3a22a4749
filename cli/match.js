// `spieltisch match`: a few games at one table, with all that the bots log.

import { Console } from "node:console";
import { statSync } from "node:fs";
import { languageOf } from "../www/arena/core/hand-ins/languages.js";
import { newPlan } from "../www/arena/core/plan.js";
import { forfeitsIn } from "../www/arena/core/play.js";
import { reportOf } from "../www/arena/core/results/report.js";
import { shareInWords } from "../www/arena/core/results/series-words.js";
import { namesIn, standingsText, verdictOf } from "../www/arena/core/results/words.js";
import { runTournament } from "../www/arena/core/run.js";
import { resultOf } from "../www/arena/core/series.js";
import { standings } from "../www/arena/core/standings.js";
import { freeName } from "../www/common/names.js";
import { withBots } from "./course.js";
import { botsNamed } from "./entrants.js";
import { gameAndOptions, startEngine } from "./game.js";
import { ATTACHED } from "./processes/attached.js";
import { listNotes } from "./results/announce.js";
import { lockFolder } from "./results/lock.js";
import { writeResults } from "./results/write.js";
import { serve } from "./serve.js";
import { fail } from "./shell.js";
import { startIn } from "./start.js";
import { print, remark } from "./terminal.js";
import { controlIn, termsIn } from "./terms.js";

/** @import { Entrant } from "../www/arena/core/plan.js" */

const MOST_LISTED = 20;

/**
 * @param {string[]} words
 * @param {import("./flags.js").MatchFlags} flags
 */
export async function match(words, flags) {
  if (words.length < 2) fail("Name two bots, such as yours and random.");
  await startEngine(flags.site);
  if (flags.move !== undefined && !flags.from) fail("--move needs --from, with a record.");
  const from = flags.from ? startIn(flags.from, flags) : undefined;
  const table = from?.table ?? gameAndOptions(flags.game, flags.option);
  const control = controlIn({ sandbox: false, ...flags }, words);
  const { texts, workers = 1 } = control;
  const isAttached = words[0] === "-";
  const noClock = isAttached || flags.clock === false || undefined;
  /** @type {Entrant[]} */
  const entrants = isAttached ? [{ name: texts.get("bot.default_name"), command: ATTACHED }] : [];
  for (const bot of await botsNamed(words.slice(entrants.length), table.game, flags.out))
    entrants.push({ ...bot, name: freeName(bot.name, entrants) });
  // A bot that has played that game keeps its seat, whoever is to move.
  const ownSeat = from?.names.indexOf(entrants[0]?.name) ?? -1;
  if (from && ownSeat >= 0) from.table.start.seat = ownSeat;
  // Standard output is then the bot's.
  if (isAttached) globalThis.console = new Console(process.stderr);
  if (isAttached && (flags.games ?? 1) > 1) fail(texts.get("cli.one_game"));
  const asked = newPlan({
    games: noClock || flags.from ? 1 : 2,
    ...termsIn(flags),
    ...table,
    entrants,
    noClock,
    oneTable: true,
    // So that a seed gives the same deals after a bot has been changed.
    salt: 0,
  });
  /** @type {Record<string, string>} */
  const records = {};

  const results = await withBots({ ...control, noClock }, async ({ runner, signal, tryBots }) => {
    const tried = await tryBots(asked, new Set([...entrants.keys()].slice(Number(isAttached))));
    const plan = { ...tried, entrants: tried.entrants.map(playingAnyway) };
    listNotes(plan.entrants, texts);
    const { games } = await runTournament(plan, runner, {
      workers,
      signal,
      onlog(text, bot) {
        const isKept = flags.out && plan.games > 2 && bot === plan.entrants[0];
        if (!isKept) remark(`  [${bot?.name}] ${text ?? texts.get("trial.cut")}`);
      },
      ongame(index, played, [log] = []) {
        records[`${index + 1}.txt`] = played.record;
        const lines = log?.lines.map(({ moves, text }) => `[${moves}] ${text}\n`) ?? [];
        if (log?.isCut) lines.push(`${texts.get("trial.cut")}\n`);
        if (lines[0]) records[`${index + 1}.log`] = lines.join("");
        const title = texts.get("games.number", { number: index + 1 });
        print(`${title}, ${namesIn(plan, played).join(" – ")}: ${verdictOf(plan, played, texts)}`);
      },
    });
    return { plan, games, date: new Date().toISOString() };
  });
  if (!results) return;
  const rows = standings(results.plan, results.games);
  print(`\n${standingsText(rows, texts)}\n`);
  const own = rows.find(({ entrant }) => entrant === 0);
  if (own && results.games.length > 2) print(summaryOf(own, results.games, texts));
  remark(texts.get("standings.seed", results.plan));
  for (const game of results.games.slice(0, 1)) {
    const broken = forfeitsIn(game).filter(({ diagnosis }) =>
      ["compile", "crash"].includes(diagnosis ?? ""),
    );
    const named = broken.map(({ seat }) => words[game.entrants[seat] ?? 0] ?? "");
    for (const file of new Set(
      named.filter(
        (word) => statSync(word, { throwIfNoEntry: false })?.isFile() && languageOf(word),
      ),
    ))
      remark(texts.get("cli.lone_file", { file }));
  }
  if (flags.out) {
    const release = lockFolder(flags.out, texts);
    await writeResults(flags.out, results, texts, { records });
    release();
  }
  if (flags.watch) await show(await reportOf(results, texts), texts);
}

/**
 * @param {import("../www/arena/core/standings.js").Row} row The first bot's.
 * @param {import("../www/arena/core/play.js").PlayedGame[]} games
 * @param {import("../www/texts/index.js").Texts} texts
 */
function summaryOf(row, games, texts) {
  const lost = games.flatMap((game, index) => (resultOf(game, 0) === "losses" ? index + 1 : []));
  const numbers = lost.slice(0, MOST_LISTED).join(", ") + (lost.length > MOST_LISTED ? ", …" : "");
  const lines = [shareInWords(row, texts), lost[0] && texts.get("cli.lost", { numbers })];
  return lines.filter(Boolean).join("\n");
}

/**
 * A bot that has failed its trial still plays, to show why, unless there is nothing to start.
 * @param {Entrant} tried
 * @returns {Entrant}
 */
export function playingAnyway({ warning, error, ...entrant }) {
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
