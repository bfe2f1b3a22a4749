// `spieltisch/words`, and the template of the element's texts.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import init, { events, games, legal_moves, load, new_game, play, save } from "spieltisch";
import template from "spieltisch/texts";
import * as uno from "spieltisch/uno";
import { describe, describe_move, parse_move } from "spieltisch/words";
import { root } from "../../cli/shell.js";
import { bundle } from "../../cli/site/bundle.js";
import { warnOfUnknown } from "../../www/app/element/unknown-texts.js";
import { PAGE_TEXTS } from "../../www/texts/en.js";
import { Texts } from "../../www/texts/index.js";
import { LANGUAGES } from "../../www/texts/languages.js";

await Promise.all([init(), uno.default()]);

/** Seat 0 holds the green 9 and a wild, seat 1 the green 5 and the blue 2. The green 5 lies open. */
const dealt = (more) =>
  uno.new_game("uno", {
    rules: "official",
    players: 2,
    hand_size: 2,
    deck: ["green-9", "green-5", "wild", "blue-2", "green-5", "red-1"],
    ...more,
  });

test("an event is told of a name or of you, in each language", () => {
  const game = dealt();
  uno.play(game, "draw");
  const told = (seat, settings) => events(game, seat).map((each) => describe(game, each, settings));
  const names = ["Ada", "Ben"];
  assert.deepEqual(told(null, { names }), [
    "Round 1 begins with green 5.",
    "",
    "Ada draws 1 card.",
  ]);
  assert.equal(told(0, { names, viewer: 0 })[2], "You draw red 1.");
  assert.equal(told(1, { viewer: 1 })[2], "Player 1 draws 1 card.");
  assert.equal(told(0, { viewer: 0, language: "es-MX" })[2], "Robas 1 rojo.");
  assert.equal(told(null, { language: "tlh" })[2], "Player 1 draws 1 card.");
});

test("a typed move is read in any language, and changes nothing", () => {
  const game = dealt();
  const before = save(game);
  for (const [text, move] of [
    ["green 9", "green-9"],
    ["  GREEN-9 ", "green-9"],
    ["9 verde uno", "green-9!"],
    ["ziehen", "draw"],
    ["wild blue", "wild:blue"],
  ])
    assert.equal(parse_move(game, text, { language: "fr" }), move, text);
  assert.equal(save(game), before);
  const open = load(before.replace("length:", "@open-call: 1 green-9\nlength:"));
  const laid = save(open);
  assert.match(laid, /open-call/);
  assert.throws(() => parse_move(open, "draw", { viewer: 1 }), { reason: "not_your_turn" });
  assert.equal(save(open), laid);
  const texts = { uno: { "typed.draw": "coger", draw: "Coger" } };
  assert.equal(parse_move(game, describe_move(game, "draw", { texts }), { texts }), "draw");
  const board = new_game("tic-tac-toe");
  assert.deepEqual([parse_move(board, " B2"), events(board)], ["b2", []]);
});

test("what is no legal move throws its reason in that language", () => {
  const game = dealt({ jump_in: true, players: 3, deck: undefined, seed: 1 });
  assert.throws(() => parse_move(game, "draw", { viewer: 1 }), { reason: "not_your_turn" });
  assert.throws(() => parse_move(game, "hello", { viewer: 1 }), { code: "bad_move" });
  assert.throws(() => parse_move(dealt(), "blue 2", { language: "es" }), {
    code: "illegal_move",
    reason: "card_not_held",
    message: "No tienes 2 azul.",
  });
  for (const text of ["", "hello", "x".repeat(1e6)])
    assert.throws(() => parse_move(game, text), { code: "bad_move" });
  const wrong = [
    () => parse_move(game, null),
    () => parse_move(game, "draw", { viewer: 7 }),
    () => parse_move(game, "draw", { langauge: "de" }),
    () => describe(game, null),
    () => describe(game, { type: "move" }),
    () => describe(game, { type: "draw", cards: 5 }),
    () => describe(game, events(game)[0], { names: "Ada" }),
    () => describe_move(game, 5),
  ];
  for (const call of wrong) assert.throws(call, { code: "bad_argument" }, `${call}`);
  assert.throws(() => parse_move("uno", "draw"), /Expected a Game/);
});

