// The switches for undo and hints in a new game.

import { field, h } from "../common/dom.js";
import { draft } from "../storage/drafts.js";

/**
 * Across devices both begin switched off, since one player could use them unseen.
 * @param {boolean} isTogether
 * @param {import("../texts/index.js").Texts} texts
 */
export function allowedFields(isTogether, { get: t }) {
  const allowed = draft(isTogether ? "allowed" : "allowed here", {
    hints: !isTogether,
    undo: !isTogether,
  });
  const fields = /** @type {const} */ (["undo", "hints"]).map((name) => {
    const box = h("input", { type: "checkbox", checked: allowed[name] });
    box.addEventListener("change", () => Object.assign(allowed, { [name]: box.checked }));
    return field(t(`allow.${name}`), box);
  });
  return { allowed, element: h("div", {}, ...fields) };
}
