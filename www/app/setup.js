// The screen with all of a game's options, and who sits where.

import { field, fill, h, select } from "../common/dom.js";
import { alertLine, box, form, inputField } from "../common/forms.js";
import { infoOf, seatCount } from "../engine/games.js";
import { new_game, seat_count } from "../engine.js";
import { kindOf } from "../games/kinds.js";
import { optionError, optionFields, withDefaults } from "../shell/option-fields.js";
import { usualBot } from "../shell/rivals.js";
import { draftedOptions } from "../shell/rule-sets.js";
import { setupDraft } from "../storage/drafts.js";
import { allowedFields } from "./allowed.js";
import { houseRules, receiveHouseRules } from "./house-rules.js";

/** @import { App } from "./main.js" */

/**
 * @param {App} app
 * @param {import("../engine/types.js").GameId} id
 */
export function showSetup(app, id) {
  const query = new URLSearchParams(location.search);
  if (query.has("house")) {
    receiveHouseRules(id, query);
    // So that a reload keeps what is changed from here on.
    app.standAt(`?setup=${id}`);
  }
  const texts = app.shell.texts.of(id);
  const t = texts.get;
  const given = draftedOptions(id);
  const { seats, received } = setupDraft(id);
  const allowed = allowedFields(texts);
  /** @param {number} index */
  function seatAt(index) {
    const { bot = index === 0 ? "human" : usualBot(id), name = "" } = seats[index] ?? {};
    return { bot, name };
  }
  const seatRows = h("div", { class: "seat-rows" });
  const failure = alertLine();

  /** @param {number} index */
  function seatRow(index) {
    seats[index] ??= {};
    const seat = seats[index];
    const shown = seatAt(index);
    const number = index + 1;
    /** @type {[string, string][]} */
    const bots = infoOf(id).bots.map((bot) => [bot, t(`bot.${bot}`)]);
    const who = select([["human", t("human")], ...bots], shown.bot, (bot) => {
      seat.bot = bot;
    });
    who.append(h("optgroup", { label: t("computer") }, ...[...who.options].slice(1)));
    who.value = shown.bot;
    const attributes = { value: shown.name, maxlength: 40 };
    const name = inputField(t("setup.name", { number }), attributes, (text) => {
      seat.name = text;
    });
    return [field(t("setup.seat", { number }), who), name];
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
      app.startWith(game, chosen, allowed.values);
    } catch (error) {
      fill(failure, optionError(error, texts));
    }
  }

  const house = kindOf(id).presets && houseRules(id, given, app.shell);
  const fields = optionFields(id, given, texts, showSeats);
  // The form is long, and whoever comes by a link has come to save it.
  const parted = received
    ? [h("p", {}, t("house.received", { name: received })), house, fields]
    : [fields, house];
  const rules = box(t("setup.options"), ...parted);
  const submit = h("button", { class: "button main" }, t("setup.start"));
  const parts = [
    Object.keys(withDefaults(id, {})).length > 0 && rules,
    box(t("setup.seats"), showSeats(), allowed.element),
    h("div", { class: "start" }, failure, submit),
  ];
  app.shell.show(t("name"), form({ class: "setup" }, start, ...parts));
}
