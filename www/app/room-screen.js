// All that the players' page needs of rooms. It is fetched only when one is opened.

import { fill } from "../common/dom.js";
import { SpieltischRoom } from "./element/room.js";
import { sites } from "./element/room-ways.js";

export { prepareRoom, resumeInRoom } from "../rooms/page/opening.js";

/**
 * Fills the page with a room. Here the element shares the page's styles, language and address.
 * @param {import("../shell/types.js").App} app
 * @param {AbortSignal} signal
 * @returns {import("../shell/types.js").Screen}
 */
export function showRoom(app, signal) {
  const element = new SpieltischRoom();
  const joining = () => sites.get(element)?.joining;
  sites.set(element, { app });
  fill(app.shell.main, element);
  signal.addEventListener("abort", () => element.remove());
  return {
    apply(setting) {
      if (setting === "language") joining()?.redraw();
      else joining()?.screen?.retime();
    },
    holdsBack: (go) => joining()?.screen?.holdsBack(go) ?? false,
  };
}
