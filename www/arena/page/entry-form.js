// Where a teacher picks the entrants and the terms, and starts.

import { fill, h, set } from "../../common/dom.js";
import { alertLine, box, choiceField, fieldGrid, form, inputField } from "../../common/forms.js";
import { max_moves } from "../../engine/api.js";
import { optionError } from "../../shell/option-fields.js";
import { changeSetting, setting } from "../../storage/settings.js";
import { problemIn } from "../../texts/problem.js";
import { browserRunner } from "../browser/runner.js";
import { doubtsAbout } from "../core/doubts.js";
import { LIMITS } from "../core/limits.js";
import { checkSize, newPlan } from "../core/plan.js";
import { secretSeed } from "../core/random.js";
import { arenaProblem } from "../core/texts/index.js";
import { entrantList } from "./entrant-list.js";
import { pythonStatus } from "./python-status.js";

/** @import { ArenaPage, Screen } from "./main.js" */

/** After a change, the bots are tried again once the typing has paused. */
const PAUSE_MILLIS = 400;

/** In grading, the deals may not depend on the hand-ins. This keeps a bot from guessing them. */
function secretSalt() {
  if (!/^\d+$/.test(setting("arena.secret") ?? ""))
    changeSetting("arena.secret", `${secretSeed()}`);
  return Number(setting("arena.secret") ?? secretSeed());
}

/**
 * @param {ArenaPage} page
 * @returns {Screen}
 */
export function entryForm(page) {
  const { library, choice, archive, terms, verdicts } = page;
  const { texts } = page.shell;
  const t = texts.get;
  const list = entrantList(page, changed);
  const failure = alertLine();
  const reference = h("div", { class: "wide" });
  const opening = h("div");
  const submit = h("button", { class: "button primary" }, t("terms.start"));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {ReturnType<typeof list.field>} field */
  function planOf(field) {
    const against = field.entrants.find(({ name }) => name === terms.against)?.name;
    const plan = newPlan({
      game: choice.game,
      options: choice.options,
      ...field,
      ...(against && { against, salt: secretSalt() }),
      games: Number(terms.games),
      millis: Number(terms.millis),
      mostMoves: Number(terms.mostMoves),
      seed: terms.seed === "" ? undefined : Number(terms.seed),
      opening: terms.openingAt(choice.game),
      standIn: terms.standIn,
      searches: terms.searches,
    });
    return checkSize(plan, LIMITS.totalOnPage);
  }

  async function tryBots() {
    // Trying them would take time from the games.
    if (archive.playing || submit.ariaDisabled) return;
    try {
      // A plan needs two, and one bot alone is to be tried as well.
      const extra = { name: library.freeName("-"), source: "" };
      const entrants = [...list.field().entrants, extra];
      await verdicts.tryAll(planOf({ entrants, leftOut: undefined }), () =>
        list.showVerdicts(true),
      );
    } catch {
      // Starting says what is wrong with the terms.
    }
  }

  function changed() {
    const names = list.field().entrants.map(({ name }) => name);
    const against = choiceField(
      t("terms.against"),
      ["", ...names].map((name) => [name, name ? t("terms.only", { name }) : t("terms.all")]),
      terms.against,
      (name) => terms.change({ against: name }),
    );
    fill(reference, against);
    list.showVerdicts(!archive.playing);
    clearTimeout(timer);
    timer = setTimeout(tryBots, PAUSE_MILLIS);
  }

  function showAll() {
    list.show();
    fill(opening, terms.openingField(choice.game, texts, changed)).hidden = !opening.firstChild;
    changed();
  }

  /**
   * @param {"games" | "millis" | "mostMoves" | "seed"} name
   * @param {number} min
   * @param {number} max
   */
  function number(name, min, max) {
    const attributes = { type: "number", value: terms[name], min, max, required: name !== "seed" };
    const enter = (/** @type {string} */ text) => {
      terms.change({ [name]: text });
      changed();
    };
    return inputField(t(`terms.${name}`), attributes, enter);
  }

  async function start() {
    if (submit.ariaDisabled) return;
    set(submit, { "aria-disabled": true });
    try {
      const plan = planOf(list.field());
      const { course } = library;
      await archive.playing?.halt("paused");
      const tried = await verdicts.tryAll(plan, () => list.showVerdicts(true));
      const reference = tried.entrants.find(({ name }) => name === tried.against);
      if (reference?.error) throw arenaProblem("faulty_reference", { name: reference.name });
      const doubts = await doubtsAbout(tried, browserRunner(), { signal: listening.signal });
      await archive.start(doubts[0] ? { ...tried, doubts } : tried, course);
      location.hash = "results";
    } catch (error) {
      if (problemIn(error).name !== "AbortError")
        fill(failure, optionError(error, texts.of(choice.game)));
    }
    set(submit, { "aria-disabled": false });
  }

  showAll();
  const listening = new AbortController();
  library.addEventListener("change", showAll, listening);
  const conditions = box(
    t("terms"),
    choice.fields(texts, showAll),
    fieldGrid(
      number("games", 1, LIMITS.games),
      number("millis", 1, LIMITS.millis),
      number("mostMoves", 1, max_moves()),
      number("seed", 0, Number.MAX_SAFE_INTEGER),
      opening,
      reference,
      terms.switchFor("standIn", texts, changed),
      terms.switchFor("searches", texts, changed),
    ),
    pythonStatus(texts, listening),
    list.summary,
    failure,
    submit,
  );
  const attributes = { class: "setup", oninput: () => fill(failure) };
  return {
    parts: [form(attributes, start, list.element, conditions)],
    close() {
      clearTimeout(timer);
      listening.abort();
      verdicts.stop();
    },
  };
}
