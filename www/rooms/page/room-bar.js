// What a room adds below the table: a note for a guest who watches, and one line for reactions and
// the evening's score.

import { button, fill, h } from "../../common/dom.js";
import { fitted } from "../../common/fitted.js";
import { briefName } from "../../common/short-names.js";
import { detailOf } from "../../match/updates.js";
import { setting } from "../../storage/settings.js";
import { REACTIONS } from "../room/messages.js";
import { keepDrawn } from "./drawing.js";
import { mayTakeOver } from "./people.js";

/** @import { Texts } from "../../texts/index.js" */
/** @import { Room } from "./room-screen.js" */

const REACTION_MILLIS = 4000;

export const wantsReactions = () => setting("reactions") !== "off";

/**
 * @param {Room} room It has a game.
 * @param {Texts} texts
 * @param {AbortSignal} signal
 * @param {(seat: number, sign: string) => void} showAtSeat
 */
export function roomBar(room, texts, signal, showAtSeat) {
  const score = h("span");
  const readScore = () => scoreIn(room.view, texts);
  keepDrawn([room], signal, readScore, (wordings) => fill(score, fitted(wordings)));

  const heard = h("b", { "aria-live": "polite" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @param {import("../room/messages.js").Reaction} detail */
  function hear({ from, reaction }) {
    const member = room.view.members[from];
    const sign = REACTIONS.get(reaction);
    if (!member || !sign || (!wantsReactions() && from !== room.view.you)) return;
    const said = `${sign} ${briefName(member.name, [])}`;
    fill(heard, fitted([`${said}: ${texts.get(`reaction.${reaction}`)}`, said]));
    if (member.seat !== null) showAtSeat(member.seat, sign);
    clearTimeout(timer);
    timer = setTimeout(() => fill(heard), REACTION_MILLIS);
  }
  room.addEventListener("reaction", (event) => hear(detailOf(event)), { signal });
  const line = h("p", { class: "room-line" }, heard, score);
  return h("div", {}, watchersNote(room, texts, signal), line);
}

/**
 * Such as "Tonight: Ada 2 · Ben 1", and the same with ever fewer of the best.
 * @type {(view: Room["view"], texts: Texts) => string[]}
 */
function scoreIn({ members }, { get: t }) {
  const names = members.map(({ name }) => name);
  const ranked = members.filter(({ wins }) => wins > 0).toSorted((a, b) => b.wins - a.wins);
  const scores = ranked.map(({ name, wins }) => `${briefName(name, names)}\u00a0${wins}`);
  const best = scores.map((_, dropped) => scores.slice(0, scores.length - dropped).join(" · "));
  return best[0] ? best.map((score) => t("room.score", { score })) : [t("room.no_score")];
}

/** @type {(room: Room, texts: Texts, signal: AbortSignal) => HTMLElement} */
function watchersNote(room, { get: t }, signal) {
  const note = h("p", { class: "side-note watching" });
  function read() {
    const { members, you } = room.view;
    const computer = members.find(({ bot, seat }) => bot && seat !== null);
    const plays = members[you]?.plays;
    return mayTakeOver(room) && { plays, name: computer?.name, seat: computer?.seat ?? null };
  }
  keepDrawn(room.source ? [room, room.source] : [room], signal, read, (watching) => {
    if (!watching) return fill(note);
    const { plays, name, seat } = watching;
    const take =
      seat !== null &&
      button(t("room.take", { name }), () => room.wish({ type: "room.take", seat }));
    return fill(note, t(plays ? "room.watching" : "room.only_watching"), take);
  });
  return note;
}
