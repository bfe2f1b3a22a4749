// One game of a student's bot on the ordinary table, with its output and its errors beside it.

import { speed } from "../../app/settings.js";
import { button, fill, h } from "../../common/dom.js";
import { stateOf } from "../../common/games.js";
import { new_game, undo } from "../../engine.js";
import { defaultSeats } from "../../table/seats.js";
import { Table } from "../../table/table.js";
import { playOrFault } from "../play.js";
import { Fault, Player } from "../player.js";
import { faultInWords } from "./faults.js";

/** @import { Game } from "../../engine.js" */

/** Generous: here a limit only has to catch a loop that never ends. */
const MILLIS = 3000;

export class Trial {
  #failure = h("div", { class: "failure", role: "alert" });
  #output;
  #player = new Player(() => this.#showOutput());
  #bot;
  #texts;
  #showLine;
  #table;
  /** Goes up with each undo and at the close, which void the questions asked before. */
  #era = 0;
  /** When the bot was loaded. After an undo it has seen too much, and is loaded anew. */
  #loadedIn = -1;
  #thinking = Promise.resolve("");

  /**
   * @param {object} setup
   * @param {import("./library.js").Bot} setup.bot
   * @param {import("./game-choice.js").GameChoice} setup.choice
   * @param {string} setup.against A built-in's name, or `human`.
   * @param {number} setup.seat
   * @param {import("../../texts/index.js").Texts} setup.texts
   * @param {(line: number) => void} setup.showLine
   */
  constructor({ bot: { name, source }, choice, against, seat, texts, showLine }) {
    this.#bot = { name, source };
    this.#texts = texts;
    this.#showLine = showLine;
    const game = new_game(choice.game, choice.options);
    const seats = defaultSeats(game, against === "human" ? "random" : against);
    if (against !== "human") seats[0] = { bot: against };
    seats.pop();
    seats.splice(seat, 0, { name, program: () => this.#queueMove(game) });
    const onchange = (/** @type {unknown[]} */ news) => {
      if (news.length === 0) this.#era += 1;
    };
    this.#table = new Table({ game, seats, texts, speed: speed(), watched: seat, onchange });
    const title = texts.get("trial.console");
    this.#output = h("pre", {
      class: "log console",
      role: "group",
      tabindex: 0,
      "aria-label": title,
    });
    this.#table.side.prepend(h("b", {}, title), this.#output);
    this.element = h("div", { class: "trial" }, this.#failure, this.#table.element);
  }

  open() {
    this.#table.open();
  }

  close() {
    this.#era += 1;
    this.#player.close();
    this.#table.close();
  }

  /**
   * One question at a time, even if an undo has overtaken the last.
   * @param {Game} game
   * @returns {Promise<string>}
   */
  #queueMove(game) {
    // Read once the table has told of the undo that may have caused this question.
    const era = Promise.resolve().then(() => this.#era);
    this.#thinking = this.#thinking.catch(() => "").then(async () => this.#move(game, await era));
    // After a fault the game stays as it is, to be looked at.
    return this.#thinking.then((move) => move || new Promise(() => {}));
  }

  /**
   * @param {Game} game
   * @param {number} era
   */
  async #move(game, era) {
    const isOvertaken = () => era !== this.#era;
    if (isOvertaken()) return "";
    fill(this.#failure);
    const state = stateOf(game);
    try {
      if (this.#loadedIn !== era) {
        this.#loadedIn = era;
        await this.#player.sitDown(this.#bot, { freshWorker: true, seed: 0, slowdown: 1 });
      }
      if (isOvertaken()) return "";
      const move = await this.#player.move(game, state, MILLIS);
      if (isOvertaken()) return "";
      if (playOrFault(game, move)) undo(game);
      return move;
    } catch (error) {
      if (isOvertaken()) return "";
      if (!(error instanceof Fault)) throw error;
      this.#showFault(error, state.moves);
      return "";
    }
  }

  /**
   * @param {Fault} fault
   * @param {number} count How many moves had been played.
   */
  #showFault(fault, count) {
    const [t, { line }] = [this.#texts.get, fault];
    fill(
      this.#failure,
      h("p", {}, h("b", {}, faultInWords(fault, this.#texts))),
      h("p", {}, t("trial.position", { count })),
      line !== null && button(t("trial.show_line", { line }), () => this.#showLine(line)),
    );
  }

  #showOutput() {
    const lines = this.#player.log.map(({ moves, text }) => `[${moves}] ${text}`);
    if (this.#player.isLogCut) lines.push(this.#texts.get("trial.cut"));
    fill(this.#output, lines.join("\n")).scrollTop = this.#output.scrollHeight;
  }
}
