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

/** A page has as many replays as fit into this size. */
const MOST_BYTES = 500_000;
/** For replays, where a site's own games have made the engine too large for that. */
const LEAST_ROOM = 20_000;
/** Of a compiler's output, and of a log, beside replays. */
const LONGEST_QUOTE = 5000;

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
  for (const grade of gradesOf(results).filter(({ role }) => role === "student")) {
    const { name, output, log } = grade.entrant;
    const own = grade.row?.entrant ?? -1;
    const numbers = order.of(own);
    const aliases = pseudonyms.map((alias, entrant) => (entrant === own ? undefined : alias));
    const quoted = (/** @type {string} */ text) => (numbers.length > 0 ? shortened(text) : text);
    const pseudonym = plan.pseudonyms && pseudonyms[own];
    const sentences = [
      ...gradeInWords(plan, grade, texts),
      ...(pseudonym ? [t("feedback.pseudonym", { name: pseudonym })] : []),
    ];
    const body = [
      section(t("feedback.result"), "p", sentences),
      section(t("faults"), "p", forfeitLines(faults[own], texts)),
      section(t("feedback.output"), "pre", output ? [quoted(output)] : []),
      section(t("feedback.log"), "pre", log ? [quoted(log.join("\n"))] : []),
    ];
    const title = t("feedback.title", { name, game: texts.of(plan.game).get("name") });
    /** @param {import("../play.js").PlayedGame[]} games */
    const pageWith = (games) => {
      const shown = games[0] && { ...published(results, games, aliases), total: numbers.length };
      return pageOf(parts, asText(title), body.join(""), shown, texts);
    };
    const page = fullest(pageWith, results.games, numbers);
    yield [names.free(`${wordFor(grade.entrant)}_feedback.html`), page, grade.entrant];
  }
}

/**
 * A compiler's first error is at the start, and a traceback at the end.
 * @param {string} text
 */
function shortened(text) {
  const half = LONGEST_QUOTE / 2;
  return text.length > LONGEST_QUOTE ? `${text.slice(0, half)}\n…\n${text.slice(-half)}` : text;
}

/**
 * The page with as many of the wanted games as fit.
 * @param {(games: import("../play.js").PlayedGame[]) => string} pageWith
 * @param {import("./file.js").Results["games"]} all
 * @param {number[]} wanted
 * @returns {string}
 */
function fullest(pageWith, all, wanted) {
  const within = (/** @type {{ count: number, bytes: number }} */ most) =>
    pageWith(fitting(all, wanted, (game) => game, most));
  const shortest = within({ count: 1, bytes: Infinity });
  const isShort = (/** @type {number} */ number) =>
    (all.at(number)?.record.length ?? 0) < LEAST_ROOM;
  if (sizeOf(shortest) > MOST_BYTES - LEAST_ROOM && !wanted.slice(0, 1).every(isShort))
    return fullest(pageWith, all, wanted.filter(isShort));
  // Each game brings its opponents' entries along, so the room is only a first guess.
  for (let bytes = Math.max(MOST_BYTES - sizeOf(shortest), LEAST_ROOM); bytes > 0; ) {
    const page = within({ count: Infinity, bytes });
    const excess = sizeOf(page) - Math.max(MOST_BYTES, sizeOf(shortest) + LEAST_ROOM);
    if (excess <= 0) return page.length > shortest.length ? page : shortest;
    bytes -= excess;
  }
  return shortest;
}

/** @param {string} page */
const sizeOf = (page) => new TextEncoder().encode(page).length;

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
