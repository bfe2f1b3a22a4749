// `npm start`: builds, and serves the page with a relay for its rooms.

import { parseArgs } from "node:util";
import { fail } from "../cli/shell.js";

const USAGE = `Usage: npm start [-- --lan]

  --lan  opens the site and its relay to the local network, for phones`;

/** No package is installed yet, so Node's own parser reads the flags. */
function readFlags() {
  try {
    return parseArgs({
      options: { lan: { type: "boolean" }, help: { type: "boolean", short: "h" } },
    }).values;
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  }
}

const flags = readFlags();
if (flags.help) {
  console.log(USAGE);
  process.exit();
}
await import("./build-site.js");
// Imported only now, since it needs packages that may have just been installed.
await (await import("./local-site.js")).serveLocalSite(flags.lan === true);
