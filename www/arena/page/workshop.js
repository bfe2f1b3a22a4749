// Where a student writes a bot and tries it.

import { bytesOfBase64Url } from "../../common/base64.js";
import { button, field, fill, h, select } from "../../common/dom.js";
import {
  alertLine,
  box,
  buttonRow,
  choiceField,
  fieldGrid,
  mainButton,
  numberChoices,
} from "../../common/forms.js";
import { LONGEST_WISH } from "../../common/names.js";
import { infoOf, seatCount } from "../../engine/games.js";
import { download, fileButton } from "../../shell/files.js";
import { optionError } from "../../shell/option-fields.js";
import { changeSetting, setting } from "../../storage/settings.js";
import { readyPython } from "../browser/runner.js";
import { zipOf } from "../core/hand-ins/zip.js";
import { Editor } from "./editor.js";
import { entrantOf } from "./entrant.js";
import { replacing } from "./library.js";
import { pythonStatus } from "./python-status.js";
import { starterSource } from "./starter.js";
import { TestGame } from "./test-game.js";

/** @import { ArenaPage, Screen } from "./main.js" */

/**
 * @param {ArenaPage} page
 * @returns {Screen}
 */
export function workshop(page) {
  const { library, choice, shell } = page;
  const { texts } = shell;
  const t = texts.get;
  const listening = new AbortController();
  const python = pythonStatus(texts, listening);
  const newBot = (wanted = setting("arena.language")) => {
    const language = wanted === "Python" ? "Python" : undefined;
    const source = starterSource(choice.game, texts, language);
    return library.draft(t("bot.default_name"), source, language);
  };
  const editable = () => library.listed().filter(({ cannotRun }) => !cannotRun);
  const wasOpen = (/** @type {unknown} */ id) => editable().find((each) => each.id === id);
  const [latest] = editable().toSorted((a, b) => (b.edited ?? 0) - (a.edited ?? 0));
  // The starter is kept only once it is changed, so that a teacher's list stays clean.
  let bot = wasOpen(page.editing?.id) ?? wasOpen(history.state?.bot) ?? latest ?? newBot();
  /** @type {TestGame | undefined} */
  let testGame;

  const picker = fieldGrid();
  const terms = fieldGrid();
  const stage = h("div");
  const editor = new Editor(texts, (source) => {
    const isNew = !library.bots.includes(bot);
    page.editing = library.keep(bot, { source, edited: Date.now() });
    if (isNew) showPicker();
  });
  const swap = button(t("bot.earlier"), () =>
    edit(library.keep(bot, replacing(bot, bot.earlier ?? "", bot.earlierLanguage))),
  );

  /** @param {import("./library.js").Bot} next */
  function edit(next) {
    bot = next;
    page.editing = library.bots.includes(bot) ? bot : undefined;
    editor.show(bot.source, bot.language);
    if (bot.language) readyPython();
    showPicker();
  }

  /** @param {string} language The open bot stays as it is. The latest one in that language opens, or a new one. */
  function chooseLanguage(language) {
    changeSetting("arena.language", language);
    const own = editable().filter(
      (each) => each.edited && (each.language ?? "JavaScript") === language,
    );
    const [known] = own.toSorted((a, b) => Number(b.edited) - Number(a.edited));
    shell.notices.clear();
    if (library.bots.includes(bot) && !known)
      shell.notices.show(t("bot.other_language", { name: bot.name, language }));
    edit(known ?? newBot(language));
    picker.querySelectorAll("select")[1]?.focus();
  }

  function showPicker() {
    history.replaceState({ bot: bot.id }, "");
    swap.hidden = bot.earlier === undefined;
    const all = [...new Set([...editable(), bot])];
    const which = select(
      all.map(({ id, name }) => [id, name]),
      bot.id,
      (id) => {
        edit(all.find((each) => each.id === id) ?? bot);
        picker.querySelector("select")?.focus();
      },
    );
    const name = h("input", {
      type: "text",
      value: bot.name,
      maxlength: LONGEST_WISH,
      autocomplete: "off",
    });
    name.addEventListener("input", () => {
      page.editing = library.keep(bot, { name: library.freeName(name.value, bot) });
      which.selectedOptions[0]?.replaceChildren(bot.name);
    });
    name.addEventListener("change", () => {
      name.value = bot.name;
    });
    const language = choiceField(
      t("bot.language"),
      ["JavaScript", "Python"].map((each) => [each, each]),
      bot.language ?? "JavaScript",
      chooseLanguage,
    );
    fill(picker, field(t("bot.heading"), which), field(t("bot.name"), name), language);
  }

  const wanted = page.testGame;
  let seats = 1;
  function showTerms() {
    const { bots } = infoOf(choice.game);
    try {
      seats = seatCount(choice.game, choice.options);
    } catch {
      // Starting a game says what is wrong with the options.
    }
    const rivals = ["human", ...bots];
    if (!rivals.includes(wanted.against)) wanted.against = bots[0] ?? "human";
    if (wanted.seat >= seats) wanted.seat = 0;
    const rivalName = (/** @type {string} */ rival) =>
      texts.of(choice.game).get(rival === "human" ? "trial.self" : `bot.${rival}`);
    const rival = choiceField(
      t("against"),
      rivals.map((each) => [each, rivalName(each)]),
      wanted.against,
      (against) => {
        wanted.against = against;
      },
    );
    const sit = (/** @type {string} */ seat) => {
      wanted.seat = Number(seat);
    };
    const seat = choiceField(t("trial.seat"), numberChoices(0, seats - 1), `${wanted.seat}`, sit);
    fill(terms, rival, seat);
    if (!library.bots.includes(bot) && !bot.edited) edit(newBot(bot.language ?? "JavaScript"));
  }

  function start() {
    testGame?.close();
    testGame = undefined;
    try {
      const { searches } = page.terms;
      testGame = new TestGame({ bot, choice, ...wanted, searches, texts, editor });
      fill(stage, testGame.element);
      testGame.open();
    } catch (error) {
      fill(stage, alertLine(optionError(error, texts.of(choice.game))));
    }
    stage.scrollIntoView();
  }

  /** A Python hand-in may have more files than the editor shows. */
  async function save() {
    const files = Object.entries((bot.language && entrantOf(bot).files) ?? {});
    if (files.length < 2) return download(`${bot.name}.${bot.language ? "py" : "js"}`, bot.source);
    const contents = files.map(([path, file]) => [
      path,
      typeof file === "string" ? file : bytesOfBase64Url(file.base64),
    ]);
    download(`${bot.name}.zip`, await zipOf(Object.fromEntries(contents)));
  }

  const actions = buttonRow(
    button(t("bot.new"), () => edit(library.keep(newBot(bot.language ?? "JavaScript")))),
    fileButton(t("bots.load"), { multiple: true }, (files) => page.addFiles(files)),
    button(t("bot.download"), save),
    swap,
    button(t("delete"), () => page.deleteBots([bot])),
  );
  const tryIt = mainButton(t("trial.start"), start);
  edit(bot);
  showTerms();
  const boxes = h(
    "div",
    { class: "workshop" },
    box(t("bot.source"), picker, python, editor.element, actions),
    box(
      t("trial"),
      choice.fields(texts, showTerms),
      terms,
      fieldGrid(page.terms.switchFor("searches", texts)),
      tryIt,
    ),
  );
  const follow = () => (bot.source === editor.source ? showPicker() : edit(bot));
  library.addEventListener("change", follow, listening);
  return {
    parts: [boxes, stage],
    close() {
      listening.abort();
      editor.close();
      testGame?.close();
    },
  };
}
