// Where a student writes a bot and tries it: the code, the board and the console side by side.

import { button, fill, h, select, set } from "../../../common/dom.js";
import { mainButton } from "../../../common/forms.js";
import { withGame } from "../../../engine/games.js";
import { load, new_game, save } from "../../../engine.js";
import { History } from "../../../match/history.js";
import { openMatch } from "../../../match/local.js";
import { seatOf } from "../../../match/seats.js";
import { optionError } from "../../../shell/option-fields.js";
import { codeOf } from "../../browser/crash-watch.js";
import { crashWatch } from "../../browser/runner.js";
import { COMPARED_GAMES } from "../../core/limits.js";
import { forfeitsIn } from "../../core/play.js";
import { botSeedOf, secretSeed } from "../../core/random.js";
import { replayNames } from "../../core/results/words.js";
import { seriesPlan } from "../../core/series.js";
import { entrantOf, shownFile } from "../entrant.js";
import { CodePane, NOTICE } from "./code-pane.js";
import { manualOf } from "./interface.js";
import { PageSeries, SeriesPane } from "./series-pane.js";
import { Stage } from "./stage.js";
import { tableChoice } from "./table-choice.js";
import { TestGame } from "./test-game.js";

/** @import { Bot } from "../library.js" */
/** @import { ArenaPage, Screen } from "../main.js" */
/** @import { Start } from "./test-game.js" */

/**
 * What the workshop remembers while another screen is shown.
 * @typedef {object} Bench
 * @property {string} against
 * @property {number} seat
 * @property {Start} [deal] How the last game began.
 * @property {PageSeries} [series]
 */

const SERIES_GAMES = 100;

/** @type {(page: ArenaPage) => Screen} */
export const workshop = (page) => new Workshop(page);

class Workshop {
  #manual = h("section", { class: "box manual", tabindex: 0, hidden: true });
  #listening = new AbortController();
  /** @type {TestGame | undefined} */
  #game;
  /**
   * What the bot can be compared with.
   * @type {Map<string, Bot>}
   */
  #rivals = new Map();
  #rivalChoice = h("div");
  /** @type {Bot | undefined} */
  #openBot;
  #page;
  #code;
  #stage;
  #series;
  #manualButton;
  #again;
  #here;
  #t;

