// The screen with all of a game's options, and who sits where.

import { field, fill, h, select } from "../common/dom.js";
import { alertLine, box, form, inputField } from "../common/forms.js";
import { infoOf, seatCount } from "../common/games.js";
import { new_game, seat_count } from "../engine.js";
import { kindOf } from "../games/kinds.js";
import { keepDrafts, setupDraft } from "../storage/drafts.js";
import { changeSetting, setting } from "../storage/settings.js";
import { allowedFields } from "./allowed.js";
import { usualRival } from "./home.js";
import { optionError, optionFields, withDefaults } from "./option-fields.js";
import { draftedOptions, houseRules } from "./rule-sets.js";

/** @import { App } from "./main.js" */

/**
 * @param {App} app
 * @param {import("../engine/types.js").GameId} id
 * @param {boolean} [isTogether] Whether it is for a game on several devices.
 */
export function showSetup(app, id, isTogether = false) {
  const options = withDefaults(id, {});
  const texts = app.shell.texts.of(id);
  const t = texts.get;
  const given = draftedOptions(id);
  const { seats } = setupDraft(isTogether ? `together ${id}` : id);
  const { allowed, element: switches } = allowedFields(isTogether, texts);
  const people = /** @type {[string, string][]} */ (
    isTogether
      ? [
          ["human", t("seat.me")],
          ["guest", t("seat.guest")],
        ]
      : [["human", t("human")]]
  );
  /** @param {number} index */
  function seatAt(index) {
    const usual = index === 0 ? "human" : isTogether ? "guest" : usualRival(id);
    const { bot = usual, name = isTogether && bot === "human" ? (setting("name") ?? "") : "" } =
      seats[index] ?? {};
    // A guest gives their own name.
    return { bot, name: bot === "guest" ? "" : name };
  }
  const seatRows = h("div", { class: "seat-rows" });
  const failure = alertLine();

  /** @param {number} index */
  function seatRow(index) {
    seats[index] ??= {};
    const [seat, shown, number] = [seats[index], seatAt(index), index + 1];
    /** @type {[string, string][]} */
    const bots = infoOf(id).bots.map((bot) => [bot, t("computer", { bot: t(`bot.${bot}`) })]);
    const who = select([...people, ...bots], shown.bot, (bot) => {
      seat.bot = bot;
      if (!isTogether) return;
      // This device shows one hand.
      for (const [other, each] of seats.entries()) {
        if (bot === "human" && other !== index && seatAt(other).bot === "human") each.bot = "guest";
      }
      showSeats().querySelectorAll("select")[index]?.focus();
    });
    const disabled = shown.bot === "guest";
    const placeholder = disabled && t("seat.guest_name");
    const attributes = { value: shown.name, maxlength: 40, disabled, placeholder };
    return [
      field(t("setup.seat", { number }), who),
      inputField(t("setup.name", { number }), attributes, (name) => Object.assign(seat, { name })),
    ];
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

  function start() {
    try {
      const game = new_game(id, given);
      const chosen = Array.from({ length: seat_count(game) }, (_, index) => seatAt(index));
      const ownName = isTogether && chosen.find(({ bot }) => bot === "human")?.name;
      if (ownName) changeSetting("name", ownName);
      app.startWith(game, chosen, allowed, isTogether);
    } catch (error) {
      fill(failure, optionError(error, texts));
    }
  }

  const rules = box(
    t("setup.options"),
    optionFields(id, given, texts, showSeats),
    kindOf(id).presets && houseRules(id, given, app.shell),
  );
  const hint = isTogether && h("p", { class: "hint" }, t("seat.table"));
  const submit = h(
    "button",
    { class: "button primary" },
    t(isTogether ? "together.next" : "setup.start"),
  );
  const parts = [
    Object.keys(options).length > 0 && rules,
    box(t("setup.seats"), showSeats(), hint, switches, failure, submit),
  ];
  const attributes = { class: "setup", oninput: keepDrafts, onchange: keepDrafts };
  const title = isTogether ? t("together.game", { game: t("name") }) : t("name");
  app.shell.show(title, form(attributes, start, ...parts));
}
