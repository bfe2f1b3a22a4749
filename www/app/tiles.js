// A game on the home page. One tap starts it against computers, as it was last chosen.

import { button, fill, h, icon } from "../common/dom.js";
import { choiceCards } from "../common/forms.js";
import { infoOf } from "../engine/games.js";
import { new_game } from "../engine.js";
import { kindOf } from "../games/kinds.js";
import { botPicture, gamePicture } from "../shell/pictures.js";
import { usualBot } from "../shell/rivals.js";
import { rulesField, rulesInWords, usualOptions } from "../shell/rule-sets.js";
import { setupDraft } from "../storage/drafts.js";
import { keptResults, savedGames } from "../storage/saved-games.js";
import { changeSetting, setting } from "../storage/settings.js";
import { defaultSeats } from "../table/seating.js";

/** @import { App } from "./main.js" */
/** @import { GameId } from "../engine/types.js" */

const TRIANGLE = "M7 4l13 8-13 8z";
const CHEVRON = "M9 5l7 7-7 7";

/** @type {(app: App, id: GameId) => void} */
export function startUsual(app, id) {
  const game = new_game(id, usualOptions(id));
  app.start(game, defaultSeats(game, usualBot(id)));
}

/** @type {(app: App, id: GameId, look: string) => HTMLButtonElement} A newcomer gets the lesson first. */
function playButton(app, id, look) {
  const t = app.shell.texts.of(id).get;
  function start() {
    const isKnown = [...savedGames(), ...keptResults()].some(({ game }) => game === id);
    if (kindOf(id).lesson && !isKnown && !setting(`learnt.${id}`)) app.goTo(`?learn=${id}`);
    else startUsual(app, id);
  }
  return button("", start, { class: look, "aria-label": t("play.game", { game: t("name") }) });
}

/**
 * A small one, with a line that says what is chosen and leads to the choices.
 * @type {(app: App, id: GameId) => HTMLElement}
 */
export function tile(app, id) {
  const texts = app.shell.texts.of(id);
  const t = texts.get;
  const bot = usualBot(id);
  const play = fill(
    playButton(app, id, "starter"),
    gamePicture(id, texts),
    h("b", {}, t("name")),
    h("span", { class: "go" }, icon(TRIANGLE)),
  );
  const words = [t(`bot.${bot}`), rulesInWords(id, texts)].flatMap((text) =>
    text ? [h("span", {}, text), " "] : [],
  );
  const choose = h(
    "a",
    { href: `?choose=${id}` },
    h("span", { class: "spoken" }, t("choose.game", { game: t("name") }), " "),
    botPicture(bot),
    h("span", { class: "chosen" }, ...words),
    icon(CHEVRON),
  );
  return h("div", { class: "tile" }, play, choose);
}

/**
 * A large one, with its rule sets and opponents in view.
 * @type {(app: App, id: GameId) => HTMLElement}
 */
export function openTile(app, id) {
  const texts = app.shell.texts.of(id);
  const t = texts.get;
  const game = t("name");
  /** @param {string} bot */
  function choose(bot) {
    changeSetting(`against.${id}`, bot);
    for (const seat of setupDraft(id).seats) if (seat) seat.bot = undefined;
  }
  /** @type {Parameters<typeof choiceCards>[1]} */
  const bots = infoOf(id).bots.map((bot) => [bot, t(`bot.${bot}`), botPicture(bot)]);
  /** @type {(key: string, href: string) => HTMLElement} */
  const link = (key, href) => h("a", { href, "aria-label": t(`${key}.game`, { game }) }, t(key));
  const banner = h(
    "header",
    {},
    gamePicture(id, texts),
    h("h2", {}, game),
    texts.has("about") && h("p", {}, t("about")),
    fill(playButton(app, id, "button main"), icon(TRIANGLE), t("play")),
  );
  const links = [
    link("setup", `?setup=${id}`),
    kindOf(id).lesson && link("lesson", `?learn=${id}`),
  ];
  return h(
    "section",
    { class: "tile open" },
    banner,
    rulesField(id, texts),
    choiceCards(t("against"), bots, usualBot(id), choose, "rival"),
    h("div", { class: "links" }, ...links),
  );
}
