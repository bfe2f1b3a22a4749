// Says which bots forfeit because they have crashed the page, and offers each another try.

import { button, fill, h } from "../../common/dom.js";
import { crashWatch } from "../browser/runner.js";

/** A new box takes the place of the last. */
let listening = new AbortController();

/**
 * @param {import("../../texts/index.js").Texts} texts
 * @param {() => void} onpardon
 */
export function crashBox(texts, onpardon) {
  listening.abort();
  listening = new AbortController();
  const t = texts.get;
  const element = h("div", { class: "failure", role: "alert" });

  /** @param {[code: string, name: string]} bot */
  const offer = ([code, name]) =>
    button(t("crashed.retry", { name }), () => {
      crashWatch.pardon(code);
      onpardon();
    });

  function show() {
    const bots = [...crashWatch.refused];
    const names = bots.map(([, name]) => name);
    if (bots.length === 0) return fill(element);
    const words = t("crashed", { count: names.length, names });
    return fill(element, h("p", {}, words), h("p", {}, t("crashed.advice")), ...bots.map(offer));
  }

  crashWatch.addEventListener("verdict", show, listening);
  return show();
}
