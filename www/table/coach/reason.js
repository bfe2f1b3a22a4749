// Tries moves out on a sample of what a seat has seen, to find a plain reason for one of them.

import { events, has_chance, legal_moves, play, sample } from "../../engine/api.js";
import { beatsAtOnce, stateOf, withGame } from "../../engine/games.js";
import { kindOf } from "../kinds.js";
import { isProvenLoss } from "./judge.js";

/** @import { RatedMove } from "../../engine/types.js" */
/** @import { Seen } from "../../match/question.js" */
/** @import { Voice } from "../voice.js" */

/**
 * @typedef {object} Reason
 * @property {string} key Its text.
 * @property {import("../../texts/wording.js").Facts} [facts]
 * @property {boolean} [isFault] Whether it speaks against the rival, and not for the move.
 */

/** @typedef {ReturnType<typeof tryOut>} Tried */

/**
 * @param {RatedMove} rated
 * @param {Seen} seen
 */
function tryOut(rated, { state: before, events: past }) {
  return withGame(sample(before, past, 0), (game) => {
    const seat = before.to_move;
    const legal = legal_moves(game);
    play(game, rated.move);
    const after = stateOf(game, seat);
    const news = events(game, seat, past.length);
    // What follows by chance in one sample is no reason.
    const isSure = !has_chance(before.game);
    const allowsWin = isSure && legal_moves(game).some((reply) => beatsAtOnce(game, reply, seat));
    const trial = { move: rated.move, legal, before, after, news, past };
    return { rated, trial, allowsWin, isProven: isSure && rated.margin === 0 };
  });
}

/**
 * The game's own reason, unless it would say the same with the two moves exchanged.
 * @type {(own: Tried, rival: Tried, voice: Voice, isFault?: boolean) => Reason | undefined}
 */
function ownReason(own, rival, voice, isFault = false) {
  /** @type {(one: Tried, other: Tried) => Reason | undefined} */
  const ask = ({ trial }, { trial: other }) => {
    const better = isFault ? other.move : undefined;
    return kindOf(trial.before.game).reasonFor?.({ ...trial, better, rival: other }, voice);
  };
  const [reason, mirrored] = [ask(own, rival), ask(rival, own)];
  const isShared = JSON.stringify(reason) === JSON.stringify(mirrored);
  return reason && !isShared ? { ...reason, isFault } : undefined;
}

/** @type {(tried: Tried) => Reason | undefined} */
function provenResult({ rated, trial, isProven }) {
  if (!isProven || isProvenLoss(rated)) return undefined;
  if (rated.chance < 1) return { key: "why.holds" };
  return { key: trial.after.outcome ? "why.wins" : "why.forces" };
}

/** @type {(own: Tried, rival: Tried) => Reason | undefined} */
const block = (own, rival) =>
  rival.allowsWin && !own.allowsWin && !isProvenLoss(own.rated) ? { key: "why.blocks" } : undefined;

/**
 * A reason that holds for the better move and not for the one that was made.
 * @type {(better: RatedMove, played: RatedMove, seen: Seen, voice: Voice) => Reason | undefined}
 */
export function reasonToPrefer(better, played, seen, voice) {
  const own = tryOut(better, seen);
  const rival = tryOut(played, seen);
  const proven = provenResult(own);
  if (proven?.key === "why.wins") return proven;
  const losesAtOnce = rival.isProven && isProvenLoss(played) && rival.trial.after.outcome;
  return (
    ownReason(rival, own, voice, true) ??
    (losesAtOnce ? { key: "why.loses", isFault: true } : block(own, rival)) ??
    // An estimate does not rule out that the other move is just as sure.
    (rival.isProven ? proven : undefined) ??
    ownReason(own, rival, voice)
  );
}

/**
 * What is proven of a move, or else what sets it apart from the first rival that it can be told from.
 * @type {(best: RatedMove, rivals: RatedMove[], seen: Seen, voice: Voice) => Reason | undefined}
 */
export function reasonToPlay(best, rivals, seen, voice) {
  const own = tryOut(best, seen);
  const proven = provenResult(own);
  if (proven && best.chance === 1) return proven;
  for (const each of rivals) {
    const rival = tryOut(each, seen);
    const reason = block(own, rival) ?? ownReason(own, rival, voice);
    if (reason) return reason;
  }
  return proven;
}
