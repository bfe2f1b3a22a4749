// A first and a later visit to the built site, over a phone's slow connection.
// `OTHER_SITE` may name the folder of another release's site, which is measured in the same run.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, run } from "../../cli/shell.js";
import { row } from "./measure.js";
import { certificateIn, host, launch, medianOf, slowPhone } from "./slow-line.js";

const ROUNDS = 9;

/**
 * @param {import("playwright-core").Browser} browser
 * @param {Awaited<ReturnType<typeof host>>} site
 * @param {string} locale
 */
async function visit(browser, { count, url }, locale) {
  const page = await slowPhone(browser, locale);
  Object.assign(count, { requests: 0, bytes: 0 });
  await page.goto(url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () => document.querySelector(".tile") && performance.now(),
  );
  const millis = Number(await shown.jsonValue());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const first = count.requests;
  await page.reload();
  // The browser looks for a new service worker some seconds after a visit.
  await page.waitForTimeout(5000);
  await page.context().close();
  return [millis, first, count.bytes / 1000, count.requests - first];
}

export default async function loading() {
  const folder = mkdtempSync(join(tmpdir(), "spieltisch-"));
  const site = join(folder, "site");
  run(process.execPath, [join(root, "cli/spieltisch.js"), "site", root, "--out", site]);
  const tls = certificateIn(folder);
  const sites = [site, ...(process.env.OTHER_SITE ? [process.env.OTHER_SITE] : [])];
  const hosts = await Promise.all(sites.map((each) => host(each, tls)));
  const browser = await launch();
  row("site", "language", "ms to the home page", "requests until stored", "kB", "later requests");
  for (const locale of ["en", "de"]) {
    const samples = hosts.map(() => /** @type {number[][]} */ ([]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, each] of hosts.entries())
        samples[index]?.push(await visit(browser, each, locale));
    }
    for (const [index, visits] of samples.entries()) {
      row(index === 0 ? "this one" : "the other", locale, ...medianOf(visits));
    }
  }
  await browser.close();
  for (const { server } of hosts) server.close();
  rmSync(folder, { recursive: true });
}
