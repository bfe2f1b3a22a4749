// A page for each student, with their own result and games, and nobody else's name or code.

import { gradeInWords, gradesOf } from "./grades.js";
import { pseudonymsOf, published } from "./privacy.js";
import { asText, pageOf, pageParts } from "./report.js";
import { forfeitLines } from "./words.js";

/** @import { Texts } from "../../texts/index.js" */

/**
 * Each page with the name of its file, one at a time, since each holds the whole engine.
 * @param {import("./file.js").Results} results
 * @param {Texts} texts
 * @returns {AsyncGenerator<[name: string, html: string]>}
 */
export async function* feedbackPages(results, texts) {
  const [{ plan }, parts, t] = [results, await pageParts(), texts.get];
  const [pseudonyms, taken] = [pseudonymsOf(plan), new Set()];
  for (const grade of gradesOf(results).filter(({ role }) => role === "student")) {
    const [{ name, id, output, log }, own = -1] = [grade.entrant, grade.row?.entrant];
    const games = results.games.filter(({ entrants }) => entrants.includes(own));
    const shown = published({ ...results, games }, (entrant) => entrant !== own);
    const pseudonym = plan.pseudonyms && pseudonyms[own];
    const sentences = [
      ...gradeInWords(plan, grade, texts),
      ...(pseudonym ? [t("feedback.pseudonym", { name: pseudonym })] : []),
    ];
    const body = [
      section(t("feedback.result"), "p", sentences),
      section(t("faults"), "p", forfeitLines(games, own, texts)),
      section(t("feedback.output"), "pre", output ? [output] : []),
      section(t("feedback.log"), "pre", log ? [log.join("\n")] : []),
    ];
    const title = t("feedback.title", { name, game: texts.of(plan.game).get("name") });
    yield [fileName([name, id], taken), pageOf(parts, asText(title), body.join(""), shown, texts)];
  }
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

/**
 * A name that every file system takes, and that no other page has.
 * @param {(string | undefined)[]} words
 * @param {Set<string>} taken
 */
function fileName(words, taken) {
  const safe = words
    .filter(Boolean)
    .join("_")
    .replace(/[^\p{L}\p{N}_-]+/gu, "_")
    .slice(0, 60);
  let name = `${safe}_feedback.html`;
  for (let number = 2; taken.has(name.toLowerCase()); number++)
    name = `${safe}_${number}_feedback.html`;
  taken.add(name.toLowerCase());
  return name.replace(/^-/, "_");
}
