// `npm test`: builds, then runs every linter and type check, and all tests but the slow ones.

import { join } from "node:path";
import { fail, root, succeeds } from "../cli/shell.js";
import { installNodePackages, installWasmTarget, TARGET } from "../cli/site/tools.js";
import { installFromPip, PYTHON } from "./python-tools.js";
import { sideBySide, testsIn } from "./steps.js";

installNodePackages();
installWasmTarget();
await checkBrowser();

process.env.RUSTDOCFLAGS = "--deny=warnings";
process.env.RUFF_NO_CACHE = "true";
process.env.MYPY_CACHE_DIR = join(root, "target/mypy");
process.env.MYPYPATH = join(root, "cli/python");
process.env.PYTHONPATH = installFromPip(["ruff==0.17.8", "mypy==2.5.0"]);
/** Each is a program of its own, and their modules have the same names. */
const PYTHON_SOURCES = [
  "cli/python www/libraries/python examples/bots examples/first-seat.py",
  "cli/recipes/python-start.py",
  "examples/exercise/fit.py",
  "examples/exercise/mine",
];

await sideBySide(
  [
    // Before the build, which would hide a list of site files that is out of date.
    "node --test tests/node/site.test.js",
    "node tools/build.js",
    "biome ci --error-on-warnings",
    "tsc -p tsconfig.json",
    "tsc -p tools/tsconfig.worker.json",
    testsIn(["tests/browser", "tests/node"], ["site.test.js"]),
  ],
  [
    "cargo fmt --all --check",
    "rustfmt --check --edition=2024 examples/bots/bot.rs",
    `${PYTHON} -m ruff check`,
    `${PYTHON} -m ruff format --check`,
    ...PYTHON_SOURCES.map(
      (paths) => `${PYTHON} -m mypy --strict --ignore-missing-imports ${paths}`,
    ),
    // With these profiles, clippy shares the compiled macros with the tests and with the build.
    "cargo clippy --profile=test --workspace --all-targets -- --deny=warnings",
    "cargo test --workspace",
    "cargo doc --profile=test --no-deps",
    `cargo clippy --release --target=${TARGET} -- --deny=warnings`,
    `cargo clippy --release --target=${TARGET} --no-default-features -- --deny=warnings`,
    `cargo clippy --release --target=${TARGET} --features=one-game -- --deny=warnings`,
  ],
);

async function checkBrowser() {
  // Imported only now, since it needs a package that may have just been installed.
  const { findChromium } = await import("./browsers.js");
  if (!findChromium()) succeeds("playwright-core", ["install", "chromium"]);
  if (!findChromium()) fail("The tests need Chromium. Install it, or set CHROMIUM to its path.");
}
