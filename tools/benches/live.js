// Playing on several devices: the bytes per move, the time from a tap to every screen, and the
// host's memory over an evening.

import { filesOf, serve } from "../../cli/serve.js";
import { root, run } from "../../cli/shell.js";
import init from "../../www/engine.js";
import { host, join } from "../../www/live.js";
import { STEADY_CLOCK } from "../../www/match/timers.js";
import { newKey, pairOf } from "../../www/rooms/relay/keys.js";
import { Seals } from "../../www/rooms/relay/seals.js";
import { shortLine } from "../../www/rooms/room/line.js";
import { newStay } from "../../www/rooms/room/opening.js";
import { Room } from "../../www/rooms/room/room.js";
import { guestKeys } from "../../www/storage/rooms.js";
import { addBroker, BROKER_PATH } from "../broker.js";
import { launchChromium } from "../browsers.js";
import { inPrivateNetwork, isInPrivateNetwork } from "../private-network.js";
import { row } from "./measure.js";

const SEATS = 10;
const TAPS = 60;
const GAMES = 20;

/** @import { Source } from "../../www/live.js" */
/** @import { Page } from "playwright-core" */

export default async function live() {
  await init();
  await bytes("over `spieltisch/live`", liveTable);
  await bytes("in a room, with the will", roomTable);
  const script = `import(${JSON.stringify(import.meta.url)}).then((bench) => bench.inBrowsers())`;
  run("unshare", inPrivateNetwork(process.execPath, "--eval", script), 1);
}

const OPTIONS = /** @type {const} */ ({
  rules: "official",
  players: SEATS,
  target_score: 1e6,
  seed: 1,
});

/**
 * Seats ten players, and tells `count` of each text that one of them is sent.
 * @typedef {(count: (text: string) => void) => Promise<{ players: Source[], close(): void }>} Seating
 */

/** @type {(name: string, seating: Seating) => Promise<void>} */
async function bytes(name, seating) {
  let sent = 0;
  const { players, close } = await seating((text) => {
    sent += Buffer.byteLength(text);
  });
  for (let moves = 0; moves <= 11_000; moves++) {
    while (players.some(({ state }) => state.moves < moves)) await new Promise(setImmediate);
    if (moves === 1000 || moves === 11_000)
      row(
        `${name}, moves ${moves - 999} to ${moves}`,
        `${Math.round(sent / 1000 / SEATS)} bytes a move to each`,
      );
    if (moves % 1000 === 0) sent = 0;
    const mover = players[players[0]?.state.to_move ?? 0];
    await mover?.play(mover.legal_moves[0] ?? "");
  }
  close();
}

/** @type {(count: (text: string) => void) => ReturnType<typeof shortLine>} */
function countedLine(count) {
  const [near, far] = shortLine();
  far.addEventListener("message", (/** @type {MessageEvent} */ { data }) => count(data));
  return [near, far];
}

/** @type {Seating} */
async function liveTable(count) {
  const table = await host({ game: "uno", options: OPTIONS, seats: Array(SEATS).fill("guest") });
  const joining = Array.from({ length: SEATS }, (_, seat) => {
    const [near, far] = countedLine(count);
    table.admit(near, seat);
    return join(far);
  });
  return { players: await Promise.all(joining), close: () => table.close() };
}

/** @type {Seating} */
async function roomTable(count) {
  const device = {
    keys: guestKeys(newKey),
    keep() {},
    onfinished() {},
    clock: STEADY_CLOCK,
    pace: () => 1,
    nextComputer: () => ({ name: "", bot: "first", face: 0 }),
  };
  const choice = {
    game: /** @type {const} */ ("uno"),
    options: OPTIONS,
    allowed: { hints: false, undo: false },
  };
  const stay = newStay(choice, "Host", { turnSeconds: 0, isRelaxed: false });
  for (const member of stay.hosted.members) member.plays = false;
  const table = new Room(stay, device);
  const rooms = Array.from({ length: SEATS }, (_, seat) => {
    const [near, far] = countedLine(count);
    const room = new Room({ id: "", name: `Guest ${seat}`, term: 0 }, device);
    room.pair(far);
    table.hosted?.guests.add(near, new Seals(pairOf()).id);
    return room;
  });
  while (rooms.some(({ view }) => !view)) await new Promise(setImmediate);
  table.hosted?.start();
  while (rooms.some(({ source }) => !source)) await new Promise(setImmediate);
  return { players: rooms.flatMap(({ source }) => source ?? []), close: () => table.close() };
}

export async function inBrowsers() {
  if (!isInPrivateNetwork()) throw new Error("WebRTC needs a network of its own.");
  const { server, url } = await serve(filesOf(root), 0);
  await addBroker(server);
  const relay = new URL(BROKER_PATH, url.replace("http", "ws")).href;
  for (const way of [relay, undefined])
    await inRoom(url, way, SEATS, (pages) =>
      latency(pages, way ? "through the relay" : "paired by codes"),
    );
  await inRoom(url, relay, 4, memory);
  process.exit();
}

