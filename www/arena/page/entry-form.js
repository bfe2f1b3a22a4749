// Where a teacher picks the entrants and the terms, and starts.

import { optionError } from "../../app/option-fields.js";
import { button, field, fill, h } from "../../common/dom.js";
import { fileButton } from "../../common/files.js";
import { infoOf } from "../../common/games.js";
import { checkSetup, LIMITS } from "../plan.js";

/** @import { ArenaPage, Screen } from "./main.js" */

/**
 * @param {ArenaPage} page
 * @returns {Screen}
 */
export function entryForm(page) {
  const { library, choice, contest, entered, terms } = page;
  const { texts } = page.shell;
  const t = texts.get;
  const botName = (/** @type {string} */ bot) => texts.of(choice.game).get(`bot.${bot}`);
  const [own, builtIn] = [h("ul", { class: "rows entrants" }), h("div", { class: "built-in" })];
  const failure = h("p", { class: "failure", role: "alert" });
  // Loaded bots take part unless they are struck out, and built-ins only when asked.
  const isEntered = (/** @type {import("./library.js").Bot} */ { id }) => entered.get(id) ?? true;

  /**
   * @param {string} label
   * @param {string} key
   * @param {boolean | undefined} checked
   */
  function tick(label, key, checked) {
    const box = h("input", { type: "checkbox", checked });
    box.addEventListener("change", () => entered.set(key, box.checked));
    return field(label, box);
  }

  function showEntrants() {
    const rows = library.bots.map((bot) => {
      const label = t("delete.named", { name: bot.name });
      return h(
        "li",
        {},
        tick(bot.name, bot.id, isEntered(bot)),
        button("✕", () => page.deleteBot(bot), { "aria-label": label }),
      );
    });
    fill(own, ...rows);
    fill(
      builtIn,
      ...infoOf(choice.game).bots.map((bot) => tick(botName(bot), bot, entered.get(bot))),
    );
  }

  /** @param {boolean} checked */
  function tickAll(checked) {
    for (const { id } of library.bots) entered.set(id, checked);
    showEntrants();
  }

  /**
   * @param {keyof typeof terms} name
   * @param {number} min
   * @param {number} max
   */
  function term(name, min, max) {
    const input = h("input", {
      type: "number",
      value: terms[name],
      min,
      max,
      required: name !== "seed",
    });
    input.addEventListener("input", () => Object.assign(terms, { [name]: input.value }));
    return field(t(`terms.${name}`), input);
  }

  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    const builtIns = infoOf(choice.game).bots.filter((bot) => entered.get(bot));
    const entrants = [
      ...library.bots.filter(isEntered).map(({ name, source }) => ({ name, source })),
      ...builtIns.map((bot) => ({ name: library.freeName(botName(bot)), bot })),
    ];
    try {
      const seed = terms.seed === "" ? undefined : Number(terms.seed);
      const numbers = { games: Number(terms.games), millis: Number(terms.millis), seed };
      await contest.start(
        checkSetup({ game: choice.game, options: choice.options, entrants, ...numbers }).plan,
      );
      location.hash = "results";
    } catch (error) {
      fill(failure, optionError(error, texts.of(choice.game)));
    }
  }

  showEntrants();
  const hasBots = library.bots.length > 0;
  const entrants = h(
    "section",
    { class: "box" },
    h("h2", {}, t("bots")),
    h("p", {}, t(hasBots ? "bots.drop" : "bots.none")),
    h(
      "div",
      { class: "actions" },
      fileButton(t("bots.load"), { multiple: true }, (files) => page.addFiles(files)),
      hasBots && button(t("bots.all"), () => tickAll(true)),
      hasBots && button(t("bots.nobody"), () => tickAll(false)),
    ),
    hasBots && own,
    h("h2", {}, t("bots.built_in")),
    builtIn,
  );
  const conditions = h(
    "section",
    { class: "box" },
    h("h2", {}, t("terms")),
    choice.fields(texts, showEntrants),
    h(
      "div",
      { class: "options" },
      term("games", 1, LIMITS.games),
      term("millis", 1, LIMITS.millis),
      term("seed", 0, Number.MAX_SAFE_INTEGER),
    ),
    contest.current && h("p", {}, t("terms.replaces")),
    failure,
    h("button", { class: "button primary" }, t("terms.start")),
  );
  return {
    parts: [
      h(
        "form",
        { class: "setup", onsubmit: start, oninput: () => fill(failure) },
        entrants,
        conditions,
      ),
    ],
  };
}
