// The terms as the forms have them. All but the seed and the opening are remembered.

import { inputField, switchField } from "../../common/forms.js";
import { has_chance } from "../../engine.js";
import { changeSetting, setting } from "../../storage/settings.js";
import { FAIR_TERMS, LIMITS, USUAL_TERMS } from "../core/limits.js";

/** @import { GameId } from "../../engine/types.js" */
/** @import { Texts } from "../../texts/index.js" */

export class Terms {
  games = setting("arena.games") ?? `${USUAL_TERMS.games}`;
  millis = setting("arena.millis") ?? `${USUAL_TERMS.millis}`;
  mostMoves = setting("arena.mostMoves") ?? `${FAIR_TERMS.mostMoves}`;
  seed = "";
  opening = "";
  against = setting("arena.against") ?? "";
  builtIns = setting("arena.builtIns")?.split(",") ?? [];
  standIn = (setting("arena.standIn") ?? `${FAIR_TERMS.standIn}`) === "true";
  searches = (setting("arena.searches") ?? `${FAIR_TERMS.searches}`) === "true";

  /** @param {Partial<Terms>} changes */
  change(changes) {
    Object.assign(this, changes);
    for (const [name, value] of Object.entries(changes)) {
      if (name !== "seed" && name !== "opening") changeSetting(`arena.${name}`, `${value}`);
    }
  }

  /**
   * Undefined stands for the default.
   * @param {GameId} game
   */
  openingAt(game) {
    return this.opening === "" || has_chance(game) ? undefined : Number(this.opening);
  }

  /**
   * A game with chance has none.
   * @param {GameId} game
   * @param {Texts} texts
   * @param {() => void} onchange
   */
  openingField(game, { get: t }, onchange) {
    if (has_chance(game)) return false;
    const range = { type: "number", min: 0, max: LIMITS.opening };
    const attributes = { ...range, value: this.opening, placeholder: t("terms.opening.usual") };
    return inputField(t("terms.opening"), attributes, (opening) => {
      this.change({ opening });
      onchange();
    });
  }

  /**
   * @param {"standIn" | "searches"} name
   * @param {Texts} texts
   * @param {() => void} [onchange]
   */
  switchFor(name, { get: t }, onchange) {
    const flip = (/** @type {boolean} */ isOn) => {
      this.change({ [name]: isOn });
      onchange?.();
    };
    return switchField(t(`terms.${name}`), { checked: this[name] }, flip, t(`terms.${name}.about`));
  }
}
