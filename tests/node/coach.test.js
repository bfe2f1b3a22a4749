// What a review calls a mistake, and how it tells the story of a round.

import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, events, new_game, play, sample, save, state } from "spieltisch";
import { withGame } from "../../www/engine/games.js";
import { kindOf } from "../../www/games/kinds.js";
import { History } from "../../www/match/history.js";
import { judge, mistakesIn, withHindsight } from "../../www/table/coach/judge.js";
import { accountOf, storyOf, tell } from "../../www/table/coach/story.js";
import { Study } from "../../www/table/coach/study.js";
import { BOARD_TABLES, CARD_TABLES, coachOf, NAMES, playThrough, rated } from "../support/coach.js";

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

test("a hint avoids just what the review calls a mistake, with the same chances", async () => {
  const runs = [
    [rated("c", 0.5), rated("b", 0.45), rated("a", 0.4)],
    [rated("c", 0.48), rated("b", 0.46), rated("a", 0.41)],
  ];
  const analyzed = async (seed) => runs[seed];
  assert.deepEqual((await mistakesIn(analyzed)).mistakes, [runs[0][2]]);
  const [a, b] = await Promise.all(["a", "b"].map((move) => judge({ move }, analyzed)));
  assert.deepEqual(
    [a.played, a.better, b.played, b.better],
    [runs[0][2], runs[0][0], runs[0][1], undefined],
  );
});

const decision = (moves, chance, better) => ({
  moves,
  played: rated("a", chance),
  better: better && rated("b", better),
});

/** The cause and the turning point of a round that one of four has lost. */
function told(...decisions) {
  const { cause, at } = storyOf(decisions, 0, accountOf(decisions, 0, 0.25));
  return [cause, at?.moves];
}

test("the story blames what cost the most in all, though the last drop is the deepest", () => {
  const decisions = [decision(0, 0.1, 0.2), decision(4, 0.3, 0.5), decision(8, 0.6)];
  assert.deepEqual(accountOf(decisions, 0, 0.25), { start: -5, play: -30, luck: 10 });
  assert.deepEqual(told(...decisions), ["play", 4]);
  assert.deepEqual(told(decision(0, 0.05)), ["start", 0]);
});

test("bad luck has a turning point only where the chances fell for good, before the end", () => {
  assert.deepEqual(told(decision(0, 0.3), decision(4, 0.5), decision(8, 0.1)), ["luck", 4]);
  assert.deepEqual(told(decision(0, 0.3), decision(4, 0.9)), ["luck", undefined]);
  assert.deepEqual(told(decision(0, 0.5), decision(4, 0.1), decision(8, 0.7)), ["luck", undefined]);
});

test("a middle place is blamed on nothing if nothing went against it", () => {
  const decisions = [decision(0, 0.52), decision(4, 0.6)];
  const story = storyOf(decisions, 2 / 3, accountOf(decisions, 2 / 3, 0.5));
  assert.deepEqual(story, { cause: "clean", turn: "none" });
});

test("without luck, no move is blamed that nobody could fault", () => {
  const lost = { moves: 2, played: rated("a", 0, 0) };
  const decisions = withHindsight([decision(0, 0.43), lost], 0);
  assert.deepEqual(
    decisions.map(({ isRefuted }) => isRefuted),
    [true, undefined],
  );
  assert.deepEqual(storyOf(decisions, 0), { cause: "unseen", turn: "lost", at: lost });
  assert.equal(storyOf([lost], 0).cause, "hopeless");
  assert.equal(storyOf([{ played: rated("a", 0.5, 0.1) }], 1).cause, "unsure");
});

async function reviewOf(game, seat) {
  const study = new Study(new History(save(game)), seat);
  const analyzed = async (seen, seed) =>
    withGame(sample(seen.state, seen.events, 0), (one) => analyze(one, { seed, iterations: 400 }));
  for await (const turn of study.judgeAll(analyzed)) assert.equal(turn.seat, seat);
  return { study, story: tell(study, study.rounds[0], coachOf(game)) };
}

function resultOf(game, seat) {
  const { outcome, options } = state(game);
  const name = NAMES[seat];
  if (outcome.winner === null) return "It was a draw.";
  if (options.teams) return `${name}’s team ${outcome.winner % 2 === seat % 2 ? "won" : "lost"}.`;
  if (outcome.winner === seat) return `${name} won.`;
  return options.play_on ? `${name} finished in place ${outcome.places[seat]}.` : `${name} lost.`;
}

