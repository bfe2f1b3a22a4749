// A tournament's progress and results, and the way to the others.

import { button, field, fill, h, select, set } from "../../../common/dom.js";
import { buttonRow } from "../../../common/forms.js";
import { fileButton } from "../../../shell/files.js";
import { canGoOn, canPlayHere } from "../following.js";
import { newsBox, studentsBox } from "./students.js";
import { teachersBox } from "./teacher.js";
import { resultsView } from "./view.js";

/** @import { Texts } from "../../../texts/index.js" */
/** @import { Contest } from "../contest.js" */
/** @import { ArenaPage, Screen } from "../main.js" */

/** How often the standings follow a running tournament. */
const REFRESH_MILLIS = 3000;

/**
 * @param {ArenaPage} page
 * @returns {Screen}
 */
export function results(page) {
  const { archive } = page;
  const { texts } = page.shell;
  const t = texts.get;
  const asked = archive.contests.find(({ id }) => location.hash === `#results/${id}`);
  const contest = asked ?? archive.playing ?? archive.contests[0];
  const open = fileButton(t("results.open"), { accept: ".json" }, (files) => page.addFiles(files));
  if (!contest)
    return { parts: [h("section", { class: "box" }, h("p", {}, t("results.none")), open)] };

  // A reload then shows this one again, even if another tab has begun a later one.
  history.replaceState(null, "", `#results/${contest.id}`);
  const status = h("p", { "aria-live": "polite" });
  const count = h("p");
  const after = h("div", { class: "stack", hidden: true });
  const body = h("div", { class: "stack" }, after);
  const actions = buttonRow();
  const bar = h("progress", { "aria-label": t("progress") });
  const isRunning = () => contest.status === "running";
  const toggle = button("", () => (isRunning() ? contest.halt("paused") : archive.resume(contest)));
  const cancel = button(t("cancel"), () => contest.halt("cancelled"));
  const again = button(t("results.again"), async () => {
    again.disabled = true;
    await page.runAgain(contest);
    again.disabled = false;
  });
  const late = fileButton(t("grading.late"), { multiple: true }, (files) => page.addFiles(files));
  const news = h("div", { class: "outdated" });
  const discard = button(t("delete"), () => page.deleteContest(contest));
  const listening = new AbortController();
  /** @type {ReturnType<typeof resultsView> | undefined} */
  let view;
  let due = 0;

  const showProgress = () => {
    const { done, total } = contest.progress;
    set(bar, { value: done, max: total, hidden: done === total });
    const words = isRunning() ? contest.forecast.inWords(contest.progress, texts) : undefined;
    fill(count, words ?? t("progress.count", { done, total }));
    if (performance.now() > due) showBody();
  };

  const isSettled = () => !isRunning() && !contest.isAmending;
  const showNews = () => fill(news, isSettled() && newsBox(contest, page));

  /** The teacher's boxes stay in their place, since somebody may be typing there. */
  const showResults = () => {
    view?.close();
    for (const part of view?.parts ?? []) if (part !== after) part.remove();
    view = resultsView(contest, texts, { isGrowing: isRunning(), after });
    const place = view.parts.indexOf(after);
    after.before(...view.parts.slice(0, place));
    after.after(...view.parts.slice(place + 1));
  };

  const showBody = () => {
    const start = performance.now();
    const focused = document.activeElement?.getAttribute("name");
    after.hidden = !isSettled() || contest.games.length === 0;
    if (after.hidden) fill(after);
    else fill(after, teachersBox(contest, page, showResults), studentsBox(contest, page));
    showResults();
    showNews();
    if (focused) document.getElementsByName(focused)[0]?.focus();
    // Rating a large field takes seconds, which the games need more.
    due = performance.now() + Math.max(REFRESH_MILLIS, 10 * (performance.now() - start));
  };

  const showAll = () => {
    if (listening.signal.aborted) return;
    const isOver = ["finished", "opened"].includes(contest.status);
    fill(status, t(`progress.${contest.isAmending ? "trying" : contest.status}`));
    fill(toggle, t(isRunning() ? "pause" : "resume")).hidden = isOver;
    cancel.hidden = !["running", "paused"].includes(contest.status);
    again.hidden = !(isOver && canPlayHere(contest.plan));
    late.hidden = !canGoOn(contest);
    discard.hidden = !isOver && contest.status !== "cancelled";
    if (!actions.firstChild) fill(actions, toggle, cancel, again, late, discard, open);
    showBody();
    showProgress();
  };

  contest.addEventListener("change", showAll, listening);
  contest.addEventListener("progress", showProgress, listening);
  page.library.addEventListener("change", showNews, listening);
  if (contest.isPlaying) showAll();
  else contest.load().then(showAll);
  const choices = select(
    archive.contests.map((each) => [each.id, titleOf(each, texts)]),
    contest.id,
    (id) => location.assign(`#results/${id}`),
  );
  const game = texts.of(contest.plan.game).get("name");
  const heading = h("h2", {}, [...new Set([contest.course || game, game])].join(" · "));
  const choice = archive.contests.length > 1 && field(t("results.which"), choices);
  return {
    parts: [
      h("section", { class: "box" }, heading, choice, status, bar, count, news, actions),
      body,
    ],
    shown: contest,
    close() {
      listening.abort();
      view?.close();
    },
  };
}

/**
 * @param {Contest} contest
 * @param {Texts} texts
 */
function titleOf({ plan, date, forkOf, course }, texts) {
  /** @type {Intl.DateTimeFormatOptions} */
  const format = { dateStyle: "medium", timeStyle: "short" };
  const parts = [
    course,
    date && new Date(date).toLocaleString(texts.language, format),
    texts.of(plan.game).get("name"),
    texts.get("results.entrants", { count: plan.entrants.length }),
    forkOf && texts.get("list.fork"),
  ];
  return parts.filter(Boolean).join(" · ");
}
