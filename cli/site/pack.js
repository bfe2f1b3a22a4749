// Puts a bundled site into one file for the service worker, so that a release arrives whole or not
// at all. It is gzipped: a line of JSON with the files' paths, types and sizes, and then their bytes.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { say } from "../shell.js";
import { lookup } from "../vendor/libraries.js";
import { filesIn, hashOf, siteFiles } from "./files.js";

/** Every visitor downloads the pack, so a lecture's video must not be in it. */
const MOST_MIB = 5;

/**
 * A stored file has no type but the one that the pack gives it.
 * @param {string} path
 */
function typeOf(path) {
  const type = lookup(path);
  return type?.startsWith("text/") ? `${type}; charset=utf-8` : type;
}

/**
 * `files.json` then names the pack.
 * @param {string} site
 */
export function writePack(site) {
  const bundles = filesIn(site).filter((path) => path.startsWith("bundled/"));
  const entries = [];
  const bodies = [];
  for (const path of [...siteFiles(site), ...bundles]) {
    const type = typeOf(path);
    const { size } = statSync(join(site, path));
    const isNeeded = /^(pkg|bundled)\//.test(path);
    if (isNeeded || (type && size <= MOST_MIB << 20)) {
      entries.push({ path, type, size });
      bodies.push(readFileSync(join(site, path)));
    } else {
      say(
        `${path} is not stored for offline use: it has an unknown ending, or over ${MOST_MIB} MiB.`,
      );
    }
  }
  const bytes = Buffer.concat([Buffer.from(`${JSON.stringify(entries)}\n`), ...bodies]);
  const pack = `bundled/site-${hashOf(bytes)}.bin`;
  writeFileSync(join(site, pack), gzipSync(bytes, { level: 9 }));
  writeFileSync(join(site, "files.json"), `${JSON.stringify({ pack })}\n`);
}
