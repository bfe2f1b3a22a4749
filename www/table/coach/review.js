// The review of one seat's game: it has the moves judged in a worker, and shows them as they come.

import { field, fill, focusedNear, h, renew, select, set } from "../../common/dom.js";
import { folded } from "../../common/forms.js";
import { delay } from "../../common/waiting.js";
import { BotWorker } from "../../match/bot-worker-client.js";
import { Chart } from "./chart.js";
import { costliest, isUnknown } from "./judge.js";
import { accountBars, mistakeCard, moveRow, storyParts } from "./panels.js";
import { tell } from "./story.js";
import { Study } from "./study.js";
import { Coach } from "./words.js";

const MOST_CARDS = 5;

export class Review {
  #progress = h("progress");
  #story = h("div", { class: "story", "aria-live": "polite" });
  #summary = h("p", { class: "summary", role: "status" });
  #mistakes = h("ol", { class: "mistakes" });
  #account = h("div");
  #all = h("ol", { class: "every-move" });
  #round = 0;
  /** How many moves led to the position on the board. */
  #moves = 0;
  #closing = new AbortController();
  #study;
  #coach;
  #chart;
  #roundChoice;

  /**
   * @param {object} setup
   * @param {import("../../match/history.js").History} setup.history
   * @param {number} setup.seat
   * @param {import("../voice.js").Voice} setup.voice
   * @param {(moves: number) => void} setup.onpick A position is to be shown on the board.
   * @param {(moves: number) => void} setup.onjudged
   */
  constructor({ history, seat, voice, onpick, onjudged }) {
    const { t } = voice;
    this.seat = seat;
    this.#study = new Study(history, seat);
    const { rounds, turns, end } = this.#study;
    this.#coach = new Coach(end.game, voice);
    this.#chart = new Chart(voice, onpick);
    this.#roundChoice = select(
      rounds.map((_, index) => [`${index}`, `${index + 1}`]),
      "0",
      (index) => this.#showRound(Number(index)),
    );
    set(this.#progress, { "aria-label": t("review.working"), value: 0, max: turns.length || 1 });
    this.element = h(
      "div",
      { class: "findings" },
      rounds.length > 1 && field(t("review.round"), this.#roundChoice),
      this.#story,
      this.#progress,
      h("h2", {}, t("review.chances")),
      this.#chart.element,
      this.#summary,
      this.#mistakes,
      this.#account,
      folded(t("review.all"), this.#all),
      folded(t("review.how"), h("p", {}, t("review.method"))),
    );
    this.element.addEventListener("click", ({ target }) => {
      const way = target instanceof Element && target.closest("button");
      if (way) onpick(Number(way.value));
    });
    this.#showRound(0);
    this.#run(onjudged).catch((error) => {
      if (this.#closing.signal.aborted) return;
      this.#progress.remove();
      fill(this.#story, h("p", { class: "failure", role: "alert" }, voice.texts.error(error)));
    });
  }

  /** @param {(moves: number) => void} onjudged */
  async #run(onjudged) {
    const study = this.#study;
    const { signal } = this.#closing;
    const worker = new BotWorker();
    const judged = study.judgeAll(async (seen, seed) => {
      // Where there is no worker, the page must still be drawn in between.
      await delay(0, signal);
      return worker.analyze(seen, seed, signal);
    });
    try {
      for await (const { moves } of judged) {
        signal.throwIfAborted();
        this.#progress.value = study.decisions.length;
        this.#listMistakes();
        if (study.roundAt(moves) === this.#round) this.#showRound(this.#round);
        onjudged(moves);
      }
    } finally {
      worker.close();
    }
    this.#progress.remove();
    const { t } = this.#coach.voice;
    const count = costliest(study.decisions).length;
    const among = t("review.among", { count: study.turns.length });
    const none = study.decisions.some(isUnknown) ? "review.unsure" : "review.none";
    const some = count > MOST_CARDS ? "review.many" : "review.some";
    fill(this.#summary, t(count === 0 ? none : some, { count, among }));
  }

  /**
   * What there is to say about the move that was made after so many. All but `line` are only for a mistake.
   * @param {number} moves
   */
  verdictAt(moves) {
    const decision = this.#study.decisions.find((each) => each.moves === moves);
    if (!decision) return undefined;
    return {
      line: this.#coach.line(decision),
      words: this.#coach.lesson(decision, this.#study.seenAt(decision)),
      better: decision.better?.move,
      betterInWords: this.#coach.movesOf(decision).better,
    };
  }

  /**
   * The board shows the position after so many moves.
   * @param {number} moves
   */
  follow(moves) {
    this.#moves = moves;
    const round = this.#study.roundAt(moves);
    if (round !== this.#round) this.#showRound(round);
    this.#markPosition();
  }

  #markPosition() {
    this.#chart.pointAt(this.#moves);
    for (const way of this.element.querySelectorAll("button"))
      set(way, { "aria-current": Number(way.value) === this.#moves });
  }

  #listMistakes() {
    const study = this.#study;
    const coach = this.#coach;
    const mistakes = costliest(study.decisions).slice(0, MOST_CARDS);
    const key = study.rounds.length > 1 ? "review.move_in" : "review.move";
    const cards = () =>
      mistakes.map((decision) => {
        const { moves } = decision;
        const place = coach.voice.t(key, { round: study.roundAt(moves) + 1, number: moves + 1 });
        const lesson = coach.lesson(decision, study.seenAt(decision));
        return mistakeCard(decision, { place, lesson }, coach);
      });
    const ways = () => [...this.#mistakes.querySelectorAll("button")];
    const focused = ways().find((way) => way === focusedNear(way));
    if (!renew(this.#mistakes, mistakes, cards)) return;
    // A new mistake must not take the keyboard's place in the list away.
    const successor = ways().find(({ value }) => value === focused?.value);
    if (focused) (successor ?? ways().at(-1))?.focus({ preventScroll: true });
    this.#markPosition();
  }

  /** @param {number} index */
  #showRound(index) {
    const study = this.#study;
    const coach = this.#coach;
    const { t } = coach.voice;
    const round = study.rounds[index];
    if (!round) return;
    this.#round = index;
    this.#roundChoice.selectedIndex = index;
    const decisions = study.decisionsIn(round);
    const isJudged = study.isJudged(round);
    const story = tell(study, round, coach);
    const meanwhile = !isJudged && h("p", { class: "lead" }, t("review.working"));
    renew(this.#story, [story, isJudged], () => (story ? storyParts(story) : [meanwhile]));
    this.#chart.draw({ ...round, result: study.resultOf(round) }, decisions);
    const title = t(study.rounds.length > 1 ? "luck.in" : "luck", { round: index + 1 });
    const bars = story?.account && accountBars(story.account, coach.voice);
    fill(this.#account, bars && h("h2", {}, title), bars);
    fill(this.#all, ...(isJudged ? decisions : []).map((each) => moveRow(each, coach)));
    this.#markPosition();
  }

  close() {
    this.#closing.abort();
    this.element.remove();
  }
}
