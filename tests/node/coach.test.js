// What a review calls a mistake, and what hints say.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { analyze, events, new_game, play, state } from "spieltisch";
import { kindOf } from "../../www/games/kinds.js";
import { accountOf, judge, roundsOf, turnsOf } from "../../www/table/coach/judge.js";
import { Coach } from "../../www/table/coach/words.js";
import { Voice } from "../../www/table/voice.js";
import { Texts } from "../../www/texts/index.js";

await init();
const rated = (move, chance, margin = 0.02) => ({ move, chance, margin });
const betterAfter = async (...runs) =>
  (await judge({ moves: 0, eventCount: 0, move: "a" }, async (seed) => runs[seed])).better?.move;

test("a mistake lies outside both margins, and shows again in fresh playouts", async () => {
  const clear = [rated("b", 0.5), rated("a", 0.45)];
  assert.equal(await betterAfter([rated("b", 0.5), rated("a", 0.461)]), undefined);
  assert.equal(await betterAfter(clear, clear), "b");
  assert.equal(
    await betterAfter(clear, [rated("c", 0.6), rated("b", 0.46), rated("a", 0.45)]),
    undefined,
  );
  assert.equal(await betterAfter([rated("b", 0.5, 0), rated("a", 0, 0)]), "b");
  assert.equal(await betterAfter([rated("b", 0, 0), rated("a", 0, 0)]), undefined);
});

test("luck and mistakes add up to the result of each round", () => {
  const move = (seat) => ({ type: "move", seat, move: "x" });
  const all = [move(0), move(1), { type: "round_end", winner: 1 }, move(0), move(1), move(0)];
  assert.deepEqual(roundsOf(all, 1, kindOf("uno").roundWinner), [
    { first: 0, last: 2, result: 1 },
    { first: 2, last: 5 },
  ]);
  assert.deepEqual(roundsOf([move(0), { type: "end", winner: null }], 0), [
    { first: 0, last: 1, result: 0.5 },
  ]);
  const turns = turnsOf(all, 0, [0, 1, 2, 3]).map(({ moves, eventCount }) => [moves, eventCount]);
  assert.deepEqual(turns, [
    [0, 0],
    [2, 3],
  ]);
  const decisions = [
    { played: rated("a", 0.2), better: rated("b", 0.31) },
    { played: rated("a", 0.6) },
  ];
  assert.deepEqual(accountOf(decisions, 0, 4), {
    even: 25,
    start: 6,
    play: -11,
    luck: -20,
    end: 0,
  });
});

function coachAt(id, options, moves, language = "en") {
  const game = new_game(id, options);
  for (const move of moves.match(/\S+/g) ?? []) play(game, move);
  const seat = state(game).to_move;
  const voice = new Voice(new Texts(language).of(id), [
    { kind: "local" },
    { kind: "bot", name: "Ada", bot: "easy" },
  ]);
  const [coach, all] = [new Coach(id, voice), analyze(game)];
  const seen = { state: state(game, seat), events: events(game, seat) };
  const rated = (text) => all.find(({ move }) => move === text);
  const reason = (text, better) => coach.reason(rated(text), seen, rated(better));
  return { hint: coach.hint(all[0], all, seen), reason };
}

test("a hint gives odds and plain reasons on the boards", () => {
  assert.equal(
    coachAt("tic-tac-toe", {}, "a1 b1 a2").hint,
    "Hint: a3 (0% chance). Against best play every move loses.",
  );
  assert.equal(
    coachAt("tic-tac-toe", {}, "a1 b2 a2").hint,
    "Hint: a3 (50% chance). With best play it is a draw. Worse: b1 (0%), c1 (0%). After c3, the reply a3 wins.",
  );
  const [english, german] = ["en", "de"].map((language) =>
    coachAt("puan-puan", {}, "a1 a3", language),
  );
  assert.equal(english.reason("a1", "b2"), "a1 would repeat move 1, turned by 90°.");
  assert.equal(german.reason("a1", "b2"), "a1 würde Zug 1 wiederholen, um 90° gedreht.");
  assert.equal(english.reason("a3", "b2"), "a3 would repeat move 1.");
  assert.equal(english.reason("b2"), undefined);
});

test("and at Uno, from the own hand and the open table", () => {
  const uno = (deck) => {
    const options = { rules: "official", players: 2, hand_size: 2, seed: 1, deck: deck.split(" ") };
    return coachAt("uno", options, "");
  };
  const { hint, reason } = uno("red-skip blue-1 wild blue-2 red-9");
  assert.match(
    hint,
    /^Hint: red skip with “Uno!” \(99% chance\)\. That holds up Ada, who has only 2 cards\./,
  );
  assert.equal(reason("red-skip", "red-skip!"), "Forgetting “Uno!” costs two cards.");
  assert.match(reason("draw", "red-skip!"), /red skip fits/);
  assert.match(reason("draw", "wild:red!"), /Wild fits/);
  assert.equal(
    uno("green-1 blue-1 wild blue-2 red-9").reason("wild:red!", "wild:green!"),
    "The hand has no card in red.",
  );
});
