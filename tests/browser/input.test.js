// A press belongs to the screen that it was aimed at, nothing that was entered is wiped, and nobody
// at a shared screen gets to see a card that is not theirs to see.

import assert from "node:assert/strict";
import init, { events, load, state_json } from "spieltisch";
import { randomStream } from "../../www/arena/core/random.js";
import { laidIn } from "../../www/engine/table.js";
import {
  choose,
  click,
  openDrawer,
  PHONE,
  press,
  textOf,
  tick,
  USABLE,
  unoWith,
} from "../support/browser.js";
import {
  forgetCalls,
  holdPresses,
  showScreen,
  tableTest,
  testsOnOnePage,
} from "../support/table.js";

await init();

const onDesktop = testsOnOnePage("on a desktop", {});
const onPhone = testsOnOnePage("on a phone", PHONE);

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};
const focused = (page) =>
  page.evaluate(() => document.activeElement.className || document.activeElement.tagName);

onPhone(
  "a double tap makes one move, and the same cell can be chosen a moment later",
  async (show) => {
    const page = await show("?game=puan-puan");
    const cell = page.locator("[data-move=a1]");
    const place = await centreOf(cell);
    await holdPresses(page);
    await page.touchscreen.tap(...place);
    await page.touchscreen.tap(...place);
    assert.deepEqual(
      [await cell.getAttribute("aria-disabled"), await page.locator(".log li").count()],
      ["true", 1],
    );
    await page.touchscreen.tap(...(await centreOf(page.locator("[data-move=c3]"))));
    await tick(page, 500);
    await click(page, "c3");
    await openDrawer(page);
    assert.match(await textOf(page, ".log"), /^1\. Player 1 plays a1.\n2\. .*c3.\n3\. .*c3/);
  },
);

onDesktop("a double click on Undo takes back one move", async (show) => {
  const page = await show("?game=puan-puan");
  await click(page, "a1", "b2", "c3");
  await holdPresses(page);
  await page.getByRole("button", { name: "Undo" }).dblclick();
  assert.equal(await page.locator(".log li").count(), 2);
});

onDesktop("a double click on Play makes no move", async (show) => {
  const page = await show("?learn=metamorphosis");
  await press(page, "Skip");
  await page.getByRole("link", { name: "Spieltisch" }).click();
  const play = page.getByRole("button", { name: "Play Metamorphosis" });
  await play.scrollIntoViewIfNeeded();
  await holdPresses(page);
  await page.mouse.dblclick(...(await centreOf(play)));
  await tick(page, 500);
  await page.locator(USABLE).first().waitFor();
  assert.equal(await page.locator(".log li").count(), 0);
});

onDesktop(
  "a second Enter or Space neither picks a colour nor shows the next hand",
  async (show) => {
    const page = await show("");
    await holdPresses(page);
    for (const key of ["Enter", "Space"]) {
      await show(
        unoWith(["wild red-1 red-2", "blue-1 blue-2 blue-3"], "red-9", "seats=human,human"),
      );
      await press(page, "I am Player 1: show my cards");
      await tick(page, 500);
      await page.locator(`${USABLE}[data-move=wild]`).focus();
      const twice = async () => {
        await page.keyboard.press(key);
        await tick(page, 100);
        await page.keyboard.press(key);
        await tick(page, 500);
      };
      await twice();
      assert.equal(await page.locator(".question .color").count(), 4);
      await twice();
      assert.equal(await page.locator(".hand button").count(), 0);
      await page.keyboard.press(key);
      assert.equal(await page.locator(".hand button").count(), 3);
      await tick(page, 500);
    }
  },
);

onDesktop(
  "a verdict that was read stays read, and undo warns of cards that were seen",
  async (show) => {
    const hands = ["wild-draw4 blue-1 blue-2", "green-1 green-2 green-3", "red-1 red-2 red-3"];
    const page = await show(unoWith(hands, "red-9", "seats=human,human,human"));
    await press(page, "I am Player 1: show my cards");
    await click(page, "wild-draw4", "wild-draw4:red");
    await press(page, "I am Player 2: show my cards");
    await click(page, "challenge");
    await press(page, "Continue");
    await press(page, "I am Player 3: show my cards");
    await page.reload();
    assert.match(await textOf(page, ".handover"), /Pass the device to Player 3/);
    await press(page, "Undo");
    await page.getByText("Cards have been seen").waitFor();
    await press(page, "Cancel");
    assert.match(await textOf(page, ".log"), /challenges/);
    await press(page, "Undo");
    await press(page, "Undo anyway");
    assert.match(await textOf(page, ".handover"), /Pass the device to Player 2/);
  },
);

