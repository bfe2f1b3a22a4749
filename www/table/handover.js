// What stands in the place of the hand while a shared device is passed on.

import { button, h } from "../common/dom.js";
import { portrait } from "./cards/faces.js";

/**
 * @param {number} seat The one that is to get it.
 * @param {import("./table.js").Parts} parts
 */
export function handoverTo(seat, { source, kind, voice, guard }) {
  const words = voice.about(seat, "handover");
  const label = voice.brief.about(seat, "handover.me");
  const ready = button(label, () => source.takeOver?.(), {
    class: "button main showing",
    "aria-label": voice.t("handover.ready", { me: label }),
  });
  const face = (kind.portrait ?? portrait)(seat, voice);
  return h(
    "div",
    { class: "handover", role: "group", "aria-label": words },
    h("p", { class: "passing" }, face, h("span", {}, words)),
    guard.protect(ready),
  );
}
