// Form fields for a game's options, made from the catalogue.

import { fill, h, set } from "../common/dom.js";
import {
  choiceCards,
  choiceField,
  fieldGrid,
  folded,
  inputField,
  numberChoices,
  switchField,
} from "../common/forms.js";
import { infoOf, optionsError, stateOf, withGame } from "../engine/games.js";
import { idleOptions } from "../engine/table.js";
import { new_game } from "../engine.js";
import { kindOf } from "../games/kinds.js";
import { problemIn } from "../texts/problem.js";
import { gamePicture } from "./pictures.js";

/** @import { GameId } from "../engine/types.js" */
/** @import { Texts } from "../texts/index.js" */
/** @typedef {Record<string, string | number | boolean>} Options */

/** A number with more values than this is typed, not picked. */
const MOST_CHOICES = 20;
/** Up to so many values can be all in view. */
const MOST_CARDS = 9;

/**
 * Every option that a state shows: as `given`, or else as the chosen rules have it.
 * @param {GameId} id
 * @param {Options} given It need not be valid.
 * @returns {Options}
 */
export function withDefaults(id, given) {
  return { ...defaultsUnder(id, given), ...given };
}

/** @type {(id: GameId, given: Options) => Options} Those that come with the choices among `given`. */
function defaultsUnder(id, given) {
  const { options } = infoOf(id) ?? {};
  const presets = Object.entries(given).filter(([name]) => options?.[name]?.type === "choice");
  return { ...withGame(new_game(id, Object.fromEntries(presets)), stateOf).options };
}

/**
 * An error about an option, calling it what its field does.
 * @param {unknown} error
 * @param {Texts} texts Those of the game.
 */
export function optionError(error, texts) {
  const name = String(problemIn(error).facts?.name);
  const label = () => texts.get("quoted", { text: texts.get(`option.${name}`) });
  return texts.has(`option.${name}`) ? texts.error(error).replace(name, label) : texts.error(error);
}

/**
 * @param {GameId} id
 * @param {string} name
 * @param {Options} given Gets the value whenever it is changed.
 * @param {Texts} texts Those of the game.
 * @param {(name: string) => unknown} [onchange]
 * @param {string} [cardsName] With it, a few values are shown as cards of that name, and not as a menu.
 */
export function optionField(id, name, given, texts, onchange, cardsName) {
  const options = withDefaults(id, given);
  const t = texts.get;
  const info = infoOf(id).options[name];
  /** @param {Options[string]} value */
  const change = (value) => {
    given[name] = value;
    onchange?.(name);
  };
  const label = t(`option.${name}`);
  const value = String(options[name]);
  /** @type {(choices: [string, string][], read: (text: string) => Options[string]) => HTMLElement} */
  function pick(choices, read) {
    const choose = (/** @type {string} */ text) => change(read(text));
    if (!cardsName || choices.length > MOST_CARDS)
      return choiceField(label, choices, value, choose, { name });
    const { asks, picture, presets } = kindOf(id);
    const isPictured = picture && (name === asks || (presets && info?.type === "choice"));
    /** @type {Parameters<typeof choiceCards>[1]} */
    const cards = choices.map(([each, words]) => [
      each,
      words,
      isPictured && gamePicture(id, texts, { [name]: read(each) }),
    ]);
    return choiceCards(label, cards, value, choose, cardsName);
  }
  if (info?.type === "choice") {
    /** @type {[string, string][]} */
    const choices = info.values.map((each) => [each, t(`choice.${each}`)]);
    const made = pick(choices, String);
    if (texts.has(`explain.${name}`)) made.append(h("small", {}, t(`explain.${name}`)));
    return made;
  }
  if (info?.type !== "integer") {
    const about = texts.has(`explain.${name}`) && t(`explain.${name}`);
    return switchField(label, { name, checked: options[name] === true }, change, about);
  }
  const { min, max } = info;
  /** @param {string} text */
  const enter = (text) => change(text && Number(text));
  if (max - min >= MOST_CHOICES)
    return inputField(label, { type: "number", name, value, min, max, required: true }, enter);
  /** @param {string} number */
  const word = (number) =>
    texts.has(`value.${name}`) ? t(`value.${name}`, { value: number }) : number;
  return pick(numberChoices(min, max, word), Number);
}

/**
 * A field for each option. Choosing other rules brings their defaults to the untouched ones.
 * @param {GameId} id
 * @param {Options} given Gets each value that is changed.
 * @param {Texts} texts Those of the game.
 * @param {() => unknown} [onchange]
 * @param {string} [except] The number of players, if that is set in another way.
 */
