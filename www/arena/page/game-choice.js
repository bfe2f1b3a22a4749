// The game and its options, which the workshop and the tournament share.

import { fill, h } from "../../common/dom.js";
import { choiceField } from "../../common/forms.js";
import { games } from "../../engine.js";
import { optionFields, withDefaults } from "../../shell/option-fields.js";
import { optionsIn } from "../../shell/rule-sets.js";
import { changeSetting, setting } from "../../storage/settings.js";

/** A first bot is easiest to write where nothing is hidden. */
function firstForBeginners() {
  const all = games();
  const info = all.find((each) => !each.hidden_cards) ?? all[0];
  if (!info) throw new Error("The engine has no game.");
  return info.id;
}

export class GameChoice {
  game = games().find(({ id }) => id === setting("arena.game"))?.id ?? firstForBeginners();
  /** The options that were set. */
  given = optionsIn(this.game, setting(`arena.options.${this.game}`)) ?? {};

  get options() {
    return withDefaults(this.game, this.given);
  }

  /**
   * @param {import("../../texts/index.js").Texts} texts
   * @param {() => void} onchange
   * @param {Element} [more] What else stands among the options.
   */
  fields(texts, onchange, more) {
    const t = texts.get;
    const details = h("details");
    const keep = () => {
      changeSetting(`arena.options.${this.game}`, JSON.stringify(this.given));
      onchange();
    };
    const showOptions = () => {
      details.hidden = !more && Object.keys(this.options).length === 0;
      fill(
        details,
        h("summary", {}, t("setup.options")),
        h("div", {}, optionFields(this.game, this.given, texts.of(this.game), keep), more),
      );
    };
    const choose = (/** @type {string} */ id) => {
      this.game = games().find((info) => info.id === id)?.id ?? this.game;
      this.given = optionsIn(this.game, setting(`arena.options.${this.game}`)) ?? {};
      changeSetting("arena.game", id);
      showOptions();
      onchange();
    };
    showOptions();
    /** @type {[string, string][]} */
    const choices = games().map(({ id }) => [id, texts.of(id).get("name")]);
    return h("div", {}, choiceField(t("arena.game"), choices, this.game, choose), details);
  }
}
