// The list of files that the service worker keeps. It is committed, because a bare `wasm-pack build`
// must be enough for offline play. `npm run build` rewrites it, and a test checks it.

import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const NOT_LOADED = /^(pkg|vendor|libraries)\/|\.d\.ts$|^files\.json$|^service-worker\.js$|(^|\/)\./;

/** @param {string} www */
export function siteFiles(www) {
  const all = readdirSync(www, { recursive: true }).map((path) =>
    String(path).replaceAll("\\", "/"),
  );
  const loaded = all.filter((path) => !NOT_LOADED.test(path) && statSync(join(www, path)).isFile());
  const libraries = readdirSync(join(www, "libraries")).map((name) => `vendor/${name}`);
  return [...loaded, "pkg/spieltisch_bg.js", "pkg/spieltisch_bg.wasm", ...libraries].sort();
}

/** @param {string} www */
export function writeSiteFiles(www) {
  writeFileSync(join(www, "files.json"), `${JSON.stringify(siteFiles(www), null, 2)}\n`);
}