export function optionFields(id, given, texts, onchange, except) {
  const element = fieldGrid();
  const { optionGroups = {} } = kindOf(id);
  let shown = withDefaults(id, given);
  /** @param {string} name */
  const isSwitch = (name) => Number(typeof shown[name] === "boolean");
  const grouped = Object.values(optionGroups).flat();
  const loose = Object.keys(shown)
    .filter((name) => name !== except && !grouped.includes(name))
    .sort((a, b) => isSwitch(a) - isSwitch(b));
  const usual = defaultsUnder(id, given);

  /** @type {(group: [string, string[]], index: number) => HTMLElement} */
  function groupOf([group, all], index) {
    const names = all.filter((name) => name in shown);
    const fields = names.map((name) => optionField(id, name, given, texts, changed));
    const before = element.querySelectorAll("details")[index];
    const open = before?.open ?? (index === 0 || names.some((name) => shown[name] !== usual[name]));
    return set(folded(texts.get(`group.${group}`), ...fields), { open });
  }

  function build() {
    const fields = loose.map((name) => optionField(id, name, given, texts, changed, name));
    return fill(element, ...fields, ...Object.entries(optionGroups).map(groupOf));
  }

  /** @param {string} name */
  function changed(name) {
    if (infoOf(id).options[name]?.type === "choice") {
      // A default that clashes with a chosen rule does not come along.
      const numbers = Object.entries(shown).filter(
        ([each]) => !(each in given) && typeof shown[each] === "number",
      );
      if (isClash(id, errorOf(id, given, except)))
        Object.assign(given, Object.fromEntries(numbers));
      const field = build().querySelector(`select[name="${name}"], [name="${name}"]:checked`);
      if (field instanceof HTMLElement) field.focus();
    }
    shown = withDefaults(id, given);
    barClashes(element, id, given, texts, except);
    onchange?.();
  }

  barClashes(build(), id, given, texts, except);
  return element;
}

/**
 * The error that the options bring, whatever the number of players if that is set in another way.
 * @param {GameId} id
 * @param {Options} given
 * @param {string} [free]
 */
function errorOf(id, given, free = "") {
  const range = infoOf(id).options[free];
  if (range?.type !== "integer") return optionsError(id, given);
  const errors = numberChoices(range.min, range.max).map(([count]) =>
    optionsError(id, { ...given, [free]: Number(count) }),
  );
  return errors.every(Boolean) ? errors.at(-1) : undefined;
}

/** @type {(id: GameId, error: ReturnType<typeof optionsError>) => boolean} Whether a switch forbids the rest. */
const isClash = (id, error) => infoOf(id).options[String(error?.facts?.name)]?.type === "boolean";

/**
 * Disables what would make an impossible mix or have no effect, and says why. The engine is asked
 * about each.
 * @param {HTMLElement} form
 * @param {GameId} id
 * @param {Options} given
 * @param {Texts} texts
 * @param {string} [free]
 */
function barClashes(form, id, given, texts, free) {
  const idle = idleOptions(id, withDefaults(id, given));
  const isOpen = !isClash(id, errorOf(id, given, free));
  /** @type {(name: string, value: Options[string]) => string | false} */
  const clash = (name, value) => {
    const error = errorOf(id, { ...given, [name]: value }, free);
    return isOpen && isClash(id, error) && optionError(error, texts);
  };
  /** @param {HTMLInputElement} input */
  const whyBarred = ({ name, type, checked, value }) => {
    if (idle[name]) return texts.get(`idle.${idle[name]}`);
    if (type === "checkbox") return !checked && clash(name, true);
    return clash(name, Number(value) + 1);
  };
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "radio") {
      const isNumber = infoOf(id).options[input.name]?.type === "integer";
      input.disabled = isNumber && Boolean(clash(input.name, Number(input.value)));
      continue;
    }
    const why = whyBarred(input);
    input.disabled = Boolean(why);
    const words = input.type === "checkbox" ? input.previousElementSibling : input.parentElement;
    words?.querySelector(".barred")?.remove();
    if (why) words?.append(h("small", { class: "barred" }, why));
  }
  for (const { name, options } of form.querySelectorAll("select")) {
    if (infoOf(id).options[name]?.type !== "integer") continue;
    for (const option of options) option.disabled = Boolean(clash(name, Number(option.value)));
  }
}
