// The rules that a game starts with: a preset, a family's house rules, or a board's size.

import { button, field, fill, h } from "../common/dom.js";
import { choiceField, crossButton } from "../common/forms.js";
import { infoOf, seatCount } from "../common/games.js";
import { freeName, oneLine } from "../common/names.js";
import { kindOf } from "../games/kinds.js";
import { keepDrafts, setupDraft } from "../storage/drafts.js";
import { changeSetting, HOUSE, setting, settingsAfter } from "../storage/settings.js";
import { optionError, optionField } from "./option-fields.js";

/** @import { GameId } from "../engine/types.js" */
/** @import { Texts } from "../texts/index.js" */
/** @import { Options } from "./option-fields.js" */

const LONGEST_NAME = 40;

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
 * What was last chosen on the game's tile.
 * @param {GameId} id
 * @returns {Options}
 */
export function usualOptions(id) {
  return { ...(ruleSets(id).get(chosenSet(id)) ?? optionsIn(id, setting(`options.${id}`))) };
}

/**
 * The options in the form. They begin anew whenever the tile's have changed, here or elsewhere.
 * @param {GameId} id
 * @param {Options} [given] They take the place of what was entered.
 */
export function draftedOptions(id, given) {
  const [draft, usual] = [setupDraft(id), usualOptions(id)];
  if (given || draft.usual !== JSON.stringify(usual))
    Object.assign(draft, { given: { ...(given ?? usual) }, usual: JSON.stringify(usual) });
  keepDrafts();
  return draft.given;
}

/**
 * The one choice that a game's tile offers about its rules.
 * @param {GameId} id
 * @param {Texts} texts Those of the game.
 * @param {() => void} [onchange]
 */
export function rulesField(id, texts, onchange) {
  const { presets, asks } = kindOf(id);
  if (!presets) {
    const given = usualOptions(id);
    const keep = () => {
      changeSetting(`options.${id}`, JSON.stringify(given));
      draftedOptions(id, given);
      onchange?.();
    };
    return asks && asks in infoOf(id).options && optionField(id, asks, given, texts, keep);
  }
  const label = (/** @type {string} */ key) =>
    key.startsWith(HOUSE) ? key.slice(HOUSE.length) : texts.get(`preset.${key}`);
  const choose = (/** @type {string} */ key) => {
    changeSetting(`rules.${id}`, key);
    draftedOptions(id, usualOptions(id));
    onchange?.();
  };
  /** @type {[string, string][]} */
  const choices = [...ruleSets(id).keys()].map((key) => [key, label(key)]);
  return choiceField(texts.get("rules.heading"), choices, chosenSet(id), choose, { name: "rules" });
}

/**
 * Saves the options of a form under a name, and deletes those that were saved.
 * @param {GameId} id
 * @param {Options} given
 * @param {import("./shell.js").Shell} shell
 */
export function houseRules(id, given, { texts: common, notices }) {
  const texts = common.of(id);
  const t = texts.get;
  const [list, result] = [
    h("ul", { class: "rows" }),
    h("p", { class: "hint", "aria-live": "polite" }),
  ];
  const input = h("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    placeholder: t("house.usual"),
    autocomplete: "off",
  });

  /** @type {(name: string, value: string) => boolean} */
  const store = (name, value) => {
    const isStored = changeSetting(`${HOUSE}${id}.${name}`, value);
    showList();
    return isStored;
  };

  /** @type {(name: string, value: string) => void} Under another name, if that one has rules by now. */
  const bringBack = (name, value) => {
    const others = settingsAfter(`${HOUSE}${id}.`).filter((each) => each.value !== value);
    store(freeName(name, others), value);
  };

  function save() {
    const name = oneLine(input.value) || t("house.usual");
    try {
      seatCount(id, given);
      const [before, now] = [setting(`${HOUSE}${id}.${name}`), JSON.stringify(given)];
      const isStored = store(name, now);
      changeSetting(`rules.${id}`, HOUSE + name);
      fill(result, t(isStored ? "house.saved" : "house.unsaved", { name }));
      if (before && before !== now)
        notices.show(t("house.replaced", { name }), {
          key: "house",
          offer: [t("restore"), () => bringBack(name, before)],
        });
    } catch (error) {
      fill(result, optionError(error, texts));
    }
  }

  function showList() {
    const rows = settingsAfter(`${HOUSE}${id}.`).map(({ name, value }) => {
      const remove = () => {
        store(name, "");
        fill(result);
        input.focus();
        notices.show(t("deleted.named", { name }), {
          offer: [t("restore"), () => bringBack(name, value)],
        });
      };
      return h("li", {}, h("b", {}, name), crossButton(t("delete.named", { name }), remove));
    });
    fill(list, ...rows);
  }

  input.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && [event.preventDefault(), save()],
  );
  showList();
  const parts = [field(t("house.name"), input), button(t("house.save"), save)];
  const entry = h("div", { class: "typed" }, ...parts);
  return h("div", { class: "house" }, h("h2", {}, t("house")), entry, result, list);
}
