// The arena's page: the fragment says which of its three screens is shown.

import { Shell } from "../../app/shell.js";
import { h } from "../../common/dom.js";
import { ARENA_TEXTS } from "../texts.js";
import { Contest } from "./contest.js";
import { entryForm } from "./entry-form.js";
import { GameChoice } from "./game-choice.js";
import { Library } from "./library.js";
import { results } from "./results.js";
import { workshop } from "./workshop.js";

/** @import { Bot } from "./library.js" */
/** @typedef {{ parts: Element[], close?: () => void }} Screen */

const SCREENS = { workshop, tournament: entryForm, results };

export class ArenaPage {
  library = new Library();
  contest = new Contest();
  choice = new GameChoice();
  /** Who was ticked or struck out, by a bot's id or a built-in's name. */
  entered = /** @type {Map<string, boolean>} */ (new Map());
  terms = { games: "10", millis: "1000", seed: "" };
  /** Whom a bot is tried against, and in which seat. */
  trial = { against: "", seat: 0 };
  /** @type {Bot | undefined} */
  editing;
  /** @type {Screen | undefined} */
  #screen;

  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
  }

  async run() {
    this.contest.addEventListener("failure", (event) =>
      this.shell.notices.show(this.shell.texts.error(Object(event).detail)),
    );
    await Promise.all([this.library.load(), this.contest.load()]);
    if (this.contest.current) this.#takeTerms(this.contest.current.plan);
    addEventListener("hashchange", () => {
      this.shell.notices.clear();
      this.show();
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      this.addFiles(files);
    });
    this.show();
  }

  /** @param {import("../plan.js").Plan} plan The last tournament's, to run the next alike. */
  #takeTerms({ game, options, games, millis, entrants }) {
    Object.assign(this.choice, { game, given: { ...options } });
    Object.assign(this.terms, { games: `${games}`, millis: `${millis}` });
    for (const { bot } of entrants) if (bot) this.entered.set(bot, true);
  }

  show() {
    const t = this.shell.texts.get;
    const names = /** @type {(keyof typeof SCREENS)[]} */ (Object.keys(SCREENS));
    const usual = this.contest.current?.status === "running" ? "results" : "workshop";
    const shown = names.find((name) => `#${name}` === location.hash) ?? usual;
    const tabs = names.map((name) =>
      h("a", { href: `#${name}`, "aria-current": name === shown && "page" }, t(`tab.${name}`)),
    );
    const hadFocus = this.shell.main.contains(document.activeElement);
    this.#screen?.close?.();
    this.#screen = SCREENS[shown](this);
    this.shell.show(
      t("arena"),
      h("p", { class: "tagline" }, t("arena.about")),
      h("nav", { class: "tabs" }, ...tabs),
      ...this.#screen.parts,
    );
    if (hadFocus) tabs[names.indexOf(shown)]?.focus({ preventScroll: true });
  }

  /** @param {File[]} files */
  async addFiles(files) {
    const { texts } = this.shell;
    this.shell.notices.clear();
    let count = 0;
    for (const file of files) {
      try {
        this.editing = await this.library.addFile(file);
        count += 1;
      } catch (error) {
        const isTooLarge = Object(error).code === "too_large";
        const why = isTooLarge
          ? texts.get("error.source_too_large", { name: file.name })
          : texts.error(error);
        this.shell.notices.show(texts.get("bots.refused", { name: file.name, why }));
      }
    }
    if (count > 0) this.shell.notices.show(texts.get("bots.added", { count }));
    this.show();
  }

  /** @param {Bot} bot */
  deleteBot(bot) {
    const t = this.shell.texts.get;
    const restore = () => {
      this.editing = this.library.keep(bot);
      this.show();
    };
    this.library.delete(bot);
    this.editing = undefined;
    this.shell.notices.show(t("deleted"), { offer: [t("restore"), restore] });
    this.show();
  }
}

/** @type {ArenaPage | undefined} */
let page;
const shell = new Shell((setting) => setting === "language" && page?.show(), [ARENA_TEXTS]);
if (await shell.start()) {
  page = new ArenaPage(shell);
  await page.run();
}
