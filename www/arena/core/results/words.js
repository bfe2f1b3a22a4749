// The results in sentences and plain text, for the page, the report and the terminal.

import { failureInWords } from "../fault.js";
import { forfeitsIn } from "../play.js";
import { gamesOf } from "../standings.js";

/** @import { Plan } from "../plan.js" */
/** @import { PlayedGame } from "../play.js" */
/** @import { MarkedRow as Row } from "./marks.js" */
/** @import { Texts } from "../../../texts/index.js" */

/**
 * @param {Plan} plan
 * @param {PlayedGame} game
 */
export function namesIn(plan, game) {
  return game.entrants.map((entrant) => plan.entrants[entrant]?.name ?? "");
}

/**
 * The names for a replay, in which a stand-in may have finished a forfeiter's game.
 * @param {Plan} plan
 * @param {PlayedGame} game
 * @param {Texts} texts
 */
export function replayNames(plan, game, texts) {
  const forfeits = forfeitsIn(game);
  const length = Number(/^length: (\d+)/m.exec(game.record)?.[1]);
  return namesIn(plan, game).map((name, seat) => {
    const moves = forfeits.find((each) => each.seat === seat)?.moves ?? length;
    return moves < length ? texts.get("games.stand_in", { name, number: moves + 1 }) : name;
  });
}

/**
 * @param {Plan} plan
 * @param {PlayedGame} game
 * @param {Texts} texts
 */
export function verdictOf(plan, game, texts) {
  const t = texts.get;
  const names = namesIn(plan, game);
  const forfeits = forfeitsIn(game);
  const draw = forfeits.length > 0 ? "games.others_draw" : "drawn";
  const result =
    game.winner === null
      ? t(game.stopped ? "games.stopped" : draw, { count: plan.mostMoves })
      : t(game.partners ? "games.winners" : "games.winner", {
          name: names[game.winner],
          other: game.partners?.map((seat) => names[seat]),
        });
  return [
    ...(forfeits.length < names.length ? [result] : []),
    ...forfeits.map(
      (each) => `${t("games.forfeit", { name: names[each.seat] })} ${failureInWords(each, texts)}`,
    ),
    ...(game.retries ?? []).map((seat) => t("games.retry", { name: names[seat] })),
  ].join(" ");
}

/**
 * The game's options and the tournament's terms.
 * @param {Plan} plan
 * @param {Record<string, unknown>} options All of them, the defaults too.
 * @param {Texts} texts
 */
export function termsOf(plan, options, texts) {
  const t = texts.of(plan.game).get;
  /** @param {unknown} value */
  function shown(value) {
    if (typeof value === "string") return t(`choice.${value}`);
    if (typeof value === "boolean") return t(value ? "yes" : "no");
    return Number(value).toLocaleString(texts.language);
  }
  const { millis, searches, opening, opponents, standIn } = plan;
  const terms = {
    millis,
    searches,
    ...(opening && { opening }),
    ...(opponents && { opponents }),
    ...(plan.seats > 2 && { standIn }),
  };
  return [
    ...Object.entries(options).map(([name, value]) => `${t(`option.${name}`)}: ${shown(value)}`),
    ...Object.entries(terms).map(([name, value]) => `${t(`terms.${name}`)}: ${shown(value)}`),
  ];
}

/**
 * The standings as a table's head and rows.
 * @param {Row[]} rows
 * @param {Texts} texts
 */
export function standingsCells(rows, { get: t, language }) {
  const isGraded = rows.some(({ winShare }) => winShare);
  const reference = isGraded && rows.findLast(({ rank }) => rank > 0);
  const percent = (/** @type {number} */ part) =>
    (part / 100).toLocaleString(language, { style: "percent", minimumFractionDigits: 1 });

  /** @param {Row} row */
  function placeOf(row) {
    const { rank, name, winShare, rating, low, high } = row;
    if (rank === 0) return [name, t("standings.ungraded"), ""];
    if (!winShare) return [`${rank}. ${name}`, `${rating}`, `${low} – ${high}`];
    return [
      row === reference ? t("standings.reference", { name }) : `${rank}. ${name}`,
      percent(winShare.value),
      `${percent(winShare.low)} – ${percent(winShare.high)}`,
    ];
  }

  /** @type {[key: string, isShown: boolean, cell: (row: Row) => string | number][]} */
  const columns = [
    [
      "standings.passed",
      rows.some(({ passed }) => passed !== undefined),
      ({ passed }) => (passed === undefined ? "" : t(passed ? "yes" : "no")),
    ],
    ["games.won", true, ({ wins }) => wins],
    ["games.drawn", true, ({ draws }) => draws],
    ["games.lost", true, ({ losses }) => losses],
    ["standings.forfeits", true, ({ forfeits }) => forfeits],
    ["standings.retries", rows.some(({ retries }) => retries > 0), ({ retries }) => retries],
    ["standings.distinct", hasRepeats(rows), ({ distinct }) => distinct],
  ];
  const shown = columns.filter(([, isShown]) => isShown);
  const merit = isGraded ? "standings.share" : "standings.rating";
  const head = ["bot.heading", merit, "standings.interval", ...shown.map(([key]) => key)];
  const body = rows.map((row) => [...placeOf(row), ...shown.map(([, , cell]) => `${cell(row)}`)]);
  return { head: head.map((key) => t(key)), body };
}

/** @param {Row[]} rows */
export const hasRepeats = (rows) => rows.some((row) => row.distinct < gamesOf(row));

/**
 * @param {Row[]} rows
 * @param {Texts} texts
 * @param {number} [most] Only so many rows are shown.
 * @returns {string}
 */
export function standingsText(rows, texts, most = Infinity) {
  const final = finalIn(rows);
  const t = texts.get;
  const tables = final[0]
    ? [t("final"), tableText(final, texts, most), "", t("standings.with_final")]
    : [];
  const more = rows.length > most ? [t("standings.more", { count: rows.length - most })] : [];
  const repeats = hasRepeats(rows) ? ["", t("standings.repeats")] : [];
  return [...tables, tableText(rows, texts, most), ...more, ...repeats].join("\n");
}

/**
 * @param {Row[]} rows
 * @param {Texts} texts
 * @param {number} most
 */
function tableText(rows, texts, most) {
  const { head, body } = standingsCells(rows, texts);
  const lines = [head, ...body.slice(0, most)];
  const widths = head.map((_, column) =>
    Math.max(...lines.map((line) => line[column]?.length ?? 0)),
  );
  const padded = (/** @type {string} */ cell, /** @type {number} */ column) =>
    column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0);
  return lines.map((line) => line.map(padded).join("  ").trimEnd()).join("\n");
}

/**
 * @param {import("./summary.js").Summary["faults"][number] | undefined} faults An entrant's.
 * @param {Texts} texts
 */
export function forfeitLines(faults = [], texts) {
  return faults.map(({ failure, count }) =>
    texts.get("faults.count", { count, words: failureInWords(failure, texts) }),
  );
}

/**
 * The standings of the final alone.
 * @param {Row[]} rows
 */
export const finalIn = (rows) => rows.flatMap(({ final }) => final ?? []);
