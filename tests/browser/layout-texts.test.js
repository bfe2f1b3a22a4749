// No text on the players' page is cut, broken or covered: in any language, at any size, and with
// ten long names.

import assert from "node:assert/strict";
import { LANGUAGES } from "../../www/texts/languages.js";
import { sweep } from "../support/boxes.js";
import { click, tick, unoWith } from "../support/browser.js";
import { dealOf } from "../support/matches.js";
import { forgetCalls, openGame, reviewed, testsOnOnePage } from "../support/table.js";
import { textFaults } from "../support/text-faults.js";

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [1366, 650],
];
const TEN = Array(10).fill("");
const RIVALS = [..."123456789"].map((rank) => `blue-${rank} green-${rank}`);

/**
 * Each goes through some screens. `use` presses controls, and looks at the screen after each.
 * `unfold` opens all that is folded away.
 */
const TOURS = {
  async "the home page and the forms"({ show, look, use, unfold }) {
    for (const address of ["", "?choose=mau-mau", "?choose=metamorphosis", "?join"]) {
      await show(address);
      await look();
    }
    for (const address of ["?setup=mau-mau", "?friends=uno", "?links=puan-puan", "?setup=uno"]) {
      await show(address);
      await unfold();
    }
    await use("[name=players][value='10']", ".house .button", ".masthead button");
  },

  async "a room of ten: its lobby, its dialogs, a timed table and the podium"({
    show,
    look,
    use,
    unfold,
  }) {
    const page = await show("?together=uno");
    await page.locator("input[type=text]").fill("Maximiliane von Hohenzollern-Sigmaringen");
    await look();
    await page.locator(".start button").click();
    await page.locator(".lobby").waitFor();
    await show("");
    await page.evaluate(() => {
      const key = Object.keys(localStorage).find((each) => each.includes(":stay:"));
      const stay = JSON.parse(localStorage[key]);
      stay.hosted.timing = { turnSeconds: 60, isRelaxed: true };
      for (let face = 1; face < 9; face++) {
        const name = `Annalena-Katharina Wolkenstein ${face}`;
        const score = { wins: face % 3, games: 12 };
        stay.hosted.members.push({ id: `${face}`, name, face, plays: face < 8, ...score });
      }
      localStorage[key] = JSON.stringify(stay);
    });
    await show("?room");
    await use(".add");
    await unfold();
    for (const opener of [
      ".lobby button",
      ".lobby li:nth-child(10) button",
      ".room-start button",
    ]) {
      await use(opener);
      await unfold();
      await page.keyboard.press("Escape");
    }
    await use(".room-start .main", "dialog .actions > :last-child", ".remedy button");
    await page.keyboard.press("Escape");
    await use(
      ".trailing",
      ".room-panel > .actions > :last-child",
      ".asking .actions > :last-child",
    );
    await page.locator(".podium").waitFor();
  },

  async "ten seats, a swap and a jump"({ show, look, use }) {
    const house = { seven_zero: true, jump_in: true, teams: true };
    await openGame(show, "uno", dealOf(["red-7 red-1", ...RIVALS], "red-9", house), TEN);
    await look();
    await use(".showing", "[data-move=red-7]", "[data-move='red-7:1']", ".jump-button");
    await use(".panel .actions button");
  },

  async "the ends of a round and of a game, and the lists of games"({ show, use, unfold }) {
    const hands = ["red-1", ...RIVALS.map((hand) => hand.split(" ")[0])];
    await openGame(show, "uno", dealOf(hands, "red-9", { teams: true }), TEN);
    await use(".showing", "[data-move=red-1]");
    await openGame(show, "uno", dealOf(hands, "red-9", { teams: true, target_score: 1 }), TEN);
    await use(".showing", "[data-move=red-1]", ".finale .leaving", ".undo");
    const places = dealOf(["red-1", "red-2", "blue-3"], "red-9", {
      play_on: true,
      target_score: 0,
    });
    const page = await openGame(show, "uno", places, ["", "first", "learned"]);
    await use("[data-move=red-1]");
    await page.locator(".skip-button").click();
    await tick(page, 1);
    await use(".finale .pane");
    await show("");
    await unfold();
  },

  async "questions, hints and refusals"({ show, look, use, hint }) {
    const hands = ["red-1 wild blue-reverse", "wild-draw4 green-3 green-4"];
    const page = await openGame(show, "uno", dealOf(hands, "red-9", { hand_size: 3 }), [
      "",
      "first",
    ]);
    await page.locator("[data-move=blue-reverse]").press("Enter");
    await page.locator(".refusal:not(:empty)").waitFor();
    await look();
    await hint();
    await use("[data-move=wild]", ".answers > :last-child", "[data-move=red-1]");
    await tick(page, 1000);
    await hint();
    await use("[data-move=challenge]");

    await show(unoWith(["red-1 green-5", "wild-draw4 green-3"], "red-9", "seats=human,easy"));
    await forgetCalls(page);
    await use("[data-move=red-1]", ".call");
    await tick(page, 1000);
    await look();
    await show(
      unoWith(["red-7 blue-7 red-1", "blue-1 blue-2 blue-3"], "red-9 wild", "several_cards=true"),
    );
    await use("[data-move=red-7]", ".answers > :last-child", "[data-move=draw]");
    await show("?game=mau-mau&players=5&seed=1&deck=hearts-jack");
    await use("[data-move=hearts-jack]");
  },

  async "the boards, the drawer and the review"({ show, look, use, hint, unfold }) {
    const page = await openGame(show, "metamorphosis", { size: 4 }, ["", ""]);
    await click(page, "a2");
    await hint();
    await click(page, "swap", "d3", "a4");
    await look();
    await openGame(show, "puan-puan", {}, ["", ""]);
    await use(".opener", ".typer", ".opener");
    await unfold();
    await use(".opener");
    await click(page, "a1", "a3");
    await use("[data-move=a1]");

    const lost = { target_score: 0, uno_call: false, play_drawn: false };
    const deal = dealOf(["red-1 wild", "red-3 red-4"], "red-9 blue-7 blue-8", lost);
    await openGame(show, "uno", deal, ["", "first"]);
    for (let turn = 0; turn < 2; turn++) {
      await click(page, "draw");
      await tick(page, 1000);
    }
    await page.locator(".reviewer").click();
    await reviewed(page);
    await unfold();
    await use(".mistakes button");
  },

  async "the lessons, and a game by links"({ show, look, use }) {
    await show("?learn=mau-mau");
    await look();
    await use("[data-move=hearts-king]");
    await show("?learn=metamorphosis");
    await look();
    await show("?links=tic-tac-toe");
    await use(".start button", "[data-move=b2]", ".send");
  },
};

