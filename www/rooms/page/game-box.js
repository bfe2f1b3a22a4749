// What is played next: the host chooses it, and the guests read it.

import { fill, h } from "../../common/dom.js";
import { box, choiceField, folded, switchField } from "../../common/forms.js";
import { games } from "../../engine.js";
import { kindOf } from "../../games/kinds.js";
import { optionFields, withDefaults } from "../../shell/option-fields.js";
import { rulesField, usualOptions } from "../../shell/rule-sets.js";
import { activeOptions, optionInWords, rulesOf } from "../../table/rules.js";
import { HostedRoom } from "../room/hosted.js";
import { keepDrawn, refill } from "./drawing.js";

/** @import { Choice } from "../room/stored.js" */
/** @import { Texts } from "../../texts/index.js" */

/** @type {(keyof Choice["allowed"])[]} */
const SWITCHES = ["undo", "hints"];

/**
 * @param {import("./room-screen.js").Room} room
 * @param {Texts} texts
 * @param {AbortSignal} signal
 */
export function gameBox(room, texts, signal) {
  const fields =
    room instanceof HostedRoom && drawFields(h("div", { class: "stack" }), room, texts);
  const summary = h("div", { class: "stack" });
  function read() {
    const { game, options, allowed } = room.view;
    return { game, options, allowed };
  }
  keepDrawn([room], signal, read, (choice) => {
    const own = texts.of(choice.game);
    fill(summary, !fields && h("p", {}, h("b", {}, own.get("name"))), ...inWords(choice, own));
  });
  return box(texts.get("room.next"), fields, summary);
}

/** @type {(element: HTMLElement, room: HostedRoom, common: Texts) => HTMLElement} */
function drawFields(element, room, common) {
  const { game } = room.state;
  const options = { ...room.state.options };
  const allowed = { ...room.state.allowed };
  const texts = common.of(game);
  const t = texts.get;
  const changed = () => room.choose({ game, options, allowed });
  /** @param {string} wanted */
  function reset(wanted) {
    const id = games().find((each) => each.id === wanted)?.id ?? game;
    room.choose({ game: id, options: usualOptions(id), allowed });
    drawFields(element, room, common);
  }
  /** @type {[string, string][]} */
  const names = games().map(({ id }) => [id, common.of(id).get("name")]);
  const rules = optionFields(game, options, texts, changed, kindOf(game).seatsOption);
  const switches = SWITCHES.map((name) =>
    switchField(t(`allow.${name}`), { checked: allowed[name] }, (isOn) => {
      allowed[name] = isOn;
      changed();
    }),
  );
  refill(
    element,
    choiceField(t("friends.game"), names, game, reset, { name: "game" }),
    rulesField(game, texts, () => reset(game)),
    folded(t("setup"), rules, ...switches),
  );
  return element;
}

/**
 * @param {Choice} choice
 * @param {Texts} texts Those of the game.
 */
function inWords({ game, options, allowed }, texts) {
  let all = options;
  try {
    all = withDefaults(game, options);
  } catch {
    // The host may have rules that this device lacks.
  }
  const chosen = activeOptions(game, all)
    .filter(([name]) => name !== kindOf(game).seatsOption)
    .map((option) => optionInWords(option, texts));
  const switches = SWITCHES.filter((name) => allowed[name]).map((name) =>
    texts.get(`allow.${name}`),
  );
  return [
    h("p", { class: "hint" }, [...chosen, ...switches].join(" · ")),
    rulesOf(game, all, texts),
  ];
}
