// What hints and verdicts say is read back from their English, and checked on the real game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, events, legal_moves, new_game, play, state, undo } from "spieltisch";
import { kindOf } from "../../www/games/kinds.js";
import { isWorse } from "../../www/table/coach/judge.js";
import { BOARD_TABLES, CARD_TABLES, coachOf, NAMES, playThrough, rated } from "../support/coach.js";
import { dealOf } from "../support/matches.js";

function seenIn(game) {
  const seat = state(game).to_move;
  return { state: state(game, seat), events: events(game, seat) };
}

/** What `look` finds after the move. */
function after(game, move, look) {
  play(game, move);
  const found = look();
  undo(game);
  return found;
}

/** Checks that this is one plain sentence, and gives what it claims. */
function claimIn(sentence, claims, met) {
  assert.match(sentence, /^[^.!?%]+\.$/);
  assert.doesNotMatch(sentence, /undefined|search|in force|, and|Keep it|Take the|\s[ ,.]/);
  const pattern = Object.keys(claims).find((each) => new RegExp(each).test(sentence));
  assert.ok(pattern, sentence);
  met.add(pattern);
  return (outcome) => Boolean(claims[pattern](outcome, ...sentence.match(pattern).slice(1)));
}

/** What a move does in the real game, whose hidden cards the coach has not seen. */
function cardOutcome(game, move) {
  const { state: before, events: past } = seenIn(game);
  const { seat, options } = before;
  const { view, to_move, news } = after(game, move, () => ({
    ...state(game, seat),
    news: events(game, seat, past.length),
  }));
  const card = move.replace(/[:!+].*/, "");
  const place = before.view.hand.indexOf(card);
  const owes = view.penalty?.cards ?? view.owed;
  const isDuel = before.view.hand_sizes.filter(Boolean).length === 2;
  const color = view.color ?? view.suit;
  const skips = (other) => news.some((event) => event.type === "skip" && event.seat === other);
  return {
    move,
    news,
    view,
    color,
    past,
    before: before.view,
    isCard: place >= 0,
    kept: before.view.hand.filter((_, index) => index !== place),
    following: view.hand.filter((each) => each.startsWith(`${color}-`)).length,
    next: to_move,
    goesAgain: to_move === seat,
    partner: options.teams && (seat + 2) % 4,
    holdsUp: (other) =>
      place >= 0 &&
      !move.endsWith("+") &&
      (skips(other) || (owes > 0 && to_move === other) || (isDuel && to_move === seat)),
  };
}

const seatOf = (name) => NAMES.indexOf(name);
const isOpponent = (outcome, name) => seatOf(name) !== outcome.partner;
const hasOnly = (outcome, name, count) =>
  isOpponent(outcome, name) && outcome.before.hand_sizes[seatOf(name)] === Number(count);

function cardCalled(words) {
  const [, rank, suit] = words.match(/(\w+) of (\w+)/) ?? [];
  if (suit) return `${suit}-${rank}`;
  return words.toLowerCase().replace(" ", "-").replace("+", "draw");
}

/** The colour that had to be followed when this seat last chose to draw. */
function drewOn({ past }, seat) {
  let color;
  let lacked;
  for (const { type, top, move, seat: mover } of past) {
    const named = (type === "deal" ? top : move)?.match(/red|yellow|green|blue/)?.[0];
    color = named ?? color;
    if (move === "draw" && mover === seat) lacked = color;
  }
  return lacked;
}

const CARD_CLAIMS = {
  "empties the hand\\.": (it) => it.kept.length === 0,
  "avoids the penalty": (it) => !it.news.some(({ cause }) => cause === "missed_call"),
  "passes the penalty on": (it) => it.isCard && (it.before.penalty || it.before.owed),
  "holds up (\\w+), who has only (\\d)": (it, name, count) =>
    it.holdsUp(seatOf(name)) && hasOnly(it, name, count),
  "holds up (\\w+)\\.": (it, name) => it.holdsUp(seatOf(name)) && isOpponent(it, name),
  "gets rid of a card": (it) => it.isCard,
  "leaves just (\\d+)": (it, count) => it.view.hand.length === Number(count),
  "keeps the turn from (\\w+), who has only (\\d)": (it, name, count) =>
    it.next !== seatOf(name) && hasOnly(it, name, count),
  "keeps the (.+) for later": (it, card) => it.kept.includes(cardCalled(card)),
  "gives another turn": (it) => it.goesAgain,
  "leaves (\\d+) cards? of that": (it, count) => it.following === Number(count),
  "only card of that": (it) => it.isCard && it.following === 0,
  "sends the penalty back": (it) => it.move === "challenge",
  "risks no extra cards": (it) => it.move !== "challenge",
  "empties the hand faster": (it) => it.view.phase === "more",
  "asks for (\\w+), which (\\w+) seemed": (it, color, name) =>
    it.color === color && isOpponent(it, name) && drewOn(it, seatOf(name)) === color,
};