test("every move's words are read back, and no sentence has a gap, in all games and languages", () => {
  const house = { rules: "official", seven_zero: true, several_cards: true, target_score: 0 };
  const options = {
    uno: { ...house, seed: 4 },
    "mau-mau": { seed: 4 },
    metamorphosis: { size: 4 },
  };
  for (const { id } of games()) {
    for (const language of Object.keys(LANGUAGES)) {
      const game = new_game(id, options[id]);
      const settings = { language, names: ["Ada", "Ben", "Cem", "Dora"] };
      for (let step = 0; step < 60 && legal_moves(game).length > 0; step++) {
        const legal = legal_moves(game);
        for (const move of legal)
          assert.equal(parse_move(game, describe_move(game, move, settings), settings), move);
        play(game, legal[step % legal.length]);
      }
      const sentences = events(game, 0).map((event) => describe(game, event, settings));
      assert.doesNotMatch(sentences.join(), /undefined|[{}]| \./);
      assert.ok(sentences.some((sentence) => sentence.includes("Ben")));
    }
  }
});

test("the chat bot has at most 60 lines, and plays a game to its end", () => {
  const file = join(root, "examples/node/chat-bot.js");
  assert.ok(readFileSync(file, "utf8").split("\n").length <= 60);
  const input = `hola\n${"robar\npasar\naceptar\nrojo\n".repeat(2000)}`;
  const { stdout, status } = spawnSync(process.execPath, [file, "es"], { input, encoding: "utf8" });
  assert.equal(status, 0);
  assert.match(stdout, /«hola» no es una jugada/);
  assert.match(stdout.trim().split("\n").at(-1), /gana|Empate/i);
});

test("the template as it stands changes no text", () => {
  for (const { id } of games()) {
    const usual = new Texts("en").of(id);
    const own = new Texts("en", [], undefined, { texts: template }).of(id);
    const keys = Object.keys({ ...template, ...template[id] }).filter((key) => usual.has(key));
    for (const key of keys) assert.equal(own.get(key), usual.get(key), `${id} ${key}`);
    assert.ok(keys.length > 100);
  }
});

test("the template has each common text that the table's code names, and no other", async () => {
  const www = join(root, "www");
  const { metafile } = await bundle(www, { entryPoints: ["element.js"], write: false });
  const code = Object.keys(metafile.inputs)
    .filter((file) => !/^(pkg|vendor|texts\/(problem|..\.js))|\/en\.js$/.test(file))
    .map((file) => readFileSync(join(www, file), "utf8"))
    .join("");
  // The code has these words too, but not as keys.
  const named = Object.keys(PAGE_TEXTS).filter((key) => code.includes(`"${key}"`));
  assert.deepEqual(named, ["human", "play", "data"]);
  const isNamed = (key) => code.includes(`"${key}"`) || code.includes(`\`${key.split(".")[0]}.`);
  assert.deepEqual(
    Object.keys(template).filter((key) => !isNamed(key) && !template[key].rules),
    [],
  );
});

test("each unknown key gets one warning, and no key of the template gets any", async (t) => {
  const { mock } = t.mock.method(console, "warn", () => {});
  await warnOfUnknown(template, ["tic-tac-toe"], []);
  await warnOfUnknown({ draw: "Take", mine: { "error.full": "Full" } }, ["mine"], []);
  const texts = {
    plays: { other: "{nombre} echa {move}." },
    hnit: "Tip",
    tagline: "Ours",
    turn: { yuo: "Go" },
    unno: { draw: "Take" },
    uno: { drwa: "Take", "error.card_dos_not_fit": "No", "error.card_does_not_fit": "No" },
    "tic-tac-toe": { draw: "Take" },
  };
  await warnOfUnknown(texts, ["uno"], []);
  await warnOfUnknown(texts, ["uno"], []);
  assert.deepEqual(
    mock.calls.map(({ arguments: [warning] }) => /(?:key|gap) (.*)\. /.exec(warning)[1]),
    [
      '{nombre} in "plays"',
      '"hnit"',
      '"tagline"',
      '"yuo" in "turn"',
      '"unno"',
      '"drwa" in "uno"',
      '"error.card_dos_not_fit" in "uno"',
      '"draw" in "tic-tac-toe"',
    ],
  );
});
