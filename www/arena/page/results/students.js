// Who gets a grade in a tournament, and which of its course's hand-ins it has not played yet.

import { h } from "../../../common/dom.js";
import { box, mainButton, switchField } from "../../../common/forms.js";
import { remarksOn } from "../../core/results/grades.js";
import { withoutBuiltIns } from "../../core/roster/seating.js";
import { hasNote, keyOf } from "../../core/roster/versions.js";
import { canGoOn, follow, newsFor } from "../following.js";

/** @import { Contest } from "../contest.js" */
/** @import { ArenaPage } from "../main.js" */

/** @type {(contest: Contest, page: ArenaPage) => HTMLElement | false} */
export function newsBox(contest, page) {
  const t = page.shell.texts.get;
  const news = canGoOn(contest) ? newsFor(contest, contest.plan, page.library) : [];
  const names = news.map(({ bot }) => bot.name);
  const update = () => follow(contest, page, {}).then(() => page.show());
  const sentence = h("p", {}, t("results.news", { names, count: names.length }));
  return (
    names.length > 0 &&
    h("div", { class: "notice" }, sentence, mainButton(t("results.update"), update))
  );
}

/** @type {(contest: Contest, page: ArenaPage) => HTMLElement | false} */
export function studentsBox(contest, page) {
  const { texts } = page.shell;
  const { plan } = contest;
  const students = withoutBuiltIns(plan);
  students.sort((a, b) => a.name.localeCompare(b.name, texts.language));
  const rows = students.map((student) => {
    const { name } = student;
    const isExcluded = hasNote(student, "excluded");
    const isKept = keyOf(student) !== undefined || contest.course !== undefined;
    const disabled = !canGoOn(contest) || name === plan.against || !isKept;
    const attributes = { checked: !isExcluded, disabled, name: `student ${name}` };
    const tick = switchField(name, attributes, (isIn) =>
      follow(contest, page, { exclusion: [name, !isIn] }),
    );
    return h("li", {}, h("div", {}, tick, h("small", {}, remarksOn(student, texts))));
  });
  const list = h("ul", { class: "rows entrants" }, ...rows);
  return (
    rows.length > 0 && box(texts.get("students"), h("p", {}, texts.get("students.about")), list)
  );
}
