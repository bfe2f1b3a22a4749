// The screen with all of a game's options, and who sits where.

import { field, fill, h, select } from "../common/dom.js";
import { infoOf, seatCount } from "../common/games.js";
import { new_game, seat_count } from "../engine.js";
import { readSeats } from "../source/seats.js";
import { keepDrafts, setupDraft } from "./drafts.js";
import { usualRival } from "./home.js";
import { optionError, optionFields, withDefaults } from "./option-fields.js";

/** @import { App } from "./main.js" */

/**
 * @param {App} app
 * @param {import("../engine/types.js").GameId} id
 */
export function showSetup(app, id) {
  const options = withDefaults(id, {});
  const texts = app.shell.texts.of(id);
  const t = texts.get;
  const { given, seats } = setupDraft(id);
  const seatAt = (/** @type {number} */ index) => ({
    name: seats[index]?.name ?? "",
    bot: seats[index]?.bot ?? (index > 0 ? usualRival(id) : "human"),
  });
  const seatRows = h("div", { class: "seat-rows" });
  const failure = h("p", { class: "failure", role: "alert" });

  /** @param {number} index */
  function seatRow(index) {
    seats[index] ??= {};
    const [seat, shown, number] = [seats[index], seatAt(index), index + 1];
    /** @type {[string, string][]} */
    const bots = infoOf(id).bots.map((bot) => [bot, t("computer", { bot: t(`bot.${bot}`) })]);
    const who = select([["human", t("human")], ...bots], shown.bot, (bot) =>
      Object.assign(seat, { bot }),
    );
    const name = h("input", {
      type: "text",
      value: shown.name,
      maxlength: 40,
      autocomplete: "off",
    });
    name.addEventListener("input", () => Object.assign(seat, { name: name.value }));
    return [field(t("setup.seat", { number }), who), field(t("setup.name", { number }), name)];
  }

  /** Also shows at once what is wrong with the options. */
  function showSeats() {
    try {
      const rows = Array.from({ length: seatCount(id, given) }, (_, index) => seatRow(index));
      fill(seatRows, ...rows.flat());
      fill(failure);
    } catch (error) {
      fill(failure, optionError(error, texts));
    }
    return seatRows;
  }

  const form = h(
    "form",
    { class: "setup", oninput: keepDrafts, onchange: keepDrafts },
    h(
      "section",
      { class: "box" },
      h("h2", {}, t("setup.options")),
      optionFields(id, given, texts, showSeats),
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
      const game = new_game(id, given);
      app.start(
        game,
        readSeats(
          game,
          Array.from({ length: seat_count(game) }, (_, index) => seatAt(index)),
        ),
      );
    } catch (error) {
      fill(failure, optionError(error, texts));
    }
  });
  app.shell.show(t("name"), form);
}
