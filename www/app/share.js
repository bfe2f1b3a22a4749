// Taking a game away: as a file, or as a link.

import { button, field, fill, h } from "../common/dom.js";
import { download } from "../common/files.js";
import { infoOf } from "../common/games.js";
import { fragmentOf } from "./links.js";

/**
 * @param {import("../table/session.js").Session} session
 * @param {import("../texts/index.js").Texts} texts
 * @param {() => void} onlink Is told when a link is made.
 */
export function sharing(session, { get: t }, onlink) {
  const { game } = session.state;
  const result = h("div", { "aria-live": "polite" });

  async function copyLink() {
    const link = new URL(location.pathname + (await fragmentOf(session.record)), location.href)
      .href;
    onlink();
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
    download(`${game}-${new Date().toISOString().slice(0, 10)}.txt`, session.record);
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
  return { element, shortcut: button(t("share.send"), copyLink), forgetLink: () => fill(result) };
}