  /** @param {ArenaPage} page */
  constructor(page) {
    const { texts } = page.shell;
    const t = texts.get;
    this.#page = page;
    this.#t = t;
    this.#manualButton = button(t("manual"), () => this.#showManual(Boolean(this.#manual.hidden)), {
      "aria-pressed": "false",
    });
    this.#code = new CodePane(page, () => this.#botChanged(), this.#manualButton);
    this.#stage = new Stage(texts, this.#code.editor, () => this.#showRepeats());
    this.#series = new SeriesPane(texts, (series, number) => this.#replay(series, number));
    this.#again = button(t("trial.again"), () => this.#playFrom());
    this.#here = button(t("trial.here"), () => this.#playFrom(this.#stage.record), {
      title: t("trial.here.about"),
    });
    const play = mainButton(t("trial.start"), () => this.#playNew());
    set(play, { "data-key": t("trial.key"), "aria-keyshortcuts": "Control+Enter Meta+Enter" });
    const buttons = h(
      "div",
      { class: "trials" },
      play,
      this.#again,
      this.#here,
      button(t("series.start"), () => this.#startSeries(), { class: "button whole" }),
      button(t("series.compare"), () => this.#compare(), { class: "button compare" }),
      this.#rivalChoice,
    );
    const gameChanged = () => {
      this.#stage.clearFailure();
      this.#code.gameChanged();
      this.#botChanged();
    };
    const output = h(
      "div",
      { class: "output" },
      h("h2", {}, t("trial.console")),
      this.#stage.console,
    );
    this.parts = [
      h(
        "div",
        { class: "workshop" },
        this.#code.element,
        set(this.#manual, { "aria-label": t("manual") }),
        tableChoice(page, gameChanged),
        h("div", { class: "side-pane" }, buttons, this.#series.element, output),
        this.#stage.element,
      ),
    ];
    this.#code.open();
    this.#series.show(page.bench.series);
    this.#showRepeats();
    // Before the editor, which would make a new line of it.
    const { signal } = this.#listening;
    addEventListener("keydown", (event) => this.#pressed(event), { capture: true, signal });
  }

  close() {
    this.#listening.abort();
    this.#game?.unload();
    this.#stage.close();
    this.#series.close();
    this.#code.close();
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    if (event.key === "Escape" && !this.#code.editor.element.contains(document.activeElement))
      this.#showManual(false);
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.#playNew();
  }

  /** @param {boolean} isShown */
  #showManual(isShown) {
    const { choice, terms, shell } = this.#page;
    this.#manual.hidden = !isShown;
    set(this.#manualButton, { "aria-pressed": isShown ? "true" : "false" });
    if (isShown)
      fill(this.#manual, ...manualOf(choice, this.#code.bot.language, terms.millis, shell.texts));
  }

  #showRepeats() {
    this.#again.disabled = !this.#page.bench.deal;
    this.#here.disabled = this.#stage.isAtEnd;
  }

  #botChanged() {
    const { bot, editable } = this.#code;
    const t = this.#t;
    // It would be taken for this bot's.
    if (bot !== this.#openBot) this.#stage.clearFailure();
    this.#openBot = bot;
    const versions = (bot.history ?? []).filter(({ source }) => source !== bot.source).reverse();
    const others = editable.filter((each) => each !== bot && !each.cannotRun);
    /** @type {[key: string, label: string, rival: Bot][]} */
    const all = [];
    for (const version of versions) {
      const { number, source, language } = version;
      const name = t("version.numbered", { number });
      all.push([
        `${bot.id} ${number}`,
        this.#code.labelOf(version, name),
        { ...bot, name, source, language },
      ]);
    }
    for (const other of others) all.push([other.id, other.name, other]);
    this.#rivals = new Map(all.map(([key, , rival]) => [key, rival]));
    /** @type {[string, string][]} */
    const choices = all[0] ? all.map(([key, label]) => [key, label]) : [["", t("series.alone")]];
    const choose = (/** @type {string} */ key) => {
      this.#rivalChoice.dataset.chosen = key;
    };
    const { chosen = "" } = this.#rivalChoice.dataset;
    fill(this.#rivalChoice, select(choices, chosen, choose, { "aria-label": t("series.with") }));
    if (!this.#manual.hidden) this.#showManual(true);
  }

  /** @param {() => void} act Begins something on the stage. */
  #begin(act) {
    const { choice, shell } = this.#page;
    this.#showManual(false);
    shell.notices.remove(NOTICE);
    this.#stage.clearFailure();
    try {
      act();
    } catch (error) {
      this.#stage.showError(optionError(error, shell.texts.of(choice.game)));
    }
  }

  #playNew() {
    const { choice, bench } = this.#page;
    this.#begin(() => {
      const record = withGame(new_game(choice.game, choice.options), save);
      bench.deal = {
        record,
        seat: bench.seat,
        against: bench.against,
        seed: secretSeed() % 2 ** 31,
        builtInSeed: secretSeed() % 2 ** 31,
      };
      this.#playFrom();
    });
  }

  /** @param {string} [record] By default, the start of the last deal. */
  #playFrom(record) {
    const { bench, terms } = this.#page;
    const { deal } = bench;
    if (!deal) return;
    this.#begin(() => {
      this.#code.keepVersion(false);
      this.#game?.unload();
      const start = { ...deal, record: record ?? deal.record };
      this.#game = new TestGame(readyEntrant(this.#code.bot), start, terms.searches, this.#stage);
      this.#stage.show(this.#game.source, this.#game.timing);
    });
    this.#stage.element.scrollIntoView({ block: "nearest" });
  }

  #compare() {
    const rival = this.#rivals.get(this.#rivalChoice.querySelector("select")?.value ?? "");
    if (rival) this.#startSeries(rival);
    else this.#stage.showError(this.#t("series.no_other"));
  }

  /** @param {Bot} [rival] */
  #startSeries(rival) {
    const { bench, choice, terms, shell } = this.#page;
    const { bot } = this.#code;
    if (bench.against === "human") return this.#stage.showError(this.#t("series.no_human"));
    this.#begin(() => {
      const name = this.#t("version.numbered", { number: this.#code.keepVersion(true) });
      const own = { ...bot, name: !rival || rival.id === bot.id ? name : bot.name };
      const bots = (rival ? [own, rival] : [own]).map(readyEntrant);
      const opponent = {
        name: shell.texts.of(choice.game).get(`bot.${bench.against}`),
        bot: bench.against,
      };
      const plan = seriesPlan(bots, opponent, {
        game: choice.game,
        options: choice.options,
        games: rival ? COMPARED_GAMES : SERIES_GAMES,
        millis: Number(terms.millis),
        searches: terms.searches,
        standIn: false,
      });
      bench.series?.stop();
      bench.series = new PageSeries(plan, bot.name);
      this.#series.show(bench.series);
    });
  }

  /** @type {(series: import("../../core/series.js").Series, number: number) => void} */
  #replay(series, number) {
    const { bench, shell } = this.#page;
    const { plan } = series;
    const [, game] = series.gamesOf(0).find(([each]) => each === number) ?? [];
    if (!game) return;
    const seat = game.entrants.indexOf(0);
    const history = new History(game.record);
    const record = history.recordAfter(Math.min(plan.opening ?? 0, history.length), {});
    history.close();
    const against = plan.entrants.at(-1)?.bot ?? "";
    const { builtInSeed } = series.schedule.fixture(number);
    const seed = botSeedOf(plan.seed, game.deal, seat);
    bench.deal = { record, seat, against, seed, builtInSeed };
    const seats = replayNames(plan, game, shell.texts).map((name) => seatOf({ name }, "absent"));
    this.#game?.unload();
    this.#begin(() => {
      this.#stage.show(openMatch(load(game.record), seats, { undo: false, watched: seat }), {
        replayOnly: true,
      });
      this.#stage.showLog(series.logs.get(number) ?? { lines: [], isCut: false });
      const forfeit = forfeitsIn(game).find((each) => each.seat === seat);
      if (forfeit) this.#stage.showFailure(forfeit, forfeit.moves ?? 0, plan.entrants[0] ?? {});
    });
    this.#stage.element.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Whoever asks for a game wants to see the bot run, whatever it did the last time.
 * @param {Bot} bot
 */
function readyEntrant(bot) {
  const { name, source = "", language, files } = entrantOf(bot);
  const entrant = { name, source, language, files, main: shownFile(files) };
  crashWatch.pardon(codeOf(entrant));
  return entrant;
}
