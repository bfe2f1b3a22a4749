// A phone on a slow connection, and a host as the usual ones are.

import { readFileSync } from "node:fs";
import { createSecureServer } from "node:http2";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { lookup } from "mrmime";
import { chromium } from "playwright-core";
import { outputOf } from "../../cli/shell.js";
import { filesIn } from "../../cli/site/files.js";
import { findChromium } from "../browsers.js";

/** Lighthouse's "slow 4G", in milliseconds and bytes a second. */
const LINE = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;

/** @param {string} folder For its files. */
export function certificateIn(folder) {
  const key = join(folder, "key");
  const cert = join(folder, "cert");
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split(" ");
  outputOf("openssl", [...request, "-keyout", key, "-out", cert]);
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

/** @param {number[][]} visits The figures of each, with its time first. */
export const medianOf = (visits) =>
  visits.toSorted(([a = 0], [b = 0]) => a - b)[visits.length >> 1] ?? [];

export const launch = () =>
  chromium.launch({ executablePath: findChromium(), args: ["--ignore-certificate-errors"] });

/**
 * Serves as the usual hosts do: with HTTP/2 and gzip.
 * @param {string} site
 * @param {{ key: Buffer, cert: Buffer }} tls
 */
export async function host(site, tls) {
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
 * A page in a new profile.
 * @param {import("playwright-core").Browser} browser
 * @param {string} locale
 */
export async function slowPhone(browser, locale) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, locale });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...LINE });
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}
