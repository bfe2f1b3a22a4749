// What the host can do about the seats of guests who are away.

import { h } from "../../common/dom.js";
import { buttonRow } from "../../common/forms.js";
import { answerButton, ask, showDialog } from "../../shell/dialogs.js";

/**
 * @param {import("../room/hosted.js").HostedRoom} room
 * @param {import("../../shell/shell.js").Shell} shell
 * @param {AbortSignal} signal
 */
export function showAbsent(room, shell, signal) {
  const t = shell.texts.get;
  const { source, state, guests } = room;
  // Not those who only watch, such as the tablet in the middle.
  const watching = state.members.filter(
    ({ id, plays }) => plays && guests.isHere(id) && !state.match?.seats.includes(id),
  );
  /** @type {(label: string, act: () => void) => HTMLElement} */
  const choice = (label, act) => shell.guard.protect(answerButton(label, act));
  const parts = (source?.seats ?? []).flatMap(({ away, name: holder, standIn }, seat) => {
    if (!away) return [];
    const offers = watching.map((taker) => {
      const facts = { name: taker.name, holder };
      const give = () => room.give(seat, taker);
      return choice(t("give", facts), () =>
        ask(shell, { key: "give", facts, signal }, ["give", give]),
      );
    });
    const replace = choice(t(standIn ? "away.wait" : "away.replace"), () =>
      room.standIn(seat, !standIn),
    );
    return [h("p", {}, h("b", {}, t("away", { name: holder }))), buttonRow(replace, ...offers)];
  });
  const setup = { title: t("away.act"), look: "absent", dismiss: t("dismiss"), signal };
  showDialog(setup, ...parts, h("p", { class: "hint" }, t("away.about")));
}
