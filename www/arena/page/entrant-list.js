// The bots that can enter a tournament, each with what came of trying it.

import { button, fill, h, select } from "../../common/dom.js";
import { buttonRow, choiceField, crossButton, switchField } from "../../common/forms.js";
import { freeName } from "../../common/names.js";
import { infoOf } from "../../engine/games.js";
import { fileButton } from "../../shell/files.js";
import { isSound } from "../core/entry.js";
import { failureInWords } from "../core/fault.js";
import { noted } from "../core/plan.js";
import { noteInWords, remarksOn } from "../core/results/grades.js";
import { fieldOf } from "../core/roster/seating.js";
import { versionsOf, withExclusion, withVersion } from "../core/roster/versions.js";
import { entrantOf, runsOnPage, withPagesNote } from "./entrant.js";

/** @import { Bot } from "./library.js" */

/**
 * @param {import("./main.js").ArenaPage} page
 * @param {() => void} onchange Somebody was ticked or struck off.
 */
export function entrantList(page, onchange) {
  const { library, choice, terms, verdicts } = page;
  const { texts } = page.shell;
  const t = texts.get;
  const element = h("section", { class: "box" });
  const summary = h("p", { "aria-live": "polite" });
  /** @type {Map<Bot, HTMLElement>} */
  const notes = new Map();
  const builtInName = (/** @type {string} */ bot) => texts.of(choice.game).get(`bot.${bot}`);

  /** @type {(label: string, checked: boolean, note: (checked: boolean) => unknown) => HTMLElement} */
  const tick = (label, checked, note) =>
    switchField(label, { checked }, (isOn) => {
      note(isOn);
      onchange();
    });

  /** @param {Bot} bot */
  function row(bot) {
    const student = withPagesNote(entrantOf(bot));
    const note = h("small", { class: "warning" }, bot.cannotRun && remarksOn(student, texts));
    if (!bot.cannotRun) notes.set(bot, note);
    const box = tick(bot.name, !bot.isOut, (isIn) => library.keep(bot, { isOut: !isIn }));
    const remove = crossButton(t("delete.named", { name: bot.name }), () => page.deleteBots([bot]));
    return h("li", {}, h("div", {}, box, note, versionChoice(bot)), remove);
  }

  /** @param {Bot} bot */
  function versionChoice(bot) {
    const student = entrantOf(bot);
    if (!student.versions) return false;
    const { versions, current } = versionsOf(student);
    /** @type {[string, string][]} */
    const choices = versions.map(({ from }, place) => [
      `${place}`,
      t(from ? "roster.version_from" : "roster.version", { number: place + 1, from }),
    ]);
    const label = t("roster.versions", bot);
    const choose = (/** @type {string} */ place) => {
      library.enrol(withVersion(student, Number(place)), library.course);
      show();
      onchange();
      [...element.querySelectorAll("select")].find(({ ariaLabel }) => ariaLabel === label)?.focus();
    };
    return select(choices, `${current}`, choose, { "aria-label": label });
  }

  function courseChoice() {
    const { courses } = library;
    /** @type {[string, string][]} */
    const choices = courses.toSorted().map((each) => [each, each || t("course.unnamed")]);
    const choose = (/** @type {string} */ course) => {
      library.chooseCourse(course);
      show();
      onchange();
      element.querySelector("select")?.focus();
    };
    return courses.length > 1 && choiceField(t("course"), choices, library.course, choose);
  }

  /** @param {boolean} isOut */
  function tickAll(isOut) {
    for (const bot of library.listed()) library.keep(bot, { isOut });
    for (const box of element.querySelectorAll(".entrants input")) {
      if (box instanceof HTMLInputElement) box.checked = !isOut;
    }
    onchange();
  }

  /** @param {boolean} isTrying */
  function showVerdicts(isTrying) {
    for (const [bot, note] of notes) {
      const verdict = verdicts.on(entrantOf(bot)) ?? {};
      const { error, warning = error, notes: found = [] } = verdict;
      const words = warning && failureInWords(warning, texts);
      // Which version plays is shown by the choice below.
      const own = bot.handIn?.notes?.filter(({ note }) => note !== "version") ?? [];
      const remarks = [...own, ...found].map((each) => noteInWords(each, texts));
      const fault = words ? [t(error ? "entry.error" : "faults.on_entry", { words })] : [];
      fill(note, [...fault, ...remarks].join(" "));
      note.classList.toggle("warning", !isSound({ name: bot.name, ...verdict }));
    }
    const ticked = [...notes.keys()].filter(({ isOut }) => !isOut);
    const entered = ticked.map((bot) => verdicts.on(entrantOf(bot)));
    const total = entered.length;
    const done = entered.filter(Boolean).length;
    const faulty = ticked.filter((bot) => notes.get(bot)?.matches(".warning"));
    const names = faulty.map(({ name }) => name);
    const result =
      names.length > 0 ? t("entry.faulty", { count: names.length, names }) : t("entry.sound");
    const trying = isTrying && t("entry.trying", { done, total });
    fill(summary, total > 0 && (done < total ? trying : result));
  }

  function show() {
    notes.clear();
    const bots = library.listed();
    const hasBots = bots.length > 0;
    const add = (/** @type {File[]} */ files) => page.addFiles(files);
    const builtIns = infoOf(choice.game).bots.map((bot) =>
      tick(builtInName(bot), terms.builtIns.includes(bot), (isIn) => {
        const others = terms.builtIns.filter((other) => other !== bot);
        terms.change({ builtIns: isIn ? [...others, bot] : others });
      }),
    );
    fill(
      element,
      h("h2", {}, t("bots")),
      courseChoice(),
      h("p", {}, t(hasBots ? "bots.drop" : "bots.none")),
      buttonRow(
        fileButton(t("bots.load"), { multiple: true }, add),
        fileButton(t("bots.folder"), { webkitdirectory: true }, add),
        hasBots && button(t("bots.all"), () => tickAll(false)),
        hasBots && button(t("bots.nobody"), () => tickAll(true)),
        hasBots && button(t("bots.delete_all"), () => page.deleteBots(bots)),
      ),
      leftOutBox(bots.filter(({ cannotRun }) => cannotRun)),
      hasBots && h("ul", { class: "rows entrants" }, ...bots.map(row)),
      h("h2", {}, t("bots.built_in")),
      h("div", { class: "built-in" }, ...builtIns),
    );
  }

  /** @param {Bot[]} bots */
  function leftOutBox(bots) {
    const command = `npx spieltisch tournament hand-ins.zip --game ${choice.game}`;
    const hasPrograms = bots.some(({ handIn }) => !handIn?.error);
    const names = bots.map(({ name }) => name);
    return (
      names.length > 0 &&
      h(
        "div",
        { class: "failure left-out" },
        h("p", {}, t("bots.left_out", { count: names.length, names })),
        hasPrograms && h("p", {}, t("bots.use_program"), " ", h("code", {}, command)),
      )
    );
  }

  /** All who are ticked, and the others who have handed in. */
  function field() {
    const all = infoOf(choice.game).bots.map((bot) => ({ name: builtInName(bot), bot }));
    const bots = library.listed().filter(({ isOut, handIn }) => !isOut || handIn);
    const students = bots.map((bot) => {
      const student = withExclusion(withPagesNote(entrantOf(bot)), Boolean(bot.isOut));
      const { name } = student;
      // No hand-in takes a built-in's name, and with it its place as the reference.
      if (!all.some((each) => each.name === name)) return student;
      return noted(
        { ...student, name: freeName(name, [...all, ...bots]) },
        { note: "renamed", name },
      );
    });
    const builtIns = all.filter(({ bot }) => terms.builtIns.includes(bot));
    return fieldOf([...students, ...builtIns], runsOnPage);
  }

  return { element, summary, show, showVerdicts, field };
}
