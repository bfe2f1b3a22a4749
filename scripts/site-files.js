// The list of files that the service worker keeps. It is committed, because a bare `wasm-pack build`
// must be enough for offline play. `npm run build` rewrites it, and a test checks it.

import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const www = join(root, "www");
const NOT_LOADED = /^pkg\/|\.d\.ts$|^files\.json$|^service-worker\.js$|(^|\/)\./;

export function siteFiles() {
  const all = readdirSync(www, { recursive: true }).map((path) =>
    String(path).replaceAll("\\", "/"),
  );
  const loaded = all.filter((path) => !NOT_LOADED.test(path) && statSync(join(www, path)).isFile());
  return [...loaded, "pkg/spieltisch_bg.js", "pkg/spieltisch_bg.wasm"].sort();
}

export function writeSiteFiles() {
  writeFileSync(join(www, "files.json"), `${JSON.stringify(siteFiles(), null, 2)}\n`);
}
