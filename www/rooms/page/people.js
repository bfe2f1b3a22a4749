// Who is in the room, with their wins, and what may be done about each.

import { button, h, icon, select, set } from "../../common/dom.js";
import { buttonRow, crossButton, named, switchField } from "../../common/forms.js";
import { infoOf } from "../../engine/games.js";
import { ask } from "../../shell/dialogs.js";
import { seatRange } from "../room/choice.js";
import { HostedRoom } from "../room/hosted.js";
import { MOST_MEMBERS } from "../room/roster.js";
import { keepDrawn, refill } from "./drawing.js";

/** @import { Shell } from "../../shell/shell.js" */
/** @import { Texts } from "../../texts/index.js" */
/** @import { ShownMember } from "../room/messages.js" */
/** @import { Room } from "./room-screen.js" */

const UP = "M12 19V5M6 11l6-6 6 6";

/** @param {Room} room Whether this is a guest who watches a game that is not over. */
export const mayTakeOver = (room) =>
  !(room instanceof HostedRoom) && room.source?.seat === null && !room.source.state.outcome;

/**
 * @param {Room} room
 * @param {Shell} shell
 * @param {AbortSignal} signal
 */
export function peopleBox(room, shell, signal) {
  const element = h("section", { class: "box" });
  function read() {
    const { members, you, isLocked, game } = room.view;
    return {
      members,
      you,
      isLocked,
      game,
      removed: room instanceof HostedRoom && room.state.removed,
    };
  }
  keepDrawn([room], signal, read, ({ members, you, game }) => {
    const texts = shell.texts.of(game);
    const rows = members.map((member, place) => {
      const controls =
        room instanceof HostedRoom
          ? hostsControls(room, member, place, shell, signal)
          : guestsControl(room, member, place === you, texts);
      return h(
        "li",
        { "data-away": member.isAway },
        inWords(member, place === you, texts),
        controls,
      );
    });
    refill(
      element,
      h("h2", {}, texts.get("room.people")),
      h("ul", { class: "rows lobby" }, ...rows),
      room instanceof HostedRoom && belowList(room, texts),
    );
  });
  return element;
}

/** @type {(member: ShownMember, isYou: boolean, texts: Texts) => HTMLElement} */
function inWords({ name, bot, isAway, isHost, nextSeat, plays, wins, games }, isYou, { get: t }) {
  const facts = [
    isYou && t("room.you"),
    isHost && t("room.host"),
    bot && t("computer"),
    bot && t(`bot.${bot}`),
    isAway && t("room.away"),
    nextSeat === 0 && t("room.begins"),
    nextSeat === null && plays && t("room.waits"),
    !plays && t("room.watches"),
    games > 0 && t("room.wins", { count: wins, games }),
  ];
  const title = nextSeat === null ? name : `${nextSeat + 1}. ${name}`;
  return h("span", {}, h("b", {}, title), h("small", {}, facts.filter(Boolean).join(" · ")));
}

/** @type {(member: ShownMember, texts: Texts, onchange: (plays: boolean) => void) => HTMLElement} */
function roleList({ name, plays }, { get: t }, onchange) {
  /** @type {[string, string][]} */
  const roles = ["plays", "watches"].map((role) => [role, t(`role.${role}`)]);
  const label = { "aria-label": t("room.role", { name }) };
  return select(roles, plays ? "plays" : "watches", (role) => onchange(role === "plays"), label);
}

/** @type {(room: Room, member: ShownMember, isYou: boolean, texts: Texts) => HTMLElement | null} */
function guestsControl(room, member, isYou, texts) {
  if (isYou) return roleList(member, texts, (plays) => room.wish({ type: "room.plays", plays }));
  const { name, bot, seat } = member;
  if (!bot || seat === null || !mayTakeOver(room)) return null;
  const take = () => room.wish({ type: "room.take", seat });
  return button(texts.get("room.take.short"), take, named(texts.get("room.take", { name })));
}

/**
 * @param {HostedRoom} room
 * @param {ShownMember} member
 * @param {number} place
 * @param {Shell} shell
 * @param {AbortSignal} signal
 */
function hostsControls(room, member, place, shell, signal) {
  const { game, members } = room.state;
  const texts = shell.texts.of(game);
  const t = texts.get;
  const { name, bot, isHost } = member;
  /** @type {[string, string][]} */
  const levels = infoOf(game).bots.map((each) => [each, t(`bot.${each}`)]);
  const label = { "aria-label": t("room.level", { name }) };
  const list = bot
    ? select(levels, bot, (level) => room.edit(place, { bot: level }), label)
    : roleList(member, texts, (plays) => room.edit(place, { plays }));
  const up = button(icon(UP), () => room.moveUp(place), named(t("room.up", { name })));
  // Not by their place, which may change while the question is open.
  const kept = members[place];
  const remove = () => kept && room.remove(kept);
  const question = { key: "room.remove", facts: { name }, signal };
  const askFirst = () => ask(shell, question, ["room.remove.yes", remove]);
  const cross = crossButton(t("room.remove", { name }), bot ? remove : askFirst);
  return buttonRow(list, up, set(cross, { disabled: isHost }));
}

/** @type {(room: HostedRoom, texts: Texts) => HTMLElement} */
function belowList(room, { get: t }) {
  const { min, max } = seatRange(room.state);
  const { members, isLocked } = room.view;
  const seated = members.filter(({ nextSeat }) => nextSeat !== null).length;
  const isFull = seated >= max || members.length >= MOST_MEMBERS;
  const lock = (/** @type {boolean} */ isOn) => room.set({ isLocked: isOn });
  return h(
    "div",
    { class: "stack" },
    button(t("room.add"), () => room.addComputer(), { disabled: isFull }),
    seated < min && h("p", { class: "hint" }, t("room.fill", { count: min - seated })),
    switchField(t("room.lock"), { checked: isLocked }, lock, t("room.lock.about")),
    room.state.removed.length > 0 && button(t("room.forgive"), () => room.set({ removed: [] })),
  );
}
