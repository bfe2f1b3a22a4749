// The screen with all of a game's options, and who sits where.

import { field, fill, h, select } from "../common/dom.js";
import { infoOf, seatCount } from "../common/games.js";
import { new_game } from "../engine.js";
import { kindOf } from "../games/kinds.js";
import { readSeats } from "../source/seats.js";
import { optionFields, withDefaults } from "./option-fields.js";

/** @import { App } from "./main.js" */

/**
 * @param {App} app
 * @param {import("../engine/types.js").GameId} id
 */
export function showSetup(app, id) {
  const options = withDefaults(id, {});
  const texts = app.shell.texts.of(id);
  const t = texts.get;
  /** @type {{ name: string, bot: string }[]} */
  const seats = [];
  const seatRows = h("div", { class: "seat-rows" });
  const failure = h("p", { class: "failure", role: "alert" });

  /** @param {number} index */
  function seatRow(index) {
    seats[index] ??= { name: "", bot: (index > 0 && kindOf(id).opponent) || "human" };
    const [seat, number] = [seats[index], index + 1];
    /** @type {[string, string][]} */
    const bots = infoOf(id).bots.map((bot) => [bot, t("computer", { bot: t(`bot.${bot}`) })]);
    const who = select([["human", t("human")], ...bots], seat.bot, (bot) =>
      Object.assign(seat, { bot }),
    );
    const name = h("input", { type: "text", value: seat.name, maxlength: 40, autocomplete: "off" });
    name.addEventListener("input", () => Object.assign(seat, { name: name.value }));
    return [field(t("setup.seat", { number }), who), field(t("setup.name", { number }), name)];
  }

  function showSeats() {
    try {
      const rows = Array.from({ length: seatCount(id, options) }, (_, index) => seatRow(index));
      fill(seatRows, ...rows.flat());
      fill(failure);
    } catch (error) {
      fill(failure, texts.error(error));
    }
    return seatRows;
  }

  const form = h(
    "form",
    { class: "setup" },
    h(
      "section",
      { class: "box" },
      h("h2", {}, t("setup.options")),
      optionFields(id, options, texts, showSeats),
    ),
    h(
      "section",
      { class: "box" },
      h("h2", {}, t("setup.seats")),
      showSeats(),
      failure,
      h("button", { class: "button primary" }, t("setup.start")),
    ),
  );
  if (Object.keys(options).length === 0) form.firstChild?.remove();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      const game = new_game(id, options);
      app.start(game, readSeats(game, seats.slice(0, seatCount(id, options))));
    } catch (error) {
      fill(failure, texts.error(error));
    }
  });
  app.shell.show(t("name"), form);
}
