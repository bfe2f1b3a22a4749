// The list of a tournament's games. Each opens on the ordinary table.

import { button, field, fill, h, select } from "../../../common/dom.js";
import { alertLine, box, buttonRow, fieldGrid, switchField } from "../../../common/forms.js";
import { load } from "../../../engine.js";
import { openMatch } from "../../../match/local.js";
import { seatOf } from "../../../match/seats.js";
import { seatsFromTags } from "../../../table/seating.js";
import { Table } from "../../../table/table.js";
import { namesIn, replayNames, verdictOf } from "../../core/results/words.js";

/** @import { PlayedGame } from "../../core/play.js" */

const SHOWN_AT_FIRST = 10;

/**
 * @param {{ plan: import("../../core/plan.js").Plan, games: (PlayedGame & { number?: number })[] }} results
 * @param {number} total How many games there are, with those that the page leaves out.
 * @param {import("../../../texts/index.js").Texts} texts
 */
export function gameBrowser({ plan, games }, total, texts) {
  const t = texts.get;
  const list = h("ul", { class: "rows games" });
  const stage = h("div", { class: "shown-game", tabindex: -1 });
  /**
   * Whether the search has found an entrant.
   * @type {(entrant: number) => boolean}
   */
  const isFound = () => true;
  let filter = { one: -1, other: -1, onlyForfeits: false, isFound, shown: SHOWN_AT_FIRST };
  const more = button(t("show.more"), () => showList({ shown: filter.shown * 4 }));
  /**
   * The indices of the games that pass the filter.
   * @type {number[]}
   */
  let listed = [];
  let closeTable = () => {};

  /** @param {number} index */
  function replay(index) {
    const game = games[index];
    if (!game) return undefined;
    closeTable();
    const following = listed[listed.indexOf(index) + 1];
    const heading = buttonRow(
      h("h2", {}, titleOf(index)),
      following !== undefined && button(t("games.next"), () => replay(following)),
      button(t("games.list"), () => section.querySelector("select")?.focus()),
    );
    fill(
      stage,
      heading,
      h("p", { class: game.forfeit && "failure" }, verdictOf(plan, game, texts)),
    );
    stage.focus({ preventScroll: true });
    try {
      const seats = replayNames(plan, game, texts).map((name) => seatOf({ name }, "absent"));
      return openTable(openMatch(load(game.record), seats, { undo: false }), true);
    } catch (error) {
      stage.append(alertLine(texts.error(error)));
      return undefined;
    } finally {
      stage.scrollIntoView({ block: "end" });
    }
  }

  /**
   * @param {import("../../../match/types.js").Source} source
   * @param {boolean} replayOnly
   */
  function openTable(source, replayOnly) {
    const table = new Table({ source, texts, replayOnly, onplayon });
    closeTable = () => {
      table.close();
      table.element.remove();
      source.close();
      closeTable = () => {};
    };
    stage.append(table.element);
    table.open();
    return table;
  }

  /** @param {string} record */
  function onplayon(record) {
    closeTable();
    fill(stage, stage.firstChild).focus({ preventScroll: true });
    const game = load(record);
    openTable(openMatch(game, seatsFromTags(game)), false);
  }

  /** @param {number} index */
  const numberOf = (index) => (games[index]?.number ?? index) + 1;
  /** @param {number} index */
  const titleOf = (index) => t("games.number", { number: numberOf(index) });

  /** @param {Partial<typeof filter>} change */
  function showList(change) {
    filter = { ...filter, shown: SHOWN_AT_FIRST, ...change };
    const { one, other, onlyForfeits, isFound, shown } = filter;
    const matching = [...games.entries()].filter(
      ([, { entrants, forfeit }]) =>
        [one, other].every((entrant) => entrant < 0 || entrants.includes(entrant)) &&
        entrants.some(isFound) &&
        (forfeit || !onlyForfeits),
    );
    listed = matching.map(([index]) => index);
    const rows = matching.slice(0, shown).map(([index, game]) => {
      const title = titleOf(index);
      const open = button(t("replay"), () => replay(index), {
        "aria-label": `${t("replay")}: ${title}`,
      });
      return h(
        "li",
        {},
        h(
          "span",
          {},
          h("b", {}, `${numberOf(index)}. ${namesIn(plan, game).join(" – ")}`),
          h("small", {}, game.final && `${t("final")}: `, verdictOf(plan, game, texts)),
        ),
        open,
      );
    });
    fill(list, ...rows);
    more.hidden = matching.length <= shown;
  }

  /** @param {"one" | "other"} which */
  const entrantChoice = (which) => {
    const playing = new Set([-1, ...games.flatMap(({ entrants }) => entrants)]);
    return select(
      [...playing]
        .sort((a, b) => a - b)
        .map((index) => [`${index}`, plan.entrants[index]?.name ?? t("games.all")]),
      "-1",
      (value) => showList({ [which]: Number(value) }),
    );
  };
  const filters = fieldGrid(
    field(t("bot.heading"), entrantChoice("one")),
    field(t("against"), entrantChoice("other")),
    switchField(t("games.only_forfeits"), {}, (onlyForfeits) => showList({ onlyForfeits })),
  );
  showList({});
  const count = games.length.toLocaleString(texts.language);
  const all = total.toLocaleString(texts.language);
  const leftOut = games.length < total && h("p", {}, t("games.chosen", { count, all }));
  const opening =
    plan.opening !== undefined && h("p", {}, t("games.opening", { count: plan.opening }));
  const section = box(t("games"), leftOut, opening, filters, list, more);
  return {
    parts: [section, stage],
    watch: (/** @type {number} */ index) => replay(index)?.watch(),
    search: (/** @type {typeof isFound} */ test) => showList({ isFound: test }),
    close: () => closeTable(),
  };
}
