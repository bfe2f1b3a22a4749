// The line above a room that says why nothing moves, and what can be done.

import { button, fill, h, set } from "../../common/dom.js";
import { mainButton } from "../../common/forms.js";
import { every } from "../../match/timers.js";
import { PAIRED } from "../room/stays.js";
import { keepDrawn } from "./drawing.js";
import { standingsIn } from "./evening.js";
import { askToOverrule } from "./hosting.js";

/** @import { Room } from "../room/room.js" */
/** @import { Texts } from "../../texts/index.js" */

/** @typedef {"again" | "here" | "pair" | "home" | "score" | "overrule"} Remedy */

const TAKEOVER_MILLIS = 20_000;
const LOOK_MILLIS = 2000;

/** @type {(room: Room, texts: Texts) => string} */
function hostAway({ view, visit }, { get: t, tag }) {
  const name = view?.members.find(({ isHost }) => isHost)?.name;
  const time = new Date(visit.heardAt).toLocaleTimeString(tag, { timeStyle: "short" });
  return t("room.host_away", { name, time });
}

/** @type {(room: Room, texts: Texts) => { text: string, remedies: Remedy[] } | undefined} */
function troubleOf(room, texts) {
  const t = texts.get;
  const { view, visit, hosted, failure } = room;
  const { ending, awaited } = visit;
  const isPaired = room.stay.id === PAIRED;
  if (ending === "closed") return { text: t("over.closed"), remedies: ["home"] };
  if (ending === "replaced")
    return { text: t("over.replaced"), remedies: [isPaired ? "pair" : "here"] };
  if (ending === "lost" && isPaired)
    return {
      text: `${view ? hostAway(room, texts) : ""} ${t("over.lost")}`,
      remedies: ["pair", "score"],
    };
  if (ending) {
    const text = t(ending === "lost" ? "over.cut" : `over.${ending}`);
    return { text, remedies: [isPaired ? "pair" : "again"] };
  }
  if (room.isCutOff) {
    const text = failure ? `${texts.error(failure)} ${t("room.retrying")}` : t("room.no_relay");
    return { text, remedies: [] };
  }
  if (awaited)
    return {
      text: t("room.stalled", { names: awaited }),
      remedies: [hosted ? "overrule" : "score"],
    };
  if (visit.isConnected) return undefined;
  if (!visit.isHostAway) return { text: t("room.connecting"), remedies: [] };
  if (!view) return { text: t("room.no_host"), remedies: [] };
  if (visit.isHandingOver) return { text: t("room.handing_over"), remedies: [] };
  const hasHope = view.hasKeepers && !isPaired;
  const text = `${hostAway(room, texts)} ${t(hasHope ? "room.taking_over" : "room.no_heir")}`;
  // Nobody is invited to leave while a new host is only seconds away.
  const isEarly = hasHope && Date.now() - visit.heardAt < TAKEOVER_MILLIS;
  return { text, remedies: isEarly ? [] : ["score"] };
}

/**
 * @param {import("./joining.js").Joining} joining
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function troubleLine(joining, room, signal) {
  const { stage } = joining;
  const { texts, goHome } = stage;
  const t = texts.get;
  const element = h("div", { class: "failure lost", role: "alert" });
  /** @type {Record<Remedy, () => import("../../common/dom.js").Child>} */
  const buttons = {
    again: () => mainButton(t("invite.retry"), stage.begin),
    here: () => mainButton(t("room.here"), stage.begin),
    pair: () => mainButton(t("join.again"), () => joining.askForInvitation()),
    home: () => goHome && button(t("room.home"), goHome),
    score: () =>
      room.view &&
      button(t(standingsIn(room.view).length > 0 ? "room.leave.score" : "room.leave"), () =>
        joining.screen?.leave(),
      ),
    overrule: () => button(t("overrule"), () => askToOverrule(stage, room, signal)),
  };
  const clock = new EventTarget();
  signal.addEventListener(
    "abort",
    every(LOOK_MILLIS, () => clock.dispatchEvent(new Event("change"))),
  );
  keepDrawn(
    [room, clock],
    signal,
    () => troubleOf(room, texts) ?? null,
    (trouble) => {
      const remedies = trouble?.remedies.map((remedy) => buttons[remedy]()) ?? [];
      fill(element, trouble && h("p", {}, trouble.text), ...remedies);
      set(element, {
        "data-mild": remedies.length === 0,
        "data-connecting": trouble?.text === t("room.connecting"),
      });
    },
  );
  return element;
}