onDesktop("the focus stays in the table when its control goes", async (show) => {
  const page = await show("?game=puan-puan&size=9&move_limit=1000");
  const field = page.getByLabel("Type a move");
  const cells = [..."abcdefg"].flatMap((column) => [..."12345678"].map((row) => column + row));
  await field.evaluate(async (input, moves) => {
    for (const move of moves) {
      input.value = move;
      input.form.requestSubmit();
      await testClock.tick(0);
    }
  }, cells);
  await page.getByRole("button", { name: "Show earlier moves" }).press("Enter");
  assert.equal(await focused(page), "log");
  await field.fill(cells.at(-1));
  await field.press("Enter");
  assert.equal(await focused(page), "status");
});

onDesktop("a round that ends before one's first move has its score sheet", async (show) => {
  const page = await show(unoWith(["red-1", "blue-skip"], "red-9", "seats=first,human"));
  await page.locator(".table").waitFor();
  await tick(page, 1000);
  assert.match(await textOf(page, ".panel"), /wins the round and 20 points/);
});

onDesktop(
  "a catch is the news, and its cards stay marked until their holder moves",
  async (show) => {
    const hands = ["red-1 red-2", "green-1 green-2", "green-3 green-4"];
    const page = await show(
      unoWith(hands, "red-9 blue-5 blue-6 blue-7 blue-8 blue-9", "seats=human,first,first"),
    );
    await click(page, "red-1");
    await tick(page, 3500);
    assert.equal(await textOf(page, ".ticker"), "Rusty caught you!");
    assert.match(
      await textOf(page, ".news .spoken"),
      /^Rusty caught you! .*You forgot “Uno!” and draw/,
    );
    await tick(page, 10_000);
    await page.locator(".status").getByText("Your turn").waitFor();
    const marked = () =>
      page.locator(".hand .fresh").evaluateAll((cards) => cards.map(({ dataset }) => dataset.move));
    assert.deepEqual(await marked(), ["blue-5", "blue-6"]);
    await click(page, "draw");
    assert.deepEqual(await marked(), []);
  },
);

onDesktop("Undo asks before it reopens a finished game", async (show) => {
  const page = await show("?game=tic-tac-toe");
  await click(page, "a1", "b1", "a2", "b2", "a3");
  await press(page, "Undo");
  await press(page, "Cancel");
  assert.equal(await page.locator("[data-outcome]").count(), 1);
  await press(page, "Undo");
  await press(page, "Undo anyway");
  await page.locator("[data-move=a3][data-piece=empty]").waitFor();
});

onDesktop("what a challenger draws is not told to the next player", async (show) => {
  const hands = [
    "wild-draw4 blue-1 blue-6 red-4",
    "yellow-1 yellow-2 blue-2 red-7",
    "blue-5 blue-6 green-3 green-5",
  ];
  const drawn = "yellow-7 yellow-7 yellow-8 yellow-8 yellow-9 yellow-9";
  const seats = "target_score=0&seats=human,human,human";
  const page = await show(unoWith(hands, `green-0 ${drawn}`, seats));
  await takeOver(page, 1);
  await click(page, "wild-draw4", "wild-draw4:blue");
  assert.equal(await page.locator(".hand button").count(), 0);
  await takeOver(page, 2);
  await click(page, "challenge");
  assert.doesNotMatch(await textOf(page, "[role=status]"), /Player 3/);
  assert.match(await page.content(), /yellow 7, yellow 7/);
  await press(page, "Continue");
  assert.doesNotMatch(await page.content(), /yellow.[789]/);
  await takeOver(page, 3);
  assert.match(await textOf(page, ".news .spoken"), /Player 2 draws 6 cards/);
  assert.doesNotMatch(await page.content(), /yellow.[789]/);
});

onDesktop(
  "a half-typed move outlasts the computer and the language, in the table's words",
  async (show) => {
    const page = await show(unoWith(["red-1 wild blue-2", "red-3 green-4 green-5"], "red-9"));
    await page.getByLabel("Type a move").fill("Red 1");
    await page.keyboard.press("Enter");
    await page.keyboard.type("Joker für");
    await tick(page, 1000);
    await page.getByText("plays red 3").first().waitFor();
    await press(page, "Settings");
    await page.getByLabel("Language").selectOption("de");
    await page.getByLabel("Zug eintippen").press("End");
    await page.keyboard.type(" Blau Uno\n");
    await page.locator(".log").getByText("Du legst Joker für Blau. Uno!").waitFor();
  },
);