/** These claim nothing of the position. */
const MODEST = /looks more promising|as good as any|is worth a try\./;

test("at cards, a reason holds for the better move and not for the one that was made", () => {
  const met = new Set();
  let pairs = 0;
  let modest = 0;
  for (const [, id, options] of CARD_TABLES) {
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      playThrough(id, options, seed, (game) => {
        const legal = legal_moves(game);
        if (legal.length === 1 || state(game).moves > 90) return;
        const coach = coachOf(game);
        const seen = seenIn(game);
        // Any move may be the better one, as far as its reason goes, unless it forgets its call.
        const sound = legal.filter((move) => !legal.includes(`${move}!`));
        for (const [index, better] of sound.slice(0, 4).entries()) {
          const made = legal[(index + seen.state.moves) % legal.length];
          if (made === better) continue;
          const decision = { legal, better: rated(better, 0.5), played: rated(made, 0.3) };
          const words = coach.lesson(decision, seen);
          assert.ok(words.toLowerCase().startsWith(coach.name(better).toLowerCase()), words);
          pairs += 1;
          modest += MODEST.test(words);
          if (MODEST.test(words)) continue;
          const holds = claimIn(words.replace(/“.*?”/, "call"), CARD_CLAIMS, met);
          const found = [better, made].map((move) => holds(cardOutcome(game, move)));
          assert.deepEqual(found, [true, false], `${words} Not: ${made}`);
        }
      });
    }
  }
  assert.deepEqual([...met].sort(), Object.keys(CARD_CLAIMS).sort());
  assert.ok(modest < pairs / 4, `${modest} of ${pairs} have no reason`);
});

test("at cards, a hint is one short sentence, whose reason is not true of every move", () => {
  const lengths = [];
  for (const [, id, options] of CARD_TABLES) {
    playThrough(id, options, 3, (game) => {
      const legal = legal_moves(game);
      const coach = coachOf(game);
      const seen = seenIn(game);
      const all = analyze(game, { iterations: 40 });
      const best = all.find(({ move }) => !legal.includes(`${move}!`));
      const words = coach.hint(best, all, seen);
      lengths.push(words.length);
      assert.ok(words.toLowerCase().startsWith(coach.name(best.move).toLowerCase()), words);
      assert.match(words, /^[A-Z\d][^.!%]+\.$/);
      if (MODEST.test(words)) return;
      if (/is the only move/.test(words)) {
        assert.equal(new Set(legal.map((move) => move.replace("!", ""))).size, 1);
        return;
      }
      const holds = claimIn(words, CARD_CLAIMS, new Set());
      assert.ok(holds(cardOutcome(game, best.move)), words);
      assert.ok(!legal.every((move) => holds(cardOutcome(game, move))), words);
    });
  }
  assert.ok(lengths.filter((length) => length > 70).length < lengths.length / 50);
});

/** What is left to the mover after this move if both play perfectly: 1, ½ or 0. */
function worth(game, move) {
  const seat = state(game).to_move;
  return after(game, move, () => {
    const { outcome } = state(game);
    if (outcome) return outcome.winner === null ? 0.5 : Number(outcome.winner === seat);
    let best = 0;
    for (const reply of legal_moves(game)) if (best < 1) best = Math.max(best, worth(game, reply));
    return 1 - best;
  });
}

function boardOutcome(game, move) {
  const { to_move: seat, game: id, moves } = state(game);
  const beats = (reply) => after(game, reply, () => state(game).outcome?.winner === 1 - seat);
  // Too large a tree is not solved a second time here.
  const isSmall = { "tic-tac-toe": moves >= 3, metamorphosis: moves >= 1 }[id] ?? moves >= 9;
  const found = after(game, move, () => ({
    ...state(game),
    allowsWin: legal_moves(game).some(beats),
  }));
  return { ...found, seat, worth: () => isSmall && worth(game, move) };
}

