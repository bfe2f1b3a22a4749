// What lies where on a table, from its elements' boxes.

export const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [1366, 650],
];

/** What `look` finds in each of these sizes. */
export async function sweep(page, sizes, look) {
  const faults = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    for (const fault of new Set(await look(width))) faults.push(`${width}×${height}: ${fault}`);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${Date.now()}-${width}.png` });
  }
  return faults;
}

/** Runs in the page. Gives all that is wrong with the screen, and where its controls are. */
export async function measure() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    element.getBoundingClientRect().height > 1;
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element) => `${element.className} "${element.ariaLabel ?? element.textContent}"`;
  const boxOf = (element) => {
    // A line of text has the box of its words, and not of its row.
    const words = document.createRange();
    words.selectNodeContents(element);
    const box = (element.matches("p:not(.absences p)") ? words : element)
      .getBoundingClientRect()
      .toJSON();
    // Beside the board, very long news scrolls.
    const isScrolled =
      element.matches(".ticker") && getComputedStyle(element.parentElement).overflowY === "auto";
    return isScrolled
      ? {
          ...box,
          bottom: Math.min(box.bottom, element.parentElement.getBoundingClientRect().bottom),
        }
      : box;
  };
  const controls = all(
    ":is(.masthead, .notices, .layout) :is(a, button):not(.side *, .settings *)",
  );
  // A panel lies over the board on purpose.
  const words =
    all(`.status, .ticker, .refusal, .side-note:not(:has(button)), .notice p, .lost p, .absences p, .panel > header, .pane,
    .seat :is(.name, .held, .score), .asked, .passing, .bubble, .head:not(:has(.effect)), .effect, .discards, .signs > *, .player, .replay input`);
  const parts = [...controls, ...words].filter(
    (each) =>
      !each.closest("[inert]:not(.pile)") && each.textContent + each.children.length !== "0",
  );
  const faults = [];
  const boxes = parts.map(boxOf);
  for (const [index, one] of parts.entries()) {
    const a = boxes[index];
    if (
      (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1) &&
      !one.matches(".hand *")
    )
      faults.push(`${nameOf(one)} is off the screen`);
    if (one.matches(".button") && one.scrollWidth > one.clientWidth + 2)
      faults.push(`${nameOf(one)} is too narrow`);
    if (one.matches(".name") && Number.parseFloat(getComputedStyle(one).fontSize) < 11)
      faults.push(`${nameOf(one)} is too small`);
    for (const [place, other] of parts.slice(0, index).entries()) {
      const b = boxes[place];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const isFan = one.matches(".hand *") && other.matches(".hand *");
      if (across > 2 && down > 2 && !isFan) faults.push(`${nameOf(one)} meets ${nameOf(other)}`);
    }
  }
  for (const table of all(".data"))
    if (table.scrollWidth > table.clientWidth + 1) faults.push("a table scrolls sideways");
  const usable = controls.filter(
    (each) => !each.closest("[inert]") && !each.matches(".cell, .masthead *"),
  );
  const costly =
    ".hand *, .pile, .question [data-move], .question .primary, .showing, .undo, .again, .play-on";
  return {
    faults,
    controls: usable.map((each) => ({
      ...boxOf(each),
      kind: each.matches(".hand *")
        ? "card"
        : nameOf(each)
            .replace(/(?<=pile|showing).*/, "")
            .replace(/(again|play-on) .*/, "new game"),
      isCostly: each.matches(costly),
    })),
  };
}

/** Runs in the page. Gives what is out of view, covered at its middle, too small to touch, or cut. */
export async function misfits() {
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility() && !each.closest("[inert]"),
    );
  const faults = [];
  for (const each of shown(
    "[data-move], [role=status], .controls button, .panel button, .handover button, .seat",
  )) {
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    const name = each.dataset.move ?? each.className;
    if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
      faults.push(`outside: ${name}`);
    if (!each.matches("button")) continue;
    if (Math.min(width, height) < 23) faults.push(`small: ${name}`);
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!each.contains(hit) && !each.ariaDisabled) faults.push(`covered: ${name}`);
  }
  const boxes = shown(".stage, .news:has([data-outcome]), .name");
  for (const each of [document.documentElement, ...boxes]) {
    if (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3)
      faults.push(`overflows: ${each.className}`);
  }
  return faults;
}

/** The costly controls that stand where another control stood on the screen before. */
export function intruders(before, now) {
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return now
    .filter(({ isCostly }) => isCostly)
    .flatMap((one) =>
      before
        .filter((other) => other.kind !== one.kind && meet(one, other))
        .map((other) => `${one.kind} came where ${other.kind} was`),
    );
}