const BLAMED = { play: /mistakes? cost/i, start: /unlucky start/, luck: /Bad luck/ };

for (const [title, id, options] of CARD_TABLES) {
  test(`${title}: the story agrees with the account, and does not turn at the end`, async () => {
    for (let seed = 0; seed < 12; seed++) {
      const game = playThrough(id, options, seed);
      const { outcome, view } = state(game);
      const seat = seed % view.hand_sizes.length;
      const { study, story } = await reviewOf(game, seat);
      const { account, cause, turning, moves } = story;
      assert.equal(story.result, resultOf(game, seat));

      const hasWon = /won/.test(story.result);
      const even = options.teams || options.play_on ? 50 : Math.round(100 / options.players);
      const end = options.play_on
        ? Math.round((100 * (4 - outcome.places[seat])) / 3)
        : 100 * hasWon;
      assert.equal(even + account.start + account.play + account.luck, end);

      const worst = Math.min(...Object.values(account));
      const blamed = Object.keys(BLAMED).find((part) => BLAMED[part].test(cause));
      assert.equal(account[blamed], hasWon || worst > -5 ? undefined : worst, cause);
      assert.doesNotMatch(turning, /to 0%|points|undefined/);
      if (!blamed) assert.match(turning, /^(There was no turning point\.)?$/);
      else if (moves === undefined) assert.match(turning, /^No unlucky moment/);
      else if (blamed === "luck") assert.ok(moves < study.turns.at(-1).moves);
      else if (blamed === "play")
        assert.ok(study.decisions.find((at) => at.moves === moves).better);
    }
  });
}

test("on the boards, the story blames only a mistake, and knows no luck", async () => {
  const causes = new Set();
  for (const [, id, options] of BOARD_TABLES) {
    for (const seed of [0, 1, 2, 3]) {
      const game = playThrough(id, options, seed);
      const { study, story } = await reviewOf(game, seed % 2);
      assert.deepEqual([story.result, story.account], [resultOf(game, seed % 2), undefined]);
      const at = study.decisions.find(({ moves }) => moves === story.moves);
      assert.equal(/decided|within reach/.test(story.cause), Boolean(at?.better), story.cause);
      causes.add(story.cause);
    }
  }
  assert.ok(causes.has("One move decided the game."));
});

test("with places, a setback names who went out in it, and a partner's gain is none", () => {
  const setback = (options, earlier, later, news = []) => {
    const game = new_game("uno", options);
    const seen = state(game, 0);
    const [before, after] = [earlier, later].map((hand_sizes) => ({
      ...seen,
      view: { ...seen.view, hand_sizes },
    }));
    return kindOf("uno").setbackIn({ before, news, after }, coachOf(game).voice);
  };
  assert.equal(setback({ play_on: true }, [4, 0, 1, 5], [3, 0, 0, 4]), "Cy went out.");
  const drawn = (cause) => [{ type: "draw", seat: 0, count: 2, cause }];
  assert.match(setback({}, [4, 5, 5, 5], [5, 5, 5, 5], drawn("penalty")), /drew 2 cards/);
  assert.equal(setback({}, [4, 5, 5, 5], [5, 5, 5, 5], drawn("missed_call")), "");
  assert.equal(setback({ teams: true }, [4, 5, 2, 2], [3, 4, 1, 1]), "Di got down to 1 card.");
});

test("a forced pass is no move of the review, but a chosen one is", () => {
  const movesAfterDrawing = (card) => {
    const deck = ["hearts-9", "clubs-9", "hearts-10", card];
    const game = new_game("mau-mau", { players: 2, hand_size: 1, deck });
    for (const move of ["draw", "pass"]) play(game, move);
    return new Study(new History(save(game)), 0).turns.map(({ move }) => move);
  };
  assert.deepEqual(movesAfterDrawing("spades-king"), ["draw"]);
  assert.deepEqual(movesAfterDrawing("hearts-king"), ["draw", "pass"]);
});

test("a match is reviewed round by round", () => {
  const options = { rules: "official", players: 2, hand_size: 2, target_score: 60 };
  const game = playThrough("uno", options, 1);
  const ends = events(game).filter(({ type }) => type === "round_end");
  const { rounds } = new Study(new History(save(game)), 1);
  assert.ok(ends.length > 1);
  assert.deepEqual(
    rounds.map(({ result }) => result),
    ends.map(({ winner }) => winner),
  );
  assert.equal(rounds.at(-1).last, state(game).moves);
});
