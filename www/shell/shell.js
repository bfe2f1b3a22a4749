// What every page has: the header with the settings, the notices, and the start of the engine.

import { fill, h, icon, set, styleLinks } from "../common/dom.js";
import { alertLine, choiceField, named } from "../common/forms.js";
import init from "../engine.js";
import { KINDS } from "../games/index.js";
import { gameStyles } from "../games/kinds.js";
import { storage } from "../storage/local.js";
import { changeSetting, language, MENUS } from "../storage/settings.js";
import { PressGuard } from "../table/guard.js";
import { Texts } from "../texts/index.js";
import { LANGUAGES, loadLanguage } from "../texts/languages.js";
import { Notices } from "./notices.js";

/** @import { Dictionary } from "../texts/wording.js" */

/** The single file has no other page beside it. */
const isSite = document.querySelector("link[rel=manifest]") !== null;

const DIAMOND = "M12 2l8 10-8 10-8-10zM12 9l2.4 3-2.4 3-2.4-3z";
/** It takes the place of the mark during a game, where the name has no room. */
const HOUSE = "M3 11l9-8 9 8M5.5 9.5V21h5v-6h3v6h5V9.5";

export class Shell {
  main = h("main", { tabindex: -1 });
  #header = h("header", { class: "masthead" });
  notices = new Notices(this);
  guard = new PressGuard(document.body);
  #offline = h("p");
  #footer = h("footer");
  #ownTexts;
  #languages;
  #onchange;

  /**
   * @param {(setting: string) => void} onchange
   * @param {Dictionary} ownTexts
   * @param {string[]} [languages] Those that this page speaks.
   */
  constructor(onchange, ownTexts, languages = Object.keys(LANGUAGES)) {
    this.#onchange = onchange;
    this.#ownTexts = [ownTexts];
    this.#languages = languages;
    this.texts = new Texts(language(languages), this.#ownTexts);
    /** @param {Event} event */
    const tell = ({ type }) => this.notices.showOnce(this.texts.get(`notice.${type}`), type);
    storage.addEventListener("full", tell);
    storage.addEventListener("damaged", tell, { once: true });
  }

  /** Answers whether the engine runs. */
  async start() {
    const { links, loaded } = styleLinks(gameStyles());
    document.head.append(...links);
    const loading = Promise.all([init(), loaded]);
    // Its failure is told below, once there are words for it.
    loading.catch(() => {});
    await this.#takeUpSettings();
    fill(document.body, this.#header, this.notices.element, this.main, this.#footer);
    try {
      await loading;
    } catch (error) {
      const why = this.texts.error(error);
      this.show("Spieltisch", alertLine(this.texts.get("notice.no_engine", { why })));
      return false;
    }
    if (isSite)
      this.#keepForOffline().catch(() => fill(this.#offline, this.texts.get("offline.failed")));
    return true;
  }

  /** Without it the page works all the same, only not offline. */
  async #keepForOffline() {
    const { installing, active } = await navigator.serviceWorker.register("service-worker.js");
    if (active || !installing) return;
    await new Promise((resolve, reject) => {
      installing.onstatechange = () => {
        if (installing.state === "activated") resolve(undefined);
        if (installing.state === "redundant") reject(new Error());
      };
    });
  }

  /**
   * Fills the page.
   * @param {string} title
   * @param {import("../common/dom.js").Child[]} content
   */
  show(title, ...content) {
    this.entitle(title);
    fill(this.main, h("h1", {}, title), ...content);
  }

  /** @param {string} title The tab's. */
  entitle(title) {
    document.title = title === "Spieltisch" ? title : `${title} · Spieltisch`;
  }

  #renderFrame() {
    const t = this.texts.get;
    document.documentElement.lang = this.texts.language;
    document.documentElement.dataset.theme = MENUS.theme.chosen();
    document.documentElement.dataset.hand = MENUS.hand.chosen();
    const mark = set(icon(DIAMOND), { class: "icon mark" });
    const house = set(icon(HOUSE), { class: "icon house" });
    const href = location.pathname.replace(/arena(\.html)?$/, "");
    const home = h("a", { class: "brand", href }, mark, house, h("span", {}, "Spieltisch"));
    const arena = isSite && h("a", { href: "arena.html" }, t("arena"));
    fill(this.#header, home, arena, this.#settings());
    const games = Object.keys(KINDS).map((id) => this.texts.of(id));
    const marks = games.filter((game) => game.has("trademark")).map(({ get }) => get("trademark"));
    fill(this.#footer, this.#offline, marks.join(" "));
  }

  #settings() {
    const t = this.texts.get;
    /** @type {(name: string, choices: [string, string][], chosen: string) => HTMLElement} */
    const menu = (name, choices, chosen) =>
      choiceField(t(`settings.${name}`), choices, chosen, (value) => this.#change(name, value), {
        id: `setting-${name}`,
      });
    const panel = h("div", { id: "settings", class: "settings", popover: "auto" });
    /** @type {[string, string][]} */
    const languages = this.#languages.map((code) => [code, LANGUAGES[code]?.name ?? code]);
    panel.append(menu("language", languages, this.texts.language));
    for (const [name, { values, chosen }] of Object.entries(MENUS)) {
      /** @type {[string, string][]} */
      const choices = values.map((value) => [value, t(`${name}.${value}`)]);
      panel.append(menu(name, choices, chosen()));
    }
    const sliders = icon("M3 7h18M3 17h18M9 3v8M16 13v8");
    const opener = { type: "button", class: "button", popovertarget: "settings" };
    return h("div", {}, h("button", { ...opener, ...named(t("settings")) }, sliders), panel);
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  async #change(name, value) {
    changeSetting(name, value);
    await this.settingsChanged(name);
    // The header is new, in the new language. Leave the player where they were in it.
    // By way of its button, which gets the focus back when the settings close.
    this.#header.querySelector("button")?.focus();
    document.getElementById("settings")?.showPopover();
    document.getElementById(`setting-${name}`)?.focus();
  }

  /** @param {string} name */
  async settingsChanged(name) {
    await this.#takeUpSettings();
    this.#onchange(name);
  }

  async #takeUpSettings() {
    const isLoaded = await loadLanguage(language(this.#languages));
    // Asked again, since another may have been chosen meanwhile.
    if (isLoaded) this.texts = new Texts(language(this.#languages), this.#ownTexts);
    else this.notices.show(this.texts.get("notice.no_language"), { key: "language" });
    this.#renderFrame();
  }
}
