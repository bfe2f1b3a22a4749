// The tournament's progress, and its results so far.

import { button, fill, h, set } from "../../common/dom.js";
import { standings } from "../standings.js";
import { exportButtons } from "./exports.js";
import { gameBrowser } from "./game-browser.js";
import { crossTable, standingsTable } from "./tables.js";

/** @import { ArenaPage, Screen } from "./main.js" */

/** How often the standings follow a running tournament. */
const REFRESH_MILLIS = 3000;

/**
 * @param {ArenaPage} page
 * @returns {Screen}
 */
export function results({ contest, shell: { texts } }) {
  const t = texts.get;
  if (!contest.current) return { parts: [h("p", { class: "box" }, t("results.none"))] };
  let { plan } = contest.current;
  const [status, count, body] = [
    h("p", { "aria-live": "polite" }),
    h("p"),
    h("div", { class: "stack" }),
  ];
  const bar = h("progress", { "aria-label": t("progress") });
  const isRunning = () => contest.current?.status === "running";
  const toggle = button("", () => (isRunning() ? contest.halt("paused") : contest.resume()));
  const cancel = button(t("cancel"), () => contest.halt("cancelled"));
  /** @type {Screen | undefined} */
  let browser;
  let refreshed = 0;

  /** @param {number} seconds */
  function duration(seconds) {
    const [amount, unit] = seconds < 100 ? [seconds, "second"] : [seconds / 60, "minute"];
    return Math.ceil(amount).toLocaleString(texts.language, {
      style: "unit",
      unit,
      unitDisplay: "long",
    });
  }

  function showProgress() {
    const { done, total, secondsLeft } = contest;
    set(bar, { value: done, max: total });
    const left =
      isRunning() && secondsLeft && ` · ${t("progress.left", { time: duration(secondsLeft) })}`;
    fill(count, t("progress.count", { done, total }), left || "");
    if (performance.now() - refreshed > REFRESH_MILLIS) showBody();
  }

  function showBody() {
    browser?.close?.();
    const { games } = contest;
    const rows = standings(plan, games);
    /** @type {(key: string, ...content: Element[]) => Element} */
    const box = (key, ...content) =>
      h("section", { class: `box ${key}` }, h("h2", {}, t(key)), ...content);
    const summary = box("standings", standingsTable(rows, texts), h("p", {}, t("standings.luck")));
    // While games still come in, whatever was opened or filtered would be swept away.
    const isFinal = !isRunning() && games.length > 0;
    browser = isFinal ? gameBrowser(plan, games, texts) : undefined;
    if (isFinal)
      summary.append(
        exportButtons(plan, rows, games, texts),
        h("small", {}, t("standings.seed", plan)),
      );
    const cross =
      isFinal && box("cross", h("p", {}, t("cross.about")), crossTable(rows, games, texts));
    fill(body, games.length > 0 && summary, cross, ...(browser?.parts ?? []));
    refreshed = performance.now();
  }

  function showAll() {
    const now = contest.current?.status;
    plan = contest.current?.plan ?? plan;
    fill(status, t(`progress.${now}`));
    fill(toggle, t(isRunning() ? "pause" : "resume")).hidden = now === "finished";
    cancel.hidden = now !== "running" && now !== "paused";
    showBody();
    showProgress();
  }

  const listening = new AbortController();
  contest.addEventListener("change", showAll, { signal: listening.signal });
  contest.addEventListener("progress", showProgress, { signal: listening.signal });
  showAll();
  const progress = h(
    "section",
    { class: "box" },
    h("h2", {}, texts.of(plan.game).get("name")),
    status,
    bar,
    count,
    h("div", { class: "actions" }, toggle, cancel),
  );
  return {
    parts: [progress, body],
    close() {
      listening.abort();
      browser?.close?.();
    },
  };
}
