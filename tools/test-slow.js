// `npm run test:slow`: the tests that build, install or compile something, and those in other browsers.

import { fail, outputOf, say } from "../cli/shell.js";
import { installFromCrate, installNodePackages } from "../cli/site/tools.js";
import { sideBySide, testsIn } from "./steps.js";

/** WebKit's driver, bubblewrap and /proc exist only on Linux. */
const ONLY_ON_LINUX =
  process.platform === "linux"
    ? []
    : ["webkit", "program", "parts", "sandbox"].map((name) => `${name}.test.js`);

installNodePackages();
// Imported only now, since it needs a package that may have just been installed.
const { findFirefox, findWebKitDriver, findXvfb, NO_WEBKIT } = await import("./browsers.js");
if (ONLY_ON_LINUX.length === 0 && !(findWebKitDriver() && findXvfb())) fail(NO_WEBKIT);
if (!findFirefox()) fail("The tests need Firefox. Install it, or set FIREFOX to its path.");
await import("./build.js");
if (!outputOf("wasm-pack", ["--version"])) installFromCrate("wasm-pack", "wasm-pack", "0.14.0");

await sideBySide([testsIn(["tests/slow"], ONLY_ON_LINUX)], ["node tools/test-network.js"]);
for (const name of ONLY_ON_LINUX) say(`tests/slow/${name} was not run: it needs Linux.`);
