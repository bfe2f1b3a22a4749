// What a room adds below the table: a note for a guest who watches, and one line for reactions, the
// room's news and the evening's score.

import { button, fill, h } from "../../common/dom.js";
import { fitted } from "../../common/fitted.js";
import { briefName } from "../../common/short-names.js";
import { detailOf } from "../../match/updates.js";
import { setting } from "../../storage/settings.js";
import { REACTIONS } from "../room/messages.js";
import { keepDrawn } from "./drawing.js";
import { standingsIn } from "./evening.js";
import { mayTakeOver } from "./person.js";

/** @import { Texts } from "../../texts/index.js" */
/** @import { RoomView } from "../room/messages.js" */
/** @import { Scene } from "./room-screen.js" */

const REACTION_MILLIS = 4000;
const NEWS_MILLIS = 10_000;

export const wantsReactions = () => setting("reactions") !== "off";

/**
 * @param {Scene} scene Its room has a game.
 * @param {(seat: number, sign: string) => void} showAtSeat
 */
export function roomBar(scene, showAtSeat) {
  const { stage, room, view, signal } = scene;
  const { texts } = stage;
  const score = h("span");
  const readScore = () => scoreIn(view(), texts);
  keepDrawn([room], signal, readScore, (wordings) => fill(score, fitted(wordings)));

  const heard = h("b", { "aria-live": "polite" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {(wordings: string[], millis: number) => void} */
  function say(wordings, millis) {
    fill(heard, fitted(wordings));
    clearTimeout(timer);
    timer = setTimeout(() => fill(heard), millis);
  }

  /** @param {import("../room/messages.js").Reaction} detail */
  function hear({ from, reaction }) {
    const member = view().members[from];
    const sign = REACTIONS.get(reaction);
    if (!member || !sign || (!wantsReactions() && from !== view().you)) return;
    const said = `${sign} ${briefName(member.name, [])}`;
    say([`${said}: ${texts.get(`reaction.${reaction}`)}`, said], REACTION_MILLIS);
    if (member.seat !== null) showAtSeat(member.seat, sign);
  }
  room.addEventListener("reaction", (event) => hear(detailOf(event)), { signal });

  let last = view();
  function tellNews() {
    const news = newsBetween(last, view(), texts);
    last = view();
    if (news) say([news], NEWS_MILLIS);
  }
  room.addEventListener("change", tellNews, { signal });
  const line = h("p", { class: "room-line" }, heard, score);
  return h("div", {}, watchersNote(scene), line);
}

/**
 * A new host, or a latecomer. People go by their picture, since a name may change.
 * @type {(before: RoomView, now: RoomView, texts: Texts) => string | undefined}
 */
function newsBetween(before, now, { get: t }) {
  const people = now.members.filter(({ bot }) => !bot);
  const earlier = (/** @type {number} */ face) =>
    before.members.find((member) => !member.bot && member.face === face);
  const host = people.find(({ face, isHost }) => isHost && !earlier(face)?.isHost);
  const newcomer = people.find(({ face }) => !earlier(face));
  const subject = host ?? newcomer;
  const you = subject === now.members[now.you];
  return (
    subject && t(host ? "room.new_host" : "room.came", { name: briefName(subject.name, []), you })
  );
}

/**
 * Such as "Tonight: Ada 2 · Ben 1", and the same with ever fewer of the best. A wish for a rematch
 * takes its place.
 * @type {(view: RoomView, texts: Texts) => string[]}
 */
function scoreIn(view, { get: t, tag }) {
  const names = [...view.members, ...view.past].map(({ name }) => name);
  const asking = view.members
    .filter(({ wantsAgain }) => wantsAgain)
    .map(({ name }) => briefName(name, names));
  const facts = { count: asking.length, names: new Intl.ListFormat(tag).format(asking) };
  if (asking.length > 0) return [t("room.wants_again", facts), t("room.wants_again.short", facts)];
  const ranked = standingsIn(view).filter(({ wins }) => wins > 0);
  const scores = ranked.map(({ name, wins }) => `${briefName(name, names)}\u00a0${wins}`);
  const best = scores.map((_, dropped) => scores.slice(0, scores.length - dropped).join(" · "));
  return best[0] ? best.map((score) => t("room.score", { score })) : [t("room.no_score")];
}

/** @param {Scene} scene */
function watchersNote({ stage, room, view, signal }) {
  const t = stage.texts.get;
  const note = h("p", { class: "side-note watching" });
  function read() {
    const { members, you } = view();
    const computer = members.find(({ bot, seat }) => bot && seat !== null);
    const plays = members[you]?.plays;
    return mayTakeOver(room) && { plays, name: computer?.name, seat: computer?.seat ?? null };
  }
  keepDrawn(room.source ? [room, room.source] : [room], signal, read, (watching) => {
    if (!watching) return fill(note);
    const { plays, name, seat } = watching;
    const take =
      seat !== null &&
      button(t("room.take", { name }), () => room.visit.send({ type: "room.take", seat }));
    return fill(note, t(plays ? "room.watching" : "room.only_watching"), take);
  });
  return note;
}
