// Many games of a bot, or of two versions, and what they have come to.

import { button, fill, h, renew, set } from "../../../common/dom.js";
import { browserRunner } from "../../browser/runner.js";
import { failureInWords } from "../../core/fault.js";
import { forfeitsIn } from "../../core/play.js";
import { comparisonInWords, shareInWords } from "../../core/results/series-words.js";
import { resultOf, Series } from "../../core/series.js";

/** @import { Texts } from "../../../texts/index.js" */

/** A series on the page. It goes on while another screen is shown, and sends `change`. */
export class PageSeries extends EventTarget {
  /** @type {"playing" | "stopped" | "over"} */
  status = "playing";
  /** @type {unknown} */
  error;
  #stop = new AbortController();

  /** @param {import("../../core/plan.js").Plan} plan */
  constructor(plan) {
    super();
    this.series = new Series(plan);
    this.#play();
  }

  stop() {
    this.#stop.abort();
  }

  async #play() {
    const { signal } = this.#stop;
    const changed = () => this.dispatchEvent(new Event("change"));
    try {
      await this.series.play(browserRunner(), { signal, onlog() {}, ongame: changed });
      this.status = "over";
    } catch (error) {
      this.status = "stopped";
      if (!signal.aborted) this.error = error;
    }
    changed();
  }
}

export class SeriesPane {
  element = h("section", { class: "series", hidden: true });
  #verdict = h("p", { class: "verdict", role: "status" });
  #bar = h("progress");
  #shares = h("div");
  #lost = h("div", { class: "lost-games", role: "group" });
  #listening = new AbortController();
  /** @type {PageSeries | undefined} */
  #shown;
  #running;
  #texts;
  #onpick;

  /**
   * @param {Texts} texts
   * @param {(series: Series, number: number) => void} onpick A lost game is to be shown.
   */
  constructor(texts, onpick) {
    const t = texts.get;
    this.#texts = texts;
    this.#onpick = onpick;
    set(this.#bar, { "aria-label": t("games") });
    set(this.#lost, { "aria-label": t("series.lost") });
    this.#running = h(
      "div",
      { class: "running" },
      this.#bar,
      button(t("series.stop"), () => this.#shown?.stop()),
    );
    fill(this.element, this.#running, this.#verdict, this.#shares, this.#lost);
  }

  /** @param {PageSeries | undefined} shown */
  show(shown) {
    this.close();
    this.#listening = new AbortController();
    this.#shown = shown;
    this.element.hidden = !shown;
    shown?.addEventListener("change", () => this.#draw(shown), this.#listening);
    if (shown) this.#draw(shown);
  }

  close() {
    this.#listening.abort();
  }

  /** @param {PageSeries} shown */
  #draw({ series, status, error }) {
    const texts = this.#texts;
    const t = texts.get;
    const { plan, count } = series;
    this.#running.hidden = status !== "playing";
    set(this.#bar, { max: plan.games, value: count > 0 && count });
    const verdict = status === "over" && series.isComparison && comparisonInWords(series, texts);
    const words = error ? texts.error(error) : verdict || "";
    renew(this.#verdict, [words], () => [words]);

    const games = series.gamesOf(0);
    const forfeits = games.flatMap(([, game]) =>
      forfeitsIn(game).filter(({ seat }) => game.entrants[seat] === 0),
    );
    const failure = forfeits[0] && {
      count: forfeits.length,
      words: failureInWords(forfeits[0], texts),
    };
    const against = texts.of(plan.game).get(`bot.${plan.entrants.at(-1)?.bot}`);
    fill(
      this.#shares,
      h("b", {}, t("series.against", { name: against })),
      ...(count > 0 ? series.rows().map((row) => h("p", {}, shareInWords(row, texts))) : []),
      failure && h("p", { class: "alarm" }, t("series.forfeits", failure)),
    );

    const lost = games
      .filter(([, game]) => resultOf(game, 0) === "losses")
      .map(([number]) => number);
    // While games come in, the buttons would move under the finger.
    const listed = status === "playing" ? [] : lost;
    renew(this.#lost, [plan.seed, listed], () =>
      listed.length > 0
        ? [h("b", {}, t("series.lost")), ...listed.map((number) => this.#opener(series, number))]
        : [],
    );
  }

  /** @type {(series: Series, number: number) => HTMLElement} */
  #opener(series, number) {
    const label = this.#texts.get("games.number", { number: number + 1 });
    const pick = () => {
      for (const each of this.#lost.querySelectorAll("button"))
        set(each, { "aria-pressed": each === opener });
      this.#onpick(series, number);
    };
    const opener = button(`${number + 1}`, pick, { "aria-label": label });
    return opener;
  }
}
