// The bundled site that `spieltisch site` writes: its requests, its updates and its zip.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { root } from "../../cli/shell.js";
import { filesIn, siteFiles } from "../../cli/site/files.js";
import { writePack } from "../../cli/site/pack.js";
import { unzip } from "../../www/arena/core/hand-ins/zip.js";
import { hostOf, invitationOf, newKey } from "../../www/rooms/relay/keys.js";
import { TestBroker } from "../support/brokers.js";
import {
  browserTest,
  click,
  exported,
  golden,
  host,
  openDrawer,
  playToEnd,
  press,
} from "../support/browser.js";
import { HOSTS, hosted, stored, WITH_WORKER } from "../support/hosts.js";
import { run, scratch } from "../support/scratch.js";

// With the flags of `npm run build`, so Cargo has nothing to do.
const built = join(scratch, "built");
const broker = await new TestBroker().start();
after(() => broker.stop());
await run(root, "npm", "run", "site", "--", "--out", built, "--zip", "--relay", broker.address);
const packOf = (site) => JSON.parse(readFileSync(join(site, "files.json"), "utf8")).pack;

/** Serves a copy of a folder, and notes the paths that are asked for. */
async function publish(name, from = built) {
  const folder = join(scratch, name);
  const asked = [];
  cpSync(from, folder, { recursive: true });
  const listener = hosted(folder, (response) => {
    response.removeHeader("Last-Modified");
    response.setHeader("X-Frame-Options", "DENY");
    HOSTS["max-age=600"](response);
  });
  const served = await host((request, response) => {
    asked.push(request.url);
    listener(request, response);
  });
  return { folder, asked, ...served };
}

/** Waits until the service worker has done all that a visit sets off. */
const settled = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const { installing } = registration;
    while (installing && !["activated", "redundant"].includes(installing.state))
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    await navigator.locks.request(`spieltisch-notes ${registration.scope}`, () => {});
  });

browserTest(
  "a visit needs few requests and no other translation, and then all works offline",
  { ...WITH_WORKER, locale: "de" },
  async (open) => {
    const { asked, server, url } = await publish("few");
    const page = await open(`${url}?game=tic-tac-toe&seats=easy,human`);
    await page.getByText("Du bist am Zug").waitFor();
    await stored(page);
    assert.ok(!asked.some((path) => path.includes("/vendor/")));
    assert.ok(asked.length <= 25, asked.join("\n"));
    const scripts = asked.filter((path) => /^\/bundled\/.*\.js$/.test(path));
    const code = scripts.map((path) => readFileSync(join(built, path), "utf8")).join("");
    assert.doesNotMatch(code, /Robar|Piocher|assignsubmission|Start the tournament|mqttjs_/);

    asked.length = 0;
    const response = await page.reload();
    await settled(page);
    assert.deepEqual([...new Set(asked)].sort(), ["/files.json", "/service-worker.js"]);
    assert.equal(response.headers()["x-frame-options"], "DENY");

    server.close().closeAllConnections();
    const uno = await open(
      `${url}?game=uno&players=2&hand_size=2&deck=red-7,blue-1,red-8,blue-2,red-5`,
    );
    await openDrawer(uno);
    await uno.getByLabel("Zug eintippen").fill("red 7");
    await press(uno, "Einstellungen");
    await uno.getByLabel("Sprache").selectOption("en");
    await uno.getByLabel("Type a move").press("Enter");
    await uno.getByText("You play red 7.").first().waitFor();
    const arena = await open(`${url}arena#tournament`);
    for (const name of ["Random", "Medium"]) await arena.getByRole("checkbox", { name }).check();
    await arena.getByRole("spinbutton", { name: "Games per" }).fill("1");
    await press(arena, "Start the tournament");
    assert.match(await exported(arena, "Report for the students"), /id="engine"/);
  },
);

/** Makes the site in a folder another release, whose pages say so. */
function release(folder, number) {
  const page = readFileSync(join(built, "index.html"), "utf8");
  writeFileSync(join(folder, "index.html"), page.replace("<html", `<html data-release=${number}`));
  writePack(folder);
}

async function releaseAfterVisits(page) {
  await page.reload();
  await settled(page);
  await page.reload();
  await page.locator("[data-move=b2][data-piece=x]").waitFor();
  return page.locator("html").getAttribute("data-release");
}

