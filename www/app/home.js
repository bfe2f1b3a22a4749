// The home page: a tile to start each game, the saved games, and a place to open a record.

import { button, field, fill, h, select } from "../common/dom.js";
import { fileButton, readText } from "../common/files.js";
import { games, new_game } from "../engine.js";
import { kindOf } from "../games/kinds.js";
import { defaultSeats } from "../table/seating.js";
import { gameLists } from "./game-lists.js";
import { fragmentAmid, recordIn } from "./links.js";
import { optionField, withDefaults } from "./option-fields.js";
import { slotForLink } from "./received.js";
import { changeSetting, setting } from "./settings.js";

/** @import { App } from "./main.js" */

/** @param {App} app */
export function showHome(app) {
  const t = app.shell.texts.get;
  const tiles = h("div", { class: "tiles" }, ...games().map((info) => tile(app, info)));
  app.shell.show(
    t("home"),
    h("p", { class: "tagline" }, t("tagline")),
    tiles,
    gameLists(app),
    opener(app),
  );
}

/**
 * @param {App} app
 * @param {import("../engine/types.js").GameInfo} info
 */
function tile(app, { id, bots }) {
  const texts = app.shell.texts.of(id);
  const t = texts.get;
  const { asks, opponent = "human", picture } = kindOf(id);
  const game = t("name");
  const options = withDefaults(id, {});
  /** @type {[string, string][]} */
  const rivals = [["human", t("against.human")]];
  for (const bot of bots) rivals.push([bot, t(`bot.${bot}`)]);
  const against = select(
    rivals,
    bots.find((bot) => bot === setting(`against.${id}`)) ?? opponent,
    (rival) => changeSetting(`against.${id}`, rival),
  );

  const start = () => {
    const started = new_game(id, asks ? { [asks]: options[asks] } : {});
    app.start(started, defaultSeats(started, against.value));
  };
  return h(
    "section",
    { class: "tile", "data-game": id },
    h("div", { class: "art" }, picture?.()),
    h("div", { class: "about" }, h("h2", {}, game), texts.has("about") && h("p", {}, t("about"))),
    h(
      "div",
      { class: "quick" },
      asks && optionField(id, asks, options, texts),
      field(t("against"), against),
    ),
    h(
      "div",
      { class: "actions" },
      button(t("play"), start, { class: "button primary", "aria-label": t("play.game", { game }) }),
      h("a", { href: `?setup=${id}`, "aria-label": t("setup.game", { game }) }, t("setup")),
    ),
  );
}

/** @param {App} app */
function opener(app) {
  const { texts } = app.shell;
  const t = texts.get;
  const pasted = h("textarea", { rows: 5, spellcheck: "false" });
  const failure = h("p", { class: "failure", role: "alert" });
  /** @param {Promise<string> | string} text */
  const open = async (text) => {
    try {
      const fragment = fragmentAmid(await text);
      if (fragment === undefined) return app.openRecord(await text);
      const record = await recordIn(fragment);
      app.openRecord(record, slotForLink(record));
    } catch (error) {
      fill(failure, texts.error(error));
    }
  };
  const choose = fileButton(t("record.file"), {}, ([file]) => file && open(readText(file)));
  return h(
    "details",
    { class: "box" },
    h("summary", {}, t("record.open")),
    field(t("record.paste"), pasted),
    failure,
    h(
      "div",
      { class: "actions" },
      button(t("record.load"), () => open(pasted.value)),
      choose,
    ),
  );
}
