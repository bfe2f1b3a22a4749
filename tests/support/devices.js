// Browsers as devices in a private network, and the steps that pair them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "../../cli/serve.js";
import { findChromium, findFirefox, findLeanChromium } from "../../tools/browsers.js";
import { isInPrivateNetwork } from "../../tools/private-network.js";
import { holdTimers } from "./held-timers.js";
import { quickSite, unstored } from "./quick-site.js";

assert.ok(isInPrivateNetwork(), "WebRTC needs a network of its own: run `npm run test:network`.");

// It names an icon. Otherwise Firefox asks for one, and reports an error if the page is left meanwhile.
const BLANK = '<!doctype html><link rel="icon" href="data:,">';
const BOOT = `(${holdTimers})();${readFileSync(new URL("../../www/boot.js", import.meta.url))}`;
const files = unstored(quickSite);
const { server, url } = await serve((request, response) => {
  const send = (type, body) => response.setHeader("Content-Type", type).end(body);
  if (request.url === "/www/blank") send("text/html", BLANK);
  else if (request.url === "/www/boot.js") send("text/javascript", BOOT);
  else files(request, response);
}, 0);
export const site = `${url}www/`;

const browsers = [];
const contexts = [];
const faults = [];

after(async () => {
  server.close().closeAllConnections();
  await Promise.allSettled(browsers.map((browser) => browser.close()));
});

/** A test after which its devices are gone. An error in any of their pages fails it. */
export function devicesTest(name, run) {
  // Firefox reports it as an error of the page when a relay is down, which a test does on purpose.
  const isOutage = (words) => /connection to (the server at )?ws:..127\.0\.0\.1:/.test(words);
  test(name, { timeout: 600_000 }, async (t) => {
    t.after(() => Promise.allSettled(contexts.splice(0).map((context) => context.close())));
    faults.length = 0;
    await run(t);
    assert.deepEqual(
      faults.filter((each) => !isOutage(each)),
      [],
    );
  });
}

export async function launch(name, args = []) {
  const chromium = {
    // Only the whole browser has a camera.
    executablePath: args.length > 0 ? findChromium() : findLeanChromium(),
    args: ["--no-sandbox", "--disable-gpu", "--in-process-gpu", "--lang=en", ...args],
  };
  const firefox = { browser: "firefox", executablePath: findFirefox() };
  // Without `protocolTimeout`, every wait would end after three minutes, whatever a test asks for.
  const limits = { timeout: 120_000, protocolTimeout: 600_000 };
  const browser = await puppeteer.launch({ ...limits, ...{ chromium, firefox }[name] });
  browsers.push(browser);
  return browser;
}

/** A page with a storage of its own, which has these settings. */
export async function device(browser, settings = {}) {
  const context = await browser.createBrowserContext();
  contexts.push(context);
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE_MILLIS ?? 60_000));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => dialog.accept().catch(() => {}));
  await page.goto(`${site}blank`);
  const text = JSON.stringify({ version: 1, speed: "instant", ...settings });
  await page.evaluate((stored) => localStorage.setItem("spieltisch:settings", stored), text);
  return page;
}

export async function until(page, check, ...given) {
  if (page.waitFor) return page.waitFor(check, ...given);
  try {
    return await (await page.waitForFunction(check, { polling: 50 }, ...given)).jsonValue();
  } catch (error) {
    const text = await page.evaluate(() => document.body.textContent);
    assert.fail(`${error.message}. Waited for ${check} ${given} on: ${text}`);
  }
}

export const sees = (page, text) =>
  until(page, (wanted) => document.body.textContent.includes(wanted), text);

export const press = (page, label) =>
  until(
    page,
    (name) => {
      const all = [...document.querySelectorAll("button:not([aria-disabled]), a")];
      const found = all.find((each) => [each.textContent, each.ariaLabel].includes(name));
      found?.click();
      return Boolean(found);
    },
    label,
  );

/** Sets a field as a person would, and with `submits` sends its form. */
export const enter = (page, selector, value, submits = false) =>
  until(
    page,
    (...given) => {
      const field = document.querySelector(given[0]);
      if (!field) return false;
      if (field.type === "radio") {
        const wanted = document.querySelector(`${given[0]}[value="${given[1]}"]`);
        wanted?.click();
        return wanted !== null;
      }
      field.value = given[1];
      // A list that lacks the value would quietly take none.
      if (field.value !== given[1]) return false;
      for (const type of ["input", "change"])
        field.dispatchEvent(new Event(type, { bubbles: true }));
      if (given[2]) field.form.requestSubmit();
      return true;
    },
    selector,
    value,
    submits,
  );

export const ownCode = (page) =>
  until(page, () => document.querySelector(":is(.pairing, .joining) [name=own-code]")?.value);

/** The room's link, which is the host's address. */
export const linkOf = (page) =>
  until(page, () => location.hash.startsWith("#room=") && location.href);

export const closeDialogs = (page) =>
  page.evaluate(() => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  });

/** The host, who is alone so far, is to have no seat. */
export async function onlyWatch(host) {
  await host.click(".lobby button");
  await enter(host, "[name=role]", "watches");
  await closeDialogs(host);
}

export async function startPairing(host) {
  if (await host.$(".table")) await press(host, "Room and reactions");
  await press(host, "Invite");
  await press(host, "Pair by codes");
}

export async function openLobby(page, game, fields = {}, address = site) {
  await page.goto(`${address}?together=${game}`);
  await enter(page, "[autocomplete=nickname]", "Hanna", true);
  // The form before the lobby has fields of the same names, and stays until the lobby has loaded.
  for (const [selector, value] of Object.entries(fields))
    await enter(page, `.setup.room ${selector}`, value);
  await until(page, () => Boolean(document.querySelector(".lobby")));
}

/** The guest's steps. Resolves to the code that it shows. */
export async function answer(guest, invitation, name) {
  await guest.goto(`${site}blank`);
  await guest.goto(invitation);
  await enter(guest, "[autocomplete=nickname]", name, true);
  return ownCode(guest);
}

export async function finishPairing(host, code) {
  if (code) await enter(host, "[name=other-code]", code, true);
  await until(host, () => !document.querySelector("dialog.pairing"));
}

export async function pair(host, guest, name) {
  await until(host, () => Boolean(document.querySelector(".lobby, .table")));
  await startPairing(host);
  await finishPairing(host, await answer(guest, await ownCode(host), name));
  await until(guest, () => Boolean(document.querySelector(".lobby, .table")));
  await closeDialogs(host);
}

/** Lets the page play by itself until `moves` are numbered in its log, or to the end. */
export const playOn = (page, moves = 1e9) =>
  until(
    page,
    (enough) => {
      const outcome = document.querySelector("[role=status]")?.dataset.outcome;
      const number = Number.parseInt(
        [...document.querySelectorAll(".log .number")].at(-1)?.textContent,
        10,
      );
      if (outcome || number >= enough) return outcome ?? "on";
      const usable = (scope) =>
        document.querySelector(`${scope} [data-move]:not([aria-disabled], [inert], [inert] *)`);
      (
        document.querySelector(".overlay button") ??
        usable(".question") ??
        usable(".hand") ??
        usable(".stage")
      )?.click();
      return false;
    },
    moves,
  );

export const handOf = (page) =>
  until(page, () =>
    [...document.querySelectorAll(".hand button")].map((card) => card.dataset.move).join(),
  );
