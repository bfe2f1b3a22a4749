// `spieltisch compare`: which of two bots does better against a third, on the same deals.

import { failureInWords } from "../www/arena/core/fault.js";
import { COMPARED_GAMES } from "../www/arena/core/limits.js";
import {
  comparisonInWords,
  forfeitsInWords,
  shareInWords,
} from "../www/arena/core/results/series-words.js";
import { Series, seriesPlan } from "../www/arena/core/series.js";
import { infoOf } from "../www/engine/games.js";
import { withBots } from "./course.js";
import { botsNamed } from "./entrants.js";
import { gameAndOptions, startEngine } from "./game.js";
import { playingAnyway } from "./match.js";
import { listNotes } from "./results/announce.js";
import { fail } from "./shell.js";
import { print, progress, remark } from "./terminal.js";
import { controlIn, termsIn } from "./terms.js";

/**
 * @param {string[]} words The two bots.
 * @param {import("./flags.js").CompareFlags} flags
 */
export async function compare(words, flags) {
  await startEngine(flags.site);
  const { game, options } = gameAndOptions(flags.game, flags.option);
  const { bots } = infoOf(game);
  const against = flags.against ?? bots.find((bot) => bot === "medium") ?? bots[0] ?? "";
  const control = controlIn({ sandbox: false, ...flags }, words);
  const { texts, workers } = control;
  const [one, other, opponent] = await botsNamed([...words, against], game);
  if (!one || !other || !opponent) return fail("Name two bots, each a file or a folder.");
  // Two versions often differ only in their folder.
  const named = [one, other].map((bot, index) =>
    one.name === other.name ? { ...bot, name: `${words[index]}`.slice(-80) } : bot,
  );
  const terms = { games: COMPARED_GAMES, ...termsIn(flags), game, options };
  const asked = seriesPlan(named, opponent, terms);

  const series = await withBots(control, async ({ runner, signal, tryBots }) => {
    const tried = await tryBots(asked);
    const playing = new Series({ ...tried, entrants: tried.entrants.map(playingAnyway) });
    if (playing.plan.entrants.some(({ error }) => error)) return playing;
    listNotes(playing.plan.entrants, texts);
    const ongame = () => progress(() => texts.get("series.progress", { count: playing.count }));
    await playing.play(runner, { workers, signal, ongame });
    return playing;
  });
  if (!series) return;
  for (const { name, error } of series.plan.entrants)
    if (error) fail(`${name}: ${failureInWords(error, texts)}`);
  print(texts.get("series.against", { name: asked.against ?? "" }));
  for (const row of series.rows()) {
    print(shareInWords(row, texts));
    const forfeits = forfeitsInWords(series, row.entrant, texts);
    if (forfeits) print(`  ${forfeits}`);
  }
  print(`\n${comparisonInWords(series, texts)}`);
  remark(texts.get("standings.seed", series.plan));
}
