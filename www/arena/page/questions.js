// What the page asks the teacher where it would otherwise have to guess.

import { field, h, select } from "../../common/dom.js";
import { buttonRow, form } from "../../common/forms.js";
import { freeName, LONGEST_WISH } from "../../common/names.js";
import { answerButton, showDialog } from "../../shell/dialogs.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { Texts } from "../../texts/index.js" */
/** @import { Entrant } from "../core/plan.js" */
/** @import { Question } from "../core/roster/admit.js" */

/** No student's name has a line end. */
const SOMEBODY_NEW = "\n";

/**
 * Resolves to the answer, or to undefined if the dialog was closed without one.
 * @template T
 * @param {string} title
 * @param {Texts} texts
 * @param {(answer: (value: T) => void) => Child[]} content
 * @returns {Promise<T | undefined>}
 */
function ask(title, texts, content) {
  return new Promise((resolve) => {
    const closing = new AbortController();
    const answer = (/** @type {T} */ value) => {
      resolve(value);
      closing.abort();
    };
    const setup = { title, look: "asking", dismiss: texts.get("cancel"), signal: closing.signal };
    showDialog(setup, ...content(answer)).addEventListener("close", () => resolve(undefined));
    addEventListener("hashchange", () => closing.abort(), closing);
  });
}

/**
 * Resolves to whether a zip begins a course of its own.
 * @param {{ label: string, course: string }} facts
 * @param {Texts} texts
 * @returns {Promise<boolean | undefined>}
 */
export function isNewCourse(facts, texts) {
  const t = texts.get;
  return ask(t("course.ask"), texts, (answer) => {
    const begin = answerButton(t("course.new"), () => answer(true));
    begin.classList.add("primary");
    const add = answerButton(t("course.add", facts), () => answer(false));
    return [h("p", {}, t("course.about", facts)), buttonRow(begin, add)];
  });
}

/**
 * Resolves to the name of each hand-in's student, by its label.
 * @param {Question[]} questions
 * @param {Entrant[]} students
 * @param {Texts} texts
 * @returns {Promise<Map<string, string> | undefined>}
 */
export function ownersOf(questions, students, texts) {
  const t = texts.get;
  const rows = questions.map((question) => ownerField(question, students, texts));
  const submit = h("button", { class: "button primary" }, t("roster.take"));
  return ask(t("roster.ask", { count: questions.length }), texts, (answer) => {
    const finish = () => answer(new Map(rows.map((row) => row.answer())));
    const fields = rows.flatMap(({ parts }) => parts);
    return [form({ class: "stack" }, finish, ...fields, buttonRow(submit))];
  });
}

/**
 * Nobody is chosen at first, so that no click can guess.
 * @param {Question} question
 * @param {Entrant[]} students
 * @param {Texts} texts
 */
function ownerField({ label, name, fitsSeveral, names }, students, { get: t, language }) {
  const all = students.map((each) => each.name).sort((a, b) => a.localeCompare(b, language));
  /** @type {[string, string][]} */
  const known = [...new Set([...names, ...all])].map((each) => [each, each]);
  const typed = h("input", { type: "text", value: name, maxlength: LONGEST_WISH, required: true });
  const newName = field(t("bot.name"), typed);
  const show = (/** @type {string} */ value) => {
    newName.hidden = value !== SOMEBODY_NEW;
    typed.disabled = newName.hidden;
  };
  const choice = select([["", "…"], ...known, [SOMEBODY_NEW, t("roster.new")]], "", show, {
    required: true,
  });
  show("");
  const question = field(t(fitsSeveral ? "roster.several" : "roster.nobody", { label }), choice);
  /** @returns {[label: string, name: string]} */
  const answer = () => [label, newName.hidden ? choice.value : freeName(typed.value, students)];
  return { parts: [question, newName], answer };
}
