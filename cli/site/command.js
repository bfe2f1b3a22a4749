// `spieltisch site`: our page, with the engine and the boards of somebody's own catalogue.

import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { zipOf } from "../../www/arena/core/hand-ins/zip.js";
import { checkedRelays } from "../../www/rooms/relay/addresses.js";
import { problemIn } from "../../www/texts/problem.js";
import { filesOf, serveAtPort } from "../serve.js";
import { fail, root, say } from "../shell.js";
import { buildEngine, buildEngineOf, inspectCrate } from "./build-engine.js";
import { filesIn } from "./files.js";
import { writeGameFile } from "./game-file.js";
import { writePack } from "./pack.js";
import { bundlePages } from "./pages.js";
import { addPyodide } from "./pyodide.js";
import { withRelays } from "./relays.js";
import { writeReportScript } from "./vendor.js";

/** Lists the files that this command wrote, and so may replace. It touches no others. */
const WRITTEN = ".spieltisch-site";

/**
 * @param {string} crate
 * @param {import("../flags.js").SiteFlags} flags
 */
export async function siteCommand(crate, flags) {
  const relays = flags.relay && validRelays(flags.relay);
  const out = await buildSite(crate, flags.out ?? join(crate, "site"), relays);
  if (flags.zip) await writeZip(out, resolve(flags.zip === true ? `${out}.zip` : flags.zip));
  if (flags.serve) console.log(`Spieltisch is at ${(await serveAtPort(filesOf(out))).url}`);
}

/** @param {unknown} relays */
function validRelays(relays) {
  try {
    return checkedRelays(relays);
  } catch (error) {
    return fail(problemIn(error).message);
  }
}

/**
 * @param {string} site
 * @param {string[]} [given] In place of those in its `config.js`.
 */
async function nameRelays(site, given) {
  const { RELAYS = [] } = await import(pathToFileURL(join(site, "config.js")).href);
  const relays = given ?? (RELAYS.length === 0 ? [] : validRelays(RELAYS));
  if (relays.length === 0)
    return say("The site names no relay, so the host of a room chooses one.");
  if (relays.some((relay) => /^ws:/i.test(relay)))
    say("A relay that begins with ws:// works only if the site is on plain HTTP.");
  const page = join(site, "index.html");
  writeFileSync(page, withRelays(readFileSync(page, "utf8"), relays));
}

/**
 * It has `index.html` at its top, and only the files that this command wrote.
 * @param {string} site
 * @param {string} file
 */
async function writeZip(site, file) {
  const paths = readFileSync(join(site, WRITTEN), "utf8").split("\n");
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(site, path))]));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, await zipOf(files));
  renameSync(`${file}.part`, file);
  say(`Wrote ${file}.`);
}

/**
 * @param {string} crateFolder
 * @param {string} outFolder It keeps the last site until the new one is whole.
 * @param {string[]} [relays]
 */
async function buildSite(crateFolder, outFolder, relays) {
  const folder = resolve(crateFolder);
  const out = resolve(outFolder);
  if (!existsSync(join(folder, "Cargo.toml"))) fail(`There is no Cargo.toml in ${folder}.`);
  const list = join(out, WRITTEN);
  if (
    existsSync(out) &&
    !existsSync(list) &&
    readdirSync(out).some((name) => !/^\.|^CNAME$/.test(name))
  ) {
    fail(`${out} holds other files than a site. Empty it, or name another folder with --out.`);
  }

  const crate = inspectCrate(folder);
  const draft = realpathSync(mkdtempSync(join(tmpdir(), "spieltisch-")));
  process.on("exit", () => rmSync(draft, { recursive: true, force: true }));
  copyPage(join(crate.spieltisch, "www"), draft);
  cpSync(join(root, "www/vendor"), join(draft, "vendor"), { recursive: true });
  await addPyodide(join(draft, "vendor"), [folder, process.cwd()]);
  buildEngine(crate, join(draft, "pkg"));
  const ids = await gamesIn(draft);
  addGames(ids, [folder, crate.spieltisch], draft);
  if (existsSync(join(folder, "www")) && folder !== crate.spieltisch) {
    const filter = (/** @type {string} */ path) => path !== join(folder, "www", "games");
    cpSync(join(folder, "www"), draft, { recursive: true, dereference: true, filter });
  }
  await nameRelays(draft, relays);
  const own = ids.filter((id) => existsSync(join(folder, "www", "games", id)));
  await writeReportScript(draft)
    .then(() => writeGameFiles(folder === crate.spieltisch ? [] : own, ids, crate, draft))
    .then(() => bundlePages(draft))
    .catch((error) => fail(`The site was not bundled. ${error.message}`));
  const config = join(draft, "config.js");
  writeFileSync(
    config,
    `// Changes here have no effect. Make them in www/config.js, and build again.\n${readFileSync(config)}`,
  );
  writePack(draft);
  // With this file, GitHub Pages serves the others as they are.
  writeFileSync(join(draft, ".nojekyll"), "");

  const old = existsSync(list) ? readFileSync(list, "utf8").split(/\r?\n/).filter(Boolean) : [];
  for (const path of old.filter((each) => !each.includes("..")))
    rmSync(join(out, path), { force: true });
  cpSync(draft, out, { recursive: true });
  writeFileSync(list, filesIn(draft).join("\n"));
  say(`The site with ${ids.join(", ")} is in ${out}.`);
  return out;
}

/**
 * Writes `dist/<id>.js` for each of the crate's own games.
 * @param {string[]} own
 * @param {string[]} ids All in its catalogue.
 * @param {import("./build-engine.js").Crate} crate
 * @param {string} site
 */
async function writeGameFiles(own, ids, crate, site) {
  for (const id of own) {
    // A second compile would save a crate with one game only the rows of `simulate`.
    const engine = ids.length === 1 ? join(site, "pkg") : buildEngineOf(crate, id);
    await writeGameFile(site, id, engine, join(site, "dist"));
  }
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
  /** @type {typeof import("../../www/engine.js")} */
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
    // One board that cannot be imported would stop the whole page.
    const { stderr } = spawnSync(process.execPath, [join(site, "games", id, "index.js")], {
      encoding: "utf8",
    });
    if (/SyntaxError|ERR_MODULE_NOT_FOUND/.test(stderr)) {
      const [words = ""] = stderr.split(/\n\s+at /);
      fail(
        `The board in ${found} does not load:\n${words.replaceAll(join(site, "games", id), found)}`,
      );
    }
  }
  const imports = ids.map((id, index) => `import game${index} from "./${id}/index.js";\n`);
  const entries = ids.map((id, index) => `"${id}": game${index}`);
  const list = `${imports.join("")}\nexport const KINDS = { ${entries.join(", ")} };\n`;
  writeFileSync(join(site, "games", "index.js"), list);
}
