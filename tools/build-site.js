// All that `npm start` builds: the engine in www/pkg, and the libraries.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "../cli/shell.js";
import { buildEngine, inspectCrate } from "../cli/site/build-engine.js";
import { writeSiteFiles } from "../cli/site/files.js";
import { installNodePackages } from "../cli/site/tools.js";
import { writeReportScript, writeVendor } from "../cli/site/vendor.js";

const www = join(root, "www");
export const crate = inspectCrate(root);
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
