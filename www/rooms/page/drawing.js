// A room changes all the time, and its screens must not disturb whoever is using them.

import { fill, focusedNear } from "../../common/dom.js";
import { showDialog } from "../../shell/dialogs.js";

/** @import { Scene } from "./room-screen.js" */

/**
 * Draws now, and after each `change` at which `read` gives something else. Drawing more often would
 * close an open list, or have a screen reader repeat a line.
 * @template Shown
 * @param {EventTarget[]} senders
 * @param {AbortSignal} signal
 * @param {() => Shown} read
 * @param {(shown: Shown) => void} draw
 */
export function keepDrawn(senders, signal, read, draw) {
  let last = "";
  function update() {
    const shown = read();
    const text = JSON.stringify(shown);
    if (text !== last) draw(shown);
    last = text;
  }
  for (const sender of senders) sender.addEventListener("change", update, { signal });
  update();
}

/**
 * Like `fill`, but the focus goes to the new control of the same name, or else to the element.
 * @param {HTMLElement} element
 * @param {import("../../common/dom.js").Child[]} children
 */
export function refill(element, ...children) {
  const focused = focusedNear(element);
  const hadFocus = focused && element.contains(focused);
  fill(element, ...children);
  if (!hadFocus) return;
  const controls = [...element.querySelectorAll("button, select, input")];
  const same = controls.find((control) => nameOf(control) === nameOf(focused));
  element.tabIndex = -1;
  (same instanceof HTMLElement ? same : element).focus({ preventScroll: true });
}

/**
 * A dialog over a room. It closes when this device becomes the host or stops being it, since its
 * buttons are then the wrong ones.
 * @param {Scene} scene
 * @param {string} title
 * @param {string} look
 * @param {(inner: Scene) => import("../../common/dom.js").Child[]} build Its signal ends with the dialog.
 */
export function showSheet(scene, title, look, build) {
  const { stage, room, signal } = scene;
  const { hosted } = room;
  const closing = new AbortController();
  const setup = { title, look, dismiss: stage.texts.get("dismiss"), signal, layer: stage.layer };
  const dialog = showDialog(setup, ...build({ ...scene, signal: closing.signal }));
  dialog.addEventListener("close", () => closing.abort());
  room.addEventListener("change", () => room.hosted !== hosted && dialog.close(), closing);
  return dialog;
}

/** @param {Element} control */
function nameOf(control) {
  const name = control.getAttribute("name");
  if (control.matches("[type=radio]")) return `${name} ${control.getAttribute("value")}`;
  return name ?? control.ariaLabel ?? (control.closest("label") ?? control).textContent;
}
