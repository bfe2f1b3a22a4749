// What the table says in little room: the line of news, short names, and the podium's steps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bot_move, events, legal_moves, new_game, play, state } from "spieltisch";
import { briefName, shorterNames } from "../../www/common/short-names.js";
import { kindOf } from "../../www/games/kinds.js";
import { seatOf } from "../../www/match/seats.js";
import { stepsOf } from "../../www/table/podium.js";
import { Reporter } from "../../www/table/report.js";
import { Voice } from "../../www/table/voice.js";
import { Texts } from "../../www/texts/index.js";
import { unoWith } from "../support/matches.js";

test("the news is one short sentence, and never has the seat to move miss its turn", () => {
  const house = { stacking: true, seven_zero: true, several_cards: true };
  const lines = new Set();
  for (const [id, options] of [
    ["uno", { players: 2 }],
    ["uno", { rules: "official", players: 2, target_score: 100, hand_size: 4 }],
    ["uno", { rules: "official", players: 4, target_score: 0, play_on: true, ...house }],
    ["mau-mau", { players: 2, ace_again: true }],
  ]) {
    const bots = Array(options.players - 1).fill({ bot: "easy" });
    const seats = [{}, ...bots].map((seat) => seatOf(seat));
    const voice = new Voice(new Texts("en").of(id), seats);
    for (let seed = 0; seed < 6; seed++) {
      const game = new_game(id, { ...options, seed });
      for (let moves = 0; moves < 120 && legal_moves(game).length > 0; moves++) {
        const source = {
          seats,
          seat: 0,
          laid: null,
          state: state(game, 0),
          events: events(game, 0),
        };
        const { line, whole } = new Reporter({ source, kind: kindOf(id), voice }).latest();
        const mover = voice.names[source.state.to_move];
        assert.match(line, /^[^.!]{5,48}[.!]( (Uno|Mau)!)?$/);
        assert.doesNotMatch(line, RegExp(`^${mover} miss`));
        assert.ok(whole.length >= line.length / 2, whole);
        lines.add(line.replace(/\d+/g, "n"));
        play(game, bot_move(game, "random", { seed: seed + moves }));
      }
    }
  }
  for (const line of [
    "You miss a turn.",
    "You draw n cards.",
    "+n hits you!",
    "Rusty was not bluffing.",
  ])
    assert.ok(lines.has(line), line);
});

test("a name gets shorter as people shorten it, and stays apart from the others", () => {
  const all = ["Annalena Berg", "Annalena Schmidt-Rottluff", "Player 10", "Jean-Christophe Petit"];
  assert.deepEqual(shorterNames(all[0], all).slice(0, 3), [
    "Annalena Berg",
    "Annalena B.",
    "Annale. B.",
  ]);
  assert.equal(shorterNames(all[2], all).at(-1), "P. 10");
  assert.deepEqual(
    all.map((name) => briefName(name, all)),
    ["Annalena Berg", "Annalena S.", "Player 10", "Jean"],
  );
  assert.equal(briefName("Donaudampfschifffahrtskapitän (2)", []), "Donaudamp. (2)");
  assert.equal(shorterNames("👩‍👩‍👧👩‍👩‍👧👩‍👩‍👧", []).at(-1), "👩‍👩‍👧.");
});

test("the podium goes by places, then by what is left, and partners share a step", () => {
  function stepsAfter(hands, options, ...moves) {
    const game = unoWith(hands, "red-9", { target_score: 0, ...options });
    for (const move of moves) play(game, move);
    const last = events(game).filter(({ type }) => type === "round_end");
    const steps = stepsOf(state(game), kindOf("uno").standings(state(game), last));
    return steps.map(({ place, seats, points = "" }) => `${place}: ${seats} ${points}`.trim());
  }
  const hands = ["red-1", "blue-skip", "red-3", "green-3"];
  assert.deepEqual(stepsAfter(hands, {}, "red-1"), ["1: 0 26", "2: 2", "2: 3", "4: 1"]);
  assert.deepEqual(stepsAfter(hands, { teams: true }, "red-1"), ["1: 0,2 23", "2: 1,3"]);
  assert.deepEqual(
    stepsAfter(["red-1", "red-skip", "red-3"], { play_on: true }, "red-1", "red-skip"),
    ["1: 0", "2: 1", "3: 2"],
  );
});
