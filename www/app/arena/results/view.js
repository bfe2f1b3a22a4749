// The results as the arena's page and the report show them.

import { h } from "../../../common/dom.js";
import { stateOf, withGame } from "../../../common/games.js";
import { new_game } from "../../../engine.js";
import { failureInWords } from "../../../tournament/fault.js";
import { remarksOn } from "../../../tournament/results/grades.js";
import { forfeitLines, termsOf } from "../../../tournament/results/words.js";
import { standings } from "../../../tournament/standings.js";
import { gameBrowser } from "./game-browser.js";
import { crossTable, standingsTable } from "./tables.js";

/** @import { Child } from "../../../common/dom.js" */
/** @import { Texts } from "../../../texts/index.js" */
/** @import { Results } from "../../../tournament/results/file.js" */

/**
 * @param {Results} results
 * @param {Texts} texts
 * @param {object} [how]
 * @param {boolean} [how.isGrowing] While games come in, nothing is shown that could be opened.
 * @param {HTMLElement | false} [how.after] What follows the standings.
 */
export function resultsView(results, texts, { isGrowing = false, after = false } = {}) {
  const [{ plan, games }, t] = [results, texts.get];
  /** @type {(key: string, ...content: Child[]) => Element} */
  const box = (key, ...content) =>
    h("section", { class: `box ${key}` }, h("h2", {}, t(key)), ...content);
  const rows = standings(plan, games);
  const { options } = withGame(new_game(plan.game, plan.options), stateOf);
  const stopped = games.filter((game) => game.stopped).length;
  const summary = box(
    "standings",
    results.unfinished && !isGrowing && h("p", { class: "failure" }, t("standings.unfinished")),
    plan.against && h("p", {}, t("standings.against", { name: plan.against })),
    standingsTable(rows, texts),
    h("p", {}, t(isGrowing ? "standings.interim" : "standings.luck")),
    stopped > 0 && h("p", {}, t("standings.stopped", { count: stopped, moves: plan.mostMoves })),
    h("ul", { class: "terms" }, ...termsOf(plan, options, texts).map((term) => h("li", {}, term))),
  );
  const isFinal = !isGrowing && games.length > 0;
  const browser = isFinal ? gameBrowser(plan, games, texts) : undefined;
  const faults = faultRows(results, texts);
  const leftOut = (plan.leftOut ?? []).map((each) => row(each.name, [remarksOn(each, texts)]));
  const hasCross = isFinal && !plan.against;
  const parts = [
    games.length > 0 && summary,
    leftOut[0] ? box("left_out", h("ul", { class: "rows" }, ...leftOut)) : false,
    after,
    faults.length > 0 && box("faults", h("ul", { class: "rows" }, ...faults)),
    hasCross && box("cross", h("p", {}, t("cross.about")), crossTable(rows, games, texts)),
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
 * @param {Results} results
 * @param {Texts} texts
 */
function faultRows({ plan, games }, texts) {
  return plan.entrants.flatMap(({ name, flaw, warning = flaw }, entrant) => {
    const lines = forfeitLines(games, entrant, texts).slice(0, 3);
    if (lines.length === 0 && warning)
      lines.push(texts.get("faults.on_entry", { words: failureInWords(warning, texts) }));
    return lines.length > 0 ? [row(name, lines)] : [];
  });
}

/** @type {(name: string, lines: string[]) => HTMLElement} */
const row = (name, lines) =>
  h("li", {}, h("span", {}, h("b", {}, name), ...lines.map((line) => h("small", {}, line))));
