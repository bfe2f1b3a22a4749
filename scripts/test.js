// `npm test`: builds, then runs every linter and type check, and all tests but the slow ones.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fail, root, run, runTests, succeeds } from "../cli/shell.js";
import { installNodePackages } from "../cli/site/tools.js";

installNodePackages();
await checkBrowser();
// Before the build, which would hide a list of site files that is out of date.
run("node", ["--test", "tests/node/site.test.js"], 1);
await import("./build.js");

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

runTests(["tests/node", "tests/browser"]);

async function checkBrowser() {
  // Imported only now, since it needs a package that may have just been installed.
  const { findChromium } = await import("./browsers.js");
  if (!findChromium()) succeeds("playwright-core", ["install", "chromium"]);
  if (!findChromium()) fail("The tests need Chromium. Install it, or set CHROMIUM to its path.");
}
