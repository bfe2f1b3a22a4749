// How a round came to its result. The story is read off the account of luck and play, so the two
// cannot disagree.

import { kindOf } from "../kinds.js";
import { bestOf, costliest, isProvenLoss, isUnknown, percentOf } from "./judge.js";

/** @import { Decision } from "./judge.js" */
/** @import { Round, Study } from "./study.js" */
/** @import { Coach } from "./words.js" */

/**
 * What each part added to an even share, in hundredths. Together they give the result.
 * @typedef {{ start: number, play: number, luck: number }} Account
 */

/**
 * @typedef {object} Story
 * @property {string} cause A part of the account, or else what there is to say of the play.
 * @property {"mistake" | "start" | "luck" | "lost" | "gradual" | "none"} [turn] What its turning point is.
 * @property {Decision} [at] Where that is.
 * @property {Decision} [next] The decision after the bad luck.
 */

/** A smaller part of the account explains nothing. */
export const NOTABLE = 5;
/** A smaller fall of the chances is no turning point. */
const SHARP_FALL = 0.1;

/**
 * @param {Decision[]} decisions All of one round.
 * @param {number} result
 * @param {number} even
 * @returns {Account | undefined}
 */
export function accountOf(decisions, result, even) {
  if (!decisions[0]) return undefined;
  const first = percentOf(bestOf(decisions[0]).chance);
  const play = decisions.reduce(
    (sum, each) => sum + percentOf(each.played.chance) - percentOf(bestOf(each).chance),
    0,
  );
  return { start: first - percentOf(even), play, luck: percentOf(result) - first - play };
}

/**
 * @param {Decision[]} decisions All of one round.
 * @param {number} result
 * @param {Account} [account] In a game with luck.
 * @returns {Story}
 */
export function storyOf(decisions, result, account) {
  if (!decisions[0]) return { cause: "idle" };
  if (result === 1) return { cause: playIn(decisions) };
  const story = account ? storyIn(account, decisions) : storyWithoutLuck(decisions, result);
  if (story) return story;
  const cause = playIn(decisions);
  return cause === "clean" && !lastingFall(decisions) ? { cause, turn: "none" } : { cause };
}

/** @param {Decision[]} decisions */
function playIn(decisions) {
  if (decisions.some(({ better }) => better)) return "slips";
  return decisions.some(isUnknown) ? "unsure" : "clean";
}

/** @type {(account: Account, decisions: Decision[]) => Story | undefined} */
function storyIn({ start, play, luck }, decisions) {
  const worst = Math.min(start, play, luck);
  if (worst > -NOTABLE) return undefined;
  if (worst === play) return { cause: "play", turn: "mistake", at: costliest(decisions)[0] };
  if (worst === start) return { cause: "start", turn: "start", at: decisions[0] };
  const fall = lastingFall(decisions);
  return fall ? { cause: "luck", turn: "luck", ...fall } : { cause: "luck", turn: "gradual" };
}

/**
 * The largest fall from one decision to the next that was never made up. The way from the last
 * decision to the result is none: every lost round ends at 0.
 * @param {Decision[]} decisions
 */
function lastingFall(decisions) {
  const falls = decisions.flatMap((at, index) => {
    const later = decisions.slice(index + 1);
    const [next] = later;
    if (!next || later.some((each) => bestOf(each).chance >= at.played.chance)) return [];
    const depth = at.played.chance - bestOf(next).chance;
    return depth >= SHARP_FALL && !isUnknown(at) && !isUnknown(next) ? { at, next, depth } : [];
  });
  return falls.sort((a, b) => b.depth - a.depth)[0];
}

/** @type {(decisions: Decision[], result: number) => Story | undefined} */
function storyWithoutLuck(decisions, result) {
  if (result > 0) {
    const at = decisions.findLast(({ better }) => better?.chance === 1 && better.margin === 0);
    return at && { cause: "missed", turn: "mistake", at };
  }
  // From the last position that was not lost, a mistake led on, or a move that nobody could fault.
  const place = decisions.findLastIndex((each) => !isProvenLoss(bestOf(each)));
  const last = decisions[place];
  if (!last) return { cause: "hopeless" };
  if (last.better) return { cause: "blunder", turn: "mistake", at: last };
  const at = decisions[place + 1];
  return at ? { cause: "unseen", turn: "lost", at } : { cause: "unseen" };
}

/**
 * A judged round in words, with the account that they rest on.
 * @param {Study} study
 * @param {Round} round
 * @param {Coach} coach
 */
export function tell(study, round, coach) {
  const { voice } = coach;
  const result = study.resultOf(round);
  if (result === undefined) return undefined;
  const decisions = study.decisionsIn(round);
  const even = study.evenShare(voice.names.length);
  const account = study.hasLuck ? accountOf(decisions, result, even) : undefined;
  const story = storyOf(decisions, result, account);
  const count = costliest(decisions).length;
  const { at, next } = story;
  const stretch = at &&
    next && {
      before: study.seenAt(at).state,
      news: study.events.slice(at.eventCount, next.eventCount),
      after: study.seenAt(next).state,
    };
  const setback = stretch && kindOf(study.end.game).setbackIn?.(stretch, voice);
  return {
    account,
    moves: at?.moves,
    result: voice.about(study.seat, `story.${endingOf(study, round)}`, { number: study.place }),
    cause: voice.about(study.seat, `story.${story.cause}`, { count }),
    turning: [turningInWords(story, even, coach), setback].filter(Boolean).join(" "),
  };
}

/** @type {(study: Study, round: Round) => string} */
function endingOf({ place, hasTeams, rounds }, { winner, result }) {
  if (winner === null) return result ? "draw" : "nobody";
  if (result !== 1 && place && rounds.length === 1) return "place";
  const ending = result === 1 ? "won" : "lost";
  return hasTeams ? `team_${ending}` : ending;
}

/** @type {(story: Story, even: number, coach: Coach) => string | undefined} */
function turningInWords({ turn, at, next }, even, coach) {
  const { t } = coach.voice;
  if (!at) return turn && t(`story.turn.${turn}`);
  const number = at.moves + 1;
  if (turn === "lost") return t("story.turn.lost", { number });
  if (next) {
    const fall = { from: coach.percent(at.played), to: coach.percent(bestOf(next)) };
    return t("story.turn.luck", { number, last: next.moves, ...fall });
  }
  if (turn === "start") {
    const share = coach.percent({ chance: even, margin: 0 });
    return t("story.turn.start", { chance: coach.percent(bestOf(at)), share });
  }
  const fall = coach.fall(at);
  const key = fall ? "story.turn.mistake" : "story.turn.move";
  return t(key, { number, move: coach.movesOf(at).played, ...fall });
}
