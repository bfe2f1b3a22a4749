// The part of the results that only the teacher sees: what to look at, the grades and the files.

import { button, fill, h } from "../../../common/dom.js";
import {
  alertLine,
  box,
  buttonRow,
  choiceField,
  fieldGrid,
  inputField,
  mainButton,
  switchField,
} from "../../../common/forms.js";
import { download, fileButton } from "../../../shell/files.js";
import { problemIn } from "../../../texts/problem.js";
import { doubtsOf } from "../../core/doubts.js";
import { zipOf } from "../../core/hand-ins/zip.js";
import { feedbackZip } from "../../core/results/feedback-zip.js";
import { tournamentJson } from "../../core/results/file.js";
import { gradesOf, noteInWords } from "../../core/results/grades.js";
import { reportOf } from "../../core/results/report.js";
import { gamesCsv, standingsCsv, studentsCsv } from "../../core/results/sheets.js";
import { sourceFiles } from "../../core/results/sources.js";
import { summaryOf } from "../../core/results/summary.js";
import { filledWorksheet, readWorksheet } from "../../core/results/worksheet.js";
import { arenaProblem } from "../../core/texts/index.js";

/**
 * @param {import("../contest.js").Contest} contest
 * @param {import("../main.js").ArenaPage} page
 * @param {() => void} onmark The pass mark has changed.
 */
export function teachersBox(contest, { shell: { texts } }, onmark) {
  const { plan } = contest;
  const t = texts.get;
  const failure = alertLine();
  const mistyped = alertLine();
  const said = h("div", { class: "remarks", "aria-live": "polite" });
  const passing = h("p", { "aria-live": "polite" });
  const doubts = h("div", { class: "stack" });
  let overwrite = false;

  /** @typedef {Parameters<typeof download>[1] | undefined} Content */
  /** @typedef {() => Promise<Content> | Content} Make */

  /** @type {(name: string, make: Make) => Promise<void>} */
  async function save(name, make) {
    fill(failure);
    fill(said);
    try {
      if (mistyped.textContent) throw arenaProblem("bad_pass");
      // A tab that was asleep has not heard what another has changed.
      await contest.load();
      const content = await make();
      if (content) download(name, content);
    } catch (error) {
      fill(failure, texts.error(error));
    }
  }

  /** @type {(key: string, name: string, make: Make) => HTMLElement} */
  const saveButton = (key, name, make) => button(t(key), () => save(name, make));

  /** @param {string[]} remarks */
  const say = (remarks) => fill(said, ...remarks.map((remark) => h("p", {}, remark)));

  async function feedback() {
    if (contest.unfinished) throw arenaProblem("not_graded");
    const { parts, remarks } = feedbackZip(contest, texts);
    const all = [];
    for await (const part of parts) all.push(part);
    say(remarks);
    return all;
  }

  /** @type {(file: File, column?: string) => Promise<void>} */
  const saveWorksheet = (file, column) => save("worksheet.csv", () => worksheet(file, column));

  /** @type {(file: File, column?: string) => Promise<Content>} */
  async function worksheet(file, column) {
    if (contest.unfinished) throw arenaProblem("not_graded");
    const sheet = readWorksheet(new Uint8Array(await file.arrayBuffer()));
    try {
      const { text, remarks, filled } = filledWorksheet(sheet, contest, texts, {
        overwrite,
        column,
      });
      await contest.change({}, { filled });
      say(remarks);
      return text;
    } catch (error) {
      const { reason, facts } = problemIn(error);
      if (reason !== "which_column") throw error;
      /** @type {[string, string][]} */
      const titles = ["", facts?.names].flat().map((title) => [`${title}`, `${title || "…"}`]);
      const choose = (/** @type {string} */ title) => saveWorksheet(file, title);
      fill(said, choiceField(t("grading.column"), titles, "", choose))
        .querySelector("select")
        ?.focus();
      return undefined;
    }
  }

  /** @type {(text: string, validity: ValidityState) => void} */
  function setPass(text, { valid }) {
    fill(failure);
    fill(mistyped, !valid && texts.error(arenaProblem("bad_pass")));
    if (!valid) return;
    contest.change({}, { pass: text ? Number(text) : undefined });
    onmark();
    showPassing();
  }

  function showPassing() {
    const judged = gradesOf(contest).filter(({ passed }) => passed !== undefined);
    const count = judged.filter(({ passed }) => passed).length;
    fill(passing, judged[0] && t("grading.passing", { count, total: judged.length }));
    const notes = doubtsOf(contest.plan, isGraded ? summaryOf(contest).rows : []);
    fill(doubts, ...notes.map((note) => h("p", { class: "failure" }, noteInWords(note, texts))));
  }

  const isGraded = plan.against !== null && !contest.unfinished;
  showPassing();
  const percent = { type: "number", min: 0, max: 100, step: "any", value: plan.pass, name: "pass" };
  const sources = () => zipOf(Object.fromEntries(sourceFiles(contest.plan)));
  return box(
    t("grading"),
    fieldGrid(
      isGraded && inputField(t("grading.pass"), percent, setPass),
      switchField(t("grading.pseudonyms"), { checked: plan.pseudonyms }, (pseudonyms) =>
        contest.change({}, { pseudonyms }),
      ),
    ),
    mistyped,
    passing,
    doubts,
    buttonRow(
      mainButton(t("export.report"), () => save("report.html", () => reportOf(contest, texts))),
      saveButton("export.feedback", "feedback.zip", feedback),
      isGraded && fileButton(t("grading.worksheet"), {}, ([file]) => file && saveWorksheet(file)),
    ),
    isGraded &&
      switchField(t("grading.overwrite"), {}, (isOn) => {
        overwrite = isOn;
      }),
    failure,
    said,
    buttonRow(
      saveButton("export.students", "students.csv", () => studentsCsv(contest, texts)),
      saveButton("export.standings", "standings.csv", () => standingsCsv(contest, texts)),
      saveButton("export.games", "games.csv", () => [...gamesCsv(contest, texts.language)]),
      saveButton("export.sources", "sources.zip", sources),
      saveButton("export.json", "tournament.json", () => [...tournamentJson(contest)]),
    ),
    h("small", {}, `${t("export.about")} ${t("standings.seed", plan)}`),
  );
}
