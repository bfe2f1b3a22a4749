// From a crate to the WebAssembly and its glue code. These are the steps of `wasm-pack build`.

import { copyFileSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, outputOf, run } from "../shell.js";
import { filesIn, hashOf } from "./files.js";
import { installEngineTools, installWasmTarget, TARGET } from "./tools.js";

/** Cargo reads only the outermost crate's profile, so other crates get ours this way. */
export const PROFILE = ["opt-level='s'", "lto=true", "codegen-units=1", "panic='abort'"].map(
  (setting) => `--config=profile.release.${setting}`,
);

/**
 * What Cargo knows of a crate that is Spieltisch or depends on it.
 * @param {string} folder
 */
export function inspectCrate(folder) {
  installWasmTarget();
  const manifest = join(folder, "Cargo.toml");
  const args = ["metadata", "--format-version=1", "--filter-platform", TARGET];
  args.push("--manifest-path", manifest);
  // The second run is for Cargo's own words on what is wrong.
  const json = outputOf("cargo", args) ?? run("cargo", args);
  /** @type {{ packages: Package[], resolve: { root: string }, target_directory: string }} */
  const { packages, resolve, target_directory } = JSON.parse(json ?? "");
  const own = packages.find(({ id }) => id === resolve.root);
  const target = own?.targets.find(({ kind }) => kind.some((each) => each.endsWith("lib")));
  const spieltisch = packages.find(({ name }) => name === "spieltisch");
  const bindgen = packages.find(({ name }) => name === "wasm-bindgen");
  if (!target) fail(`${manifest} must describe a library, with a src/lib.rs.`);
  if (!spieltisch || !bindgen) fail(`${manifest} must depend on spieltisch.`);
  return {
    manifest,
    /** Where Cargo compiles. */
    folder: target_directory,
    name: target.name,
    /** Where the crate's copy of Spieltisch lies. */
    spieltisch: dirname(spieltisch.manifest_path),
    bindgenVersion: bindgen.version,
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

/** @typedef {ReturnType<typeof inspectCrate>} Crate */

/** @param {Crate} crate */
const compiledOf = ({ folder, name }) => join(folder, TARGET, "release", `${name}.wasm`);

/**
 * @param {Crate} crate
 * @param {string} out The folder for `spieltisch_bg.wasm` and its scripts.
 * @param {string[]} [flags] Further ones for Cargo.
 */
export function buildEngine(crate, out, flags = []) {
  const { manifest, folder, bindgenVersion, optimiserFlags } = crate;
  const wasm = compiledOf(crate);
  installEngineTools(bindgenVersion);
  const what = ["--lib", "--crate-type=cdylib", "--release", "--target", TARGET, ...flags];
  run("cargo", ["rustc", "--manifest-path", manifest, "--target-dir", folder, ...what, ...PROFILE]);
  run("wasm-bindgen", [wasm, "--out-dir", out, "--out-name", "spieltisch"]);
  const built = join(out, "spieltisch_bg.wasm");
  // The optimiser takes ten seconds, so its results are kept among Cargo's.
  const kept = `${wasm}.${hashOf(readFileSync(built), `${optimiserFlags}`)}`;
  if (!existsSync(kept)) {
    const draft = `${kept}.${process.pid}`;
    run("wasm-opt", [built, "-o", draft, ...optimiserFlags]);
    renameSync(draft, kept);
  }
  copyFileSync(kept, built);
}

/**
 * An engine with only that game of the crate, whose whole engine has just been built.
 * @param {Crate} crate
 * @param {string} id
 * @returns {string} Its folder.
 */
export function buildEngineOf(crate, id) {
  // Cargo remembers only the last game that it has compiled, so we keep the results ourselves. The
  // whole engine shows every change, but for those in code that only this feature compiles.
  const source = join(crate.spieltisch, "src");
  const own = filesIn(source)
    .map((file) => readFileSync(join(source, file)))
    .filter((code) => code.includes('"one-game"'));
  // That order of the functions helps only gzip, and only among several games.
  const flags = crate.optimiserFlags.filter((flag) => flag !== "--reorder-functions-by-name");
  const optimiserFlags = [...flags, "--converge"];
  const whole = compiledOf(crate);
  const out = `${whole}.${id}.${hashOf(readFileSync(whole), ...own, `${optimiserFlags}`)}`;
  if (existsSync(out)) return out;

  // In a folder apart, since the file would have the whole engine's name.
  const apart = { ...crate, optimiserFlags, folder: join(crate.folder, "one-game") };
  process.env.SPIELTISCH_GAME = id;
  const draft = `${out}.${process.pid}`;
  buildEngine(apart, draft, ["--features=spieltisch/one-game"]);
  // Another build may have finished meanwhile.
  if (existsSync(out)) rmSync(draft, { recursive: true });
  else renameSync(draft, out);
  return out;
}
