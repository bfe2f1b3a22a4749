// The list of a tournament's games. Each opens on the ordinary table.

import { button, field, fill, h, select } from "../../common/dom.js";
import { load } from "../../engine.js";
import { localSource } from "../../table/seating.js";
import { Table } from "../../table/table.js";
import { faultInWords } from "./faults.js";

/** @import { PlayedGame } from "../play.js" */

const SHOWN_AT_FIRST = 10;

/**
 * @param {import("../plan.js").Plan} plan
 * @param {PlayedGame[]} games
 * @param {import("../../texts/index.js").Texts} texts
 */
export function gameBrowser(plan, games, texts) {
  const t = texts.get;
  const [list, stage] = [h("ul", { class: "rows" }), h("div", { class: "trial", tabindex: -1 })];
  const filter = { one: -1, other: -1, onlyForfeits: false, shown: SHOWN_AT_FIRST };
  const more = button(t("show.more"), () => showList({ shown: filter.shown * 4 }));
  let closeTable = () => {};

  /** @param {PlayedGame} game */
  const namesIn = (game) => game.entrants.map((entrant) => plan.entrants[entrant]?.name);

  /** @param {PlayedGame} game */
  function verdict(game) {
    const { winner, forfeit } = game;
    if (forfeit)
      return `${t("games.forfeit", { name: namesIn(game)[forfeit.seat] })} ${faultInWords(forfeit, texts)}`;
    return winner === null ? t("drawn") : t("wins", { name: namesIn(game)[winner] });
  }

  /**
   * @param {PlayedGame} game
   * @param {string} title
   */
  function replay(game, title) {
    closeTable();
    const seats = namesIn(game).map((name) => ({ name, remote: true }));
    const source = localSource(load(game.record), seats);
    const table = new Table({ source, texts, replayOnly: true });
    closeTable = () => {
      table.close();
      source.close();
    };
    fill(
      stage,
      h("h2", {}, title),
      game.forfeit && h("p", { class: "failure" }, verdict(game)),
      table.element,
    );
    table.open();
    stage.focus({ preventScroll: true });
    stage.scrollIntoView();
  }

  /** @param {Partial<typeof filter>} change */
  function showList(change) {
    const { one, other, onlyForfeits, shown } = Object.assign(
      filter,
      { shown: SHOWN_AT_FIRST },
      change,
    );
    const matching = [...games.entries()].filter(
      ([, { entrants, forfeit }]) =>
        [one, other].every((entrant) => entrant < 0 || entrants.includes(entrant)) &&
        (forfeit || !onlyForfeits),
    );
    const rows = matching.slice(0, shown).map(([index, game]) => {
      const title = t("games.number", { number: index + 1 });
      const open = button(t("replay"), () => replay(game, title), {
        "aria-label": `${t("replay")}: ${title}`,
      });
      return h(
        "li",
        {},
        h("span", {}, h("b", {}, namesIn(game).join(" – ")), h("small", {}, verdict(game))),
        open,
      );
    });
    fill(list, ...rows);
    more.hidden = matching.length <= shown;
  }

  /** @param {"one" | "other"} which */
  const entrantChoice = (which) => {
    const labels = [t("games.all"), ...plan.entrants.map(({ name }) => name)];
    return select(
      labels.map((label, index) => [`${index - 1}`, label]),
      "-1",
      (value) => showList({ [which]: Number(value) }),
    );
  };
  const box = h("input", { type: "checkbox" });
  box.addEventListener("change", () => showList({ onlyForfeits: box.checked }));
  const filters = [
    field(t("bot.heading"), entrantChoice("one")),
    field(t("against"), entrantChoice("other")),
    field(t("games.only_forfeits"), box),
  ];
  showList({});
  const section = h(
    "section",
    { class: "box" },
    h("h2", {}, t("games")),
    h("div", { class: "options" }, ...filters),
    list,
    more,
  );
  return { parts: [section, stage], close: () => closeTable() };
}
