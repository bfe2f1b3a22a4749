// The line above a table that says who is away or idle.

import { button, h, renew } from "../common/dom.js";

const MOST_NAMED = 3;

/**
 * @param {import("./table.js").Parts} parts
 * @param {HTMLElement} [remedy] A button that is shown with the line.
 */
export function absences({ source, voice }, remedy) {
  const words = h("p", { "aria-live": "polite" });
  const back = button(voice.t("idle.back"), () => source.wake?.());
  const element = h(
    "div",
    { class: "absences" },
    words,
    back,
    remedy && h("span", { class: "remedy" }, remedy),
  );
  /** @param {number} seat */
  const isIdle = (seat) => {
    const { standIn, away } = source.seats[seat] ?? {};
    return Boolean(standIn) && !away && !source.state.outcome;
  };

  function sentence() {
    const { seats, state } = source;
    const away = [...seats.keys()].filter((seat) => seats[seat]?.away);
    const [first] = away;
    const { names, about, t } = voice.brief;
    const own = source.seat ?? -1;
    if (isIdle(own)) return t("idle.stand_in", { you: true });
    const idle = [...seats.keys()].find(isIdle);
    if (first === undefined) return idle === undefined ? "" : about(idle, "idle.stand_in");
    if (away.length > MOST_NAMED) return t("away.many", { count: away.length });
    if (away.length > 1) return t("away.several", { names: away.map((seat) => names[seat]) });
    return about(first, seats[first]?.standIn && !state.outcome ? "away.stand_in" : "away");
  }

  function render() {
    const text = sentence();
    renew(words, [text], () => [text]);
    back.hidden = !isIdle(source.seat ?? -1);
    element.classList.toggle("idle", !back.hidden || !source.seats.some(({ away }) => away));
    element.classList.toggle("over", source.state.outcome !== null);
  }

  return { element, render };
}
