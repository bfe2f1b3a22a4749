// The bots that were written or loaded in this browser.

import { getAll, put, remove } from "../../app/database.js";
import { askToKeep, newId } from "../../app/storage.js";
import { readText } from "../../common/files.js";
import { LONGEST_NAME, oneLine } from "../../common/names.js";

/** @typedef {{ id: string, name: string, source: string }} Bot */

/** Leaves room for the number that tells equal names apart. */
export const LONGEST_WISH = LONGEST_NAME - 10;

export class Library {
  /** @type {Bot[]} */
  bots = [];

  async load() {
    const isWhole = (/** @type {Bot} */ bot) =>
      [bot.id, bot.name, bot.source].every((text) => typeof text === "string");
    this.bots = (await getAll("bots", isWhole)).sort((a, b) => a.name.localeCompare(b.name));
  }

  /**
   * `wish`, with a number after it if another bot has that name.
   * @param {string} wish
   * @param {Bot} [owner]
   */
  freeName(wish, owner) {
    const base = oneLine(wish, LONGEST_WISH) || "Bot";
    const isTaken = (/** @type {string} */ name) =>
      this.bots.some((bot) => bot !== owner && bot.name === name);
    let name = base;
    for (let number = 2; isTaken(name); number++) name = `${base} (${number})`;
    return name;
  }

  /**
   * @param {string} name
   * @param {string} source
   * @returns {Bot}
   */
  draft(name, source) {
    return { id: newId(), name: this.freeName(name), source };
  }

  /** @param {Bot} bot */
  keep(bot) {
    if (!this.bots.includes(bot)) this.bots.push(bot);
    put("bots", bot.id, bot);
    askToKeep();
    return bot;
  }

  /** @param {Bot} bot */
  delete(bot) {
    this.bots = this.bots.filter((other) => other !== bot);
    remove("bots", bot.id);
  }

  /**
   * Adds a file, unless that very bot is there already. It never replaces another.
   * @param {File} file
   */
  async addFile(file) {
    const [name, source] = [file.name.replace(/\.(m?js|txt)$/i, ""), await readText(file)];
    return (
      this.bots.find((bot) => bot.name === name && bot.source === source) ??
      this.keep(this.draft(name, source))
    );
  }
}
