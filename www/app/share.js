// Taking a game away: as a file, or as a link.

import { button, field, fill, h } from "../common/dom.js";
import { download } from "../common/files.js";
import { infoOf } from "../common/games.js";
import { peopleIn } from "../source/seats.js";
import { fragmentOf } from "./links.js";

/**
 * @param {import("../source/local.js").LocalSource} source
 * @param {import("./saved-games.js").SaveSlot} slot
 * @param {import("../texts/index.js").Texts} texts
 * @param {() => void} keep Saves the game in its slot.
 */
export function sharing(source, slot, { get: t }, keep) {
  const { game } = source.state;
  const result = h("div", { "aria-live": "polite" });
  const shortcut = button(t("share.send"), copyLink);
  const people = peopleIn(source.seats);

  /** A link is out of date with the next move. */
  function reset() {
    fill(result);
    shortcut.hidden = people.length < 2 || typeof slot.linkSeat !== "number";
  }

  async function copyLink() {
    const { to_move } = source.state;
    if (people.length > 1 && to_move !== null && slot.linkSeat === undefined) {
      // Whoever sends a link waits for the other side's move.
      slot.linkSeat = people.find((seat) => seat !== to_move);
      keep();
      reset();
    }
    const link = new URL(location.pathname + (await fragmentOf(source.record)), location.href).href;
    element.open = true;
    const shown = h("input", { type: "text", readonly: true, value: link });
    fill(result, field(t("share.link"), shown));
    shown.select();
    result.scrollIntoView({ block: "nearest" });
    try {
      await navigator.clipboard.writeText(link);
      result.append(h("p", {}, t("share.copied")));
    } catch {
      // The link stands selected, to be copied by hand.
    }
  }

  const save = () =>
    download(`${game}-${new Date().toISOString().slice(0, 10)}.txt`, source.record);
  const element = h(
    "details",
    {},
    h("summary", {}, t("share")),
    h("p", {}, t(infoOf(game).hidden_cards ? "share.cards" : "share.board")),
    h(
      "div",
      { class: "actions" },
      button(t("share.copy"), copyLink),
      button(t("share.download"), save),
    ),
    result,
  );
  return { element, shortcut, reset };
}
