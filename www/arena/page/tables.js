// The standings with their chart, and the cross table.

import { dataTable, h, styled } from "../../common/dom.js";
import { comparisons } from "../standings.js";

/** @import { PlayedGame } from "../play.js" */
/** @import { Standing } from "../standings.js" */
/** @import { Texts } from "../../texts/index.js" */

/**
 * @param {Standing[]} rows
 * @param {Texts} texts
 */
export function standingsTable(rows, { get: t }) {
  const [min, max] = [
    Math.min(...rows.map((row) => row.low)),
    Math.max(...rows.map((row) => row.high)),
  ];
  const place = (/** @type {number} */ rating) => `${(100 * (rating - min)) / (max - min || 1)}%`;
  const cells = rows.map(({ name, wins, draws, losses, forfeits, rating, low, high }, index) => {
    const range = `${low} – ${high}`;
    const bar = h("span", { class: "interval", role: "img", "aria-label": range, title: range });
    styled(bar, { low: place(low), rating: place(rating), high: place(high), mean: place(1500) });
    const counts = [wins, draws, losses, forfeits].map(String);
    return [
      `${index + 1}. ${name}`,
      h("span", {}, `${rating} `, h("small", {}, `±${high - rating}`)),
      bar,
      ...counts,
    ];
  });
  const columns = [
    "bot.heading",
    "standings.rating",
    "standings.interval",
    "results.won",
    "results.drawn",
    "results.lost",
    "standings.forfeits",
  ];
  return dataTable(
    t("standings"),
    columns.map((key) => t(key)),
    cells,
  );
}

/**
 * @param {Standing[]} rows
 * @param {PlayedGame[]} games
 * @param {Texts} texts
 */
export function crossTable(rows, games, { get: t }) {
  const points = rows.map(() => rows.map(() => 0));
  /** @type {(own: number, other: number, score: number) => void} */
  const add = (own, other, score) =>
    void points[own]?.splice(other, 1, (points[own][other] ?? 0) + score);
  for (const { a, b, score } of games.flatMap(comparisons)) {
    add(a, b, score);
    add(b, a, 1 - score);
  }
  /** @type {(own: number, other: number) => import("../../common/dom.js").Child} */
  const cell = (own, other) => {
    const [won = 0, lost = 0] = [points[own]?.[other], points[other]?.[own]];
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
    `${index + 1}. ${own.name}`,
    ...rows.map((other) => cell(own.entrant, other.entrant)),
  ]);
  return dataTable(t("cross"), columns, cells);
}
