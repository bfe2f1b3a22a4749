// Playing on several devices: the bytes per move, and the time from a tap to every screen.

import { filesOf, serve } from "../cli/serve.js";
import { root, run } from "../cli/shell.js";
import { launchChromium } from "../scripts/browsers.js";
import { inPrivateNetwork, isInPrivateNetwork } from "../scripts/private-network.js";
import { host, join } from "../www/live.js";
import { row } from "./measure.js";

const SEATS = 10;
const TAPS = 60;

export default async function live() {
  await bytes();
  const script = `import(${JSON.stringify(import.meta.url)}).then((bench) => bench.latency())`;
  run("unshare", inPrivateNetwork(process.execPath, "--eval", script), 1);
}

async function bytes() {
  const options = {
    rules: /** @type {const} */ ("official"),
    players: SEATS,
    target_score: 1e6,
    seed: 1,
  };
  const table = await host({ game: "uno", options, seats: Array(SEATS).fill("guest") });
  let sent = 0;
  const guests = await Promise.all(
    Array.from({ length: SEATS }, (_, seat) => {
      const { port1, port2 } = new MessageChannel();
      port2.addEventListener("message", ({ data }) => {
        sent += Buffer.byteLength(data);
      });
      table.admit(port1, seat);
      return join(port2);
    }),
  );
  for (const first of [0, 10_000]) {
    while (table.state.moves < first + 1000) {
      if (table.state.moves === first) sent = 0;
      const mover = /** @type {(typeof guests)[number]} */ (guests[table.state.to_move ?? 0]);
      while (mover.state.moves < table.state.moves) await new Promise(setImmediate);
      await mover.play(mover.legal_moves[0] ?? "");
    }
    row(
      `moves ${first + 1} to ${first + 1000}`,
      `${Math.round(sent / 1000 / SEATS)} bytes a move to each guest`,
    );
  }
  for (const source of [table, ...guests]) source.close();
}

/** Ten pages of the site, paired as people would pair them. */
export async function latency() {
  if (!isInPrivateNetwork()) throw new Error("WebRTC needs a network of its own.");
  const [{ server, url }, browser] = [await serve(filesOf(root), 0), await launchChromium()];
  const phone = {
    locale: "en",
    viewport: { width: 360, height: 640 },
    serviceWorkers: /** @type {const} */ ("block"),
  };
  const open = async (/** @type {string} */ address) => {
    const page = await browser.newPage(phone);
    await page.goto(address);
    return page;
  };
  const table = await open(`${url}www/?together=uno`);
  await table.locator("[name=players]").selectOption(`${SEATS}`);
  // Small hands leave a card for every tap.
  await table.locator("[name=hand_size]").selectOption("3");
  await table.getByRole("button", { name: "Invite the guests" }).click();
  const pages = [table];
  while (pages.length < SEATS) {
    await table
      .getByRole("button", { name: /^Invite a guest/ })
      .first()
      .click();
    const guest = await open(await table.locator("[name=own-code]").inputValue());
    await guest.getByLabel("Your name").fill(`Guest ${pages.length}`);
    await guest.keyboard.press("Enter");
    await table
      .locator("[name=other-code]")
      .fill(await guest.locator("[name=own-code]").inputValue());
    await table.keyboard.press("Enter");
    await guest.locator(".lobby").waitFor();
    pages.push(guest);
  }
  await table.getByRole("button", { name: "Start the game" }).click();
  for (const page of pages) await page.locator(".hand button").first().waitFor();
  for (const page of pages) await page.evaluate(watch);

  const times = [];
  for (let seat = 0; times.length < TAPS; seat = (seat + 1) % SEATS) {
    const pile = /** @type {typeof table} */ (pages[seat]).locator(".pile:not([aria-disabled])");
    await pile.waitFor();
    // People pause between moves, and the last card lands meanwhile.
    await table.waitForTimeout(800);
    await pile.click();
    await table.waitForTimeout(600);
    const marks = await Promise.all(pages.map((page) => page.evaluate(() => Object(self).marks)));
    const tapped = marks[seat].tapped;
    times.push(
      ["changed", "drawn"].map((mark) => Math.max(...marks.map((each) => each[mark])) - tapped),
    );
  }
  for (const [column, name] of ["is in all ten pages", "is drawn on all ten"].entries()) {
    const sorted = times.map((each) => each[column] ?? 0).sort((a, b) => a - b);
    const at = (/** @type {number} */ share) =>
      Math.round(sorted[Math.ceil(share * TAPS) - 1] ?? 0);
    row(`from a tap until the move ${name}`, `median ${at(0.5)} ms`, `95% within ${at(0.95)} ms`);
  }
  await browser.close();
  server.close();
}

/** Runs in each page, and notes the last tap, the last change of the log, and the frame after that. */
function watch() {
  const marks = { tapped: 0, changed: 0, drawn: 0 };
  const note = (/** @type {keyof typeof marks} */ name) => () => {
    marks[name] = performance.timeOrigin + performance.now();
  };
  Object.assign(self, { marks });
  addEventListener("click", note("tapped"), true);
  const observer = new MutationObserver(() => {
    note("changed")();
    requestAnimationFrame(() => setTimeout(note("drawn")));
  });
  observer.observe(/** @type {Element} */ (document.querySelector(".log ol")), { childList: true });
}
