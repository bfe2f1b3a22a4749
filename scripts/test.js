// `npm test`: builds, then runs every linter, type check and test.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, say, succeeds } from "./shell.js";
import { installNodePackages, installWasmPack } from "./tools.js";

/** WebKit's driver exists only for Linux. */
const HAS_WEBKIT = process.platform === "linux";
const WEBKIT_TESTS = "tests/browser/webkit.test.js";

installNodePackages();
await checkBrowsers();
// Before the build, which would hide a list of site files that is out of date.
run("node", ["--test", "tests/node/site.test.js"], 1);
await import("./build.js");
await installWasmPack();

const fuzzTargets = readdirSync(join(root, "tests/fuzz/fuzz_targets"));
run("cargo", ["fmt", "--check"]);
run("rustfmt", [
  "--check",
  "--edition=2024",
  "examples/bots/bot.rs",
  ...fuzzTargets.map((name) => `tests/fuzz/fuzz_targets/${name}`),
]);
run("cargo", ["clippy", "--all-targets", "--", "--deny=warnings"]);
run("cargo", ["clippy", "--target=wasm32-unknown-unknown", "--", "--deny=warnings"]);
run("cargo", [
  "clippy",
  "--target=wasm32-unknown-unknown",
  "--no-default-features",
  "--",
  "--deny=warnings",
]);
run("cargo", ["fmt", "--check", "--manifest-path", "examples/connect-four/Cargo.toml"]);
run("biome", ["ci", "--error-on-warnings"]);
run("tsc", ["-p", "tsconfig.json"]);
run("tsc", ["-p", "scripts/tsconfig.worker.json"]);
run("cargo", ["test"], 1);

const testFiles = ["tests/node", "tests/browser"].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => `${folder}/${name}`)
    .filter((file) => HAS_WEBKIT || file !== WEBKIT_TESTS),
);
run("node", ["--test", "--test-concurrency=2", "--test-reporter=spec", ...testFiles], 1);
await import("./test-network.js");
if (!HAS_WEBKIT) say(`${WEBKIT_TESTS} was not run: WebKit can only be driven on Linux.`);

async function checkBrowsers() {
  // Imported only now, since it needs a package that may have just been installed.
  const { findChromium, findFirefox, findWebKitDriver, findXvfb, NO_WEBKIT } = await import(
    "./browsers.js"
  );
  if (HAS_WEBKIT && !(findWebKitDriver() && findXvfb())) fail(NO_WEBKIT);
  if (!findFirefox()) fail("The tests need Firefox. Install it, or set FIREFOX to its path.");
  if (!findChromium()) succeeds("playwright-core", ["install", "chromium"]);
  if (!findChromium()) fail("The tests need Chromium. Install it, or set CHROMIUM to its path.");
}
