// Many games of a bot, or of two versions, and what they have come to.

import { button, fill, h, renew, set } from "../../../common/dom.js";
import { browserRunner } from "../../browser/runner.js";
import {
  comparisonInWords,
  forfeitsInWords,
  shareInWords,
} from "../../core/results/series-words.js";
import { resultOf, Series } from "../../core/series.js";

/** @import { Texts } from "../../../texts/index.js" */

/** A series on the page. It goes on while another screen is shown, and sends `change`. */
export class PageSeries extends EventTarget {
  /** @type {"playing" | "stopped" | "over"} */
  status = "playing";
  /** @type {unknown} */
  error;
  #stop = new AbortController();

  /**
   * @param {import("../../core/plan.js").Plan} plan
   * @param {string} name The bot's, whose versions play.
   */
  constructor(plan, name) {
    super();
    this.name = name;
    this.series = new Series(plan);
    this.#play();
  }

  stop() {
    this.#stop.abort();
  }

  async #play() {
    const { signal } = this.#stop;
    const changed = () => this.dispatchEvent(new Event("change"));
    /** @type {import("../../core/run.js").Control["ongame"]} */
    const ongame = (_, { forfeit }) => {
      // All further games would go the same way.
      if (forfeit?.reason === "load" || forfeit?.reason === "no_function") this.stop();
      changed();
    };
    try {
      await this.series.play(browserRunner(), { signal, onlog() {}, ongame });
      signal.throwIfAborted();
      this.status = "over";
    } catch (error) {
      this.status = "stopped";
      if (!signal.aborted) this.error = error;
    }
    changed();
  }
}

export class SeriesPane {
  element = h("section", { class: "series", hidden: true, tabindex: -1 });
  #verdict = h("p", { class: "verdict", role: "status" });
  #bar = h("progress");
  #count = h("span");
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
      this.#count,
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
  #draw({ series, status, error, name }) {
    const texts = this.#texts;
    const t = texts.get;
    const { plan, count } = series;
    // The button that had the focus is about to go.
    if (status !== "playing" && this.#running.matches(":focus-within")) this.element.focus();
    this.#running.hidden = status !== "playing";
    fill(this.#count, `${count} / ${plan.games}`);
    set(this.#bar, { max: plan.games, value: count > 0 && count });
    const verdict = status === "over" && series.isComparison && comparisonInWords(series, texts);
    const stopped = status === "stopped" && t("series.stopped", { count });
    const words = error ? texts.error(error) : verdict || stopped || "";
    renew(this.#verdict, [words], () => [words]);

    const forfeits = forfeitsInWords(series, 0, texts);
    const own = texts.of(plan.game).get;
    const against = own(`bot.${plan.entrants.at(-1)?.bot}`);
    fill(
      this.#shares,
      h("b", {}, t("series.heading", { name, game: own("name"), against })),
      ...(count > 0 ? series.rows().map((row) => h("p", {}, shareInWords(row, texts))) : []),
      Boolean(plan.opening) && h("p", {}, t("series.opening", { count: plan.opening })),
      forfeits && h("p", { class: "alarm" }, forfeits),
    );

    const lost = series
      .gamesOf(0)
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
