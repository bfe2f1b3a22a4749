// What a table in somebody's page costs a visitor, until the first move can be made.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../cli/shell.js";
import { KINDS } from "../../www/games/index.js";
import { row } from "./measure.js";
import { certificateIn, host, launch, medianOf, slowPhone } from "./slow-line.js";

const ROUNDS = 5;
const USABLE = "[data-move]:not([aria-disabled])";

const PAGES = [
  ...Object.keys(KINDS).map((game) => ({ game, script: `dist/${game}.js`, language: "en" })),
  { game: "uno", script: "dist/uno.js", language: "es" },
  { game: "uno", script: "www/element.js", language: "en" },
];

/**
 * @param {import("playwright-core").Browser} browser
 * @param {Awaited<ReturnType<typeof host>>} site
 * @param {string} path
 */
async function visit(browser, { count, url }, path) {
  const page = await slowPhone(browser, "en");
  Object.assign(count, { requests: 0, bytes: 0 });
  await page.goto(url + path, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    (usable) =>
      document.querySelector("spieltisch-game")?.shadowRoot?.querySelector(usable) &&
      performance.now(),
    USABLE,
  );
  const millis = Number(await shown.jsonValue());
  await page.context().close();
  return [millis, count.requests - 1, count.bytes / 1000];
}

export default async function embedding() {
  const folder = mkdtempSync(join(tmpdir(), "spieltisch-"));
  for (const name of ["dist", "www"])
    cpSync(join(root, name), join(folder, name), { recursive: true });
  for (const [index, { game, script, language }] of PAGES.entries()) {
    const head = `<meta charset=utf-8><link rel=icon href=data:,><script type=module src=${script}></script>`;
    const tag = `<spieltisch-game game=${game} options='{"seed":1}' language=${language}>`;
    writeFileSync(join(folder, `${index}.html`), `<!doctype html>${head}${tag}</spieltisch-game>`);
  }
  const site = await host(folder, certificateIn(folder));
  const browser = await launch();
  row("game", "script", "language", "ms", "requests after the page", "kB");
  for (const [index, { game, script, language }] of PAGES.entries()) {
    const visits = [];
    for (let round = 0; round < ROUNDS; round++)
      visits.push(await visit(browser, site, `${index}.html`));
    row(game, script, language, ...medianOf(visits));
  }
  await browser.close();
  site.server.close();
  rmSync(folder, { recursive: true });
}
