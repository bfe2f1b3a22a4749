// A first and a later visit to the built site, over a phone's slow connection.
// `OTHER_SITE` may name the folder of another release's site, which is measured in the same run.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createSecureServer } from "node:http2";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import { chromium } from "playwright-core";
import { outputOf, root, run } from "../../cli/shell.js";
import { filesIn } from "../../cli/site/files.js";
import { findChromium } from "../browsers.js";
import { row } from "./measure.js";

/** Lighthouse's "slow 4G", in milliseconds and bytes a second. */
const LINE = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;
const ROUNDS = 9;

/**
 * Serves as the usual hosts do: with HTTP/2 and gzip.
 * @param {string} site
 * @param {{ key: Buffer, cert: Buffer }} tls
 */
async function host(site, tls) {
  const files = new Map(
    filesIn(site).map((path) => [path, gzipSync(readFileSync(join(site, path)))]),
  );
  const count = { requests: 0, bytes: 0 };
  const server = createSecureServer(tls, (request, response) => {
    const path = new URL(request.url, "https://localhost").pathname.slice(1) || "index.html";
    const body = files.get(path);
    const isKnown = request.headers["if-none-match"];
    count.requests += 1;
    if (!body || isKnown) return void response.writeHead(body ? 304 : 404).end();
    count.bytes += body.length;
    const type = lookup(path) ?? "application/octet-stream";
    const caching = { "Cache-Control": "max-age=600", ETag: '"1"' };
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", ...caching });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, count, url: `https://127.0.0.1:${port}/` };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {Awaited<ReturnType<typeof host>>} site
 * @param {string} locale
 */
async function visit(browser, { count, url }, locale) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, locale });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...LINE });
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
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
  await context.close();
  return [millis, first, count.bytes / 1000, count.requests - first];
}

export default async function loading() {
  const folder = mkdtempSync(join(tmpdir(), "spieltisch-"));
  const site = join(folder, "site");
  const key = join(folder, "key");
  const cert = join(folder, "cert");
  run(process.execPath, [join(root, "cli/spieltisch.js"), "site", root, "--out", site]);
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split(" ");
  outputOf("openssl", [...request, "-keyout", key, "-out", cert]);
  const tls = { key: readFileSync(key), cert: readFileSync(cert) };
  const sites = [site, ...(process.env.OTHER_SITE ? [process.env.OTHER_SITE] : [])];
  const hosts = await Promise.all(sites.map((each) => host(each, tls)));
  const args = ["--ignore-certificate-errors"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  row("site", "language", "ms to the home page", "requests until stored", "kB", "later requests");
  for (const locale of ["en", "de"]) {
    const samples = hosts.map(() => /** @type {number[][]} */ ([]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, each] of hosts.entries())
        samples[index]?.push(await visit(browser, each, locale));
    }
    for (const [index, visits] of samples.entries()) {
      const median = visits.sort(([a = 0], [b = 0]) => a - b)[ROUNDS >> 1] ?? [];
      row(index === 0 ? "this one" : "the other", locale, ...median);
    }
  }
  await browser.close();
  for (const { server } of hosts) server.close();
  rmSync(folder, { recursive: true });
}
