// A game with other people: on this device, in a room, or by links.

import { fill, h } from "../common/dom.js";
import {
  alertLine,
  choiceCards,
  fieldGrid,
  folded,
  form,
  inputField,
  numberChoices,
} from "../common/forms.js";
import { infoOf, seatCount } from "../engine/games.js";
import { new_game } from "../engine.js";
import { kindOf } from "../games/kinds.js";
import { nameField } from "../rooms/page/name-field.js";
import { optionError } from "../shell/option-fields.js";
import { gamePicture } from "../shell/pictures.js";
import { usualBot } from "../shell/rivals.js";
import { draftedOptions, rulesField, usualOptions } from "../shell/rule-sets.js";
import { draft, setupDraft } from "../storage/drafts.js";
import { changeSetting, setting } from "../storage/settings.js";
import { problem } from "../texts/problem.js";
import { allowedFields } from "./allowed.js";
import { loadRooms } from "./rooms.js";
import { gamesFor } from "./ways.js";

/** @import { App } from "./main.js" */
/** @import { Child } from "../common/dom.js" */
/** @import { GameId } from "../engine/types.js" */

/** @typedef {{ fields: Child[], label: string, start(): unknown }} Form What differs between the ways. */

/**
 * @param {App} app
 * @param {string} way
 * @param {GameId} id
 */
export function showFriends(app, way, id) {
  const { texts, main } = app.shell;
  const t = texts.get;
  const ids = gamesFor(way);
  if (!ids.includes(id)) throw problem("no_links");

  /** @param {string} other */
  async function chooseGame(other) {
    app.standAt(`?${way}=${other}`);
    await app.follow();
    const radios = [...main.querySelectorAll("input")];
    radios.find(({ checked }) => checked)?.focus();
  }

  const failure = alertLine();
  const { fields, label, start } =
    way === "together" ? roomForm(app, id, failure) : tableForm(app, id, failure, way === "links");
  /** @type {Parameters<typeof choiceCards>[1]} */
  const choices = ids.map((each) => [each, texts.of(each).get("name"), gamePicture(each, texts)]);
  const content = h(
    "section",
    { class: "box" },
    choiceCards(t("friends.game"), choices, id, chooseGame, "game"),
    ...fields,
  );
  const bar = h("div", { class: "start" }, failure, h("button", { class: "button main" }, label));
  const about = h("p", {}, t(`way.${way}.how`));
  app.shell.show(t(`way.${way}`), form({ class: "narrow" }, start, about, content, bar));
}

/** @type {(app: App, id: GameId, failure: HTMLElement) => Form} */
function roomForm(app, id, failure) {
  const texts = app.shell.texts.of(id);
  const own = draft("own name", { name: setting("name") ?? "" });
  const loading = loadRooms().catch((error) => void fill(failure, texts.error(error)));
  let isOpening = false;

  async function start() {
    if (isOpening) return;
    isOpening = true;
    const rooms = await loading;
    isOpening = false;
    if (!rooms || !failure.isConnected) return;
    changeSetting("name", own.name.trim());
    const { hosted } = rooms.prepareRoom(id, usualOptions(id), own.name);
    app.goTo("?room");
    if (hosted.match) app.shell.notices.show(texts.get("room.game_on"));
  }

  const fields = [nameField(texts, own), rulesField(id, texts)];
  return { fields, label: texts.get("together.next"), start };
}

/** @type {(app: App, id: GameId, failure: HTMLElement, isByLinks: boolean) => Form} */
function tableForm(app, id, failure, isByLinks) {
  const texts = app.shell.texts.of(id);
  const t = texts.get;
  const { seatsOption } = kindOf(id);
  const range = seatsOption && !isByLinks ? infoOf(id).options[seatsOption] : undefined;
  const most = range?.type === "integer" ? range.max : seatCount(id);
  // A family is mostly the same people the next evening.
  const last = (setting("friends") ?? setting("name") ?? "").split("\n");
  const entered = draft("friends", { people: Math.max(2, last.length), computers: 0, names: last });
  const allowed = allowedFields(texts);
  const computers = h("div");
  const names = fieldGrid();
  const countPeople = () => (range ? Math.min(entered.people, most) : most);
  const countComputers = () => Math.min(entered.computers, most - countPeople());

  /** @type {(name: "people" | "computers", chosen: number, min: number, max: number) => HTMLElement} */
  function count(name, chosen, min, max) {
    /** @param {string} number */
    const choose = (number) => {
      entered[name] = Number(number);
      if (name === "people") showPeople();
    };
    return choiceCards(t(`friends.${name}`), numberChoices(min, max), `${chosen}`, choose, name);
  }

  function showPeople() {
    const free = most - countPeople();
    fill(computers, free > 0 && count("computers", countComputers(), 0, free));
    const fields = Array.from({ length: countPeople() }, (_, index) => {
      const number = index + 1;
      const label = index === 0 ? t("friends.you") : t("friends.name", { number });
      const value = entered.names[index];
      const placeholder = t("player", { number });
      return inputField(label, { maxlength: 40, value, placeholder }, (name) => {
        entered.names[index] = name;
      });
    });
    fill(names, ...fields);
  }

  /** The table as the form describes it. */
  function table() {
    const persons = Array.from({ length: countPeople() }, (_, index) => ({
      name: entered.names[index] ?? "",
      bot: "human",
    }));
    const bots = Array.from({ length: countComputers() }, () => ({ bot: usualBot(id) }));
    const seats = [...persons, ...bots];
    const options = { ...usualOptions(id), ...(seatsOption && { [seatsOption]: seats.length }) };
    return { options, seats, persons };
  }

  function start() {
    const { options, seats, persons } = table();
    try {
      app.startWith(new_game(id, options), seats, allowed.values, isByLinks ? 0 : undefined);
      changeSetting("friends", persons.map(({ name }) => name).join("\n"));
    } catch (error) {
      fill(failure, optionError(error, texts));
    }
  }

  function passOn() {
    const { options, seats } = table();
    draftedOptions(id, options);
    setupDraft(id).seats = seats;
  }

  showPeople();
  const more = h("a", { href: `?setup=${id}`, onclick: passOn }, t("setup"));
  const fields = [
    range && count("people", countPeople(), 2, most),
    names,
    range && computers,
    rulesField(id, texts),
    folded(t("allow"), allowed.element),
    !isByLinks && more,
  ];
  return { fields, label: t("setup.start"), start };
}
