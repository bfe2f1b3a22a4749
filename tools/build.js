// `npm run build`: the site, and then the package's folder dist and spieltisch.html.

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cli/shell.js";
import { buildEngineOf } from "../cli/site/build-engine.js";
import { bundle, selfContained, workerCode } from "../cli/site/bundle.js";
import { writeGameFile } from "../cli/site/game-file.js";
import { KINDS } from "../www/games/index.js";
import { crate } from "./build-site.js";
import { writeDeclarations } from "./declarations.js";
import { writeManifest } from "./manifest.js";
import { writeSingleFile } from "./single-file.js";

const ENTRY_POINTS = [
  "engine",
  "element",
  "live",
  "relay",
  "room",
  "think",
  "rows",
  "cards",
  "words",
];

const www = join(root, "www");
writeDeclarations();
writeManifest();
await writeForBundlers();
await writeSingleFile();
for (const id of Object.keys(KINDS))
  await writeGameFile(www, id, buildEngineOf(crate, id), join(root, "dist"));

/**
 * The entry points with the engine, the styles and the worker inside their scripts. Bundlers agree
 * on nothing but how to bundle a script, and take these by `module` or `browser` in package.json.
 */
async function writeForBundlers() {
  const outdir = join(root, "dist/bundled");
  rmSync(outdir, { recursive: true, force: true });
  const inside = await selfContained(www, { hasAddress: true });
  await bundle(www, {
    ...inside,
    entryPoints: ENTRY_POINTS.map((name) => `${name}.js`),
    splitting: true,
    target: "es2022",
    outdir,
    // Enough to drop the code that never runs here. The comments that bundlers read must stay.
    minify: false,
    minifySyntax: true,
    // Next.js would follow the AMD calls inside the MQTT client, which never run.
    define: { ...inside.define, define: "undefined" },
  });
  writeFileSync(join(outdir, "bot-worker.js"), await workerCode(www));
}
