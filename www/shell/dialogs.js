// What lies over a screen.

import { button, h } from "../common/dom.js";
import { buttonRow, crossButton } from "../common/forms.js";

/** @import { Child } from "../common/dom.js" */

/**
 * Shows a modal dialog, which is gone once it is closed.
 * @param {object} setup
 * @param {string} setup.title
 * @param {string} setup.look Its class.
 * @param {string} [setup.dismiss] The label of a button that closes it.
 * @param {AbortSignal} setup.signal Closes it.
 * @param {Element} [setup.layer] What it is put into, if that is not the page.
 * @param {Child[]} content
 */
export function showDialog({ title, look, dismiss, signal, layer = document.body }, ...content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: look, "aria-label": title },
    h("header", {}, h("h2", {}, title), dismiss && crossButton(dismiss, close)),
    ...content,
  );
  signal.addEventListener("abort", close);
  dialog.addEventListener("close", () => {
    signal.removeEventListener("abort", close);
    dialog.remove();
  });
  layer.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A button that closes its dialog, and then acts.
 * @param {string | HTMLElement} label
 * @param {() => unknown} [act]
 */
export function answerButton(label, act) {
  const made = button(label, () => {
    made.closest("dialog")?.close();
    act?.();
  });
  return made;
}

/**
 * Asks before something is done. The first button does nothing, and has the focus.
 * @param {Pick<import("./shell.js").Shell, "texts" | "guard"> & { layer?: Element }} place
 * @param {{ key: string, facts?: import("../texts/wording.js").Facts, signal: AbortSignal }} question
 *   It has the texts `<key>.ask` and `<key>.about`.
 * @param {[key: string, act: () => unknown][]} answers
 */
export function ask({ texts: { get: t }, guard, layer }, { key, facts, signal }, ...answers) {
  // Back may ask again while a question is open.
  (layer ?? document).querySelector("dialog.asking")?.remove();
  const buttons = answers.map(([label, act]) => guard.protect(answerButton(t(label, facts), act)));
  const stay = answerButton(t("cancel"));
  stay.classList.add("primary");
  const setup = { title: t(`${key}.ask`, facts), look: "asking", signal, layer };
  showDialog(setup, h("p", {}, t(`${key}.about`, facts)), buttonRow(stay, ...buttons));
}
