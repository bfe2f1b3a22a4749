// The line above a table that says who is away.

import { h, renew } from "../common/dom.js";

const MOST_NAMED = 3;

/**
 * @param {import("./table.js").Parts} parts
 * @param {HTMLElement} [remedy] A button that is shown with the line.
 */
export function absences({ source, voice }, remedy) {
  const words = h("p", { "aria-live": "polite" });
  const element = h("div", { class: "absences" }, words, remedy);

  function sentence() {
    const { seats, state } = source;
    const away = [...seats.keys()].filter((seat) => seats[seat]?.away);
    const [first] = away;
    if (first === undefined) return "";
    const { names, about, t } = voice.brief;
    if (away.length > MOST_NAMED) return t("away.many", { count: away.length });
    if (away.length > 1) return t("away.several", { names: away.map((seat) => names[seat]) });
    return about(first, seats[first]?.standIn && !state.outcome ? "away.stand_in" : "away");
  }

  function render() {
    const text = sentence();
    renew(words, [text], () => [text]);
    element.classList.toggle("over", source.state.outcome !== null);
  }

  return { element, render };
}