onDesktop("the options form keeps its input, and its error follows the field", async (show) => {
  const page = await show("");
  await choose(page, "Against", "Easy");
  await choose(page, "Rules", "Numbers only");
  await page.getByRole("link", { name: "More options for Uno" }).click();
  const values = () =>
    Promise.all(
      [
        "[name=rules]:checked",
        "[name=target_score]",
        ".seat-rows select >> nth=1",
        ".seat-rows input",
      ].map((each) => page.locator(each).first().inputValue()),
    );
  assert.deepEqual(await values(), ["numbers", "0", "easy", ""]);
  for (const group of ["Winning", "Dealing and drawing"])
    await page.getByText(group, { exact: true }).click();
  await page.getByLabel("Target score").fill("200");
  await page.getByLabel("Name for seat 1").fill("Ada");
  await choose(page, "Rules", "Classic");
  assert.ok(await page.getByLabel("Challenges").isChecked());
  await page.getByLabel("Cards each").selectOption("20");
  await choose(page, "Players", "10");
  assert.match(await textOf(page, ".failure"), /“Cards each” can be at most 10/);
  await page.getByLabel("Cards each").selectOption("5");
  assert.equal(await page.locator(".failure").isVisible(), false);
  await press(page, "Start the game");
  await page.getByText("to 200").waitFor();
  await page.goBack();
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption("de");
  await page.reload();
  assert.deepEqual(await values(), ["official", "200", "easy", "Ada"]);
});

onDesktop("a threat is put to the one who must break it", async (show) => {
  const page = await show("");
  await page.getByText("Open a record").click();
  await page
    .getByLabel("Paste a record")
    .fill("> spieltisch 1\n> game: metamorphosis\n> size: 4\n> @bot0: easy\n> moves: a2 swap d3");
  await press(page, "Open");
  await page.locator(USABLE).first().waitFor();
  await page.locator("[data-move=a4]").click();
  assert.match(await textOf(page, ".warning"), /Easy must break it now/);
});

onPhone("a tap counts only for a control that was there when it began", async (show) => {
  const page = await show(
    unoWith(["red-1 red-2 red-3", "wild-draw4 blue-2 blue-3"], "red-9", "seats=human,first"),
  );
  await click(page, "red-1");
  await tick(page, 1000);
  const place = await centreOf(page.locator(`${USABLE}[data-move=challenge]`));
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const question = page.locator(".question");
  await question.evaluate((element) => Object.assign(element.style, { display: "none" }));
  await touch("touchStart", { x: place[0], y: place[1] });
  await question.evaluate((element) => element.removeAttribute("style"));
  await touch("touchEnd");
  await click(page, "accept");
  await page.locator(".log").getByText("You draw").waitFor({ state: "attached" });
  assert.doesNotMatch(await page.locator(".log").textContent(), /You challenge/);
});

onDesktop("whatever needs an answer gets the focus", async (show) => {
  const page = await show(
    unoWith(["red-1 blue-5 blue-6", "wild-draw4 green-3 green-4"], "red-9", "seats=human,first"),
  );
  await page.locator(`${USABLE}[data-move=red-1]`).press("Enter");
  await tick(page, 1000);
  await page.locator("[data-move=accept]:focus").waitFor();
  await page.reload();
  await page.locator("[data-move=accept]:focus").waitFor();

  await show(unoWith(["red-1 green-5", "wild-draw4 green-3"], "red-9", "seats=human,easy"));
  await forgetCalls(page);
  await page.locator(`${USABLE}[data-move=red-1]`).press("Enter");
  await page.locator(".call:focus").press("Enter");
  await tick(page, 1000);
  await page.locator(".catch:focus").press("Enter");
  await page.locator(".news .spoken").getByText("You caught Rusty!").waitFor();
  await page.locator("[data-move=accept]:focus").waitFor();
});

const takeOver = (page, number) => press(page, `I am Player ${number}: show my cards`);

/**
 * Runs in the page. For each of `rolls` it does one thing that a person could do, or with 0 nothing,
 * and says what is then shown.
 */