/**
 * Pages of the site, which come together as people would bring them.
 * @param {string} url
 * @param {string | undefined} relay Without one they are paired by codes.
 * @param {number} count
 * @param {(pages: [Page, ...Page[]]) => Promise<void>} measure The first page is the host's.
 */
async function inRoom(url, relay, count, measure) {
  const browser = await launchChromium();
  /** @type {import("playwright-core").BrowserContextOptions} */
  const phone = { locale: "en", viewport: { width: 360, height: 640 }, serviceWorkers: "block" };
  const open = async (/** @type {string} */ address, /** @type {string} */ name) => {
    const page = await browser.newPage(phone);
    await page.goto(address);
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    return page;
  };
  const table = await open(`${url}www/?together=uno`, "Host");
  await table.locator(".lobby").waitFor();
  for (const folded of await table.locator(".next summary").all()) await folded.click();
  // Small hands leave a card for every tap.
  await table.locator("[name=hand_size]").selectOption("3");
  await table.getByRole("button", { name: "Invite" }).click();
  if (relay) {
    await table.getByText("Use your own relay").click();
    await table.getByLabel("Its address").fill(relay);
    await table.keyboard.press("Enter");
  }
  /** @type {[Page, ...Page[]]} */
  const pages = [table];
  while (pages.length < count) {
    if (!relay) await table.getByRole("button", { name: "Pair by codes" }).click();
    const guest = await open(
      await table.locator("[name=own-code]").inputValue(),
      `Guest ${pages.length}`,
    );
    if (!relay) {
      await table
        .locator("[name=other-code]")
        .fill(await guest.locator("[name=own-code]").inputValue());
      await table.keyboard.press("Enter");
    }
    await guest.locator(".lobby").waitFor();
    pages.push(guest);
  }
  await table.keyboard.press("Escape");
  await measure(pages);
  await browser.close();
}

/** @param {[Page, ...Page[]]} pages */
async function memory(pages) {
  const [table] = pages;
  const tools = await table.context().newCDPSession(table);
  for (const page of pages) await page.evaluate(playByItself);
  for (let game = 1; game <= GAMES; game++) {
    await table.getByRole("button", { name: /^(Start the game|Play again)$/ }).click();
    await table.locator("[data-outcome]").waitFor({ timeout: 600_000 });
    if (game % 5 > 0) continue;
    await tools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await tools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await tools.send("Memory.getDOMCounters");
    row(
      `the host after ${game} games`,
      `${(usedSize / 1e6).toFixed(1)} MB of heap`,
      `${nodes} nodes`,
      `${jsEventListeners} listeners`,
    );
  }
}

/** Runs in each page. */
function playByItself() {
  const usable = (/** @type {string} */ scope) =>
    document.querySelector(`${scope} [data-move]:not([aria-disabled], [inert], [inert] *)`);
  setInterval(() => {
    const control = usable(".question") ?? usable(".hand") ?? usable(".stage");
    if (control instanceof HTMLElement) control.click();
  }, 30);
}

/**
 * @param {[Page, ...Page[]]} pages
 * @param {string} way
 */
async function latency(pages, way) {
  const [table] = pages;
  await table.getByRole("button", { name: "Start the game" }).click();
  for (const page of pages) await page.locator(".hand button").first().waitFor();
  const watched = await Promise.all(pages.map((page) => page.evaluateHandle(watch)));

  /** @type {number[]} */
  const arrivals = [];
  /** @type {number[]} */
  const drawings = [];
  while (arrivals.length < TAPS) {
    for (const page of pages) {
      const pile = page.locator(".pile:not([aria-disabled])");
      await pile.waitFor();
      // People pause between moves, and the last card lands meanwhile.
      await table.waitForTimeout(800);
      await pile.click();
      await table.waitForTimeout(600);
      const marks = await Promise.all(watched.map((handle) => handle.jsonValue()));
      const tap = Math.max(...marks.map(({ tapped }) => tapped));
      if (marks.some(({ changed }) => changed < tap)) throw new Error("A page missed a move.");
      arrivals.push(Math.max(...marks.map(({ changed }) => changed)) - tap);
      drawings.push(Math.max(...marks.map(({ drawn }) => drawn)) - tap);
    }
  }
  report(`${way}, from a tap until the move is in all ten pages`, arrivals);
  report(`${way}, from a tap until the move is drawn on all ten`, drawings);
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => Math.round(sorted[Math.ceil(share * TAPS) - 1] ?? 0);
  row(name, `median ${at(0.5)} ms`, `95% within ${at(0.95)} ms`);
}

/** Runs in each page, and notes the last tap, the last change of the log, and the frame after that. */
function watch() {
  const marks = { tapped: 0, changed: 0, drawn: 0 };
  const note = (/** @type {keyof typeof marks} */ name) => {
    marks[name] = performance.timeOrigin + performance.now();
  };
  addEventListener("click", () => note("tapped"), true);
  const observer = new MutationObserver(() => {
    note("changed");
    requestAnimationFrame(() => setTimeout(() => note("drawn")));
  });
  for (const log of document.querySelectorAll(".log ol"))
    observer.observe(log, { childList: true });
  return marks;
}
