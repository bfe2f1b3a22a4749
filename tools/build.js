// `npm run build`: the engine in www/pkg, the types and the build for bundlers in dist,
// and spieltisch.html.

import { appendFileSync, cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../cli/shell.js";
import { buildEngine, inspectCrate } from "../cli/site/build-engine.js";
import { bundle, selfContained, workerCode } from "../cli/site/bundle.js";
import { writeSiteFiles } from "../cli/site/files.js";
import { installNodePackages } from "../cli/site/tools.js";
import { writeReportScript, writeVendor } from "../cli/site/vendor.js";
import { writeSingleFile } from "./single-file.js";

const www = join(root, "www");
const crate = inspectCrate(root);
installNodePackages();
writeSiteFiles(www);
buildEngine(crate, join(www, "pkg"));
// A bare `wasm-pack build` leaves this, and git would then publish a copy of www without its engine.
rmSync(join(www, "pkg/.gitignore"), { force: true });
await writeVendor();
await writeReportScript(www);
// Imported only now, since it needs a library that has just been bundled.
const { addPyodide } = await import("../cli/site/pyodide.js");
await addPyodide(join(www, "vendor"));
writeDeclarations();
await writeForBundlers();
await writeSingleFile();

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
    entryPoints: ["engine", "element", "live", "relay", "room", "think", "rows", "cards"].map(
      (name) => `${name}.js`,
    ),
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

function writeDeclarations() {
  // wasm-bindgen declares its glue code only under the name of the starter for bundlers.
  writeFileSync(
    join(www, "pkg/spieltisch_bg.d.ts"),
    'export * from "./spieltisch.js";\nexport function __wbg_set_wasm(exports: object): void;\n',
  );
  const types = join(root, "dist/types");
  rmSync(types, { recursive: true, force: true });
  run("tsc", ["-p", "tools/tsconfig.package.json"]);
  for (const file of readdirSync(www, { recursive: true }).map(String)) {
    if (file.endsWith(".d.ts") && !file.startsWith("pkg"))
      cpSync(join(www, file), join(types, file));
  }
  // JavaScript has no way to pass types on, so the entry points' declarations get them here.
  for (const name of ["types", "api-types"])
    appendFileSync(join(types, "engine.d.ts"), `export type * from "./engine/${name}.js";\n`);
  appendFileSync(join(types, "element.d.ts"), 'export type * from "./app/element/types.js";\n');
}
