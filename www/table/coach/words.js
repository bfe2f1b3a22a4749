// Hints and verdicts as sentences. A move is always their subject, so one wording of it is enough.

import { owesCall, withCall } from "../../engine/table.js";
import { kindOf } from "../kinds.js";
import { isProvenLoss, isUnknown, isVague, percentOf } from "./judge.js";
import { reasonToPlay, reasonToPrefer } from "./reason.js";

/** @import { RatedMove } from "../../engine/types.js" */
/** @import { Seen } from "../../match/question.js" */
/** @import { Decision } from "./judge.js" */

/** A hint compares its move with so many of the next best, and with the worst. */
const RIVALS = 6;

export class Coach {
  #game;

  /**
   * @param {string} game Its id.
   * @param {import("../voice.js").Voice} voice
   */
  constructor(game, voice) {
    this.#game = game;
    this.voice = voice;
  }

  /**
   * A move as it stands in a sentence, without its call.
   * @param {string} move
   */
  name(move) {
    const { voice } = this;
    if (voice.texts.has(`why.move.${move}`)) return voice.t(`why.move.${move}`);
    const kind = kindOf(this.#game);
    const plain = withCall(this.#game, move, false);
    return kind.moveInSentence?.(plain, voice) ?? kind.moveInWords?.(plain, voice) ?? plain;
  }

  /**
   * A decision's moves in words. The call is named only where it was forgotten.
   * @param {Decision} decision
   */
  movesOf({ played, better, legal }) {
    const { t } = this.voice;
    const forgot = owesCall(this.#game, played.move, legal);
    /** @param {RatedMove} rated */
    const name = ({ move }) => {
      const facts = { move: this.name(move), call: t("call") };
      if (owesCall(this.#game, move, legal)) return t("call.without", facts);
      const calls = withCall(this.#game, move, false) !== move;
      return forgot && calls ? t("call.with", facts) : facts.move;
    };
    return { played: name(played), better: better && name(better) };
  }

  /**
   * Gives a capital to a sentence that begins with a move. A cell such as b2 stays as it is.
   * @type {(sentence: string, move: string) => string}
   */
  capital(sentence, move) {
    if (sentence.startsWith(move) && this.name(move) === move) return sentence;
    return sentence.charAt(0).toLocaleUpperCase(this.voice.texts.tag) + sentence.slice(1);
  }

  /**
   * Only what is proven reads as 0 or 100.
   * @param {Pick<RatedMove, "chance" | "margin">} rated
   */
  percent({ chance, margin }) {
    const least = margin === 0 ? 0 : 1;
    const number = Math.min(Math.max(percentOf(chance), least), 100 - least);
    return this.voice.t("percent", { number });
  }

  /**
   * What a mistake did to the chances, if figures can show it.
   * @param {Decision} decision
   */
  fall(decision) {
    const { played, better = played } = decision;
    const fall = { from: this.percent(better), to: this.percent(played) };
    return isUnknown(decision) || fall.from === fall.to ? undefined : fall;
  }

  /**
   * @param {RatedMove} best
   * @param {RatedMove[]} rated All moves, best first.
   * @param {Seen} seen
   */
  hint(best, rated, seen) {
    const { key, facts } = this.#reasonForHint(best, rated, seen);
    return this.capital(this.voice.t(key, { move: this.name(best.move), ...facts }), best.move);
  }

  /** @type {(best: RatedMove, rated: RatedMove[], seen: Seen) => import("./reason.js").Reason} */
  #reasonForHint(best, rated, seen) {
    const legal = rated.map(({ move }) => move);
    const others = rated.filter((each) => each !== best && !owesCall(this.#game, each.move, legal));
    if (others.length === 0) return { key: "why.only" };
    if (rated.every(isProvenLoss)) return { key: "why.lost" };
    const rivals = others.filter((_, index) => index < RIVALS || index === others.length - 1);
    const modest = { key: isVague(best) || isProvenLoss(best) ? "why.try" : "why.good" };
    return reasonToPlay(best, rivals, seen, this.voice) ?? modest;
  }

  /**
   * A few words on any move.
   * @param {Decision} decision
   */
  line(decision) {
    const move = this.movesOf(decision).played;
    const words = this.voice.t(`review.line.${gradeOf(decision)}`, { move });
    return this.capital(words, decision.played.move);
  }

  /**
   * For a mistake, the sentence on the better move.
   * @param {Decision} decision
   * @param {Seen} seen
   */
  lesson(decision, seen) {
    const { played, better } = decision;
    if (!better) return undefined;
    const { t } = this.voice;
    const names = this.movesOf(decision);
    const reason = reasonToPrefer(better, played, seen, this.voice) ?? { key: "why.promising" };
    const move = reason.isFault ? names.played : names.better;
    const said = t(reason.key, { move, ...reason.facts });
    const words = reason.isFault ? t("why.instead", { move: names.better, reason: said }) : said;
    return this.capital(words, better.move);
  }
}

/** @param {Decision} decision */
function gradeOf(decision) {
  if (decision.better) return "mistake";
  if (decision.legal.length === 1) return "only";
  if (isProvenLoss(decision.played)) return "lost";
  return isUnknown(decision) ? "unknown" : "fine";
}
