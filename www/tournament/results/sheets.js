// The results for a spreadsheet.

import { forfeitsIn } from "../play.js";
import { standings } from "../standings.js";
import { csv } from "./csv.js";

/** @import { Results } from "./file.js" */

const COUNTS = /** @type {const} */ ([
  "rank",
  "name",
  "rating",
  "low",
  "high",
  "wins",
  "draws",
  "losses",
  "forfeits",
  "retries",
]);

/**
 * @param {Results} results
 * @param {string} language
 */
export function standingsCsv({ plan, games }, language) {
  const rows = standings(plan, games).map(({ share, ...row }) => [
    ...COUNTS.map((column) => row[column]),
    ...(share ? [share.value, share.low, share.high] : []),
    (plan.entrants[row.entrant]?.flaw ?? plan.entrants[row.entrant]?.warning)?.message ?? "",
  ]);
  const shares = plan.against ? ["share", "share_low", "share_high"] : [];
  return csv([[...COUNTS, ...shares, "fault_on_entry"], ...rows], language);
}

/**
 * @param {Results} results
 * @param {string} language
 */
export function gamesCsv({ plan, games }, language) {
  const seats = [...Array(plan.seats).keys()].map((seat) => `seat${seat}`);
  const rows = games.map((game, index) => {
    const seated = game.entrants.map((entrant) => plan.entrants[entrant]?.name ?? "");
    const name = (/** @type {number | null | undefined} */ seat) => seated[seat ?? -1] ?? "";
    const [first, ...others] = forfeitsIn(game);
    return [
      ...[index + 1, game.deal, ...seated, name(game.winner), name(first?.seat)],
      ...[first?.reason ?? "", first?.message ?? "", first?.line ?? ""],
      others.map(({ seat }) => name(seat)).join(", "),
      (game.retries ?? []).map(name).join(", "),
      Number(game.stopped ?? 0),
    ];
  });
  const forfeit = ["forfeit", "reason", "message", "line", "other_forfeits"];
  return csv(
    [["game", "deal", ...seats, "winner", ...forfeit, "retries", "stopped"], ...rows],
    language,
  );
}
