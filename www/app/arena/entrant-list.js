// The bots that can enter a tournament, each with what came of trying it.

import { button, fill, h } from "../../common/dom.js";
import { fileButton } from "../../common/files.js";
import { buttonRow, crossButton, switchField } from "../../common/forms.js";
import { infoOf } from "../../common/games.js";
import { failureInWords } from "../../tournament/fault.js";
import { keepLeftOut, leftOut, whyLeftOut } from "./import.js";

/** @import { Bot } from "../../storage/bots.js" */

/**
 * @param {import("./main.js").ArenaPage} page
 * @param {() => void} onchange Somebody was ticked or struck off.
 */
export function entrantList(page, onchange) {
  const [{ library, choice, terms, verdicts }, { texts }] = [page, page.shell];
  const t = texts.get;
  const element = h("section", { class: "box" });
  const summary = h("p", { "aria-live": "polite" });
  /** @type {Map<Bot, HTMLElement>} */
  const notes = new Map();
  const builtInName = (/** @type {string} */ bot) => texts.of(choice.game).get(`bot.${bot}`);

  /** @type {(label: string, checked: boolean, note: (checked: boolean) => unknown) => HTMLElement} */
  const tick = (label, checked, note) =>
    switchField(label, { checked }, (isOn) => [note(isOn), onchange()]);

  /** @param {Bot} bot */
  function row(bot) {
    const note = h("small", { class: "warning" });
    notes.set(bot, note);
    const box = tick(bot.name, !bot.isOut, (isIn) => library.keep(bot, { isOut: !isIn }));
    const remove = crossButton(t("delete.named", { name: bot.name }), () => page.deleteBot(bot));
    return h("li", {}, h("div", {}, box, note), remove);
  }

  /** @param {boolean} isOut */
  function tickAll(isOut) {
    for (const bot of library.bots) library.keep(bot, { isOut });
    for (const box of element.querySelectorAll(".entrants input")) Object(box).checked = !isOut;
    onchange();
  }

  /** @param {boolean} isTrying */
  function showVerdicts(isTrying) {
    for (const [bot, note] of notes) {
      const { flaw, warning = flaw } = verdicts.on(bot) ?? {};
      const words = warning && failureInWords(warning, texts);
      fill(note, words && t(flaw ? "entry.flaw" : "faults.on_entry", { words }));
    }
    const entered = library.bots.filter(({ isOut }) => !isOut).map((bot) => verdicts.on(bot));
    const [total, done] = [entered.length, entered.filter(Boolean).length];
    const faulty = library.bots.filter((bot) => !bot.isOut && notes.get(bot)?.firstChild);
    const names = faulty.map(({ name }) => name);
    const result =
      names.length > 0 ? t("entry.faulty", { count: names.length, names }) : t("entry.sound");
    const trying = isTrying && t("entry.trying", { done, total });
    fill(summary, total > 0 && (done < total ? trying : result));
  }

  function show() {
    notes.clear();
    const hasBots = library.bots.length > 0;
    const add = (/** @type {File[]} */ files) => page.addFiles(files);
    const builtIns = infoOf(choice.game).bots.map((bot) =>
      tick(builtInName(bot), terms.builtIns.includes(bot), (isIn) => {
        const others = terms.builtIns.filter((other) => other !== bot);
        page.changeTerms({ builtIns: isIn ? [...others, bot] : others });
      }),
    );
    fill(
      element,
      h("h2", {}, t("bots")),
      h("p", {}, t(hasBots ? "bots.drop" : "bots.none")),
      buttonRow(
        fileButton(t("bots.load"), { multiple: true }, add),
        fileButton(t("bots.folder"), { webkitdirectory: true }, add),
        hasBots && button(t("bots.all"), () => tickAll(false)),
        hasBots && button(t("bots.nobody"), () => tickAll(true)),
      ),
      leftOut().length > 0 && leftOutBox(),
      hasBots && h("ul", { class: "rows entrants" }, ...library.bots.map(row)),
      h("h2", {}, t("bots.built_in")),
      h("div", { class: "built-in" }, ...builtIns),
    );
  }

  function leftOutBox() {
    const rows = leftOut().map((entrant) =>
      h("li", {}, h("b", {}, `${entrant.name}: `), whyLeftOut(entrant, texts)),
    );
    const command = `npx spieltisch tournament hand-ins.zip --game ${choice.game}`;
    const hasPrograms = leftOut().some(({ language }) => language);
    return h(
      "div",
      { class: "failure left-out" },
      h("p", {}, t("bots.left_out", { count: rows.length })),
      hasPrograms && h("p", {}, t("bots.use_program"), " ", h("code", {}, command)),
      h("ul", { tabindex: 0 }, ...rows),
      button(t("bots.forget"), () => [keepLeftOut([]), page.show()]),
    );
  }

  /** All who are ticked. */
  function entrants() {
    const builtIns = infoOf(choice.game).bots.filter((bot) => terms.builtIns.includes(bot));
    return [
      ...library.bots.filter(({ isOut }) => !isOut).map(({ name, source }) => ({ name, source })),
      ...builtIns.map((bot) => ({ name: library.freeName(builtInName(bot)), bot })),
    ];
  }

  return { element, summary, show, showVerdicts, entrants };
}
