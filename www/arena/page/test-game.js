// One game of a student's bot on the ordinary table, with its output and its errors beside it.

import { button, fill, h } from "../../common/dom.js";
import { infoOf } from "../../engine/games.js";
import { new_game, undo } from "../../engine.js";
import { openMatch } from "../../match/local.js";
import { seatOf } from "../../match/seats.js";
import { onUpdate } from "../../match/updates.js";
import { timing } from "../../storage/settings.js";
import { defaultSeats } from "../../table/seating.js";
import { Table } from "../../table/table.js";
import { problemIn } from "../../texts/problem.js";
import { codeOf } from "../browser/crash-watch.js";
import { browserRunner, crashWatch } from "../browser/runner.js";
import { Fault, failureInWords } from "../core/fault.js";
import { playOrFault } from "../core/play.js";
import { Player } from "../core/player.js";
import { secretSeed } from "../core/random.js";
import { entrantOf, shownFile } from "./entrant.js";

/** @import { Game } from "../../engine.js" */

/** Generous: here a limit only has to catch a loop that never ends. */
const MILLIS = 3000;

export class TestGame {
  #failure = h("div", { class: "failure", role: "alert" });
  #output;
  /** @type {Player | undefined} */
  #player;
  #bot;
  #texts;
  #editor;
  #seating;
  #table;
  #source;

  /**
   * @param {object} setup
   * @param {import("./library.js").Bot} setup.bot
   * @param {import("./game-choice.js").GameChoice} setup.choice
   * @param {string} setup.against A built-in's name, or `human`.
   * @param {number} setup.seat
   * @param {import("../../texts/index.js").Texts} setup.texts
   * @param {boolean} setup.searches
   * @param {import("./editor.js").Editor} setup.editor
   */
  constructor({ bot, choice, against, seat, searches, texts, editor }) {
    const { name, source, language, files } = entrantOf(bot);
    this.#bot = { name, source, language, files, main: shownFile(files) };
    // Whoever asks for a game wants to see the bot run, whatever it did the last time.
    crashWatch.pardon(codeOf(this.#bot));
    this.#texts = texts;
    this.#editor = editor;
    const seed = secretSeed() % 2 ** 31;
    this.#seating = { millis: MILLIS, stretch: 1, searches, isFresh: true, seed };
    const game = new_game(choice.game, choice.options);
    const seats = defaultSeats(game, against === "human" ? infoOf(choice.game).bots[0] : against);
    if (against !== "human") seats[0] = seatOf({ bot: against });
    seats.pop();
    seats.splice(seat, 0, {
      kind: "program",
      name,
      program: (turn, signal) => this.#move(game, turn.state, signal),
    });
    this.#source = openMatch(game, seats, { ...timing(), watched: seat });
    this.#table = new Table({ source: this.#source, texts, ...timing() });
    // After an undo the bot has seen too much, and is loaded anew.
    onUpdate(this.#source, ({ type }) => {
      if (type === "undo") this.#unload();
    });
    const title = texts.get("trial.console");
    this.#output = h("pre", {
      class: "log console",
      role: "group",
      tabindex: 0,
      "aria-label": title,
    });
    this.#table.side.prepend(h("b", {}, title), this.#output);
    this.element = h("div", { class: "shown-game" }, this.#failure, this.#table.element);
  }

  open() {
    this.#table.open();
  }

  close() {
    this.#unload();
    this.#table.close();
    this.#source.close();
  }

  #unload() {
    this.#player?.close();
    this.#player = undefined;
    fill(this.#failure);
  }

  /**
   * After a fault there is no move, and the game stays as it is, to be looked at.
   * @param {Game} game
   * @param {import("../../engine/api-types.js").State} state
   * @param {AbortSignal} signal
   */
  async #move(game, state, signal) {
    const isNew = !this.#player;
    /** @type {Player} */
    const player = this.#player ?? new Player(browserRunner(), () => this.#showOutput(player));
    this.#player = player;
    try {
      if (isNew) await player.sitDown(this.#bot, this.#seating);
      signal.throwIfAborted();
      const move = await player.move(game, state);
      signal.throwIfAborted();
      playOrFault(game, move);
      undo(game);
      return move;
    } catch (error) {
      const isMissing = /python/.test(problemIn(error).reason ?? "");
      if (!(error instanceof Fault || isMissing) || signal.aborted) throw error;
      if (error instanceof Fault) this.#showFault(error, state.moves);
      else fill(this.#failure, this.#texts.error(error));
      return undefined;
    }
  }

  /**
   * @param {Fault} fault
   * @param {number} count How many moves had been played.
   */
  #showFault({ failure }, count) {
    const t = this.#texts.get;
    const { line } = failure;
    const words = failureInWords(failure, this.#texts);
    fill(
      this.#failure,
      h("p", {}, h("b", {}, words)),
      h("p", {}, t("trial.position", { count })),
      line !== null && button(t("trial.show_line", { line }), () => this.#editor.select(line)),
    );
    this.#failure.scrollIntoView({ block: "nearest" });
    if (line !== null && this.#editor.source === this.#bot.source)
      this.#editor.markFailure(line, words);
  }

  /** @param {Player} player */
  #showOutput(player) {
    const lines = player.log.map(({ moves, text }) => `[${moves}] ${text}`);
    if (player.isLogCut) lines.push(this.#texts.get("trial.cut"));
    fill(this.#output, lines.join("\n")).scrollTop = this.#output.scrollHeight;
  }
}
