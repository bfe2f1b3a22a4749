// How smoothly the table deals to ten seats, on a phone's screen.

import { join } from "node:path";
import { filesOf, serve } from "../../cli/serve.js";
import { root } from "../../cli/shell.js";
import { launchChromium } from "../browsers.js";
import { row } from "./measure.js";

const DEALS = 9;

/** Presses Start, and gives the time to the table's first frame, and then between its frames. */
async function deal() {
  const frame = () => new Promise(requestAnimationFrame);
  const pressed = await frame();
  const play = document.querySelector(".start button");
  if (play instanceof HTMLElement) play.click();
  await frame();
  const times = [await frame()];
  while (document.querySelector(".flying")) times.push(await frame());
  // Clearing the table of them is part of the deal.
  times.push(await frame(), await frame());
  const gaps = times.slice(1).map((time, index) => time - (times[index] ?? 0));
  return { opening: (times[0] ?? 0) - pressed, gaps };
}

export default async function frames() {
  const { server, url } = await serve(filesOf(join(root, "www")), 0);
  const browser = await launchChromium();
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  const session = await page.context().newCDPSession(page);
  await page.goto(`${url}?setup=uno`);
  await page.getByRole("radio", { name: "10", exact: true }).check();
  row(
    "processor",
    "frames a second",
    "longest frame: median deal",
    "worst deal",
    "from the press to the first frame",
  );
  for (const rate of [1, 4]) {
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    const deals = [];
    for (let count = 0; count < DEALS; count++) {
      await page.waitForTimeout(600);
      deals.push(await page.evaluate(deal));
      await page.goBack();
    }
    const gaps = deals.flatMap((each) => each.gaps);
    const sorted = (/** @type {number[]} */ times) =>
      times.sort((a, b) => a - b).map((time) => `${Math.round(time)} ms`);
    const longest = sorted(deals.map((each) => Math.max(...each.gaps)));
    const opening = sorted(deals.map((each) => each.opening));
    const perSecond = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    row(
      `÷ ${rate}`,
      perSecond,
      longest[DEALS >> 1] ?? "",
      longest.at(-1) ?? "",
      opening[DEALS >> 1] ?? "",
    );
  }
  await browser.close();
  server.close();
}