for (const [name, from] of [
  ["a bundled site", built],
  ["a site of plain modules, stored by its own service worker", join(root, "www")],
]) {
  browserTest(`an update of ${name} arrives whole or not at all`, WITH_WORKER, async (open) => {
    const { folder, server, url } = await publish(name.replace(/\W/g, "-"), from);
    if (from !== built)
      writeFileSync(join(folder, "service-worker.js"), golden("service-worker.txt"));
    const page = await open(`${url}?game=tic-tac-toe&seats=human,easy`);
    await click(page, "b2");
    await stored(page);

    const next = join(folder, "../next");
    cpSync(built, next, { recursive: true });
    release(next, 2);
    const pack = readFileSync(join(next, packOf(next)));
    for (const path of ["index.html", "files.json", "service-worker.js"])
      cpSync(join(next, path), join(folder, path));
    assert.equal(await releaseAfterVisits(page), null);
    cpSync(join(next, "bundled"), join(folder, "bundled"), { recursive: true });
    writeFileSync(join(folder, packOf(next)), pack.subarray(0, -100));
    assert.equal(await releaseAfterVisits(page), null);

    cpSync(next, folder, { recursive: true });
    assert.equal(await releaseAfterVisits(page), "2");
    server.close().closeAllConnections();
    await page.reload();
    assert.match(await playToEnd(page), /^(\d|draw)$/);
  });
}

browserTest("a host that limits requests is named as the cause", {}, async (open) => {
  const listener = hosted(built, () => {});
  const { url } = await host((request, response) =>
    request.url.includes("/main-") ? response.writeHead(429).end() : listener(request, response),
  );
  await (await open(url)).getByText("too many requests").waitFor();
});

test("the zip holds the site, and orders to the host are not stored", async () => {
  const bytes = readFileSync(`${built}.zip`);
  const items = await unzip({ path: "site.zip", size: bytes.length, read: async () => bytes });
  assert.deepEqual(
    items.map(({ path }) => path),
    filesIn(built).filter((path) => path !== ".spieltisch-site"),
  );
  const { folder } = await publish("orders");
  for (const name of ["_headers", "_redirects"]) writeFileSync(join(folder, name), "");
  assert.deepEqual(siteFiles(folder), siteFiles(built));
});

browserTest(
  "a site that names a relay has a link in three taps, and allows no other",
  {},
  async (open) => {
    const { url } = await publish("relay");
    const page = await open(url);
    await page.getByRole("link", { name: "In a room" }).click();
    await page.getByLabel("Your name").fill("Hanna");
    await press(page, "Open the room");
    await page.waitForURL(/#room=1\./);
    await press(page, "Invite");
    assert.equal(await page.locator("[name=own-code]").inputValue(), page.url());
    const policy = await page.locator("meta[http-equiv]").getAttribute("content");
    assert.ok(policy.includes(`connect-src 'self' ${new URL(broker.address).origin};`));

    const foreign = invitationOf(hostOf(newKey()).room, ["ws://127.0.0.1:9/"]);
    await (await open(`${url}#room=${foreign}`))
      .getByText("this site does not allow: 127.0.0.1:9")
      .waitFor();
  },
);

browserTest("the manual's commands publish a site through git", WITH_WORKER, async (open) => {
  const site = join(scratch, "site");
  cpSync(built, site, { recursive: true });
  await run(scratch, "git", "init", "--bare", "--initial-branch=gh-pages", "remote");
  const manual = readFileSync(join(root, "docs/play/hosting.md"), "utf8");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.org"];
  for (const [, command] of manual.matchAll(/^git (.*)$/gm)) {
    const args = command.split(" ").map((arg) => arg.replace("URL", join(scratch, "remote")));
    await run(site, "git", ...author, ...args);
  }
  await run(scratch, "git", "clone", "remote", "pages/remote");
  const { url } = await host(hosted(join(scratch, "pages"), HOSTS["max-age=600"]));
  const page = await open(`${url}remote/?game=tic-tac-toe&seats=human,easy`);
  assert.match(await playToEnd(page), /^(\d|draw)$/);
  await stored(page);
});
