// What is played next: the host chooses it, and the guests read it.

import { fill, h } from "../../common/dom.js";
import { choiceCards, folded, switchField } from "../../common/forms.js";
import { games } from "../../engine.js";
import { kindOf } from "../../games/kinds.js";
import { optionFields, withDefaults } from "../../shell/option-fields.js";
import { gamePicture } from "../../shell/pictures.js";
import { rulesField, usualOptions } from "../../shell/rule-sets.js";
import { activeOptions, optionInWords, rulesOf } from "../../table/rules.js";
import { keepDrawn, refill } from "./drawing.js";

/** @import { Texts } from "../../texts/index.js" */
/** @import { HostedRoom } from "../room/hosted.js" */
/** @import { RoomView } from "../room/messages.js" */
/** @import { Scene } from "./room-screen.js" */

/** @type {(keyof RoomView["allowed"])[]} */
const SWITCHES = ["undo", "hints"];
const TURN_SECONDS = [0, 10, 20, 30, 60];

/** @param {Scene} scene */
export function gameBox(scene) {
  const { stage, room, view, signal } = scene;
  const summary = h("div", { class: "next-game" });
  const rules = h("div");
  function read() {
    const { game, options, allowed, timing } = view();
    return { game, options, allowed, timing };
  }
  keepDrawn([room], signal, read, (choice) => {
    const texts = stage.texts.of(choice.game);
    const options = allOptions(choice);
    const words = h("p", { class: "hint" }, inWords({ ...choice, options }, texts).join(" · "));
    const name = h(
      "h2",
      {},
      h("span", { class: "spoken" }, `${texts.get("room.next")}: `),
      texts.get("name"),
    );
    fill(summary, gamePicture(choice.game, texts), h("div", {}, name, words));
    fill(rules, rulesOf(choice.game, options, texts));
  });

  const choices = h("div");
  const isHost = () => Boolean(room.hosted);
  keepDrawn([room], signal, isHost, () => {
    const fields = room.hosted && drawFields(h("div", { class: "stack" }), room.hosted, scene);
    fill(choices, fields && folded(stage.texts.get("room.change"), fields));
  });
  return h("section", { class: "box next" }, summary, choices, rules);
}

/**
 * The room's rules about time: fields for the host, and a line for the others.
 * @param {Scene} scene
 */
export function timingBox({ stage, room, view }) {
  const { hosted } = room;
  const { game, timing } = hosted?.state ?? view();
  const texts = stage.texts.of(room.source?.state.game ?? game);
  const t = texts.get;
  const hasCalls = Boolean(kindOf(room.source?.state.game ?? game).hasCalls);
  if (!hosted) return h("p", { class: "hint" }, timingInWords(timing, hasCalls, texts).join(" · "));
  /** @param {Partial<RoomView["timing"]>} changes */
  const change = (changes) => hosted.set({ timing: { ...hosted.state.timing, ...changes } });
  const offered = [...new Set([...TURN_SECONDS, timing.turnSeconds])].sort((a, b) => a - b);
  /** @type {[string, string][]} */
  const times = offered.map((count) => [
    `${count}`,
    t(count ? "turn.seconds" : "turn.off", { count }),
  ]);
  /** @type {[string, string][]} */
  const calls = ["timed", "relaxed"].map((each) => [each, t(`calls.${each}`)]);
  const setTime = (/** @type {string} */ text) => change({ turnSeconds: Number(text) });
  const setCalls = (/** @type {string} */ text) => change({ isRelaxed: text === "relaxed" });
  return h(
    "div",
    { class: "stack" },
    choiceCards(t("turn.time"), times, `${timing.turnSeconds}`, setTime, "turn_seconds"),
    hasCalls &&
      choiceCards(
        t("settings.calls"),
        calls,
        timing.isRelaxed ? "relaxed" : "timed",
        setCalls,
        "calls",
      ),
  );
}

/** @type {(element: HTMLElement, hosted: HostedRoom, scene: Scene) => HTMLElement} */
function drawFields(element, hosted, scene) {
  const common = scene.stage.texts;
  const { game } = hosted.state;
  const options = { ...hosted.state.options };
  const allowed = { ...hosted.state.allowed };
  const texts = common.of(game);
  const t = texts.get;
  const changed = () => hosted.choose({ game, options, allowed });
  /** @type {(id: RoomView["game"], chosen: RoomView["options"]) => void} */
  function reset(id, chosen) {
    hosted.choose({ game: id, options: chosen, allowed });
    drawFields(element, hosted, scene);
  }
  /** @param {string} wanted */
  function chooseGame(wanted) {
    const id = games().find((each) => each.id === wanted)?.id ?? game;
    reset(id, hosted.state.earlier[id] ?? usualOptions(id));
  }
  /** @type {Parameters<typeof choiceCards>[1]} */
  const names = games().map(({ id }) => [id, common.of(id).get("name"), gamePicture(id, common)]);
  const rules = optionFields(game, options, texts, changed, kindOf(game).seatsOption);
  const switches = SWITCHES.map((name) =>
    switchField(t(`allow.${name}`), { checked: allowed[name] }, (isOn) => {
      allowed[name] = isOn;
      changed();
    }),
  );
  refill(
    element,
    choiceCards(t("friends.game"), names, game, chooseGame, "game"),
    rulesField(game, texts, () => reset(game, usualOptions(game))),
    timingBox(scene),
    folded(t("setup"), rules, ...switches),
  );
  return element;
}

/** @param {Pick<RoomView, "game" | "options">} choice */
function allOptions({ game, options }) {
  try {
    return withDefaults(game, options);
  } catch {
    // The host may have rules that this device lacks.
    return options;
  }
}

/** @type {(timing: RoomView["timing"], hasCalls: boolean, texts: Texts) => string[]} */
function timingInWords({ turnSeconds: count, isRelaxed }, hasCalls, { get: t }) {
  const calls = t("labelled", { label: t("settings.calls"), value: t("calls.relaxed") });
  return [
    ...(count > 0 ? [t("turn.each", { count })] : []),
    ...(hasCalls && isRelaxed ? [calls] : []),
  ];
}

/**
 * The rule set, and whatever differs from it.
 * @param {Pick<RoomView, "game" | "options" | "allowed" | "timing">} choice
 * @param {Texts} texts Those of the game.
 */
function inWords({ game, options, allowed, timing }, texts) {
  const { seatsOption, asks, presets = {}, hasCalls = false } = kindOf(game);
  const differences = (/** @type {RoomView["options"]} */ other) =>
    Object.keys(options).filter((name) => name !== seatsOption && options[name] !== other[name]);
  const [nearest] = Object.entries(presets)
    .map(([key, given]) => ({ key, names: differences(allOptions({ game, options: given })) }))
    .toSorted((a, b) => a.names.length - b.names.length);
  const changed = nearest?.names ?? [asks, ...differences(allOptions({ game, options: {} }))];
  const isNews = (/** @type {[string, unknown]} */ [name]) => changed.includes(name);
  const dropped = Object.keys(options).filter(
    (name) => changed.includes(name) && options[name] === false,
  );
  return [
    ...(nearest ? [texts.get(`preset.${nearest.key}`)] : []),
    ...activeOptions(game, options)
      .filter(isNews)
      .map((option) => optionInWords(option, texts)),
    ...dropped.map((name) => texts.get("room.without", { rule: texts.get(`option.${name}`) })),
    ...SWITCHES.filter((name) => allowed[name]).map((name) => texts.get(`allow.${name}`)),
    ...timingInWords(timing, hasCalls, texts),
  ];
}
