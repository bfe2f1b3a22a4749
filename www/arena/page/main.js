// The arena's page: the fragment says which of its three screens is shown.

import { h } from "../../common/dom.js";
import { detailOf } from "../../match/updates.js";
import { Shell } from "../../shell/shell.js";
import { ARENA_TEXTS } from "../core/texts/index.js";
import { Archive } from "./archive.js";
import { chosen, filesIn } from "./chosen-files.js";
import { crashBox } from "./crash-box.js";
import { recordCrashes } from "./crash-record.js";
import { entryForm } from "./entry-form.js";
import { GameChoice } from "./game-choice.js";
import { takeIn } from "./intake.js";
import { Library } from "./library.js";
import { results } from "./results/screen.js";
import { Terms } from "./terms.js";
import { Verdicts, withCrashesRetried } from "./verdicts.js";
import { workshop } from "./workshop/screen.js";

/** @import { Bot } from "./library.js" */
/** @import { Contest } from "./contest.js" */
/** @typedef {{ parts: Element[], shown?: Contest, close?: () => void }} Screen */

/** @type {Record<string, (page: ArenaPage) => Screen>} */
const SCREENS = { workshop, tournament: entryForm, results };

export class ArenaPage {
  library = new Library();
  archive = new Archive((error) => this.#tell(error));
  choice = new GameChoice();
  verdicts = new Verdicts();
  terms = new Terms();
  /** @type {import("./workshop/screen.js").Bench} */
  bench = { against: "", seat: 0 };
  /** @type {Bot | undefined} */
  editing;
  /** @type {Screen | undefined} */
  #screen;
  #intake = Promise.resolve();

  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
  }

  async run() {
    const { library, archive, shell } = this;
    await Promise.all([library.open(), archive.load(), recordCrashes()]);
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
    const hadFocus = this.shell.main.contains(document.activeElement);
    this.#screen?.close?.();
    this.#screen = SCREENS[shown]?.(this);
    const tabs = names.map((name) => {
      // A link to the very same address adds no step for Back.
      const href = (name === shown && location.hash) || `#${name}`;
      return h("a", { href, "aria-current": name === shown && "page" }, t(`tab.${name}`));
    });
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
   * One lot after another, so that each meets the roster as the last has left it.
   * @param {import("./chosen-files.js").Chosen[]} files
   * @param {Parameters<typeof takeIn>[2]} [how]
   */
  takeIn(files, how = { shown: this.#screen?.shown }) {
    const take = async () => {
      this.shell.notices.clear();
      this.#goTo(await takeIn(files, this, how));
    };
    this.#intake = this.#intake.then(take).catch((error) => this.#tell(error));
    return this.#intake;
  }

  /** Those of the lists, and of tournaments whose bots were deleted. */
  courseNames() {
    const played = this.archive.contests.map(({ course = "" }) => course);
    return [...this.library.courses, ...played].map((name) => ({ name }));
  }

  /** @param {Bot[]} bots */
  deleteBots(bots) {
    for (const bot of bots) this.library.delete(bot);
    this.editing = undefined;
    this.#offerBack(() => {
      for (const bot of bots) this.editing = this.library.keep(bot);
      this.show();
    });
    this.show();
  }

  /** @param {Contest} contest */
  async deleteContest(contest) {
    const { plan, games, date, unfinished, course } = contest;
    await this.archive.delete(contest);
    this.#offerBack(async () => {
      const { id } = await this.archive.open({ plan, games, date, unfinished }, course);
      this.#goTo(`#results/${id}`);
    });
    this.#goTo("#results");
  }

  /** @param {Contest} contest */
  async runAgain({ plan, course }) {
    try {
      await this.archive.start(await withCrashesRetried(plan), course);
      this.#goTo("#results");
    } catch (error) {
      this.#tell(error);
    }
  }

  /** @param {() => unknown} restore */
  #offerBack(restore) {
    const t = this.shell.texts.get;
    this.shell.notices.show(t("deleted"), { offer: [t("restore"), restore] });
  }

  /** @param {unknown} error */
  #tell(error) {
    const text = this.shell.texts.error(error);
    this.shell.notices.show(text, { key: text });
  }
}

/** @type {ArenaPage | undefined} */
let page;
const shell = new Shell(
  (changed) => changed === "language" && page?.show(),
  ARENA_TEXTS,
  Object.keys(ARENA_TEXTS),
);
if (await shell.start()) {
  page = new ArenaPage(shell);
  await page.run();
}
