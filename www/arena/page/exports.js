// The results as files.

import { button, h } from "../../common/dom.js";
import { download } from "../../common/files.js";
import { csv } from "../csv.js";

/** @import { Plan } from "../plan.js" */
/** @import { PlayedGame } from "../play.js" */
/** @import { Standing } from "../standings.js" */
/** @import { Texts } from "../../texts/index.js" */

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