function isWorth(it, value, ifUnsolved) {
  const found = it.worth();
  return found === false ? ifUnsolved : found === value;
}

/** For a fault of the move that was made, this says whether a move is free of it. */
const BOARD_CLAIMS = {
  "wins at once": (it) => it.outcome?.winner === it.seat,
  "stops the other side": (it) => !it.allowsWin,
  "has not been there before": (it) => !it.view.repeated,
  "would repeat the empty board": (it) => it.view.repeated?.move !== 0,
  "would repeat the board of move (\\d+)": (it, move) => it.view.repeated?.move !== Number(move),
  "leads to a win": (it) => isWorth(it, 1, it.isBetter),
  "keeps a draw safe": (it) => isWorth(it, 0.5, it.isBetter),
};

test("on the boards, hints and reasons are borne out by playing on", () => {
  const met = new Set();
  const claims = { ...BOARD_CLAIMS, "loses at once": (it) => it.outcome?.winner !== 1 - it.seat };
  for (const [, id, options] of BOARD_TABLES) {
    for (let seed = 0; seed < 6; seed++) {
      playThrough(id, options, seed, (game) => {
        const coach = coachOf(game);
        const seen = seenIn(game);
        const all = analyze(game, { iterations: 2000 });
        const [better] = all;
        const outcome = (move) => ({ ...boardOutcome(game, move), isBetter: move === better.move });
        const hint = coach.hint(better, all, seen);
        assert.match(hint, /^([a-d]\d|Swapping colours) [^.%]+\.$/);
        assert.ok(hint.length <= 70, hint);
        if (/can force a win/.test(hint)) assert.ok(isWorth(outcome(better.move), 0, true));
        else if (!MODEST.test(hint) && all.length > 1)
          assert.ok(claimIn(hint, claims, met)(outcome(better.move)), hint);

        for (const played of all.filter((each) => isWorse(each, better))) {
          const words = coach.lesson({ legal: legal_moves(game), played, better }, seen);
          assert.ok(words.toLowerCase().startsWith(coach.name(better.move)), words);
          if (MODEST.test(words)) continue;
          const holds = claimIn(words, claims, met);
          const found = [better, played].map(({ move }) => holds(outcome(move)));
          assert.deepEqual(found, [true, false], `${words} Not: ${played.move}`);
        }
      });
    }
  }
  for (const pattern of Object.keys(BOARD_CLAIMS)) assert.ok(met.has(pattern), pattern);
});

test("where the chances are unknown, a hint claims nothing", () => {
  const game = new_game("metamorphosis", { size: 8 });
  const all = analyze(game, { iterations: 2000 });
  assert.match(coachOf(game).hint(all[0], all, seenIn(game)), /^\w\d is worth a try\.$/);
});

test("every sort of move can stand in a sentence", () => {
  const coach = coachOf(new_game("uno", dealOf(["red-1 red-2", "blue-1 blue-2"], "red-9")));
  const line = (move, legal = [move, "draw"]) => coach.line({ legal, played: rated(move, 0.5) });
  for (const [move, words] of Object.entries({
    draw: "Drawing a card",
    pass: "Passing",
    accept: "Taking the penalty",
    challenge: "Challenging",
    "color:red": "Choosing red",
    "yellow-5+": "Yellow 5 with another card",
    "red-7:1": "Red 7 for a swap with Bo",
    "wild:blue!": "Wild for blue",
  }))
    assert.equal(line(move), `${words} was fine.`);
  assert.equal(line("red-1", ["red-1", "red-1!"]), "Red 1 without “Uno!” was fine.");
  assert.equal(coachOf(new_game("metamorphosis")).name("swap"), "swapping colours");
});

test("a game's own reason is left out if it gives the same for both moves", (t) => {
  const game = new_game("puan-puan");
  const decision = { legal: ["a1", "b2"], better: rated("b2", 0.6), played: rated("a1", 0.4) };
  const lesson = () => coachOf(game).lesson(decision, seenIn(game));
  const { mock } = t.mock.method(kindOf("puan-puan"), "reasonFor", () => ({ key: "why.empty" }));
  assert.equal(lesson(), "b2 looks more promising.");
  mock.mockImplementation(({ move, better }) =>
    move === "a1" && better === "b2" ? { key: "why.empty" } : undefined,
  );
  assert.equal(lesson(), "b2 is better: a1 would repeat the empty board.");
});
