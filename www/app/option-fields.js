// Form fields for a game's options, made from the catalogue.

import { field, fill, h, select } from "../common/dom.js";
import { infoOf, stateOf, withGame } from "../common/games.js";
import { new_game } from "../engine.js";

/** @import { GameId } from "../engine/types.js" */
/** @import { Texts } from "../texts/index.js" */
/** @typedef {Record<string, string | number | boolean>} Options */

/** A number with more values than this is typed, not picked. */
const MOST_CHOICES = 20;

/**
 * Every option that a state shows, with its default wherever `given` has no value.
 * @param {GameId} id
 * @param {Options} given
 */
export function withDefaults(id, given) {
  const { options } = withGame(new_game(id, given), stateOf);
  return /** @type {Options} */ ({ ...options });
}

/**
 * @param {GameId} id
 * @param {string} name
 * @param {Options} options Gets the value whenever it changes.
 * @param {Texts} texts Those of the game.
 * @param {(name: string) => unknown} [onchange]
 */
export function optionField(id, name, options, texts, onchange) {
  const t = texts.get;
  const info = infoOf(id).options[name];
  /** @param {Options[string]} value */
  const change = (value) => {
    options[name] = value;
    onchange?.(name);
  };
  const [label, value] = [t(`option.${name}`), String(options[name])];
  if (info?.type === "choice") {
    return field(
      label,
      select(
        info.values.map((each) => [each, t(`choice.${each}`)]),
        value,
        change,
        { name },
      ),
    );
  }
  if (info?.type === "integer" && info.max - info.min < MOST_CHOICES) {
    const numbers = Array.from(
      { length: info.max - info.min + 1 },
      (_, step) => `${info.min + step}`,
    );
    const shown = (/** @type {string} */ number) =>
      texts.has(`value.${name}`) ? t(`value.${name}`, { value: number }) : number;
    return field(
      label,
      select(
        numbers.map((each) => [each, shown(each)]),
        value,
        (each) => change(Number(each)),
        { name },
      ),
    );
  }
  if (info?.type === "integer") {
    const input = h("input", {
      type: "number",
      name,
      value,
      min: info.min,
      max: info.max,
      required: true,
    });
    input.addEventListener("change", () => change(input.valueAsNumber));
    return field(label, input);
  }
  const box = h("input", { type: "checkbox", name, checked: options[name] === true });
  box.addEventListener("change", () => change(box.checked));
  const row = field(label, box);
  if (texts.has(`explain.${name}`))
    row.firstElementChild?.append(h("small", {}, t(`explain.${name}`)));
  return row;
}

/**
 * A field for each option. Choosing other rules brings their defaults along.
 * @param {GameId} id
 * @param {Options} options Complete, and kept up to date.
 * @param {Texts} texts Those of the game.
 * @param {() => unknown} [onchange]
 */
export function optionFields(id, options, texts, onchange) {
  const element = h("div", { class: "options" });
  const isSwitch = (/** @type {string} */ name) => Number(typeof options[name] === "boolean");
  const names = Object.keys(options).sort((a, b) => isSwitch(a) - isSwitch(b));
  let before = { ...options };
  const build = () =>
    fill(element, ...names.map((name) => optionField(id, name, options, texts, changed)));

  /** @param {string} name */
  function changed(name) {
    if (infoOf(id).options[name]?.type === "choice") {
      const [old, now] = [before, options].map((each) =>
        withDefaults(id, { [name]: each[name] ?? "" }),
      );
      for (const [key, value] of Object.entries(now ?? {})) {
        if (value !== old?.[key]) options[key] = value;
      }
      build().querySelectorAll("select")[names.indexOf(name)]?.focus();
    }
    before = { ...options };
    onchange?.();
  }

  return build();
}
