// The results as the arena's page and the report show them.

import { button, fill, h } from "../../../common/dom.js";
import { inputField } from "../../../common/forms.js";
import { stateOf, withGame } from "../../../engine/games.js";
import { new_game } from "../../../engine.js";
import { failureInWords } from "../../core/fault.js";
import { remarksOn } from "../../core/results/grades.js";
import { MOST_CROSSED, summaryOf } from "../../core/results/summary.js";
import { finalIn, forfeitLines, hasRepeats, termsOf } from "../../core/results/words.js";
import { gameBrowser } from "./game-browser.js";
import { crossTable, standingsTable } from "./tables.js";

/** @import { Child } from "../../../common/dom.js" */
/** @import { Texts } from "../../../texts/index.js" */
/** @import { Plan } from "../../core/plan.js" */
/** @import { Summary } from "../../core/results/summary.js" */

/** From so many entrants on there is a search, and from so many on the lists are shortened. */
const SEARCHED = 20;
const SHOWN_AT_FIRST = 100;

/**
 * Without case and accents, so that "muller" finds "Müller".
 * @param {string} text
 */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/**
 * @param {{ plan: Plan, games: import("../../core/play.js").PlayedGame[], summary?: Summary, unfinished?: boolean }} results
 * @param {Texts} texts
 * @param {object} [how]
 * @param {boolean} [how.isGrowing] While games come in, nothing is shown that could be opened.
 * @param {HTMLElement | false} [how.after] What follows the standings.
 */
export function resultsView(results, texts, { isGrowing = false, after = false } = {}) {
  const { plan } = results;
  const t = texts.get;
  /** @type {(key: string, ...content: Child[]) => Element} */
  const box = (key, ...content) =>
    h("section", { class: `box ${key}` }, h("h2", {}, t(key)), ...content);
  const summary = summaryOf(results);
  const { rows, stopped, total, points } = summary;
  const { options } = withGame(new_game(plan.game, plan.options), stateOf);
  const isOver = !isGrowing && total > 0;
  const browser = isOver ? gameBrowser(results, total, texts) : undefined;
  const faults = faultLines(plan, summary, texts);
  const final = finalIn(rows);

  const table = h("div", { class: "stack" });
  const count = h("p", { "aria-live": "polite" });
  const faultList = h("ul", { class: "rows" });
  const more = button(t("show.more"), () => show(wanted.text, wanted.most * 5));
  let wanted = { text: "", most: 0 };
  const names = plan.entrants.map(({ name }) => plain(name));

  /** @type {(text: string, most?: number) => void} */
  function show(text, most = SHOWN_AT_FIRST) {
    wanted = { text, most };
    const sought = plain(text);
    const isFound = (/** @type {number} */ entrant) => Boolean(names[entrant]?.includes(sought));
    const found = rows.filter(({ entrant }) => isFound(entrant));
    const shown = found.slice(0, most);
    fill(table, shown[0] && standingsTable(rows, texts, { shown, pass: plan.pass }));
    const facts = { count: shown.length, all: rows.length.toLocaleString(texts.language) };
    fill(count, shown.length < rows.length && t("standings.shown", facts));
    more.hidden = found.length <= most;
    const faulty = faults.filter(({ entrant }) => isFound(entrant));
    const hidden = faulty.length > most && t("faults.more", { count: faulty.length - most });
    const items = faulty.slice(0, most).map(({ name, lines }) => row(name, lines));
    fill(faultList, ...items, hidden && h("li", {}, hidden));
    browser?.search(isFound);
  }

  show("");
  const standings = box(
    "standings",
    results.unfinished &&
      !isGrowing &&
      h(
        "p",
        { class: "failure" },
        t(plan.final && !final[0] ? "standings.before_final" : "standings.unfinished"),
      ),
    plan.against && h("p", {}, t("standings.against", { name: plan.against })),
    plan.pass !== undefined &&
      h("p", {}, t("standings.pass", { pass: plan.pass.toLocaleString(texts.language) })),
    final[0] && h("p", {}, t("standings.with_final")),
    isOver &&
      rows.length > SEARCHED &&
      inputField(t("standings.search"), { type: "search" }, (text) => show(text)),
    table,
    count,
    more,
    h("p", {}, t(isGrowing ? "standings.interim" : "standings.luck")),
    hasRepeats(rows) && h("p", {}, t("standings.repeats")),
    stopped > 0 && h("p", {}, t("standings.stopped", { count: stopped, moves: plan.mostMoves })),
    !points && !plan.against && h("p", {}, t("cross.none", { count: MOST_CROSSED })),
    h("ul", { class: "terms" }, ...termsOf(plan, options, texts).map((term) => h("li", {}, term))),
  );
  const leftOut = (plan.leftOut ?? []).map((each) => row(each.name, [remarksOn(each, texts)]));
  const parts = [
    final[0] && box("final", standingsTable(final, texts, { label: "final" })),
    total > 0 && standings,
    leftOut[0] ? box("left_out", h("ul", { class: "rows" }, ...leftOut)) : false,
    after,
    faults.length > 0 && box("faults", faultList),
    isOver && points && box("cross", h("p", {}, t("cross.about")), crossTable(rows, points, texts)),
    ...(browser?.parts ?? []),
  ];
  return {
    parts: parts.filter((part) => part instanceof Element),
    watch: (/** @type {number} */ index) => browser?.watch(index),
    close: () => browser?.close(),
  };
}

/**
 * Each entrant that has forfeited or failed on entry, with its commonest reasons.
 * @param {Plan} plan
 * @param {Summary} summary
 * @param {Texts} texts
 */
function faultLines(plan, { faults }, texts) {
  return plan.entrants.flatMap(({ name, error, warning = error }, entrant) => {
    const lines = forfeitLines(faults[entrant], texts).slice(0, 3);
    if (lines.length === 0 && warning)
      lines.push(texts.get("faults.on_entry", { words: failureInWords(warning, texts) }));
    return lines.length > 0 ? [{ entrant, name, lines }] : [];
  });
}

/** @type {(name: string, lines: string[]) => HTMLElement} */
const row = (name, lines) =>
  h("li", {}, h("span", {}, h("b", {}, name), ...lines.map((line) => h("small", {}, line))));
