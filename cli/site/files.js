// Tells the service worker what to keep, in `files.json`.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { TYPES } from "../serve.js";
import { say } from "../shell.js";

/** Every visitor downloads the pack, so a lecture's video must not be in it. */
const LARGEST_STORED = 5 << 20;
const NOT_LOADED =
  /^(pkg|vendor|libraries|bundled)\/|\.d\.ts$|^(files\.json|service-worker\.js)$|(^|\/)\./;
/** These are orders to the host, which does not serve them. */
const FOR_THE_HOST = /^(_headers|_redirects|_routes\.json|_worker\.js|CNAME|netlify\.toml)$/;

/** @param {Uint8Array} bytes */
export const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

/**
 * With `/` between the parts of each path.
 * @param {string} folder
 */
export function filesIn(folder) {
  const all = readdirSync(folder, { recursive: true }).map((path) =>
    String(path).replaceAll("\\", "/"),
  );
  return all.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

/** @param {string} www */
export function librariesOf(www) {
  return readdirSync(join(www, "libraries")).filter((name) => name.endsWith(".js"));
}

/** @param {string} www */
export function siteFiles(www) {
  const loaded = filesIn(www).filter((path) => !NOT_LOADED.test(path) && !FOR_THE_HOST.test(path));
  const libraries = librariesOf(www).map((name) => `vendor/${name}`);
  return [...loaded, "pkg/spieltisch_bg.js", "pkg/spieltisch_bg.wasm", ...libraries].sort();
}

/**
 * For `www/` it is a list of the files. That is committed, because a bare `wasm-pack build` must be
 * enough for offline play. `npm run build` rewrites it, and a test checks it.
 * @param {string} www
 */
export function writeSiteFiles(www) {
  writeFileSync(join(www, "files.json"), `${JSON.stringify(siteFiles(www), null, 2)}\n`);
}

/**
 * For a bundled site it names one file that holds all others, gzipped: a line of JSON with their
 * paths, types and sizes, and then their bytes. A release thus arrives whole or not at all.
 * @param {string} site
 */
export function writePack(site) {
  const all = [...siteFiles(site), ...filesIn(site).filter((path) => /^bundled\//.test(path))];
  // A stored file has no type but the one that the pack gives it.
  const isStored = (/** @type {string} */ path) =>
    /^(pkg|bundled)\//.test(path) ||
    (extname(path).toLowerCase() in TYPES && statSync(join(site, path)).size <= LARGEST_STORED);
  const paths = all.filter(isStored);
  for (const path of all.filter((each) => !isStored(each)))
    say(
      `${path} is not stored for offline use: it has an unknown ending, or over ${LARGEST_STORED >> 20} MiB.`,
    );
  const bodies = paths.map((path) => readFileSync(join(site, path)));
  const entries = paths.map((path, index) => ({
    path,
    type: TYPES[extname(path).toLowerCase()],
    size: bodies[index]?.length,
  }));
  const bytes = Buffer.concat([Buffer.from(`${JSON.stringify(entries)}\n`), ...bodies]);
  const pack = `bundled/site-${hashOf(bytes)}.bin`;
  writeFileSync(join(site, pack), gzipSync(bytes, { level: 9 }));
  writeFileSync(join(site, "files.json"), `${JSON.stringify({ pack })}\n`);
}
