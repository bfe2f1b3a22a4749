// The results for a spreadsheet.

import { failureInWords } from "../fault.js";
import { forfeitsIn } from "../play.js";
import { BYTE_ORDER_MARK, csv, lineWriter } from "./csv.js";
import { gradesOf, remarksOn, statusOf } from "./grades.js";
import { pseudonymsOf } from "./privacy.js";
import { summaryOf } from "./summary.js";
import { namesIn } from "./words.js";

/** @import { Texts } from "../../../texts/index.js" */
/** @import { Results } from "./file.js" */

/**
 * @param {Results} results
 * @param {Texts} texts
 */
export function standingsCsv(results, texts) {
  const { against, pass, final } = results.plan;
  const rows = gradesOf(results).map(({ entrant, role, row, winShare, passed }) => {
    const share = row?.share;
    const ranked = row?.rank ? row : undefined;
    const fault = entrant.error ?? entrant.warning;
    return {
      rank: ranked?.rank,
      name: entrant.name,
      rating: ranked?.rating,
      low: ranked?.low,
      high: ranked?.high,
      wins: row?.wins,
      draws: row?.draws,
      losses: row?.losses,
      forfeits: row?.forfeits,
      retries: row?.retries,
      ...(against && { share: share?.value, share_low: share?.low, share_high: share?.high }),
      fault_on_entry: fault && (fault.message || failureInWords(fault, texts)),
      id: entrant.id,
      role,
      ...(against && { win_share: winShare }),
      ...(pass !== undefined && { passed: passed === undefined ? "" : Number(passed) }),
      ...(final && {
        final_rating: row?.final?.rating,
        final_wins: row?.final?.wins,
        final_draws: row?.final?.draws,
        final_losses: row?.final?.losses,
      }),
      distinct: row?.distinct,
      ...(against && { win_share_low: row?.winShare?.low, win_share_high: row?.winShare?.high }),
    };
  });
  return csv([Object.keys(rows[0] ?? {}), ...rows.map(Object.values)], texts.language);
}

/**
 * A row for everybody who has handed in anything, and so for each member of a team.
 * @param {Results} results
 * @param {Texts} texts
 */
export function studentsCsv(results, texts) {
  const pseudonyms = results.plan.pseudonyms ? pseudonymsOf(results.plan) : undefined;
  const isHandIn = (/** @type {import("../plan.js").Entrant} */ { id, members, notes }) =>
    id || members || notes?.some(({ note }) => note === "reference");
  const students = gradesOf(results).filter(
    ({ role, entrant }) => role === "student" || isHandIn(entrant),
  );
  const rows = students.flatMap((grade) => {
    const { entrant, row } = grade;
    const { members, language = "", main = "" } = entrant;
    const team = members && texts.get("note.team", entrant);
    const note = [team, remarksOn(entrant, texts)].filter(Boolean).join(" ");
    const key = pseudonyms ? [pseudonyms[row?.entrant ?? -1] ?? ""] : [];
    const about = [statusOf(grade), language, main, note, ...key];
    return (members ?? [entrant]).map(({ name, id = "" }) => [name, id, ...about]);
  });
  rows.sort(([a = ""], [b = ""]) => a.localeCompare(b, texts.language));
  const head = ["name", "id", "status", "language", "main", "note"];
  return csv([[...head, ...(pseudonyms ? ["pseudonym"] : [])], ...rows], texts.language);
}

/**
 * The file's lines, one at a time.
 * @param {Results} results
 * @param {string} language
 */
export function* gamesCsv(results, language) {
  const { plan } = results;
  const { hasPartners } = summaryOf(results);
  const line = lineWriter(language);
  const columns = [
    "game",
    "deal",
    ...Array.from({ length: plan.seats }, (_, seat) => `seat${seat}`),
    "winner",
    "forfeit",
    "reason",
    "message",
    "line",
    "other_forfeits",
    "retries",
    "stopped",
    ...(hasPartners ? ["partner"] : []),
    ...(plan.final ? ["final"] : []),
  ];

  yield BYTE_ORDER_MARK + line(columns);
  let number = 0;
  for (const game of results.games) {
    number += 1;
    const seated = namesIn(plan, game);
    const namesOf = (/** @type {number[]} */ seats = []) =>
      seats.map((seat) => seated[seat]).join(", ");
    const [first, ...others] = forfeitsIn(game);
    yield line([
      number,
      game.deal,
      ...seated,
      game.winner === null ? "" : seated[game.winner],
      first && seated[first.seat],
      first?.reason,
      first?.message,
      first?.line ?? "",
      namesOf(others.map(({ seat }) => seat)),
      namesOf(game.retries),
      game.stopped ? 1 : 0,
      ...(hasPartners ? [namesOf(game.partners)] : []),
      ...(plan.final ? [game.final ? 1 : 0] : []),
    ]);
  }
}
