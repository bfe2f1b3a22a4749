// The game that the workshop shows: its table, the bot's log, and how the bot has failed.

import { button, fill, h } from "../../../common/dom.js";
import { History } from "../../../match/history.js";
import { onUpdate } from "../../../match/updates.js";
import { Table } from "../../../table/table.js";
import { failureInWords } from "../../core/fault.js";

/** @import { Log } from "../../core/player.js" */

export class Stage {
  #failure = h("div", { class: "failure", role: "alert" });
  element = h("div", { class: "shown-game" });
  /** @type {Table | undefined} */
  #table;
  /** @type {import("../../../match/local.js").LocalSource | undefined} */
  #source;
  /** @type {Log} */
  #log = { lines: [], isCut: false };
  #texts;
  #editor;
  #onstep;

  /**
   * @param {import("../../../texts/index.js").Texts} texts
   * @param {import("./editor.js").Editor} editor
   * @param {() => void} onstep Another position is shown.
   */
  constructor(texts, editor, onstep) {
    const t = texts.get;
    this.#texts = texts;
    this.#editor = editor;
    this.#onstep = onstep;
    const attributes = { role: "group", tabindex: 0, "aria-label": t("trial.console") };
    this.console = h("pre", {
      class: "log console",
      "data-empty": t("trial.silent"),
      ...attributes,
    });
    fill(this.element, this.#failure, h("p", { class: "vacant" }, t("trial.empty")));
  }

  /** How many moves led to the position shown. */
  get #moves() {
    return this.#table?.bookmark?.moves ?? this.#source?.state.moves ?? 0;
  }

  get isAtEnd() {
    const state = this.#source?.state;
    return !state || (Boolean(state.outcome) && this.#moves === state.moves);
  }

  /** The record up to the position shown. */
  get record() {
    const history = new History(this.#source?.record ?? "");
    const record = history.recordAfter(this.#moves, {});
    history.close();
    return record;
  }

  /**
   * @param {import("../../../match/local.js").LocalSource} source It is closed with the stage.
   * @param {Partial<import("../../../table/table.js").TableSetup>} setup
   */
  show(source, setup) {
    this.close();
    const follow = () => {
      this.#markLog();
      this.#onstep();
    };
    this.#source = source;
    this.#table = new Table({ source, texts: this.#texts, onreplay: follow, ...setup });
    this.clearFailure();
    this.showLog({ lines: [], isCut: false });
    fill(this.element, this.#failure, this.#table.element);
    this.#table.open();
    onUpdate(source, follow);
    follow();
  }

  /** @param {Log} log */
  showLog(log) {
    // A bot that is playing adds to its log, and only that part is drawn.
    if (log !== this.#log) fill(this.console);
    this.#log = log;
    const shown = this.console.childElementCount;
    for (const { moves, text } of log.lines.slice(shown)) {
      const onclick = () => getSelection()?.isCollapsed && this.#table?.replayAt(moves);
      this.console.append(h("span", { onclick }, `[${moves}] ${text}`));
    }
    if (log.isCut && shown <= log.lines.length)
      this.console.append(h("span", {}, this.#texts.get("trial.cut")));
    this.#markLog();
  }

  /** Marks what the bot has logged at its latest turn so far, and brings that into view. */
  #markLog() {
    const now = this.#moves;
    const { lines } = this.#log;
    const latest = lines.findLast(({ moves }) => moves <= now)?.moves;
    const spans = [...this.console.querySelectorAll("span")];
    for (const [index, { moves }] of lines.entries()) {
      spans[index]?.classList.toggle("present", moves === latest);
      spans[index]?.classList.toggle("later", moves > now);
    }
    const last = spans.findLast((span) => !span.matches(".later"));
    const bottom = last ? last.offsetTop + last.offsetHeight : 0;
    this.console.scrollTop = bottom - this.console.clientHeight * 0.8;
  }

  /**
   * @param {import("../../core/fault.js").Failure} failure
   * @param {number} count How many moves had been played.
   * @param {{ source?: string }} bot As it has played.
   */
  showFailure(failure, count, bot) {
    const t = this.#texts.get;
    const { line } = failure;
    const words = failureInWords(failure, this.#texts);
    const isMarked = line !== null && this.#editor.source === bot.source;
    fill(
      this.#failure,
      h(
        "p",
        {},
        h("b", {}, words),
        " ",
        failure.reason !== "load" && t("trial.position", { count }),
      ),
      isMarked && button(t("trial.show_line", { line }), () => this.#editor.select(line)),
    );
    if (isMarked) this.#editor.markFailure(line, words);
  }

  /** @param {unknown} error An `Error`, or words. */
  showError(error) {
    fill(this.#failure, typeof error === "string" ? error : this.#texts.error(error));
  }

  clearFailure() {
    fill(this.#failure);
  }

  close() {
    this.#table?.close();
    this.#source?.close();
  }
}