for (const language of Object.keys(LANGUAGES)) {
  const test = testsOnOnePage(`texts in ${language}`, { locale: language });
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`${language}: ${name}`, async (show) => {
      const page = await show("");
      const faults = [];
      let step = "";
      async function look() {
        const found = await sweep(page, SIZES, () => page.evaluate(textFaults));
        faults.push(...found.map((fault) => `${step} ${fault}`));
        await page.setViewportSize({ width: 390, height: 844 });
      }
      async function use(...selectors) {
        for (step of selectors) {
          await page.locator(`${step}:not([aria-disabled])`).first().click();
          await look();
        }
      }
      async function hint() {
        step = "hint";
        await page.locator(".hint-button").click();
        await page.locator(".bubble").waitFor();
        await look();
      }
      async function unfold() {
        step = "unfolded";
        await page.locator("details").evaluateAll((all) => {
          for (const each of all) each.open = true;
        });
        await look();
      }
      await page.setViewportSize({ width: 390, height: 844 });
      await tour({ show, look, use, hint, unfold });
      assert.equal(faults.join("\n"), "");
    });
  }
}

testsOnOnePage("the search for faults", {})("it finds each kind", async (show) => {
  const page = await show("?game=tic-tac-toe");
  for (const [style, fault] of [
    [{ width: "20px", overflow: "hidden", whiteSpace: "nowrap" }, /is cut by/],
    [{ width: "20px", overflowWrap: "anywhere" }, /is broken/],
    [{ position: "fixed", left: "35%", top: "50%" }, /is covered by .cell/],
  ]) {
    await page.evaluate((given) => {
      document.querySelector("#faulty")?.remove();
      const text = Object.assign(document.createElement("p"), {
        id: "faulty",
        textContent: "Annalena",
      });
      Object.assign(text.style, given);
      document.querySelector("main").prepend(text);
    }, style);
    assert.match(`${await page.evaluate(textFaults)}`, fault);
  }
});
