// What a bot can ask, as the editor completes it and as the manual beside it lists it.

import { h } from "../../../common/dom.js";
import { optionsError, stateOf, withGame } from "../../../engine/games.js";
import * as engine from "../../../engine.js";
import { rulesOf } from "../../../table/rules.js";

/** @import { Texts } from "../../../texts/index.js" */
/** @import { GameChoice } from "../game-choice.js" */
/** @import { Language } from "../library.js" */

const OF_POSITION = [
  "legal",
  "view",
  "to_move",
  "winner",
  "state",
  "after(move)",
  "children()",
  "playouts(n)",
];
const OF_PLAYOUTS = ["wins", "draws"];

/** @param {Language} language */
const ofTurn = (language) => [
  "seat",
  "seed",
  "events",
  "redeal()",
  ...(language ? [] : ["engine"]),
];

/** @param {string} member */
const nameOf = (member) => member.replace(/\(.*/, "");

/** @param {GameChoice} choice */
function firstState({ game, options }) {
  const given = optionsError(game, options) ? {} : options;
  return withGame(engine.new_game(game, { ...given, seed: 1 }), (start) => stateOf(start, 0));
}

/**
 * Nothing here knows a variable's type. So what is called like a position gets its members at the
 * dot, and anything else only those that begin with what has been typed.
 * @param {GameChoice} choice
 * @param {Language} language
 * @param {Texts} texts
 * @returns {import("@codemirror/autocomplete").CompletionSource}
 */
export function completions(choice, language, { get: t }) {
  const explained = (/** @type {string} */ member) => ({
    label: nameOf(member),
    displayLabel: member,
    detail: t(`member.${nameOf(member)}`),
    apply: member.replace(/\(\w+\)/, ""),
  });
  const plain = (/** @type {string[]} */ names) => names.map((label) => ({ label }));
  const turn = [...OF_POSITION, ...ofTurn(language)];

  /** @type {(owner: string, isKey: boolean, isWanted: boolean) => { label: string }[]} */
  function membersOf(owner, isKey, isWanted) {
    if (owner === "view")
      return isKey || !language ? plain(Object.keys(firstState(choice).view ?? {})) : [];
    if (isKey) return [];
    if (owner === "engine")
      return plain(Object.keys(engine).filter((name) => /^(?!default)[a-z]/.test(name)));
    if (owner === "spieltisch") return plain(["play", "Position", "Turn"]);
    if (owner === "turn") return turn.map(explained);
    if (owner.startsWith("playouts(")) return OF_PLAYOUTS.map(explained);
    if (/position|child|^after\(/i.test(owner)) return OF_POSITION.map(explained);
    return isWanted ? [...turn, ...OF_PLAYOUTS].map(explained) : [];
  }

  return (context) => {
    const pattern = /(\w+(?:\([^()]*\))?)(\.|\[["'])(\w*)$/;
    const [, owner = "", mark, typed = ""] =
      pattern.exec(context.matchBefore(pattern)?.text ?? "") ?? [];
    const members = owner
      ? membersOf(owner, mark !== ".", context.explicit || typed.length > 1)
      : [];
    const options = members.filter(({ label }) => label.startsWith(typed));
    // A word that is whole needs no list, which would take the next Enter.
    const isWhole = options.length === 1 && options[0]?.label === typed;
    return isWhole ? null : { from: context.pos - typed.length, options, filter: false };
  };
}

/**
 * @param {GameChoice} choice
 * @param {Language} language
 * @param {string} millis The time for a move in a series.
 * @param {Texts} allTexts
 */
export function manualOf(choice, language, millis, allTexts) {
  const texts = allTexts.of(choice.game);
  const t = texts.get;
  /** What stands between backticks is code. @param {string} text */
  const paragraph = (text) =>
    h("p", {}, ...text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part)));
  const entry = (/** @type {string} */ member) => [
    h("dt", {}, h("code", {}, member)),
    h("dd", {}, t(`member.${nameOf(member)}`)),
  ];
  const { view, options } = firstState(choice);
  const fields = Object.entries(view ?? {}).map(
    ([name, value]) => `${name}: ${JSON.stringify(value, null, 1).replace(/\n */g, " ")}`,
  );
  return [
    paragraph(t("manual.about")),
    h("h3", {}, t("manual.position")),
    h("dl", {}, ...OF_POSITION.flatMap(entry)),
    h("h3", {}, t("manual.turn")),
    h("dl", {}, ...ofTurn(language).flatMap(entry)),
    h("h3", {}, t("manual.view")),
    h("pre", {}, fields.join("\n")),
    texts.has("letters") && paragraph(t("letters")),
    rulesOf(choice.game, options, texts),
    paragraph(`${t("manual.keys", { millis })} ${t("editor.keys")}`),
  ];
}
