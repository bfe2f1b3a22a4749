// Form fields for a game's options, made from the catalogue.

import { fill } from "../common/dom.js";
import { choiceField, fieldGrid, inputField, numberChoices, switchField } from "../common/forms.js";
import { infoOf, stateOf, withGame } from "../common/games.js";
import { new_game } from "../engine.js";

/** @import { GameId } from "../engine/types.js" */
/** @import { Texts } from "../texts/index.js" */
/** @typedef {Record<string, string | number | boolean>} Options */

/** A number with more values than this is typed, not picked. */
const MOST_CHOICES = 20;

/**
 * Every option that a state shows: as `given`, or else as the chosen rules have it.
 * @param {GameId} id
 * @param {Options} given It need not be valid.
 */
export function withDefaults(id, given) {
  const { options } = infoOf(id) ?? {};
  const presets = Object.entries(given).filter(([name]) => options?.[name]?.type === "choice");
  const usual = withGame(new_game(id, Object.fromEntries(presets)), stateOf).options;
  return /** @type {Options} */ ({ ...usual, ...given });
}

/**
 * An error about an option, calling it what its field does.
 * @param {unknown} error
 * @param {Texts} texts Those of the game.
 */
export function optionError(error, texts) {
  const name = Object(error).facts?.name;
  const label = () => texts.get("quoted", { text: texts.get(`option.${name}`) });
  return texts.has(`option.${name}`) ? texts.error(error).replace(name, label) : texts.error(error);
}

/**
 * @param {GameId} id
 * @param {string} name
 * @param {Options} given Gets the value whenever it is changed.
 * @param {Texts} texts Those of the game.
 * @param {(name: string) => unknown} [onchange]
 */
export function optionField(id, name, given, texts, onchange) {
  const options = withDefaults(id, given);
  const t = texts.get;
  const info = infoOf(id).options[name];
  /** @param {Options[string]} value */
  const change = (value) => {
    given[name] = value;
    onchange?.(name);
  };
  const [label, value] = [t(`option.${name}`), String(options[name])];
  if (info?.type === "choice") {
    /** @type {[string, string][]} */
    const choices = info.values.map((each) => [each, t(`choice.${each}`)]);
    return choiceField(label, choices, value, change, { name });
  }
  if (info?.type !== "integer") {
    const about = texts.has(`explain.${name}`) && t(`explain.${name}`);
    return switchField(label, { name, checked: options[name] === true }, change, about);
  }
  const { min, max } = info;
  const enter = (/** @type {string} */ text) => change(text && Number(text));
  if (max - min >= MOST_CHOICES)
    return inputField(label, { type: "number", name, value, min, max, required: true }, enter);
  const word = (/** @type {string} */ number) =>
    texts.has(`value.${name}`) ? t(`value.${name}`, { value: number }) : number;
  return choiceField(label, numberChoices(min, max, word), value, enter, { name });
}

/**
 * A field for each option. Choosing other rules brings their defaults to the untouched ones.
 * @param {GameId} id
 * @param {Options} given Gets each value that is changed.
 * @param {Texts} texts Those of the game.
 * @param {() => unknown} [onchange]
 * @param {string} [except] An option that is set in another way.
 */
export function optionFields(id, given, texts, onchange, except) {
  const [element, options] = [fieldGrid(), withDefaults(id, given)];
  const isSwitch = (/** @type {string} */ name) => Number(typeof options[name] === "boolean");
  const names = Object.keys(options)
    .filter((name) => name !== except)
    .sort((a, b) => isSwitch(a) - isSwitch(b));
  const build = () =>
    fill(element, ...names.map((name) => optionField(id, name, given, texts, changed)));

  /** @param {string} name */
  function changed(name) {
    if (infoOf(id).options[name]?.type === "choice") {
      [...build().querySelectorAll("select")].find((each) => each.name === name)?.focus();
    }
    onchange?.();
  }

  return build();
}
