import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { filesOf, serve } from "../../cli/serve.js";
import { root } from "../../cli/shell.js";
import { launchLeanChromium } from "../../tools/browsers.js";
import { TestClock } from "./clock.js";
import { quickSite } from "./quick-site.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const USABLE = "[data-move]:not([aria-disabled], [inert], [inert] *)";
const axeSource = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);

export const browser = await launchLeanChromium();
after(() => browser.close());

/** Serves on the loopback address until the test file ends. */
export async function host(listener) {
  const { server, url } = await serve(listener, 0);
  server.unref();
  server.on("connection", (socket) => socket.unref());
  return { server, url };
}

// The project's root, so that the site lies on a sub-path.
export const origin = (await host(quickSite)).url;
export const site = `${origin}www/`;
/** The same as it lies on the disk, module by module and with the real clock. */
export const plainOrigin = (await host(filesOf(root))).url;
export const golden = (path) => readFileSync(join(root, "tests/golden", path), "utf8");

/**
 * A test with a browser profile of its own. `open(address)` gives a new tab. An error in any page,
 * a violation of its policy or a request to another host fails the test.
 *
 * The clock of a match stands still, unless the test calls `tick`. Its `random` always gives `luck`.
 */
export function browserTest(name, { speed = "instant", luck = 0.9, ...options }, run) {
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
    await context.addInitScript(`self.testClock = new (${TestClock})(() => ${luck})`);
    await context.addInitScript(() => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
      const report = ({ violatedDirective }) => reportError(new Error(violatedDirective));
      if (self === top) addEventListener("securitypolicyviolation", report);
    });
    const faults = [];
    context.on(
      "request",
      (request) =>
        /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
    );
    const open = async (address) => {
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on(
        "websocket",
        (socket) => /^ws:..127\.0\.0\.1:/.test(socket.url()) || faults.push(socket.url()),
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

/** Goes to another screen as the page's own links do, which is much quicker than a new tab. */
export const goTo = (page, address) =>
  page.evaluate((query) => {
    history.pushState(null, "", query || location.pathname);
    dispatchEvent(new PopStateEvent("popstate"));
  }, address);

/** Lets time pass for the page's matches. */
export const tick = (page, millis) => page.evaluate((time) => testClock.tick(time), millis);

/** From now on, time runs out for students' bots whenever one logs "hangs", and never else. */
export const letDeadlinesPass = (page) =>
  page.evaluate(() => {
    const waiting = new Set();
    self.deadlines = {
      set(pass, millis) {
        // The longer waits are for our own code.
        if (millis < 30_000) waiting.add(pass);
        return pass;
      },
      clear: (pass) => waiting.delete(pass),
    };
    function hear({ data }) {
      if (data?.text !== "hangs") return;
      for (const pass of waiting) if (waiting.delete(pass)) pass();
    }
    self.MessageChannel = class extends MessageChannel {
      constructor() {
        super();
        this.port1.addEventListener("message", hear);
      }
    };
  });

/** The page's bots are asked for so many moves, and then a tournament stands still. */
export const allowMoves = (page, count) =>
  page.evaluate((allowed) => {
    self.post ??= MessagePort.prototype.postMessage;
    let asked = 0;
    MessagePort.prototype.postMessage = function (order, ...rest) {
      if (!order?.legal_moves || asked++ < allowed) post.call(this, order, ...rest);
    };
  }, count);

export async function click(scope, ...moves) {
  for (const move of moves) await scope.locator(`${USABLE}[data-move="${move}"]`).first().click();
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
/** Picks one of the choices that are all in view. */
export const choose = (scope, group, name) =>
  scope.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).check();
export const textOf = (scope, selector) => scope.locator(selector).first().innerText();

/** Shows the column beside the board, where the screen is too small to have it open. */
export async function openDrawer(page) {
  await page.locator(".table").waitFor();
  const closed = page.locator(".opener[aria-expanded=false]");
  if (await closed.isVisible()) await closed.click();
}

/** Clicks until the game ends, and returns its `data-outcome`. */
export async function playToEnd(scope) {
  const choices = scope.locator(`${USABLE}, .overlay:not(.ending) button`);
  const end = scope.locator("[role=status][data-outcome]");
  // The game may end while a click waits for its turn. Then that click goes to the result.
  while (!(await end.count())) await choices.or(end).last().click();
  return end.getAttribute("data-outcome");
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
  if (!(await page.evaluate(() => "axe" in self))) await page.evaluate(axeSource);
  const settings = { iframes: false, preload: false, resultTypes: ["violations"] };
  const violations = await page.evaluate(async (how) => (await axe.run(how)).violations, settings);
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
