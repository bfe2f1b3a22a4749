// A page for each student, with their own result and games, and nobody else's name or code.

import { headOf } from "./file.js";
import { FileNames, wordFor } from "./file-names.js";
import { gradeInWords, gradesOf } from "./grades.js";
import { Published, pseudonymsOf } from "./privacy.js";
import { fitting } from "./replays.js";
import { asText, pageOf, pageParts } from "./report.js";
import { replayOrderOf, summaryOf } from "./summary.js";
import { forfeitLines } from "./words.js";

/** @import { Texts } from "../../../texts/index.js" */

/** The most replays on one page, their size, and the most on all pages together. */
const MOST = { count: 1000, bytes: 8_000_000, inAll: 200_000 };

/**
 * Each page with the name of its file and its student, one at a time, since each holds the whole engine.
 * @param {import("./file.js").Results} results
 * @param {Texts} texts
 * @returns {AsyncGenerator<[name: string, html: string, entrant: import("../plan.js").Entrant]>}
 */
export async function* feedbackPages(results, texts) {
  const { plan } = results;
  const parts = await pageParts();
  const t = texts.get;
  const pseudonyms = pseudonymsOf(plan);
  const names = new FileNames();
  const order = replayOrderOf(results);
  const { faults } = summaryOf(results);
  const most = {
    ...MOST,
    count: Math.min(MOST.count, Math.floor(MOST.inAll / plan.entrants.length)),
  };
  for (const grade of gradesOf(results).filter(({ role }) => role === "student")) {
    const { name, output, log } = grade.entrant;
    const own = grade.row?.entrant ?? -1;
    const numbers = order.of(own);
    const games = fitting(results.games, numbers, (game) => game, most);
    const aliases = pseudonyms.map((alias, entrant) => (entrant === own ? undefined : alias));
    const shown = games[0] && { ...published(results, games, aliases), total: numbers.length };
    const pseudonym = plan.pseudonyms && pseudonyms[own];
    const sentences = [
      ...gradeInWords(plan, grade, texts),
      ...(pseudonym ? [t("feedback.pseudonym", { name: pseudonym })] : []),
    ];
    const body = [
      section(t("feedback.result"), "p", sentences),
      section(t("faults"), "p", forfeitLines(faults[own], texts)),
      section(t("feedback.output"), "pre", output ? [output] : []),
      section(t("feedback.log"), "pre", log ? [log.join("\n")] : []),
    ];
    const title = t("feedback.title", { name, game: texts.of(plan.game).get("name") });
    const page = pageOf(parts, asText(title), body.join(""), shown, texts);
    yield [names.free(`${wordFor(grade.entrant)}_feedback.html`), page, grade.entrant];
  }
}

/**
 * The tournament of only these games, and of those who sat at them.
 * @param {import("./file.js").Results} results
 * @param {import("../play.js").PlayedGame[]} games
 * @param {(string | undefined)[]} aliases
 */
function published(results, games, aliases) {
  const present = new Set(games.flatMap(({ entrants }) => entrants));
  // The terms that pair the field make no sense for a part of it.
  const pairing = { opponents: 1, final: undefined, against: null, games: 1, oneTable: false };
  const shown = new Published({ ...results.plan, ...pairing, pass: undefined }, aliases, [
    ...present,
  ]);
  return {
    ...headOf({ ...results, plan: shown.plan }),
    games: shown.inOrder(games.map((game) => shown.game(game))),
  };
}

/**
 * @param {string} heading
 * @param {"p" | "pre"} tag
 * @param {string[]} texts Without any, there is no section.
 */
function section(heading, tag, texts) {
  const start = tag === "pre" ? '<pre tabindex="0">' : "<p>";
  const content = texts.map((text) => `${start}${asText(text)}</${tag}>`).join("");
  return content && `<section class="box feedback"><h2>${asText(heading)}</h2>${content}</section>`;
}
