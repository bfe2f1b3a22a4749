// Who is at the table before the game starts.

import { h } from "../../common/dom.js";
import { Voice } from "../../table/voice.js";

/** @import { Child } from "../../common/dom.js" */

/**
 * @param {import("../../source/types.js").Seat[]} seats
 * @param {import("../../texts/index.js").Texts} texts Those of the game.
 * @param {(seat: number) => Child} [actionFor] For a seat that is free.
 */
export function seatList(seats, texts, actionFor) {
  const { t, names, levels } = new Voice(texts, seats);
  const rows = seats.map(({ name, away, remote, bot }, seat) => {
    const role = bot
      ? t("computer", { bot: levels[seat] })
      : t(away ? "lobby.away" : remote ? "lobby.here" : "lobby.you");
    const who = away && !name ? t("lobby.free") : names[seat];
    return h(
      "li",
      { "data-away": away },
      h("span", {}, h("b", {}, `${seat + 1}. ${who}`), h("small", {}, role)),
      away && actionFor?.(seat),
    );
  });
  return h("ul", { class: "rows lobby", "aria-live": "polite" }, ...rows);
}