async function act(rolls) {
  const usable = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => !each.closest("[aria-disabled=true], [inert], [hidden]"),
    );
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";

  function choose(dice) {
    const selectors = [
      dice % 12 === 0 && ".undo",
      dice % 5 > 0 && ".catch",
      dice % 4 === 0 && ".call-bar button",
      dice % 7 === 0 && ".jump-button",
      ".overlay:not(.ending) button",
      ".question button",
      ".hand button",
      "[data-move]",
    ];
    const choices = selectors
      .filter(Boolean)
      .map(usable)
      .find((all) => all[0]);
    return choices?.[(dice >>> 8) % choices.length];
  }

  const screens = [];
  for (const dice of rolls) {
    const chosen = dice ? choose(dice) : undefined;
    chosen?.click();
    if (dice) await testClock.tick(!chosen || dice % 3 === 0 || text(".call-bar") ? 1900 : 0);
    const id = new URLSearchParams(location.search).get("saved");
    // The rules are the same in every game, and have cards in their examples.
    const html = document.documentElement.outerHTML
      .replace(document.querySelector(".rules").outerHTML, "")
      .replace(/ (placeholder|d)="[^"]*"/g, "");
    screens.push({
      did: dice ? (chosen?.dataset.move ?? chosen?.textContent) : "reload",
      record: JSON.parse(localStorage[`spieltisch:game:${id}@/www/`]).record,
      colors: html.match(/(red|yellow|green|blue)[- ][\w+]+/g)?.join() ?? "",
      status: text("[role=status]"),
      isHandover: /Pass the device|Who jumps in/.test(text(".overlay:not(.ending)")),
      showsHand: document.querySelector(".hand button") !== null,
    });
  }
  return screens;
}

/** The coloured cards in a text, whether by their ids or in words. */
const cardsIn = (text) =>
  (text.match(/(red|yellow|green|blue)[- ](\d|skip|reverse|draw2|\+2)/g) ?? []).map((card) =>
    card.replace(" ", "-").replace("+", "draw"),
  );

/** The cards in the others' hands that the rules have never shown to this viewer. */
function secretsFrom(viewer, record, players) {
  const game = load(record);
  const seen = [state_json(game, viewer), events(game, viewer), laidIn(game, viewer)];
  const hands = Array.from({ length: players }, (_, seat) => [
    JSON.parse(state_json(game, seat)).view.hand,
    laidIn(game, seat)?.state.view.hand,
  ]);
  game.free();
  const known = new Set(cardsIn(JSON.stringify(seen)));
  return cardsIn(JSON.stringify(hands)).filter((card) => !known.has(card));
}

tableTest("under any rules, no card of another hand is in the document", PHONE, async (open) => {
  const random = randomStream(2026, 0);
  const page = await open("index.html");
  await page.locator(".tiles").waitFor();
  const done = [];
  const wanted = [/^challenge$/, /^Catch/, /!$/, /^Undo$/, /^Undo anyway/, /^reload$/];
  const untried = () => wanted.filter((each) => done.filter((did) => each.test(did)).length < 2);
  for (let seed = 0; seed < 6; seed++) {
    const players = 2 + (random() % 3);
    const seats = ["human", "human", random() % 2 ? "human" : "easy", "human"].slice(0, players);
    const flags = ["stacking", "seven_zero", "draw_until_playable", "forced_play", "play_drawn"];
    flags.push("several_cards", "jump_in", "draw4_on_draw2", "must_play_drawn");
    const rules = Object.fromEntries(flags.map((name) => [name, random() % 2 === 0]));
    // Everybody gets a +4, so that there are challenges.
    const deal = { seed, players, hand_size: 3, deck: Array(players).fill("wild-draw4") };
    const query = { game: "uno", rules: "official", target_score: 150, ...deal, ...rules, seats };
    await showScreen(page, `?${new URLSearchParams(query)}`);
    const rolls = (length) => Array.from({ length }, random);
    const screens = await page.evaluate(act, rolls(35));
    const reloads = seed % 2 === 0;
    if (reloads) await page.reload();
    await page.locator(".table").waitFor();
    screens.push(...(await page.evaluate(act, reloads ? [0, ...rolls(35)] : rolls(35))));
    let viewer = null;
    for (const { did, record, colors, status, isHandover, showsHand } of screens) {
      done.push(did);
      const holder = /^I am Player (\d)/.exec(did);
      if (did === "reload" || isHandover) viewer = null;
      else if (holder) viewer = holder[1] - 1;
      const secrets = secretsFrom(viewer, record, players);
      const leaked = cardsIn(colors).filter((card) => secrets.includes(card));
      assert.deepEqual(leaked, [], `seat ${viewer}, after ${done.slice(-5)}, in\n${record}`);
      const mover = /^Player (\d)’s turn/.exec(status)?.[1];
      if (showsHand && mover) assert.equal(mover - 1, viewer, `${done.slice(-5)} in\n${record}`);
    }
  }
  assert.deepEqual(untried(), []);
});
