// Moves typed as the table words them.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { legal_moves, new_game, play } from "spieltisch";
import { kindOf } from "../../www/games/kinds.js";
import { seatOf } from "../../www/match/seats.js";
import { spelling } from "../../www/table/typed.js";
import { Voice } from "../../www/table/voice.js";
import { Texts } from "../../www/texts/index.js";
import { LANGUAGES, loadLanguage } from "../../www/texts/languages.js";

await init();
await Promise.all(Object.keys(LANGUAGES).map(loadLanguage));
const SEATS = [{ name: "Ada" }, {}, { name: "Zoë von Rot" }, { bot: "easy" }].map((seat) =>
  seatOf(seat),
);
const voicesOf = (game) => new Voice(new Texts("en").of(game), SEATS).inAllLanguages();

test("every move can be typed as the table words it, in each language, and as it is spelled", () => {
  const house = { rules: "official", seven_zero: true, stacking: true, hand_size: 3 };
  const tried = new Set();
  for (const [id, options] of [
    ["uno", house],
    ["metamorphosis", { size: 4 }],
  ]) {
    const kind = kindOf(id);
    const voices = voicesOf(id);
    for (let seed = 0; seed < 40; seed++) {
      const game = new_game(id, { ...options, seed });
      for (let count = 0; count < 150; count++) {
        const legal = legal_moves(game);
        if (legal.length === 0) break;
        for (const move of legal.filter((each) => !tried.has(each))) {
          const call = move.endsWith("!") ? " Uno!" : "";
          const worded = voices.map((voice) => kind.moveInWords(move, voice) + call);
          for (const text of [move, ...worded])
            assert.equal(spelling(text, legal, kind, voices), move, text);
          tried.add(move);
        }
        play(game, legal[(seed + count) % legal.length]);
      }
    }
  }
  for (const move of [
    "swap",
    "accept",
    "challenge",
    "pass",
    "color:red",
    "red-7:2",
    "wild-draw4:blue!",
  ]) {
    assert.ok(tried.has(move), move);
  }
});

test("what people type is understood, and what is unclear is left for the engine to name", () => {
  for (const [text, move] of Object.entries({
    " ziehen ": "draw",
    "wild:blau": "wild:blue",
    "joker + 4 gruen": "wild-draw4:green",
    "Take 4 cards": "accept",
    "Gelb Retour.": "yellow-reverse",
    "red–2": "red-2",
    "rojo 7": "red-7",
    "comodin +4 azul": "wild-draw4:blue",
    Robar: "draw",
    "7 rouge": "red-7",
    "joker pour le vert": "wild:green",
    piocher: "draw",
    Joker: "wild",
    "red 7 with Nobody": "red-7",
    "red 1 2": "red-1:2",
    "red 12": "red 12",
    "draw or pass": "draw or pass",
    "lila 1": "lila 1",
  })) {
    assert.equal(spelling(text, [], kindOf("uno"), voicesOf("uno")), move, text);
  }
});

test("so can several cards, a jump, and Mau-Mau's moves", () => {
  for (const [id, moves, legal] of [
    ["uno", ["red-7+"], []],
    ["uno", ["jump:1:red-7", "jump:1:blue-skip"], ["jump:1:red-7"]],
    ["mau-mau", ["hearts-10", "clubs-jack:clubs", "spades-ace", "draw", "pass", "accept"], []],
  ]) {
    const kind = kindOf(id);
    const voices = voicesOf(id);
    for (const move of moves) {
      for (const text of [move, ...voices.map((voice) => kind.moveInWords(move, voice))])
        assert.equal(spelling(text, legal, kind, voices), move, text);
    }
  }
  assert.equal(spelling("♥ K Mau", [], kindOf("mau-mau"), voicesOf("mau-mau")), "hearts-king!");
});
