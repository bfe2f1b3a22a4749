// The bots that were written or loaded in this browser, kept in step with other tabs. Those that
// were loaded are on the list of one course, which is its roster.

import { freeName } from "../../common/names.js";
import { joined, withPresent } from "../../storage/bot-history.js";
import { getAll, remove, replace } from "../../storage/database.js";
import { askToKeep, newId } from "../../storage/local.js";
import { takeLeftOut } from "../../storage/migrations/left-out.js";
import { changeSetting, setting } from "../../storage/settings.js";
import { DATABASE } from "../../storage/stores.js";
import { asTexts, originOf, whichStays } from "../../storage/versions.js";
import * as v from "../../vendor/valibot.js";
import { admit } from "../core/roster/admit.js";
import { ENTRANT, HAND_IN } from "../core/schemas.js";
import { botOf, entrantOf } from "./entrant.js";

/** Without one, it is JavaScript. */
const LANGUAGE = v.optional(v.literal("Python"));

const BOT = v.looseObject({
  id: v.string(),
  // The id of the bot of which this is a second version.
  forkOf: v.optional(v.string()),
  name: v.string(),
  source: v.string(),
  language: LANGUAGE,
  history: v.optional(
    v.array(
      v.object({
        number: v.number(),
        source: v.string(),
        language: LANGUAGE,
        time: v.optional(v.number()),
        isKept: v.optional(v.boolean()),
      }),
    ),
  ),
  // It was struck off the list of entrants.
  isOut: v.optional(v.boolean()),
  // The time of the last edit.
  edited: v.optional(v.number()),
  // If it was loaded, and not written here.
  handIn: v.optional(HAND_IN),
  // Without one, it is on the list that has no name.
  course: v.optional(v.string()),
  // It has no source that a browser can run.
  cannotRun: v.optional(v.boolean()),
});

/** @typedef {v.InferOutput<typeof BOT>} Bot */
/** @typedef {Bot["language"]} Language */

/** @type {(a: Bot, b: Bot) => number} */
const byName = (a, b) => a.name.localeCompare(b.name);

/**
 * Sends `change` when another tab has changed something, and `fork` with a bot that had to become
 * a copy, because both tabs changed it at once.
 */
export class Library extends EventTarget {
  /** @type {Bot[]} */
  bots = [];
  /** The one whose list is shown. */
  course = setting("arena.course") ?? "";
  /** @type {Map<string, string>} Each bot's source as this tab last saw it stored. */
  #stored = new Map();
  /** @type {Set<Bot>} */
  #unsaved = new Set();
  /** Reads and writes go one at a time. */
  #queue = Promise.resolve();
  #tabs = new BroadcastChannel(`${DATABASE} bots`);

  constructor() {
    super();
    this.#tabs.onmessage = () => this.load();
  }

  async open() {
    await this.load();
    await takeLeftOut(async (stored) => {
      const entrants = stored.filter((each) => v.is(ENTRANT, each));
      const delivery = { layout: "folders", label: "", entrants, skipped: {} };
      this.enrolAll(admit(this.students(""), [delivery], {}), "");
      await this.#queue;
    });
  }

