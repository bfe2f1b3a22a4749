// `npm start`: builds, and serves the page.

import { join } from "node:path";
import { filesOf, serve } from "./serve.js";
import { fail, root } from "./shell.js";

await import("./build.js");

const port = Number(process.env.PORT || 8080);
const { url } = await serve(filesOf(join(root, "www")), port).catch((error) =>
  fail(`Cannot serve on port ${port} (${error.code}). Set PORT to another one.`),
);
console.log(`Spieltisch is at ${url}`);
