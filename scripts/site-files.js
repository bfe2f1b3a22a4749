// The list of files that the service worker keeps. It is committed, because a bare `wasm-pack build`
// must be enough for offline play. `npm run build` rewrites it, and a test checks it.

import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const NOT_LOADED = /^(pkg|vendor)\/|\.d\.ts$|^files\.json$|^service-worker\.js$|(^|\/)\./;

/** @param {string} www */
export function siteFiles(www) {
  const all = readdirSync(www, { recursive: true }).map((path) =>
    String(path).replaceAll("\\", "/"),
  );
  const loaded = all.filter((path) => !NOT_LOADED.test(path) && statSync(join(www, path)).isFile());
  return [...loaded, "pkg/spieltisch_bg.js", "pkg/spieltisch_bg.wasm", "vendor/qr.js"].sort();
}

/** @param {string} www */
export function writeSiteFiles(www) {
  writeFileSync(join(www, "files.json"), `${JSON.stringify(siteFiles(www), null, 2)}\n`);
}
