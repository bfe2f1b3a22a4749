// `npm start`: builds, and serves the page.

import { join } from "node:path";
import { start } from "../cli/serve.js";
import { root } from "../cli/shell.js";

await import("./build.js");
await start(join(root, "www"));
