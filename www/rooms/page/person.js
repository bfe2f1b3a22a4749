// What may be done about one member: by themselves, by the host, or by a latecomer.

import { h } from "../../common/dom.js";
import { buttonRow, choiceCards, form } from "../../common/forms.js";
import { infoOf } from "../../engine/games.js";
import { answerButton, ask } from "../../shell/dialogs.js";
import { botPicture } from "../../shell/pictures.js";
import { changeSetting } from "../../storage/settings.js";
import { partyFace } from "../../table/cards/faces.js";
import { showSheet } from "./drawing.js";
import { nameField } from "./name-field.js";

/** @import { Child } from "../../common/dom.js" */
/** @import { ShownMember } from "../room/messages.js" */
/** @import { Scene } from "./room-screen.js" */

/** @param {Scene["room"]} room Whether this device watches a game that is not over. */
export const mayTakeOver = ({ source }) => source?.seat === null && !source.state.outcome;

/** @type {(scene: Scene, member: ShownMember) => boolean} */
const isOwn = ({ view }, { name }) => view().members[view().you]?.name === name;

/** @type {(scene: Scene, member: ShownMember) => boolean} */
const isFreeHand = ({ room }, { bot, seat }) => Boolean(bot) && seat !== null && mayTakeOver(room);

/** @type {(scene: Scene, member: ShownMember) => boolean} */
export const hasChoices = (scene, member) =>
  Boolean(scene.room.hosted) || isOwn(scene, member) || isFreeHand(scene, member);

/** @type {(scene: Scene, member: ShownMember) => void} */
export function showPerson(scene, member) {
  const { stage, room } = scene;
  const t = stage.texts.get;
  const { name, face, bot, seat } = member;
  const take = () => seat !== null && room.visit.send({ type: "room.take", seat });
  const own = isOwn(scene, member) && ownChoices(scene, member, () => dialog.close());
  const dialog = showSheet(scene, name, "person", () => [
    partyFace(face, Boolean(bot)),
    ...(own || []),
    isFreeHand(scene, member) && answerButton(t("room.take", { name }), take),
    ...hostsChoices(scene, member),
  ]);
}

/** @type {(scene: Scene, plays: boolean, onchange: (plays: boolean) => void) => HTMLElement} */
function roleField({ stage: { texts } }, plays, onchange) {
  /** @type {[string, string][]} */
  const roles = ["plays", "watches"].map((role) => [role, texts.get(`role.${role}`)]);
  const choose = (/** @type {string} */ role) => onchange(role === "plays");
  return choiceCards(texts.get("room.role"), roles, plays ? "plays" : "watches", choose, "role");
}

/** @type {(scene: Scene, member: ShownMember, close: () => void) => Child[]} */
function ownChoices(scene, member, close) {
  const { stage, room } = scene;
  const entered = { name: member.name };
  function rename() {
    changeSetting("name", entered.name.trim());
    room.visit.send({ type: "room.name", name: entered.name });
    close();
  }
  const use = h("button", { class: "button" }, stage.texts.get("room.rename"));
  return [
    form({ class: "typed" }, rename, nameField(stage.texts, entered), use),
    roleField(scene, member.plays, (plays) => room.visit.send({ type: "room.plays", plays })),
  ];
}

/** @type {(scene: Scene, member: ShownMember) => Child[]} */
function hostsChoices(scene, { name, bot, plays, isHost }) {
  const { stage, room, signal } = scene;
  const { hosted } = room;
  // Not by their place, which may change while the dialog is open.
  const member = hosted?.state.members.find((each) => each.name === name);
  if (!hosted || !member) return [];
  const t = stage.texts.of(hosted.state.game).get;
  /** @type {Parameters<typeof choiceCards>[1]} */
  const levels = infoOf(hosted.state.game).bots.map((each) => [
    each,
    t(`bot.${each}`),
    botPicture(each),
  ]);
  const setLevel = (/** @type {string} */ level) => hosted.edit(member, { bot: level });
  const remove = () => room.hosted?.remove(member);
  const askToRemove = () =>
    ask(stage, { key: "room.remove", facts: { name }, signal }, ["room.remove.yes", remove]);
  const mayHost = hosted.tenure.successors.includes(member);
  return [
    bot && choiceCards(t("room.level"), levels, bot, setLevel, "level"),
    !bot && !isHost && roleField(scene, plays, (wanted) => hosted.edit(member, { plays: wanted })),
    buttonRow(
      answerButton(t("room.up"), () => hosted.moveUp(member)),
      mayHost && answerButton(t("room.hand_over"), () => hosted.handOver(member.id)),
      hosted.canRemove(member) && answerButton(t("room.remove.yes"), bot ? remove : askToRemove),
    ),
    bot && !hosted.canRemove(member) && h("p", { class: "hint" }, t("room.remove.later")),
  ];
}
