// The bot that is being written: its name, its source and its earlier versions.

import { bytesOfBase64Url } from "../../../common/base64.js";
import { button, field, fill, h, select } from "../../../common/dom.js";
import { buttonRow, choiceField } from "../../../common/forms.js";
import { LONGEST_WISH } from "../../../common/names.js";
import { download, fileButton } from "../../../shell/files.js";
import { withPresent } from "../../../storage/bot-history.js";
import { changeSetting, setting } from "../../../storage/settings.js";
import { readyPython } from "../../browser/runner.js";
import { zipOf } from "../../core/hand-ins/zip.js";
import { entrantOf } from "../entrant.js";
import { pythonStatus } from "../python-status.js";
import { Editor } from "./editor.js";
import { completions } from "./interface.js";
import { starterSource } from "./starter.js";

/** @import { Version } from "../../../storage/bot-history.js" */
/** @import { Bot } from "../library.js" */

/** The key of its notices, which hold only until the next thing is done. */
export const NOTICE = "workshop";

/** @type {(a: Bot, b: Bot) => number} */
const latestFirst = (a, b) => (b.edited ?? 0) - (a.edited ?? 0);

export class CodePane {
  #picker = h("div", { class: "bar" });
  #listening = new AbortController();
  #page;
  #onchange;
  #t;

