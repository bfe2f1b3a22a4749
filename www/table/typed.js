// The field in which a move is typed, as the engine spells it or as the table words it.

import { button, field, h, VERBATIM } from "../common/dom.js";
import { crossButton, form } from "../common/forms.js";
import { LANGUAGES, loadLanguage } from "../texts/languages.js";

/** @import { Kind } from "./types.js" */
/** @import { Voice } from "./voice.js" */

/**
 * The engine's spelling of a move. What is no move in words stays as it is, for the engine to judge.
 * @param {string} text
 * @param {string[]} legal
 * @param {Kind} kind
 * @param {Voice[]} voices One for each language.
 */
export function spelling(text, legal, kind, voices) {
  if (kind.readMove) return kind.readMove(text, voices, legal) ?? text;
  const wordings = (/** @type {string} */ move) =>
    voices.map((voice) => kind.moveInWords?.(move, voice) ?? move);
  const typed = text.trim().replace(/\s+/g, " ").toLowerCase();
  const meant = legal.filter((move) =>
    wordings(move).some((words) => words.toLowerCase() === typed),
  );
  return (meant.length === 1 && meant[0]) || text;
}

/**
 * It stands in the column. Where that is a drawer over the board, `opener` stands there in its
 * place, and brings it out below the board.
 * @param {import("./table.js").Parts & { drawer: import("./drawer.js").Drawer }} parts
 * @param {(move: string) => void} play
 */
export function moveField({ source, kind, voice, drawer }, play) {
  const { t, texts } = voice;
  const placeholder = texts.has("example") ? t("example") : kind.example;
  const input = h("input", { type: "text", placeholder, required: true, ...VERBATIM });
  const send = h("button", { class: "button" }, t("type.send"));
  const closer = crossButton(t("dismiss"), () => {
    opener.after(element);
    drawer.button.focus();
  });
  const opener = button(t("type"), () => bringOut().focus(), { class: "button typer" });

  function bringOut() {
    drawer.toggle(false);
    drawer.element.before(element);
    return input;
  }

  /** The other languages are fetched only for a text that makes no move in this one. */
  async function enter() {
    const text = input.value;
    const { legal_moves: legal, seat } = source;
    const { moves } = source.state;
    const move = spelling(text, legal, kind, [voice]);
    if (legal.includes(move)) return play(move);
    await Promise.all(Object.keys(LANGUAGES).map(loadLanguage));
    if (source.state.moves !== moves || source.seat !== seat) return;
    play(spelling(text, legal, kind, voice.inAllLanguages()));
  }

  const element = form({ class: "typed move-field" }, enter, field(t("type"), input), send, closer);
  return { input, element, opener, bringOut };
}
