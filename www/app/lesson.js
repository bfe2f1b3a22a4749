// A game's rule in a few playable steps, on its own board and with the real engine.

import { button, fill, h } from "../common/dom.js";
import { buttonRow, mainButton } from "../common/forms.js";
import { stateOf, withGame } from "../engine/games.js";
import { new_game, play } from "../engine.js";
import { kindOf } from "../games/kinds.js";
import { seatsAround } from "../match/seats.js";
import { changeSetting } from "../storage/settings.js";
import { Voice } from "../table/voice.js";
import { startUsual } from "./tiles.js";

/** @import { GameId } from "../engine/types.js" */

const REPLY_MILLIS = 900;

/**
 * @param {import("./main.js").App} app
 * @param {GameId} id
 * @param {AbortSignal} signal Ends with this screen.
 */
export function showLesson(app, id, signal) {
  const kind = kindOf(id);
  const { texts, guard } = app.shell;
  if (!kind.lesson) return startUsual(app, id);
  const { options, steps } = kind.lesson;
  const voice = new Voice(
    texts.of(id),
    seatsAround([{}, { name: texts.get("lesson.rival") }], 0, "absent"),
  );
  const { t } = voice;
  const title = h("p", { class: "status" });
  const words = h("p", { class: "teaching" });
  let index = 0;
  let isDone = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  const finish = () => {
    changeSetting(`learnt.${id}`, "yes");
    startUsual(app, id);
  };
  const board = kind.create({
    voice,
    play: attempt,
    allowsHints: false,
    protect: (control) => control,
    losingMoves: () => [],
    pace: () => 1,
  });
  const actions = buttonRow();

  /**
   * @param {string[]} moves
   * @param {string} [asked]
   */
  function showBoard(moves, asked) {
    const state = withGame(new_game(id, options), (game) => {
      for (const move of moves) play(game, move);
      return stateOf(game, 0);
    });
    board.render({
      state,
      legal: asked ? [asked] : [],
      news: [],
      lastMove: moves.at(-1),
      hint: asked,
    });
  }

  /** @param {number} next */
  function showStep(next) {
    const step = steps[next];
    if (!step) return finish();
    clearTimeout(timer);
    index = next;
    isDone = false;
    history.replaceState({ step: index }, "");
    const hadFocus = actions.contains(document.activeElement);
    fill(title, t("lesson.step", { number: index + 1, count: steps.length }));
    fill(words, t(`lesson.${index + 1}`, { ...step }));
    fill(actions, guard.protect(button(t("lesson.skip"), finish)));
    showBoard(step.after, step.move);
    const marked = board.element.querySelector(".hinted");
    if (hadFocus && marked instanceof HTMLElement) marked.focus();
  }

  /** @param {string} move */
  function attempt(move) {
    const step = steps[index];
    if (!step || isDone) return;
    const { after, reply } = step;
    if (move !== step.move) {
      fill(words, `${t(`lesson.${index + 1}`, { ...step })} ${t("lesson.marked")}`);
      return;
    }
    isDone = true;
    history.replaceState({ step: index, isDone }, "");
    showBoard([...after, move]);
    if (reply) timer = setTimeout(() => showBoard([...after, move, reply]), REPLY_MILLIS);
    fill(words, t(`lesson.${index + 1}.done`));
    const isLast = index === steps.length - 1;
    const next = mainButton(t(isLast ? "lesson.start" : "continue"), () => showStep(index + 1));
    if (isLast) fill(actions);
    actions.prepend(guard.protect(next));
    next.focus({ preventScroll: true });
  }

  const layout = h(
    "div",
    { class: "layout lesson" },
    h("div", { class: "news", "aria-live": "polite" }, title, words),
    h("div", { class: "stage" }, board.element),
    h("div", { class: "controls" }, actions),
  );
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    board.destroy?.();
  });
  app.shell.show(
    t("lesson.game", { game: t("name") }),
    h("div", { class: "table", "data-game": id, "data-look": kind.look }, layout),
  );
  // The step outlasts a change of language, and a reload.
  const place = { ...history.state };
  showStep(place.step in steps ? place.step : 0);
  if (place.isDone) attempt(steps[index]?.move ?? "");
}
