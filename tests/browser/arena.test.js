// The arena's page.

import assert from "node:assert/strict";
import { openTab, storeDatabase, untilStored } from "../support/arena-page.js";
import {
  allowMoves,
  assertAccessible,
  browserTest,
  click,
  exported,
  file,
  golden,
  PHONE,
  press,
  site,
  sourceIn,
  textOf,
} from "../support/browser.js";
import { PLAIN } from "../support/hand-ins.js";

/** Then two bots that take the first move end every game of tic-tac-toe after seven moves. */
const withoutOpening = (page) => page.getByRole("spinbutton", { name: "Drawn opening" }).fill("0");

browserTest("the starter plays; an error shows its line and position", PHONE, async (open) => {
  const page = await open("arena.html");
  await page.getByRole("combobox", { name: "Game" }).selectOption("tic-tac-toe");
  await press(page, "Play a game");
  await page.locator("[data-outcome]").waitFor();
  assert.match(await textOf(page, ".console"), /^\[\d+\] \S+ -?\d/);
  await page
    .getByRole("textbox", { name: "Source" })
    .fill("export default ({ state }) => {\n  if (state.moves) oops();\n  return 'a1';\n}");
  await page.getByRole("combobox", { name: "Against" }).selectOption("human");
  await page.getByRole("button", { name: "Play a game" }).focus();
  await page.keyboard.press("Enter");
  await click(page, "b2");
  await page.getByText("oops is not defined (line 2)").waitFor();
  await page.getByText("after 2 moves").waitFor();
  await assertAccessible(page);
});

browserTest(
  "a teacher loads files, pauses, reloads, replays and exports",
  { colorScheme: "dark" },
  async (open) => {
    const page = await open("arena.html#tournament");
    // The terms come first, or the bots would be tried twice.
    await page.getByRole("combobox", { name: "Game" }).selectOption("tic-tac-toe");
    await page.getByRole("spinbutton", { name: "Games per" }).fill("4");
    await withoutOpening(page);
    const source = "export default async ({ legal_moves }) => {\r\n return legal_moves[0]; } // ä";
    await page
      .locator("input[type=file]")
      .setInputFiles([
        file("=1+1.js", `\ufeff${source}`, "utf16le"),
        file("<b>.js", source, "latin1"),
        file("broken.js", "{"),
      ]);
    await page.getByText("3 bots were added").waitFor();
    await assertAccessible(page);
    await page.getByText("1 bot is faulty").waitFor();
    await allowMoves(page, 0);
    await press(page, "Start the tournament");
    await page.getByText("8 of 12 games").waitFor();
    await press(page, "Pause");
    await page.getByText("is paused").waitFor();
    await allowMoves(page, 2 * 7);
    await press(page, "Resume");
    await page.getByText("10 of 12 games").waitFor();
    await untilStored(page, "tournament", "running");
    await page.reload();
    await page.getByText("The tournament is over.").waitFor();
    assert.match(
      await textOf(page, ".standings tbody"),
      /1\. \S+.*6\s+0\s+2\s+0\s+\d\s+1\. \S+.*6\s+0\s+2\s+0\s+\d\s+3\. broken.*0\s+0\s+8\s+8/s,
    );

    await press(page, "Replay: Game 1");
    await press(page, "One move back");
    assert.equal(await page.getByRole("status").innerText(), "Move 6 of 7");
    await assertAccessible(page);
    assert.match(await exported(page, "Standings as CSV"), /\n1,'=1\+1,\d+/);
    assert.equal((await exported(page, "Games as CSV")).trim().split("\n").length, 13);
    assert.equal(JSON.parse(await exported(page, "All as JSON")).games.length, 12);
    await openTab(page, "Tournament");
    await page.getByRole("checkbox", { name: "<b>" }).waitFor();
  },
);

browserTest(
  "an undo in a trial loads the bot anew, with the events that are left",
  {},
  async (open) => {
    const page = await open("arena.html");
    await page.getByRole("combobox", { name: "Game" }).selectOption("tic-tac-toe");
    await page.getByRole("combobox", { name: "Against" }).selectOption("human");
    await page.getByRole("textbox", { name: "Source" }).fill(`let calls = 0;
    export default ({ events, legal_moves }) => {
      console.log("call", ++calls, events.map(({ move }) => move).join());
      return legal_moves[0];
    }`);
    await press(page, "Play a game");
    await click(page, "b2");
    await page.getByText("call 2 a1,b2").waitFor();
    await press(page, "Undo");
    await click(page, "c3");
    await page.getByText("call 1 a1,c3").waitFor();
  },
);

browserTest("a pairing goes on where it was paused, in one tab at a time", {}, async (open) => {
  const page = await open("arena.html#tournament");
  await page.getByRole("combobox", { name: "Game" }).selectOption("tic-tac-toe");
  await page.getByRole("spinbutton", { name: "Time per move" }).fill("5000");
  await withoutOpening(page);
  await page.locator("input[type=file]").setInputFiles([file("a.js", PLAIN), file("b.js", PLAIN)]);
  await page.getByText("All bots were tried").waitFor();
  await allowMoves(page, 3 * 7);
  await press(page, "Start the tournament");
  await page.getByText("3 of 10 games").waitFor();
  await press(page, "Pause");
  await untilStored(page, "tournament", "paused");

  const second = await open("arena.html#results");
  await second.getByText("3 of 10 games").waitFor();
  await press(page, "Resume");
  await untilStored(page, "tournament", "running");
  await press(second, "Resume");
  await second.getByText("running in another tab").waitFor();
  await openTab(second, "Tournament");
  assert.equal(await second.getByRole("combobox", { name: "Game" }).inputValue(), "tic-tac-toe");
  assert.equal(await second.getByRole("spinbutton", { name: "Time per" }).inputValue(), "5000");
  await press(second, "Start the tournament");
  await second.getByText("Another tab is running a tournament.").waitFor();

  await page.close();
  await second.evaluate(() => navigator.locks.request("spieltisch-arena@/www/", () => {}));
  await second.goto(`${site}arena.html#results`);
  await second.reload();
  await second.getByText("The tournament is over.").waitFor();
  assert.match(
    await textOf(second, ".standings tbody"),
    /1\. a.*5\s+0\s+5\s+0\s+\d+\s+1\. b.*5\s+0\s+5/s,
  );
});

browserTest(
  "stored bots and a paused tournament of version 1 open and play on, in German",
  { ...PHONE, locale: "de" },
  async (open) => {
    const page = await open("icons/icon.svg");
    await storeDatabase(page, "spieltisch-arena", JSON.parse(golden("arena-database.json")));
    await page.goto(`${site}arena.html`);
    assert.match(await sourceIn(page), /legal_moves\[0\]/);
    await openTab(page, "Ergebnisse");
    await page.getByText("1 von 3 Partien").waitFor();
    await press(page, "Fortsetzen");
    await page.getByText("Das Turnier ist beendet.").waitFor();
    await assertAccessible(page);
  },
);

browserTest("a bot's name is saved as it is typed", {}, async (open) => {
  const page = await open("arena.html");
  const name = page.getByRole("textbox", { name: "Name", exact: true });
  await name.clear();
  await name.pressSequentially("My fox");
  assert.equal(await name.inputValue(), "My fox");
  const other = await open("arena.html");
  await other.getByRole("option", { name: "My fox" }).waitFor({ state: "attached" });
});
