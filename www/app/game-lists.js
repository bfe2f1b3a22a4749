// The saved games on the home page, and the results that they add up to.

import { button, fill, h, styled } from "../common/dom.js";
import { box, buttonRow } from "../common/forms.js";
import { infoOf } from "../engine/games.js";
import { seatOf } from "../match/seats.js";
import { addressOf } from "../shell/keeper.js";
import { gamePicture } from "../shell/pictures.js";
import { storage } from "../storage/local.js";
import {
  countedResults,
  deleteGames,
  forgetResults,
  isMereCopy,
  keptResults,
  savedGames,
} from "../storage/saved-games.js";
import { resultHere, seatsHere } from "../storage/sides.js";
import { Voice } from "../table/voice.js";

/** @import { App } from "./main.js" */
/** @import { Texts } from "../texts/index.js" */
/** @import { Listed } from "../storage/saved-games.js" */

const SHOWN_AT_FIRST = 6;

/** @type {(saved: Listed, texts: Texts) => Voice} */
const voiceOf = (saved, texts) =>
  new Voice(texts.of(saved.game), seatsHere(saved.seats, saved)).brief;

/** @type {(saved: Listed, texts: Texts) => string} */
export const playersOf = (saved, texts) => voiceOf(saved, texts).names.join(", ");

/**
 * @param {App} app
 * @param {AbortSignal} signal Ends with the screen.
 */
export function gameLists({ shell }, signal) {
  const { texts } = shell;
  const t = texts.get;
  const element = h("div", { class: "lists", tabindex: -1 });
  let shown = SHOWN_AT_FIRST;

  /**
   * @param {() => void} restore
   * @param {string} name
   */
  function deleted(restore, name) {
    shell.notices.show(t("deleted.named", { name }), { offer: [t("restore"), restore] });
    element.focus({ preventScroll: true });
  }

  /** @param {Listed} saved */
  function row(saved) {
    const { id, game, moves, outcome, updated, together, forkOf } = saved;
    const voice = voiceOf(saved, texts);
    const title = t("labelled", { label: voice.t("name"), value: voice.names });
    const when = new Date(updated).toLocaleString(texts.language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const facts = [
      forkOf && t("list.fork"),
      isMereCopy(saved) && t("list.copy"),
      outcome ? voice.result(outcome) : together && t("together"),
      t("moves", { count: moves }),
      when,
    ].filter(Boolean);
    const remove = () => deleted(deleteGames([id]), `${title} (${facts.join(" · ")})`);
    return h(
      "li",
      {},
      gamePicture(game, texts),
      h("a", { href: addressOf(id) }, h("b", {}, title), h("small", {}, facts.join(" · "))),
      button("✕", remove, { "aria-label": t("delete.named", { name: title }), title: t("delete") }),
    );
  }

  /**
   * @param {string} key
   * @param {Listed[]} list
   * @param {HTMLElement} [action]
   */
  function section(key, list, action) {
    const showMore = () => {
      shown *= 5;
      build().focus({ preventScroll: true });
    };
    const more = list.length > shown && button(t("show.more"), showMore);
    const rows = h("ul", { class: "rows" }, ...list.slice(0, shown).map(row));
    return list.length > 0 && box(t(key), rows, (more || action) && buttonRow(more, action));
  }

  function build() {
    const all = savedGames();
    const finished = all.filter((saved) => saved.outcome);
    const unfinished = all.filter((saved) => !saved.outcome);
    const ids = finished.map(({ id }) => id);
    const clear = button(t("finished.clear"), () => deleted(deleteGames(ids), t("finished")));
    const forget = button(t("results.forget"), () => deleted(forgetResults(), t("results")));
    return fill(
      element,
      section("unfinished", unfinished),
      section("finished", finished, clear),
      results(texts, keptResults().length > 0 && forget),
    );
  }

  storage.addEventListener("change", build, { signal });
  return build();
}

/** @typedef {{ game: string, title: string, won: number, drawn: number, lost: number }} Tally */

/**
 * Wins, draws and losses of the person at this device, or else the first, by game and company.
 * @param {Texts} texts
 */
function talliesOf(texts) {
  /** @type {Map<string, Tally>} */
  const tallies = new Map();
  for (const summary of countedResults()) {
    const here = resultHere(summary);
    const { game } = summary;
    if (!here || !infoOf(game)) continue;
    const seats = summary.seats.map((seat) => seatOf(seat));
    const { names, levels, t } = new Voice(texts.of(game), seats).brief;
    /** @param {number[]} group */
    const named = (group) => [...new Set(group.map((seat) => levels[seat] || names[seat]))].sort();
    const facts = { game: t("name"), partners: named(here.partners), rivals: named(here.rivals) };
    const title = t(here.partners.length > 0 ? "results.with" : "results.against", facts);
    const tally = tallies.get(title) ?? { game, title, won: 0, drawn: 0, lost: 0 };
    tally[here.result] += 1;
    tallies.set(title, tally);
  }
  return [...tallies.values()];
}

/**
 * @param {Texts} texts
 * @param {HTMLElement | false} action
 */
function results(texts, action) {
  const t = texts.get;
  const rows = talliesOf(texts).map(({ game, title, ...counts }) => {
    const words = Object.entries(counts).map(([key, count]) => t(`results.${key}`, { count }));
    const shares = Object.entries(counts).map(([key, count]) =>
      styled(h("i", { class: key }), { count }),
    );
    const figures = [h("small", {}, words.join(" · ")), h("span", { class: "shares" }, ...shares)];
    return h("li", {}, gamePicture(game, texts), h("span", {}, h("b", {}, title), ...figures));
  });
  const list = h("ul", { class: "rows results" }, ...rows);
  return rows.length > 0 && box(t("results"), list, action && buttonRow(action));
}
