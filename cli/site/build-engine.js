// From a crate to the WebAssembly and its glue code. These are the steps of `wasm-pack build`.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, outputOf, run } from "../shell.js";
import { withOrderAsNames } from "./function-order.js";
import { installEngineTools, installFromNpm, TARGET } from "./tools.js";

const ORDERING = new URL("./function-order.js", import.meta.url);
/** The standard library's functions that do nothing but panic. */
const PANICKING = /^(core|alloc)\b.*::(panic(_\w+)?|\w+_fail(ed)?|capacity_overflow|handle_error)$/;

/** Cargo reads only the outermost crate's profile, so other crates get ours this way. */
const PROFILE = ["opt-level='s'", "lto=true", "codegen-units=1", "panic='abort'"];

/**
 * What Cargo knows of a crate that is Spieltisch or depends on it.
 * @param {string} folder
 */
export function inspectCrate(folder) {
  if (!outputOf("cargo", ["--version"])) fail("Rust is missing. Get it from https://rustup.rs.");
  const manifest = join(folder, "Cargo.toml");
  const args = ["metadata", "--format-version=1", "--filter-platform", TARGET];
  args.push("--manifest-path", manifest);
  // The second run is for Cargo's own words on what is wrong.
  const json = outputOf("cargo", args) ?? run("cargo", args);
  /** @type {{ packages: Package[], resolve: { root: string }, target_directory: string }} */
  const { packages, resolve, target_directory } = JSON.parse(json ?? "");
  const own = packages.find(({ id }) => id === resolve.root);
  const library = own?.targets.find(({ kind }) => kind.some((each) => each.endsWith("lib")));
  const [spieltisch, bindgen] = ["spieltisch", "wasm-bindgen"].map((wanted) =>
    packages.find(({ name }) => name === wanted),
  );
  if (!library) fail(`${manifest} must describe a library, with a src/lib.rs.`);
  if (!spieltisch || !bindgen) fail(`${manifest} must depend on spieltisch.`);
  return {
    manifest,
    wasm: join(target_directory, TARGET, "release", `${library.name}.wasm`),
    /** Where the crate's copy of Spieltisch lies. */
    spieltisch: dirname(spieltisch.manifest_path),
    bindgenVersion: bindgen.version,
    isOurs: own === spieltisch,
    optimiserFlags: spieltisch.metadata["wasm-pack"].profile.release["wasm-opt"],
  };
}

/**
 * @typedef {object} Package
 * @property {string} id
 * @property {string} name
 * @property {string} version
 * @property {string} manifest_path
 * @property {{ name: string, kind: string[] }[]} targets
 * @property {{ "wasm-pack": { profile: { release: { "wasm-opt": string[] } } } }} metadata
 */

/**
 * @param {ReturnType<typeof inspectCrate>} crate
 * @param {string} out The folder for `spieltisch_bg.wasm` and its scripts.
 */
export async function buildEngine({ manifest, wasm, bindgenVersion, isOurs, optimiserFlags }, out) {
  await installEngineTools(bindgenVersion);
  const profile = PROFILE.flatMap((setting) => ["--config", `profile.release.${setting}`]);
  const library = ["--lib", "--crate-type=cdylib", "--release", "--target", TARGET];
  run("cargo", ["rustc", "--manifest-path", manifest, ...library, ...profile]);
  run("wasm-bindgen", [wasm, "--out-dir", out, "--out-name", "spieltisch"]);
  const built = join(out, "spieltisch_bg.wasm");
  // The optimiser takes ten seconds, so its results are kept among Cargo's.
  const hash = createHash("sha256")
    .update(readFileSync(built))
    .update(`${optimiserFlags} ${isOurs} ${readFileSync(ORDERING)}`);
  const kept = `${wasm}.${hash.digest("hex").slice(0, 16)}`;
  if (!existsSync(kept)) {
    const draft = `${kept}.${process.pid}`;
    const last = optimiserFlags.filter((flag) => /^--(strip|reorder)/.test(flag));
    writeFileSync(draft, isOurs ? await withoutPanicTexts(built) : readFileSync(built));
    run("wasm-opt", [draft, "-o", draft, ...optimiserFlags.filter((flag) => !last.includes(flag))]);
    writeFileSync(draft, withOrderAsNames(readFileSync(draft)));
    run("wasm-opt", [draft, "-o", draft, ...last]);
    renameSync(draft, kept);
  }
  copyFileSync(kept, built);
}

/**
 * Only an engine with other people's games shows a panic's text. Ours just traps, and so can do
 * without the code that would put those texts together.
 * @param {string} file
 */
async function withoutPanicTexts(file) {
  const script = join(installFromNpm("binaryen"), "node_modules/binaryen/index.js");
  /** @type {typeof import("binaryen")} */
  const { default: binaryen } = await import(pathToFileURL(script).href);
  const module = binaryen.readBinary(readFileSync(file));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    if (PANICKING.test(binaryen.getFunctionInfo(each).name))
      Object(binaryen).Function.setBody(each, module.unreachable());
  }
  binaryen.setDebugInfo(true);
  return module.emitBinary();
}
