// `npm start`: builds, and serves the page.

import { join } from "node:path";
import { start } from "./serve.js";
import { root } from "./shell.js";

await import("./build.js");
await start(join(root, "www"));