  /**
   * @param {import("../main.js").ArenaPage} page
   * @param {() => void} onchange The bot, its source or its versions have changed.
   * @param {HTMLElement} manualButton
   */
  constructor(page, onchange, manualButton) {
    const { library, choice, shell } = page;
    const { texts } = shell;
    const t = texts.get;
    this.#page = page;
    this.#t = t;
    this.#onchange = onchange;
    const wasOpen = (/** @type {unknown} */ id) => this.editable.find((each) => each.id === id);
    const [latest] = this.editable.toSorted(latestFirst);
    /** The starter is kept only once it is changed, so that a teacher's list stays clean. */
    this.bot = wasOpen(page.editing?.id) ?? wasOpen(history.state?.bot) ?? latest ?? this.#newBot();
    this.editor = new Editor(
      texts,
      (source) => this.#typed(source),
      (language) => completions(choice, language, texts),
    );
    const actions = buttonRow(
      manualButton,
      button(t("bot.new"), () => this.#edit(library.keep(this.#newBot(this.#language)))),
      fileButton(t("bots.load"), { multiple: true }, (files) => page.addFiles(files)),
      button(t("bot.download"), () => this.#download()),
      button(t("delete"), () => page.deleteBots([this.bot])),
    );
    const parts = [
      this.#picker,
      pythonStatus(texts, this.#listening),
      this.editor.element,
      actions,
    ];
    this.element = h("section", { class: "code-pane", "aria-label": t("tab.workshop") }, ...parts);
    const follow = () =>
      this.bot.source === this.editor.source ? this.#show() : this.#edit(this.bot);
    library.addEventListener("change", follow, this.#listening);
  }

  /** One that a file in another language has replaced still has its versions. */
  get editable() {
    return this.#page.library.listed().filter((bot) => !bot.cannotRun || bot.history);
  }

  get #language() {
    return this.bot.language ?? "JavaScript";
  }

  get #isStored() {
    return this.#page.library.bots.includes(this.bot);
  }

  open() {
    this.#edit(this.bot);
  }

  /** A starter that nobody has touched is that of the game. */
  gameChanged() {
    if (!this.#isStored && !this.bot.edited) this.#edit(this.#newBot(this.#language));
  }

  /**
   * Keeps the present code as a version, and gives its number.
   * @param {boolean} isKept
   */
  keepVersion(isKept) {
    const history = withPresent(this.bot, isKept);
    if (this.#isStored) this.#page.library.keep(this.bot, { history });
    else this.bot.history = history;
    this.#show();
    return history.find(({ source }) => source === this.bot.source)?.number;
  }

  /**
   * @param {Version} version
   * @param {string} name
   */
  labelOf({ time }, name) {
    if (!time) return name;
    const isToday = new Date(time).toDateString() === new Date().toDateString();
    /** @type {Intl.DateTimeFormatOptions} */
    const style = isToday
      ? { timeStyle: "short", hourCycle: "h23" }
      : { month: "short", day: "numeric" };
    return `${name} (${new Date(time).toLocaleString(this.#page.shell.texts.language, style)})`;
  }

  close() {
    this.#listening.abort();
    this.editor.close();
  }

  #newBot(wanted = setting("arena.language")) {
    const { library, choice, shell } = this.#page;
    const language = wanted === "Python" ? "Python" : undefined;
    const source = starterSource(choice.game, shell.texts, language);
    return library.draft(this.#t("bot.default_name"), source, language);
  }

  /** @param {string} source */
  #typed(source) {
    const { bot } = this;
    // What a bot began as is its first version.
    const history = bot.history ?? withPresent(bot, true);
    const changes = { source, history, edited: Date.now(), cannotRun: undefined };
    const wasListed = this.#isStored && history.every((each) => each.source !== bot.source);
    this.#page.editing = this.#page.library.keep(bot, changes);
    if (!wasListed || history.some((each) => each.source === source)) this.#show();
  }

  /** @param {Bot} bot */
  #edit(bot) {
    if (bot !== this.bot) this.#page.shell.notices.remove(NOTICE);
    this.bot = bot;
    this.#page.editing = this.#isStored ? bot : undefined;
    this.editor.show(bot);
    if (bot.language) readyPython();
    this.#show();
  }

  /** @param {string} language The open bot stays as it is. The latest one in that language opens, or a new one. */
  #chooseLanguage(language) {
    const { notices } = this.#page.shell;
    changeSetting("arena.language", language);
    const [known] = this.editable
      .filter((each) => each.edited && (each.language ?? "JavaScript") === language)
      .toSorted(latestFirst);
    const left = this.#isStored && !known && { name: this.bot.name, language };
    this.#edit(known ?? this.#newBot(language));
    if (left) notices.show(this.#t("bot.other_language", left), { key: NOTICE });
  }

  /** @param {string} wanted Its number. */
  #openVersion(wanted) {
    const { library, shell } = this.#page;
    const version = this.bot.history?.find(({ number }) => `${number}` === wanted);
    if (!version) return;
    const { source, language, number } = version;
    // It must not be dropped to make room for the present code.
    version.isKept = true;
    const kept = this.keepVersion(true);
    this.#edit(
      library.keep(this.bot, { source, language, cannotRun: undefined, edited: Date.now() }),
    );
    shell.notices.show(this.#t("version.opened", { number, kept }), { key: NOTICE });
  }

  #show() {
    const { bot } = this;
    const { library } = this.#page;
    const t = this.#t;
    history.replaceState({ bot: bot.id }, "");
    const all = [...new Set([...this.editable, bot])];
    const which = select(
      all.map(({ id, name }) => [id, name]),
      bot.id,
      (id) => this.#edit(all.find((each) => each.id === id) ?? bot),
    );
    const name = h("input", {
      type: "text",
      value: bot.name,
      maxlength: LONGEST_WISH,
      autocomplete: "off",
    });
    name.addEventListener("input", () => {
      this.#page.editing = library.keep(bot, { name: library.freeName(name.value, bot) });
      which.selectedOptions[0]?.replaceChildren(bot.name);
    });
    name.addEventListener("change", () => {
      name.value = bot.name;
    });
    const language = choiceField(
      t("bot.language"),
      ["JavaScript", "Python"].map((each) => [each, each]),
      this.#language,
      (chosen) => this.#chooseLanguage(chosen),
    );
    const controls = () => [...this.#picker.querySelectorAll("select, input")];
    const focused = controls().findIndex((each) => each.matches(":focus"));
    fill(
      this.#picker,
      field(t("bot.heading"), which),
      field(t("bot.name"), name),
      language,
      this.#versionField(),
    );
    /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus();
    this.#onchange();
  }

  #versionField() {
    const { source, history = [] } = this.bot;
    const same = history.find((each) => each.source === source);
    /** @type {[string, string][]} */
    const choices = history.map((each) => [`${each.number}`, this.labelOf(each, `${each.number}`)]);
    if (!same) choices.push(["", this.#t("version.now")]);
    return choiceField(this.#t("version"), choices.reverse(), `${same?.number ?? ""}`, (number) =>
      this.#openVersion(number),
    );
  }

  /** A Python hand-in may have more files than the editor shows. */
  async #download() {
    const { bot } = this;
    const files = Object.entries((bot.language && entrantOf(bot).files) ?? {});
    if (files.length < 2) return download(`${bot.name}.${bot.language ? "py" : "js"}`, bot.source);
    const contents = files.map(([path, file]) => [
      path,
      typeof file === "string" ? file : bytesOfBase64Url(file.base64),
    ]);
    download(`${bot.name}.zip`, await zipOf(Object.fromEntries(contents)));
  }
}
