// The home page: the way back into a game, the games, the ways to play together, and what is stored.

import { fill, h, icon } from "../common/dom.js";
import { games } from "../engine.js";
import { addressOf } from "../shell/keeper.js";
import { gamePicture } from "../shell/pictures.js";
import { storage } from "../storage/local.js";
import { isOnInRoom, isTonights, shelveOldGames, storedStays } from "../storage/rooms.js";
import { savedGames } from "../storage/saved-games.js";
import { dataBox } from "./data-box.js";
import { gameLists, playersOf } from "./game-lists.js";
import { opener } from "./opener.js";
import { openTile, tile } from "./tiles.js";
import { gamesFor, WAYS } from "./ways.js";

/** @import { App } from "./main.js" */
/** @import { GameId } from "../engine/types.js" */
/** @import { Texts } from "../texts/index.js" */

const ARROW = "M5 12h14M13 6l6 6-6 6";

/**
 * @param {App} app
 * @param {AbortSignal} signal Ends with this screen.
 * @param {GameId} [wanted] The game whose choices are shown. By default, the last one played.
 */
export function showHome(app, signal, wanted) {
  const { texts } = app.shell;
  shelveOldGames();
  const ids = games().map(({ id }) => id);
  const chosen = wanted ?? savedGames()[0]?.game ?? ids[0];
  const others = ids.filter((id) => id !== chosen).map((id) => tile(app, id));
  const resume = h("div", { class: "resume" });
  const showResume = () => fill(resume, ...waysBack(texts));
  storage.addEventListener("change", showResume, { signal });
  app.shell.show(
    texts.get("home"),
    showResume(),
    h(
      "div",
      { class: "shelf" },
      chosen && openTile(app, chosen),
      h("div", { class: "tiles" }, ...others),
      chosen && company(chosen, texts),
    ),
    gameLists(app, signal),
    h("p", { class: "tagline" }, texts.get("tagline")),
    opener(app),
    ...dataBox(app),
  );
  // The pictures say what this page is.
  app.shell.main.querySelector("h1")?.classList.add("spoken");
}

/**
 * Into tonight's room, and into the last unfinished game.
 * @param {Texts} texts
 */
function waysBack(texts) {
  const t = texts.get;
  /** @type {(href: string, picture: Element, title: string, about?: string) => HTMLElement} */
  const way = (href, picture, title, about) =>
    h(
      "a",
      { href },
      picture,
      h("span", {}, h("b", {}, title), " ", about && h("small", {}, about)),
      icon(ARROW),
    );
  const saved = savedGames().find(({ id, outcome }) => !outcome && !isOnInRoom(id));
  const stays = storedStays().filter((stay) => isTonights(stay) && !stay.isOver);
  const own = stays.some(({ hosted }) => hosted) && "?room";
  const { fragment } = stays.find((stay) => !stay.hosted && stay.fragment) ?? {};
  const visited = typeof fragment === "string" && fragment.startsWith("#") && fragment;
  const room = () => h("span", { class: "art" }, icon(WAYS.together));
  const resume = saved && t("resume.game", { game: texts.of(saved.game).get("name") });
  return [
    own && way(own, room(), t("room.back")),
    visited && way(visited, room(), t("room.back.guest")),
    resume &&
      way(addressOf(saved.id), gamePicture(saved.game, texts), resume, playersOf(saved, texts)),
  ];
}

/**
 * The three ways to play with other people.
 * @param {GameId} chosen Each begins with this game, if it can be played in that way.
 * @param {Texts} texts
 */
function company(chosen, { get: t }) {
  const ways = Object.entries(WAYS).map(([way, picture]) => {
    const ids = gamesFor(way);
    const id = ids.includes(chosen) ? chosen : ids[0];
    const words = [h("b", {}, t(`way.${way}`)), " ", h("small", {}, t(`way.${way}.about`))];
    return id && h("a", { href: `?${way}=${id}` }, icon(picture), h("span", {}, ...words));
  });
  return h(
    "section",
    { class: "company box" },
    h("header", {}, h("h2", {}, t("friends")), h("a", { href: "?join" }, t("join"))),
    h("div", { class: "ways" }, ...ways),
  );
}
