// The arena's page: the fragment says which of its three screens is shown.

import { h } from "../../common/dom.js";
import { detailOf } from "../../match/updates.js";
import { Shell } from "../../shell/shell.js";
import { browserRunner } from "../browser/runner.js";
import { tryOnEntry } from "../core/entry.js";
import { withLate } from "../core/late.js";
import { ARENA_TEXTS } from "../core/texts/index.js";
import { Archive } from "./archive.js";
import { chosen, filesIn } from "./chosen-files.js";
import { crashBox } from "./crash-box.js";
import { recordCrashes } from "./crash-record.js";
import { entryForm } from "./entry-form.js";
import { GameChoice } from "./game-choice.js";
import { handInsOf, takeIn } from "./import.js";
import { keepLeftOut, leftOut } from "./left-out.js";
import { Library } from "./library.js";
import { results } from "./results/screen.js";
import { Terms } from "./terms.js";
import { Verdicts } from "./verdicts.js";
import { workshop } from "./workshop.js";

/** @import { Bot } from "./library.js" */
/** @import { Plan } from "../core/plan.js" */
/** @typedef {{ parts: Element[], close?: () => void }} Screen */

/** @type {Record<string, (page: ArenaPage) => Screen>} */
const SCREENS = { workshop, tournament: entryForm, results };

export class ArenaPage {
  library = new Library();
  archive = new Archive((error) => this.#tell(error));
  choice = new GameChoice();
  verdicts = new Verdicts();
  terms = new Terms();
  /** Whom a bot is tried against, and in which seat. */
  testGame = { against: "", seat: 0 };
  /** @type {Bot | undefined} */
  editing;
  /** @type {Screen | undefined} */
  #screen;

  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
  }

  async run() {
    const { library, archive, shell } = this;
    await Promise.all([library.load(), archive.load(), recordCrashes()]);
    await archive.contests.find(({ status }) => status === "running")?.resume();
    library.addEventListener("fork", (event) =>
      shell.notices.show(shell.texts.get("bots.forked", detailOf(event))),
    );
    addEventListener("hashchange", async () => {
      shell.notices.clear();
      if (location.hash.startsWith("#results")) await archive.load();
      this.show();
    });
    addEventListener("dragover", (event) => event.preventDefault());
    const drop = async (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      // Or the editor would paste the file into the open bot.
      event.stopPropagation();
      this.takeIn(await filesIn(event.dataTransfer));
    };
    addEventListener("drop", drop, true);
    this.show();
  }

  show() {
    const t = this.shell.texts.get;
    const names = Object.keys(SCREENS);
    const usual = this.archive.playing ? "results" : "workshop";
    const shown = names.find((name) => `#${name}` === location.hash.split("/")[0]) ?? usual;
    const tabs = names.map((name) =>
      h("a", { href: `#${name}`, "aria-current": name === shown && "page" }, t(`tab.${name}`)),
    );
    const hadFocus = this.shell.main.contains(document.activeElement);
    this.#screen?.close?.();
    this.#screen = SCREENS[shown]?.(this);
    this.shell.show(
      t("arena"),
      h("p", { class: "tagline" }, t("arena.about")),
      h("nav", { class: "tabs" }, ...tabs),
      crashBox(this.shell.texts, () => this.show()),
      ...(this.#screen?.parts ?? []),
    );
    if (hadFocus) tabs[names.indexOf(shown)]?.focus({ preventScroll: true });
  }

  /** @param {string} fragment Unlike a link, this keeps the notices. */
  #goTo(fragment) {
    if (fragment !== location.hash) history.pushState(null, "", fragment);
    this.show();
  }

  /** @param {File[]} files */
  addFiles(files) {
    return this.takeIn(files.map(chosen));
  }

  /**
   * @param {import("./chosen-files.js").Chosen[]} files
   * @param {string} [layout]
   */
  async takeIn(files, layout) {
    this.shell.notices.clear();
    this.#goTo(await takeIn(files, this, layout));
  }

  /**
   * Adds hand-ins to a finished tournament. It stays as it was, and a longer one begins beside it.
   * @param {import("./contest.js").Contest} contest
   * @param {File[]} files
   */
  async addLate(contest, files) {
    this.shell.notices.clear();
    try {
      const known = [...contest.plan.entrants, ...(contest.plan.leftOut ?? [])];
      const all = await handInsOf(files.map(chosen), this, { known });
      const { plan, stays, changed } = withLate(
        contest,
        all.filter(({ source, error }) => source !== undefined || error),
      );
      if (changed.size === 0 && all.length === 0) return;
      const others = all.filter(({ source, error }) => source === undefined && !error);
      const needsTrial = (/** @type {Plan["entrants"][number]} */ each) =>
        changed.has(plan.entrants.indexOf(each));
      const tried = await tryOnEntry(plan, browserRunner(), { needsTrial });
      const next = { ...tried, leftOut: [...(plan.leftOut ?? []), ...others] };
      const count = await this.archive.start(next, { games: contest.games, stays });
      this.shell.notices.show(this.shell.texts.get("cli.kept", { count }));
      this.#goTo("#results");
    } catch (error) {
      this.#tell(error);
    }
  }

  /**
   * @param {Bot[]} bots
   * @param {Plan["entrants"]} [others] The hand-ins that were left out, if they go too.
   */
  deleteBots(bots, others) {
    for (const bot of bots) this.library.delete(bot);
    if (others) keepLeftOut([]);
    this.editing = undefined;
    this.#offerBack(() => {
      for (const bot of bots) this.editing = this.library.keep(bot);
      if (others) keepLeftOut([...leftOut(), ...others]);
      this.show();
    });
    this.show();
  }

  /** @param {import("./contest.js").Contest} contest */
  async deleteContest(contest) {
    const { plan, games, date, unfinished } = contest;
    await this.archive.delete(contest);
    this.#offerBack(async () =>
      this.#goTo(`#results/${(await this.archive.open({ plan, games, date, unfinished })).id}`),
    );
    this.#goTo("#results");
  }

  /** @param {Plan} plan */
  async runAgain(plan) {
    if (this.archive.playing?.plan === plan) return;
    await this.archive.start(plan).then(
      () => this.#goTo("#results"),
      (error) => this.#tell(error),
    );
  }

  /** @param {() => unknown} restore */
  #offerBack(restore) {
    const t = this.shell.texts.get;
    this.shell.notices.show(t("deleted"), { offer: [t("restore"), restore] });
  }

  /** @param {unknown} error */
  #tell(error) {
    this.shell.notices.show(this.shell.texts.error(error));
  }
}

/** @type {ArenaPage | undefined} */
let page;
const shell = new Shell((changed) => changed === "language" && page?.show(), [ARENA_TEXTS]);
if (await shell.start()) {
  page = new ArenaPage(shell);
  await page.run();
}
