// The standings with their chart, the cross table, and the exports.

import { button, dataTable, h, styled } from "../../common/dom.js";
import { download } from "../../common/files.js";
import { csv } from "../csv.js";
import { comparisons } from "../standings.js";

/** @import { Plan } from "../plan.js" */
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
    "bot.choose",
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
    t("bot.choose"),
    ...rows.map(({ name }, index) => h("span", { title: name }, `${index + 1}`)),
  ];
  const cells = rows.map((own, index) => [
    `${index + 1}. ${own.name}`,
    ...rows.map((other) => cell(own.entrant, other.entrant)),
  ]);
  return dataTable(t("cross"), columns, cells);
}

/**
 * @param {Plan} plan
 * @param {Standing[]} standings
 * @param {PlayedGame[]} games
 * @param {Texts} texts
 */
export function exportButtons(plan, standings, games, { get: t }) {
  const names = plan.entrants.map(({ name }) => name);
  const standingsCsv = () => {
    const columns = /** @type {const} */ ([
      "name",
      "rating",
      "low",
      "high",
      "wins",
      "draws",
      "losses",
      "forfeits",
    ]);
    return csv([
      ["rank", ...columns],
      ...standings.map((row, index) => [index + 1, ...columns.map((column) => row[column])]),
    ]);
  };
  const gamesCsv = () => {
    const seats = [...Array(plan.seats).keys()].map((seat) => `seat${seat}`);
    const rows = games.map(({ entrants, deal, winner, forfeit }, index) => {
      const seated = entrants.map((entrant) => names[entrant] ?? "");
      const named = [winner, forfeit?.seat].map((seat) => seated[seat ?? -1] ?? "");
      return [index + 1, deal, ...seated, ...named, forfeit?.reason ?? "", forfeit?.message ?? ""];
    });
    return csv([["game", "deal", ...seats, "winner", "forfeit", "reason", "message"], ...rows]);
  };
  const json = () => {
    const { game, options, seed, millis } = plan;
    return JSON.stringify(
      { version: 1, game, options, seed, millis, entrants: names, standings, games },
      null,
      2,
    );
  };
  return h(
    "div",
    { class: "actions" },
    button(t("export.standings"), () => download("standings.csv", standingsCsv())),
    button(t("export.games"), () => download("games.csv", gamesCsv())),
    button(t("export.json"), () => download("tournament.json", json())),
  );
}
