// Samples in a match of many rounds, of which the engine reads only the latest.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, {
  bot_move,
  events,
  legal_moves,
  new_game,
  play,
  sample,
  state,
  undo,
} from "spieltisch";
import { LookAhead } from "../../www/arena/core/sandbox/look-ahead.js";
import { turnOf } from "../../www/arena/core/sandbox/position.js";
import * as api from "../../www/engine/api.js";

await init();

function matchAt(round, more, options) {
  const game = new_game("uno", { rules: "official", target_score: 1_000_000, seed: 2, ...options });
  while (state(game).view.round < round) play(game, bot_move(game, "random"));
  for (let count = 0; count < more; count++) play(game, bot_move(game, "random"));
  return game;
}

const latestRound = (all) => all.slice(all.findLastIndex(({ type }) => type === "deal"));
const hands = (game) => state(game).view.hand_sizes.map((_, seat) => state(game, seat).view.hand);

test("a sample of a later round has all events, for every viewer and from any index", () => {
  const game = matchAt(4, 9);
  const given = events(game, 1);
  for (const from of [undefined, 5, given.length - latestRound(given).length, given.length - 2]) {
    const copy = sample(state(game, 1), given, 1);
    assert.deepEqual(state(copy, 1), state(game, 1));
    assert.deepEqual(events(copy, 1, from), given.slice(from));
    assert.deepEqual(events(copy, 2, from), events(game, null, from));
    const [move] = legal_moves(copy);
    play(copy, move);
    assert.equal(events(copy, null, given.length)[0].move, move);
    undo(copy);
    assert.deepEqual(events(copy, 1), given);
    assert.throws(() => undo(copy), { reason: "too_many_undos" });
  }
});

test("it keeps its events when the list that it was given changes", () => {
  const game = matchAt(3, 4);
  const given = events(game, 0);
  const copy = sample(state(game, 0), given);
  given.length = 0;
  assert.deepEqual(events(copy, 0), events(game, 0));
});

test("the events from the latest deal on give the same cards, at every move under any rules", () => {
  const rules = { seven_zero: true, stacking: true, draw_until_playable: true, players: 5 };
  for (const options of [{}, rules, { players: 10, hand_size: 10 }]) {
    const game = matchAt(2, 0, options);
    for (let count = 0; count < 150; count++) {
      const viewer = [0, 1, null][count % 3];
      const seen = state(game, viewer);
      const all = events(game, viewer);
      const short = sample(seen, latestRound(all), count);
      assert.deepEqual(hands(short), hands(sample(seen, all, count)));
      assert.deepEqual([state(short, viewer), events(short, viewer)], [seen, latestRound(all)]);
      play(game, bot_move(game, "random"));
    }
  }
});

test("events that are stale, cut elsewhere or of another round are refused", () => {
  const game = matchAt(3, 12);
  const seen = state(game, 0);
  const all = events(game, 0);
  const wrong = [
    latestRound(all).slice(1),
    latestRound(all).slice(0, -4),
    all.slice(0, -4),
    latestRound(all.slice(0, -latestRound(all).length)),
  ];
  for (const given of wrong)
    assert.throws(() => sample(seen, given), { reason: "impossible_state" });
});

test("another seat's deal is refused while its cards contradict the hand", () => {
  const game = matchAt(3, 0);
  assert.throws(() => sample(state(game, 0), latestRound(events(game, 1))), {
    reason: "impossible_state",
  });
});

test("a position that is sampled again is not mixed up with one that was changed in place", () => {
  const game = matchAt(1, 6);
  const seen = state(game, 0);
  const all = events(game, 0);
  const [one, other, again] = [1, 2, 1].map((seed) => hands(sample(seen, all, seed)));
  assert.deepEqual(one, again);
  assert.notDeepEqual(one, other);
  seen.view.scores[1] = 77;
  seen.note = "Grüße 🂡";
  assert.equal(state(sample(seen, all)).view.scores[1], 77);
  seen.view.hand_sizes[1] = 200;
  assert.throws(() => sample(seen, all), { reason: "impossible_state" });
});

test("the manual's bot looks ahead in any round of a match", async () => {
  const manual = readFileSync(
    new URL("../../docs/write-a-bot/looking-ahead.md", import.meta.url),
    "utf8",
  );
  const [, source] = /```js\n(.*?)```/s.exec(manual);
  const { default: choose } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const game = matchAt(8, 0, { players: 2 });
  let calls = 0;
  let made = 0;
  while (calls < 10) {
    const { to_move: seat } = state(game);
    const whole = { state: state(game, seat), legal: legal_moves(game) };
    if (whole.legal.some((each) => each.endsWith("!"))) {
      const lookAhead = new LookAhead(
        () => api,
        () => whole.state,
        events(game, seat),
      );
      calls += 1;
      made += Number(choose({ ...turnOf(whole, lookAhead).turn, seat }).endsWith("!"));
    }
    play(game, bot_move(game, "random"));
  }
  assert.ok(made >= 7, `${made}`);
});
