// `spieltisch site`: our page, with the engine and the boards of somebody's own catalogue.

import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildEngine, inspectCrate } from "../scripts/build-engine.js";
import { fail, say } from "../scripts/shell.js";
import { writeSiteFiles } from "../scripts/site-files.js";

/** Marks a folder whose files this command wrote, and so may replace. */
const MARK = ".spieltisch-site";
/** What a site's owner keeps beside ours, such as `.git`, and `CNAME` for a domain. */
const OWNERS = /^\.|^CNAME$/;

/**
 * @param {string} crateFolder
 * @param {string} outFolder It keeps the last site until the new one is whole.
 */
export async function buildSite(crateFolder, outFolder) {
  const [folder, out] = [resolve(crateFolder), resolve(outFolder)];
  if (!existsSync(join(folder, "Cargo.toml"))) fail(`There is no Cargo.toml in ${folder}.`);
  const old = existsSync(out) ? readdirSync(out).filter((name) => !OWNERS.test(name)) : [];
  if (old.length > 0 && !existsSync(join(out, MARK))) {
    fail(`${out} holds other files than a site. Empty it, or name another folder with --out.`);
  }

  const crate = inspectCrate(folder);
  const draft = mkdtempSync(join(tmpdir(), "spieltisch-"));
  process.on("exit", () => rmSync(draft, { recursive: true, force: true }));
  copyPage(join(crate.spieltisch, "www"), draft);
  await buildEngine(crate, join(draft, "pkg"));
  const ids = await gamesIn(draft);
  addGames(ids, [folder, crate.spieltisch], draft);
  writeSiteFiles(draft);

  for (const name of old) rmSync(join(out, name), { recursive: true });
  cpSync(draft, out, { recursive: true });
  writeFileSync(join(out, MARK), "");
  say(`The site with ${ids.join(", ")} is in ${out}.`);
  return out;
}

/**
 * All but the engine and the games' own folders.
 * @param {string} www
 * @param {string} site
 */
function copyPage(www, site) {
  const isGame = (/** @type {string} */ path) =>
    dirname(path) === join(www, "games") && existsSync(join(path, "index.js"));
  cpSync(www, site, {
    recursive: true,
    filter: (path) => path !== join(www, "pkg") && !isGame(path),
  });
}

/**
 * Asks the engine that was just built.
 * @param {string} site
 * @returns {Promise<string[]>}
 */
async function gamesIn(site) {
  const hasBindings = /function new_game/.test(
    readFileSync(join(site, "pkg/spieltisch_bg.js"), "utf8"),
  );
  if (!hasBindings) {
    fail('The crate must use spieltisch with the feature "bindings", and call `export_catalog!`.');
  }
  // Node takes scripts for modules only below such a file.
  writeFileSync(join(site, "package.json"), '{ "type": "module" }\n');
  /** @type {typeof import("../www/engine.js")} */
  const engine = await import(pathToFileURL(join(site, "engine.js")).href);
  await engine.default();
  const ids = engine.games().map(({ id }) => id);
  if (ids.length === 0) fail("The catalogue is empty. Name your game in `export_catalog!`.");
  const odd = ids.find((id) => !/^[a-z0-9][a-z0-9_-]*$/.test(id));
  if (odd !== undefined) fail(`The ID "${odd}" must be lower-case letters, digits and hyphens.`);
  return ids;
}

/**
 * @param {string[]} ids
 * @param {string[]} crates Where a game's folder is looked for, in this order.
 * @param {string} site
 */
function addGames(ids, crates, site) {
  for (const id of ids) {
    const places = crates.map((crate) => join(crate, "www", "games", id));
    const found = places.find((place) => existsSync(join(place, "index.js")));
    if (!found) fail(`The game "${id}" needs its board in ${join(places[0] ?? "", "index.js")}.`);
    cpSync(found, join(site, "games", id), { recursive: true, dereference: true });
  }
  const imports = ids.map((id, index) => `import game${index} from "./${id}/index.js";\n`);
  const entries = ids.map((id, index) => `"${id}": game${index}`);
  const list = `${imports.join("")}\nexport const KINDS = { ${entries.join(", ")} };\n`;
  writeFileSync(join(site, "games", "index.js"), list);
}
