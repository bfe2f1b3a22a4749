// The standings with their chart, and the cross table.

import { dataTable, h, styled } from "../../../common/dom.js";
import { standingsCells } from "../../core/results/words.js";

/** @import { Row } from "../../core/standings.js" */
/** @import { Texts } from "../../../texts/index.js" */

/**
 * @param {Row[]} rows
 * @param {Texts} texts
 * @param {object} how
 * @param {Row[]} [how.shown] The chart has the scale of all rows.
 * @param {string} [how.label] The key of its name.
 * @param {number} [how.pass] Where the chart has its line.
 */
export function standingsTable(rows, texts, { shown = rows, label = "standings", pass = 50 }) {
  const { head, body } = standingsCells(rows, texts);
  const isGraded = rows.some(({ winShare }) => winShare);
  const min = isGraded ? 0 : Math.min(...rows.map((row) => row.low));
  const max = isGraded ? 100 : Math.max(...rows.map((row) => row.high));
  const place = (/** @type {number} */ value) => `${(100 * (value - min)) / (max - min || 1)}%`;
  const cells = shown.map((row) => {
    const [name, merit, range, ...counts] = body[rows.indexOf(row)] ?? [];
    if (row.rank === 0) return [name, merit, range, ...counts];
    const { value, low, high } = row.winShare ?? { ...row, value: row.rating };
    const bar = h("span", { class: "interval", role: "img", "aria-label": range, title: range });
    const mean = place(isGraded ? pass : 1500);
    styled(bar, { low: place(low), rating: place(value), high: place(high), mean });
    const margin = h("small", {}, isGraded ? `(${range})` : `±${high - value}`);
    return [name, h("span", {}, `${merit} `, margin), bar, ...counts];
  });
  return dataTable(texts.get(label), head, cells);
}

/**
 * @param {Row[]} rows
 * @param {number[][]} points
 * @param {Texts} texts
 */
export function crossTable(rows, points, { get: t }) {
  /** @type {(own: number, other: number) => import("../../../common/dom.js").Child} */
  const cell = (own, other) => {
    const won = points[own]?.[other] ?? 0;
    const lost = points[other]?.[own] ?? 0;
    if (won + lost === 0) return "·";
    return styled(h("span", { class: "share" }, String(won).replace(/^0?\.5$|\.5$/, "½")), {
      share: `${(40 * won) / (won + lost)}%`,
    });
  };
  const columns = [
    t("bot.heading"),
    ...rows.map(({ name }, index) => h("span", { title: name }, `${index + 1}`)),
  ];
  const cells = rows.map((own, index) => [
    `${index + 1} · ${own.name}`,
    ...rows.map((other) => cell(own.entrant, other.entrant)),
  ]);
  return dataTable(t("cross"), columns, cells);
}
