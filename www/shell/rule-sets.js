// The rules that a game starts with: a preset, a family's house rules, or a board's size.

import { choiceCards } from "../common/forms.js";
import { infoOf, seatCount } from "../engine/games.js";
import { kindOf } from "../games/kinds.js";
import { setupDraft } from "../storage/drafts.js";
import { changeSetting, HOUSE, setting, settingsAfter } from "../storage/settings.js";
import { optionField, withDefaults } from "./option-fields.js";
import { gamePicture } from "./pictures.js";

/** @import { GameId } from "../engine/types.js" */
/** @import { Texts } from "../texts/index.js" */
/** @import { Options } from "./option-fields.js" */

/**
 * Stored options that this engine refuses are passed over, and left where they are.
 * @param {GameId} id
 * @param {string | undefined} text
 * @returns {Options | undefined}
 */
export function optionsIn(id, text = "") {
  try {
    const options = { ...JSON.parse(text) };
    return seatCount(id, options) ? options : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {GameId} id
 * @returns {Map<string, Options>} The presets, and then the house rules.
 */
function ruleSets(id) {
  const sets = new Map(Object.entries(kindOf(id).presets ?? {}));
  for (const { name, value } of settingsAfter(`${HOUSE}${id}.`)) {
    const options = optionsIn(id, value);
    if (options) sets.set(HOUSE + name, options);
  }
  return sets;
}

/** @param {GameId} id */
function chosenSet(id) {
  const keys = [...ruleSets(id).keys()];
  return keys.find((key) => key === setting(`rules.${id}`)) ?? keys[0] ?? "";
}

/**
 * What was last chosen on the home page.
 * @param {GameId} id
 * @returns {Options}
 */
export function usualOptions(id) {
  return { ...(ruleSets(id).get(chosenSet(id)) ?? optionsIn(id, setting(`options.${id}`))) };
}

/**
 * The options in the form. They begin anew whenever the home page's have changed, here or elsewhere.
 * @param {GameId} id
 * @param {Options} [given] They take the place of what was entered.
 */
export function draftedOptions(id, given) {
  const draft = setupDraft(id);
  const usual = usualOptions(id);
  if (given || draft.usual !== JSON.stringify(usual)) {
    draft.given = { ...(given ?? usual) };
    draft.usual = JSON.stringify(usual);
    draft.received = undefined;
  }
  return draft.given;
}

/** @type {(key: string, texts: Texts) => string} */
const nameOfSet = (key, texts) =>
  key.startsWith(HOUSE) ? key.slice(HOUSE.length) : texts.get(`preset.${key}`);

/** @param {GameId} id The option that the home page asks for, if the game has no rule sets. */
function askedOption(id) {
  const { presets, asks } = kindOf(id);
  return !presets && asks && asks in infoOf(id).options ? asks : undefined;
}

/**
 * What `rulesField` is set to.
 * @param {GameId} id
 * @param {Texts} texts Those of the game.
 */
export function rulesInWords(id, texts) {
  if (kindOf(id).presets) return nameOfSet(chosenSet(id), texts);
  const name = askedOption(id);
  if (!name) return undefined;
  const value = withDefaults(id, usualOptions(id))[name];
  const key = `value.${name}`;
  return texts.has(key) ? texts.get(key, { value }) : undefined;
}

/**
 * The one choice that the home page offers about a game's rules.
 * @param {GameId} id
 * @param {Texts} texts Those of the game.
 * @param {() => void} [onchange]
 */
export function rulesField(id, texts, onchange) {
  if (!kindOf(id).presets) {
    const given = usualOptions(id);
    const keep = () => {
      changeSetting(`options.${id}`, JSON.stringify(given));
      draftedOptions(id, given);
      onchange?.();
    };
    const name = askedOption(id);
    return name && optionField(id, name, given, texts, keep, `usual-${name}`);
  }
  /** @param {string} key */
  const choose = (key) => {
    changeSetting(`rules.${id}`, key);
    draftedOptions(id, usualOptions(id));
    onchange?.();
  };
  /** @type {Parameters<typeof choiceCards>[1]} */
  const choices = [...ruleSets(id)].map(([key, options]) => [
    key,
    nameOfSet(key, texts),
    gamePicture(id, texts, withDefaults(id, options)),
  ]);
  return choiceCards(texts.get("rules.heading"), choices, chosenSet(id), choose, "rule-set");
}
