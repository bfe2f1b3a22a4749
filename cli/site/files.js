// A site's files: their list, their hashes, and `files.json`, which tells the service worker what to keep.

import { createHash } from "node:crypto";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const NOT_LOADED =
  /^(pkg|vendor|libraries|bundled|dist)\/|\.d\.ts$|^(files\.json|service-worker\.js)$|(^|\/)\./;
/** These are orders to the host, which does not serve them. */
const FOR_THE_HOST = /^(_headers|_redirects|_routes\.json|_worker\.js|CNAME|netlify\.toml)$/;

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

/**
 * A short name for these contents.
 * @param {...(Uint8Array | string)} parts
 */
export function hashOf(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 16);
}

/** @param {string} www */
export function librariesOf(www) {
  return readdirSync(join(www, "libraries")).filter((name) => name.endsWith(".js"));
}

/** @param {string} www */
export function siteFiles(www) {
  const loaded = filesIn(www).filter((path) => !NOT_LOADED.test(path) && !FOR_THE_HOST.test(path));
  const libraries = librariesOf(www).map((name) => `vendor/${name}`);
  const built = ["pkg/spieltisch_bg.js", "pkg/spieltisch_bg.wasm", "vendor/report.js"];
  return [...loaded, ...built, ...libraries].sort();
}

/**
 * For `www/` it is a list of the files. That is committed, because a bare `wasm-pack build` must be
 * enough for offline play. `npm run build` rewrites it, and a test checks it.
 * @param {string} www
 */
export function writeSiteFiles(www) {
  writeFileSync(join(www, "files.json"), `${JSON.stringify(siteFiles(www), null, 2)}\n`);
}
