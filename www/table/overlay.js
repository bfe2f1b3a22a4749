// What covers the board until somebody has read it or has answered it.
//
// Its buttons stand at the top, where a card table has none, and each kind has a place of its own.
// So a tap that comes twice or late never hits the next panel's costly button.

import { button, h } from "../common/dom.js";

/**
 * @typedef {object} Panel
 * @property {string} name While it stays the same, the panel is not built again under a finger.
 * @property {() => HTMLElement | undefined} content A child of the class `headline` stands beside the buttons.
 * @property {[label: string, act: () => void, place: Place][]} buttons The first is the usual answer.
 */

/** @typedef {"leaving" | "undoing"} Place */

/** @param {string} text */
export const headline = (text) => () => h("div", {}, h("p", { class: "headline" }, text));

/**
 * @param {Element} heading
 * @param {HTMLElement | undefined} content
 * @param {HTMLElement[]} buttons
 */
function panelOf(heading, content, buttons) {
  const isLong = content?.querySelector("table, [role=img]");
  return h(
    "div",
    {
      class: "panel",
      role: "group",
      "aria-label": (heading.lastChild ?? content?.firstChild)?.textContent,
    },
    h("header", {}, heading),
    ...buttons,
    content?.firstChild && h("div", { class: "pane", tabindex: isLong ? 0 : null }, content),
  );
}

/**
 * @param {Panel} panel
 * @param {import("./guard.js").PressGuard} guard
 */
export function buildPanel(panel, guard) {
  const content = panel.content();
  const buttons = panel.buttons.map(([label, act, place], index) => {
    const look = `button ${place} ${index === 0 ? "primary" : ""}`;
    return guard.protect(button(label, act, { class: look }));
  });
  const heading = content?.querySelector(":scope > .headline");
  heading?.remove();
  return panelOf(heading ?? h("div"), content, buttons);
}
