// The clock of a turn that is timed: a bar that runs out, and the seconds.

import { h, renew, set, styled } from "../common/dom.js";

const STEP_MILLIS = 250;
const URGENT_SECONDS = 5;

/** @param {import("./table.js").Parts} parts */
export function turnTime({ source, voice }) {
  const number = h("b");
  const element = h("div", { class: "turn-time", role: "timer", hidden: true }, h("i"), number);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const close = () => clearTimeout(timer);

  function render() {
    const time = source.turnTime;
    close();
    // It keeps its room between two timed turns, so that nothing jumps.
    set(element, { "data-resting": !time });
    if (!time) return;
    element.hidden = false;
    const left = Math.max(0, time.ends - performance.now()) / 1000;
    const count = Math.ceil(left);
    styled(element, { left: Math.min(1, left / time.seconds) });
    renew(number, [count], () => [`${count}`]);
    set(element, {
      "aria-label": voice.t("turn.left", { count }),
      "data-urgent": count <= URGENT_SECONDS,
    });
    timer = setTimeout(render, STEP_MILLIS);
  }

  return { element, render, close };
}
