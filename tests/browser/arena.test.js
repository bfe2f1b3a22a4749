// The arena's page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  assertAccessible,
  browserTest,
  click,
  golden,
  PHONE,
  press,
  textOf,
} from "../support/browser.js";

const file = (name, source, encoding = "utf8") => ({
  name,
  mimeType: "text/javascript",
  buffer: Buffer.from(source, encoding),
});

browserTest(
  "the starter plays every game; an error shows its line and position",
  PHONE,
  async (open) => {
    const page = await open("arena.html");
    for (const game of ["uno", "metamorphosis", "puan-puan", "tic-tac-toe"]) {
      await page.getByRole("combobox", { name: "Game" }).selectOption(game);
      await press(page, "Play a game");
      await page.locator("[data-outcome]").waitFor();
      assert.match(await textOf(page, ".console"), /^\[\d+\] \S+ -?\d/);
    }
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
  },
);

browserTest(
  "a teacher loads files, pauses, reloads, replays and exports",
  { colorScheme: "dark" },
  async (open) => {
    const page = await open("arena.html#tournament");
    const slow =
      "export default async ({ legal_moves }) => {\r\n await new Promise((go) => setTimeout(go, 60)); return legal_moves[0]; } // ä";
    await page
      .locator("input[type=file]")
      .setInputFiles([
        file("=1+1.js", `\ufeff${slow}`, "utf16le"),
        file("<b>.js", slow, "latin1"),
        file("broken.js", "{"),
      ]);
    await page.getByText("3 bots were added").waitFor();
    await page.getByRole("combobox", { name: "Game" }).selectOption("tic-tac-toe");
    await assertAccessible(page);
    await press(page, "Start the tournament");
    await press(page, "Pause");
    await page.getByText("is paused").waitFor();
    await press(page, "Resume");
    await page.getByText(/^2\d of 30 games/).waitFor();
    await page.reload();
    await page.getByText("The tournament is over.").waitFor();
    assert.match(
      await textOf(page, ".standings tbody"),
      /1\. =1\+1.*15\s+0\s+5\s+0\s+2\. <b>.*15\s+0\s+5\s+0\s+3\. broken.*0\s+0\s+20\s+20/s,
    );

    await press(page, "Replay: Game 1");
    await press(page, "One move back");
    assert.equal(await page.getByRole("status").innerText(), "Move 6 of 7");
    await assertAccessible(page);
    const exported = async (name) => {
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
      return readFileSync(await download.path(), "utf8");
    };
    assert.match(await exported("Standings as CSV"), /\n1,"'=1\+1",\d+/);
    assert.equal((await exported("Games as CSV")).trim().split("\n").length, 31);
    assert.equal(JSON.parse(await exported("All as JSON")).games.length, 30);
    await page.getByRole("link", { name: "Tournament" }).click();
    await page.getByRole("checkbox", { name: "<b>" }).waitFor();
  },
);

browserTest(
  "stored bots and a paused tournament of version 1 open and play on, in German",
  { ...PHONE, locale: "de" },
  async (open) => {
    const page = await open("index.html");
    await page.evaluate(
      async (shelves) => {
        const request = indexedDB.open("spieltisch-arena", 1);
        request.onupgradeneeded = () => {
          for (const [shelf, entries] of Object.entries(shelves)) {
            const store = request.result.createObjectStore(shelf);
            for (const [key, value] of entries) store.put(value, key);
          }
        };
        await new Promise((resolve) => Object.assign(request, { onsuccess: resolve }));
      },
      JSON.parse(golden("arena-database.json")),
    );
    await page.getByRole("link", { name: "Arena" }).click();
    assert.match(
      await page.getByRole("textbox", { name: "Quelltext" }).inputValue(),
      /legal_moves\[0\]/,
    );
    await page.getByRole("link", { name: "Ergebnisse" }).click();
    await page.getByText("1 von 3 Partien").waitFor();
    await press(page, "Fortsetzen");
    await page.getByText("Das Turnier ist beendet.").waitFor();
    await assertAccessible(page);
  },
);
