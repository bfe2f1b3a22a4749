// What the host can do about the seats of people who are away.

import { h } from "../../common/dom.js";
import { buttonRow } from "../../common/forms.js";
import { answerButton, ask } from "../../shell/dialogs.js";
import { showSheet } from "./drawing.js";
import { askToOverrule } from "./hosting.js";

/** @param {import("./room-screen.js").Scene} scene */
export function showAbsent(scene) {
  const { stage, room, signal } = scene;
  const { hosted, source } = room;
  if (!hosted || !source) return;
  const t = stage.texts.get;
  const { state, guests } = hosted;
  // Not those who only watch, such as the tablet in the middle.
  const watching = state.members.filter(
    ({ id, plays }) => plays && guests.isHere(id) && !state.match?.seats.includes(id),
  );
  /** @type {(label: string, act: () => void) => HTMLElement} */
  const choice = (label, act) => stage.guard.protect(answerButton(label, act));
  const parts = source.seats.flatMap(({ away, name: holder, standIn }, seat) => {
    if (!away) return [];
    const offers = watching.map((taker) => {
      const facts = { name: taker.name, holder };
      /** @type {(key: string, isSame: boolean) => [string, () => unknown]} */
      const answer = (key, isSame) => [key, () => room.hosted?.give(seat, taker, isSame)];
      return choice(t("give", facts), () =>
        ask(
          stage,
          { key: "give", facts, signal },
          answer("give", false),
          answer("give.same", true),
        ),
      );
    });
    const replace = choice(t(standIn ? "away.wait" : "away.replace"), () => {
      hosted.standIn(seat, !standIn);
      if (!standIn && hosted.tenure.isStalled) askToOverrule(stage, room, signal);
    });
    return [h("p", {}, h("b", {}, t("away", { name: holder }))), buttonRow(replace, ...offers)];
  });
  showSheet(scene, t("away.act"), "absent", () => [
    ...parts,
    h("p", { class: "hint" }, t("away.about")),
  ]);
}