  load() {
    return this.#next(async () => {
      const all = await getAll("bots", v.parser(BOT));
      const known = new Map(this.bots.map((bot) => [bot.id, bot]));
      const saved = all.filter(({ id }) => ![...this.#unsaved].some((bot) => bot.id === id));
      for (const { id, source } of saved) this.#stored.set(id, source);
      const merged = saved.map((bot) => Object.assign(known.get(bot.id) ?? {}, bot));
      this.bots = [...merged, ...this.#unsaved].sort(byName);
      this.dispatchEvent(new Event("change"));
    });
  }

  /**
   * @param {string} wish
   * @param {Bot} [owner]
   */
  freeName(wish, owner) {
    const all = owner?.handIn ? this.listed(owner.course ?? "") : this.bots;
    const others = all.filter((bot) => bot !== owner);
    return freeName(wish, others);
  }

  /**
   * @param {string} name
   * @param {string} source
   * @param {Language} [language]
   * @returns {Bot}
   */
  draft(name, source, language) {
    return { id: newId(), name: this.freeName(name), source, ...(language && { language }) };
  }

  /**
   * @param {Bot} bot
   * @param {Partial<Bot>} [changes]
   */
  keep(bot, changes) {
    Object.assign(bot, changes);
    if (!this.bots.includes(bot)) this.bots.push(bot);
    this.#unsaved.add(bot);
    this.#next(() => this.#save(bot));
    askToKeep();
    return bot;
  }

  /** @param {Bot} bot */
  delete(bot) {
    this.bots = this.bots.filter((other) => other !== bot);
    this.#unsaved.delete(bot);
    this.#next(() => remove("bots", bot.id).then(() => this.#tabs.postMessage(null)));
  }

  get courses() {
    const loaded = this.bots.filter(({ handIn }) => handIn);
    return [...new Set([this.course, ...loaded.map(({ course = "" }) => course)])];
  }

  /** @param {string} course */
  chooseCourse(course) {
    this.course = course;
    changeSetting("arena.course", course);
  }

  /** A course's hand-ins, and the bots that were written here. */
  listed(course = this.course) {
    return this.bots.filter((bot) => !bot.handIn || (bot.course ?? "") === course);
  }

  /** @param {string} course */
  students(course) {
    return this.listed(course).map(entrantOf);
  }

  /**
   * A student takes the place of the bot of that name, whose source stays as an earlier version.
   * @param {import("../core/plan.js").Entrant} student
   * @param {string} course
   */
  enrol(student, course) {
    const { name } = student;
    const bot = this.listed(course).find((each) => each.name === name);
    const fields = { ...botOf(student), course: course || undefined };
    if (!bot) return this.keep({ id: newId(), name, ...fields });
    const isOther = !bot.cannotRun && bot.source !== fields.source;
    return this.keep(bot, {
      ...(isOther && { history: withPresent(bot, true) }),
      ...fields,
    });
  }

  /**
   * Gives the bots of those whom the hand-ins were from.
   * @param {ReturnType<typeof admit>} admitted
   * @param {string} course
   */
  enrolAll({ students, changes }, course) {
    const names = new Set(changes.map(({ name }) => name));
    const theirs = students.filter(({ name }) => names.has(name));
    const bots = theirs.map((each) => this.enrol(each, course));
    this.bots.sort(byName);
    return bots;
  }

  /** @param {() => Promise<unknown>} task */
  #next(task) {
    this.#queue = this.#queue.then(task).then(() => {});
    return this.#queue;
  }

  /** @param {Bot} bot */
  async #save(bot) {
    if (!this.#unsaved.has(bot)) return;
    let isForked = false;
    let written = "";
    await replace("bots", bot.id, (stored) => {
      const base = this.#stored.get(bot.id);
      const source = v.is(BOT, stored) ? stored.source : undefined;
      isForked = whichStays(bot.source, source, asTexts, base) === "both";
      if (isForked) {
        bot.forkOf = originOf(bot);
        bot.id = newId();
        bot.name = this.freeName(bot.name);
      }
      // Another tab may have loaded a file, and gone back to this very code.
      const kept = v.is(BOT, stored) && !isForked && stored.history?.filter(({ isKept }) => isKept);
      if (kept) bot.history = joined(bot.history, kept);
      this.#stored.set(bot.id, bot.source);
      written = JSON.stringify(bot);
      return bot;
    });
    if (written === JSON.stringify(bot)) this.#unsaved.delete(bot);
    this.#tabs.postMessage(null);
    if (!isForked) return;
    this.load();
    this.dispatchEvent(new CustomEvent("fork", { detail: bot }));
  }
}
