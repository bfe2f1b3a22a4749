import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { filesOf, serve } from "../../cli/serve.js";
import { root } from "../../cli/shell.js";
import { launchChromium } from "../../scripts/browsers.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const USABLE = "[data-move]:not([aria-disabled], [inert], [inert] *)";
const axeSource = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);

export const browser = await launchChromium();
after(() => browser.close());

/** Serves on the loopback address until the test file ends. */
export async function host(listener) {
  const { server, url } = await serve(listener, 0);
  server.unref();
  server.on("connection", (socket) => socket.unref());
  return { server, url };
}

// The project's root, so that the site lies on a sub-path.
export const origin = (await host(filesOf(root))).url;
export const site = `${origin}www/`;
export const golden = (path) => readFileSync(join(root, "tests/golden", path), "utf8");

/**
 * A test with a browser profile of its own. `open(address)` gives a new tab. An error in any page,
 * a violation of its policy or a request to another host fails the test.
 */
export function browserTest(name, { speed = "instant", ...options }, run) {
  test(name, { timeout: 240_000 }, async () => {
    const context = await browser.newContext({
      locale: "en",
      serviceWorkers: "block",
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(Number(process.env.PATIENCE_MILLIS ?? 60_000));
    await context.addInitScript((chosen) => {
      const settings = JSON.stringify({ version: 1, speed: chosen });
      if (self === top && chosen && !localStorage["spieltisch:settings"])
        localStorage["spieltisch:settings"] = settings;
    }, speed);
    const faults = [];
    context.on(
      "request",
      (request) =>
        /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
    );
    const open = async (address) => {
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.stack));
      await page.exposeFunction("reportViolation", (what) => faults.push(what));
      await page.addInitScript(
        () =>
          self === top &&
          addEventListener("securitypolicyviolation", (event) =>
            reportViolation(event.violatedDirective),
          ),
      );
      await page.goto(new URL(address, site).href);
      return page;
    };
    try {
      await run(open, context);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export async function click(scope, ...moves) {
  for (const move of moves) await scope.locator(`${USABLE}[data-move="${move}"]`).first().click();
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const textOf = (scope, selector) => scope.locator(selector).first().innerText();

/** Shows the column beside the board, where the screen is too small to have it open. */
export async function openDrawer(page) {
  await page.locator(".table").waitFor();
  const closed = page.locator(".opener[aria-expanded=false]");
  if (await closed.isVisible()) await closed.click();
}

/** Clicks until the game ends, and returns its `data-outcome`. */
export async function playToEnd(scope) {
  const [choices, end] = [
    scope.locator(`${USABLE}, .overlay:not(.ending) button`),
    scope.locator("[role=status][data-outcome]"),
  ];
  for (;;) {
    await choices.or(end).first().waitFor();
    if (await end.count()) return end.getAttribute("data-outcome");
    await choices
      .last()
      .click({ timeout: 3000 })
      .catch(() => {});
  }
}

/** What the workshop's editor shows. */
export const sourceIn = (page) => page.locator(".editor [role=textbox]:has(span)").innerText();

export async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

export const file = (name, content, encoding) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content, encoding),
});

export async function assertAccessible(page) {
  await page.evaluate(axeSource);
  const { violations } = await page.evaluate(() => axe.run({ iframes: false, preload: false }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "scrolls sideways",
  );
}

/** The address of an Uno game with these hands. Of the cards `then`, the first is turned up. */
export function unoWith(hands, then, more = "") {
  const cards = hands.map((hand) => hand.split(" "));
  const deck = [
    ...cards[0].flatMap((_, place) => cards.map((hand) => hand[place])),
    ...then.split(" "),
  ];
  return `?game=uno&rules=official&seed=1&players=${hands.length}&hand_size=${cards[0].length}&deck=${deck}&${more}`;
}
