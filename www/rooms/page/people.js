// Who is in the room, each with their picture and their wins.

import { button, h, icon } from "../../common/dom.js";
import { nameTag } from "../../common/short-names.js";
import { partyFace } from "../../table/cards/faces.js";
import { seatRange } from "../room/choice.js";
import { MOST_MEMBERS } from "../room/roster.js";
import { keepDrawn, refill } from "./drawing.js";
import { hasChoices, showPerson } from "./person.js";

/** @import { ShownMember } from "../room/messages.js" */
/** @import { Scene } from "./room-screen.js" */

const PLUS = "M12 5v14M5 12h14";
const CROWN = "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z";

/** @param {Scene} scene */
export function peopleBox(scene) {
  const { stage, room, view, signal } = scene;
  const element = h("section", { class: "box people" });
  function read() {
    const { members, you, game } = view();
    const choices = members.map((member) => hasChoices(scene, member));
    return { members, you, game, choices, isHost: Boolean(room.hosted) };
  }
  keepDrawn([room], signal, read, ({ members, you, game, choices, isHost }) => {
    const t = stage.texts.of(game).get;
    const names = members.map(({ name }) => name);
    const cards = members.map((member, place) => {
      const { face, bot, isAway, wins } = member;
      const picture = h(
        "span",
        { class: "head" },
        partyFace(face, Boolean(bot)),
        member.isHost && h("i", { class: "crown" }, icon(CROWN)),
        wins > 0 && h("b", { class: "wins", "aria-hidden": true }, `★${wins}`),
      );
      const facts = factsOf(member, place === you, t);
      const said = member.games > 0 && t("room.wins", { count: wins, games: member.games });
      const parts = [
        picture,
        nameTag(place, { names }),
        " ",
        h("small", {}, facts),
        " ",
        h("span", { class: "spoken" }, said),
      ];
      const open = () => showPerson(scene, member);
      const card = choices[place]
        ? h(
            "button",
            { type: "button", name: `person ${face} ${Boolean(bot)}`, onclick: open },
            ...parts,
          )
        : h("div", {}, ...parts);
      return h("li", { "data-away": isAway }, card);
    });
    const { min, max } = seatRange(view());
    const seated = members.filter(({ nextSeat }) => nextSeat !== null).length;
    const hasRoom = isHost && seated < max && members.length < MOST_MEMBERS;
    const label = h(
      "span",
      {},
      h("span", { class: "head" }, icon(PLUS)),
      h("small", {}, t("room.add")),
    );
    const add = hasRoom && button(label, () => room.hosted?.addComputer(), { class: "add" });
    refill(
      element,
      h("h2", { class: "spoken" }, t("room.people")),
      h("ul", { class: "lobby" }, ...cards, add && h("li", {}, add)),
      isHost && seated < min && h("p", { class: "hint" }, t("room.fill", { count: min - seated })),
    );
  });
  return element;
}

/** @type {(member: ShownMember, isYou: boolean, t: import("../../texts/index.js").Texts["get"]) => string} */
function factsOf({ bot, isAway, isHost, nextSeat, plays }, isYou, t) {
  const facts = [
    isYou && t("room.you"),
    isHost && t("room.host"),
    bot && t(`bot.${bot}`),
    isAway && t("room.away"),
    nextSeat === 0 && t("room.begins"),
    nextSeat === null && plays && t("room.waits"),
    !plays && t("room.watches"),
  ];
  return facts.filter(Boolean).join(" · ");
}
