// "With friends": how many, their names, and whether on one device or several.

import { field, fill, h, select } from "../common/dom.js";
import { infoOf, seatCount } from "../common/games.js";
import { new_game } from "../engine.js";
import { kindOf } from "../games/kinds.js";
import { readSeats } from "../source/seats.js";
import { draft, keepDrafts, setupDraft } from "../storage/drafts.js";
import { changeSetting, setting } from "../storage/settings.js";
import { allowedFields } from "./allowed.js";
import { usualRival } from "./home.js";
import { optionError } from "./option-fields.js";
import { rulesField, usualOptions } from "./rule-sets.js";

/**
 * @param {import("./main.js").App} app
 * @param {import("../engine/types.js").GameId} id
 */
export function showFriends(app, id) {
  const usualSeats = seatCount(id);
  const [texts, { seatsOption }] = [app.shell.texts.of(id), kindOf(id)];
  const t = texts.get;
  const range = seatsOption ? infoOf(id).options[seatsOption] : undefined;
  const most = range?.type === "integer" ? range.max : usualSeats;
  // A family is mostly the same people the next evening.
  const last = (setting("friends") ?? setting("name") ?? "").split("\n");
  const people = range ? Math.min(most, Math.max(2, last.length)) : most;
  const entered = draft(`friends ${id}`, { people, computers: 0, names: last, isTogether: false });
  const [counts, names, rest] = [
    h("div", { class: "options" }),
    h("div", { class: "options" }),
    h("div"),
  ];
  const failure = h("p", { class: "failure", role: "alert" });
  const submit = h("button", { class: "button primary" });

  /** @type {(name: "people" | "computers", min: number, max: number) => HTMLElement} */
  const count = (name, min, max) => {
    const numbers = Array.from({ length: max - min + 1 }, (_, step) => `${min + step}`);
    const choose = (/** @type {string} */ number) => {
      entered[name] = Number(number);
      showPeople();
      counts.querySelectorAll("select")[name === "people" ? 0 : 1]?.focus();
    };
    return field(
      t(`friends.${name}`),
      select(
        numbers.map((each) => [each, each]),
        `${entered[name]}`,
        choose,
      ),
    );
  };

  function showPeople() {
    entered.computers = Math.min(entered.computers, most - entered.people);
    if (range) fill(counts, count("people", 2, most), count("computers", 0, most - entered.people));
    const fields = Array.from({ length: entered.people }, (_, index) => {
      const number = index + 1;
      const attributes = {
        type: "text",
        maxlength: 40,
        autocomplete: "off",
        value: entered.names[index],
      };
      const input = h("input", { ...attributes, placeholder: t("player", { number }) });
      input.addEventListener("input", () => Object.assign(entered.names, { [index]: input.value }));
      return field(index === 0 ? t("friends.you") : t("friends.name", { number }), input);
    });
    fill(names, ...fields);
  }

  function showRest() {
    fill(rest, allowedFields(entered.isTogether, texts).element);
    fill(submit, t(entered.isTogether ? "together.next" : "setup.start"));
    more.search = `${entered.isTogether ? "together" : "setup"}=${id}`;
  }

  /** @param {boolean} isTogether */
  function where(isTogether) {
    const key = isTogether ? "friends.several" : "friends.one";
    const radio = h("input", {
      type: "radio",
      name: "devices",
      checked: entered.isTogether === isTogether,
    });
    radio.addEventListener("change", () => [Object.assign(entered, { isTogether }), showRest()]);
    return h(
      "label",
      { class: "switch" },
      h("span", {}, t(key), h("small", {}, t(`${key}.about`))),
      radio,
    );
  }

  /** The table as the form describes it. */
  function table() {
    const { people: size, computers, isTogether } = entered;
    const { bots } = infoOf(id);
    const bot = bots.find((each) => each === usualRival(id)) ?? bots[bots.length >> 1];
    const persons = Array.from({ length: size }, (_, index) => ({
      name: entered.names[index] ?? "",
      bot: isTogether && index > 0 ? "guest" : "human",
    }));
    const seats = [...persons, ...Array.from({ length: computers }, () => ({ name: "", bot }))];
    const options = { ...usualOptions(id), ...(seatsOption && { [seatsOption]: seats.length }) };
    return { options, seats, persons };
  }

  /** @param {SubmitEvent} event */
  function start(event) {
    event.preventDefault();
    const { options, seats, persons } = table();
    try {
      const game = new_game(id, options);
      const seated = readSeats(game, seats, ["guest"]);
      changeSetting("friends", persons.map(({ name }) => name).join("\n"));
      const allowed = { ...allowedFields(entered.isTogether, texts).allowed };
      if (entered.isTogether) app.host(game, seated, allowed);
      else app.start(game, seated, { allowed });
    } catch (error) {
      fill(failure, optionError(error, texts));
    }
  }

  function passOn() {
    const { options, seats } = table();
    setupDraft(id, {}).given = options;
    setupDraft(entered.isTogether ? `together ${id}` : id, {}).seats = seats;
    keepDrafts();
  }

  const more = h("a", { href: "?", onclick: passOn }, t("setup"));
  const devices = h(
    "div",
    { class: "options", role: "radiogroup", "aria-label": t("friends.where") },
    where(false),
    where(true),
  );
  showPeople();
  showRest();
  const form = h(
    "form",
    { class: "setup", onsubmit: start, oninput: keepDrafts, onchange: keepDrafts },
    h("section", { class: "box" }, h("h2", {}, t("setup.seats")), range && counts, names),
    h(
      "section",
      { class: "box" },
      h("h2", {}, t("friends.where")),
      devices,
      rulesField(id, texts),
      rest,
      failure,
      submit,
      more,
    ),
  );
  app.shell.show(t("friends.game", { game: t("name") }), form);
}
