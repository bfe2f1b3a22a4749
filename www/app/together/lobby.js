// Who is at the table before the game starts.

import { button, fill, h } from "../../common/dom.js";
import { Voice } from "../../table/voice.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Seat } from "../../source/types.js" */
/** @import { Texts } from "../../texts/index.js" */

/**
 * @param {Seat[]} seats
 * @param {Texts} texts Those of the game.
 * @param {import("./hosting.js").Hosting} [hosting] Without it, this is a guest's lobby.
 */
export function lobby(seats, texts, hosting) {
  const [t, box] = [texts.get, h("section", { class: "box narrow" })];
  if (!hosting)
    return fill(box, h("p", { class: "while-connected" }, t("lobby.wait")), seatList(seats, texts));
  const free = seats.filter(({ away, name }) => away && !name).length;
  const next = seats.findIndex(({ away }) => away);
  const inviteButton = (/** @type {number} */ seat) =>
    button(t("invite.short"), () => hosting.invite(seat), {
      class: seat === next ? "button primary" : "button",
      "aria-label": t("invite.seat", { number: seat + 1 }),
    });
  const filling = t("lobby.fill", { count: free, bot: t(`bot.${hosting.bot}`) });
  return fill(
    box,
    h("p", {}, t(next >= 0 ? "lobby.invite" : "lobby.full")),
    seatList(seats, texts, inviteButton),
    free > 0 && h("p", { class: "hint" }, filling),
    button(t("setup.start"), () => hosting.host.start(hosting.bot), {
      class: next >= 0 ? "button" : "button primary",
    }),
  );
}

/**
 * @param {Seat[]} seats
 * @param {Texts} texts
 * @param {(seat: number) => Child} [actionFor] For a seat that is free.
 */
function seatList(seats, texts, actionFor) {
  const { t, names, levels } = new Voice(texts, seats);
  const rows = seats.map(({ name, away, kind, bot }, seat) => {
    const role = bot
      ? t("computer", { bot: levels[seat] })
      : t(away ? "lobby.away" : kind === "guest" ? "lobby.here" : "lobby.you");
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
