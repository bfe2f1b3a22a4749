// A room's game on the screen: the table, with what the room adds to it.

import { button, fill, icon } from "../../common/dom.js";
import { named } from "../../common/forms.js";
import { onUpdate } from "../../match/updates.js";
import { sharing } from "../../shell/share.js";
import { sound } from "../../storage/settings.js";
import { Table } from "../../table/table.js";
import { showAbsent } from "./absent.js";
import { askToStart } from "./hosting.js";
import { lyingOf, showPanel } from "./panel.js";
import { roomBar } from "./room-bar.js";

const SMILE = "M12 3a9 9 0 100 18 9 9 0 000-18M8.5 14.5q3.5 3 7 0M9 9.5v.5M15 9.5v.5";

/**
 * @param {import("./room-screen.js").Scene} scene
 * @param {import("../wire/guest.js").Guest} source
 * @param {HTMLElement} above
 * @param {Table} [earlier] The same game's, in another language.
 */
export function showGame(scene, source, above, earlier) {
  const { stage, room, view, signal } = scene;
  const t = stage.texts.of(source.state.game).get;
  const remedy = button(t("away.act"), () => showAbsent(scene));
  const table = new Table({
    source,
    texts: stage.texts,
    pace: stage.pace(),
    sound,
    guard: stage.goHome && stage.guard,
    isRead: earlier?.isRead,
    isOnlooker: source.seat === null,
    isFlat: source.seat === null && lyingOf(room).isFlat,
    whenAway: remedy,
    onrematch: () => (room.hosted ? askToStart(scene) : room.visit.send({ type: "room.again" })),
  });
  const attributes = { class: "button square trailing", ...named(t("room.open")) };
  table.drawer.button.before(button(icon(SMILE), () => showPanel(scene), attributes));
  table.actions.before(roomBar(scene, (seat, sign) => table.showAt(seat, sign)));

  /** The host may change at any time, and with it what this device may do. */
  function followRoom() {
    const { timing, members, you } = view();
    const label = t(room.hosted ? "play.again" : "room.again");
    table.isRelaxed = timing.isRelaxed;
    remedy.hidden = !room.hosted;
    if (!table.again) return;
    if (table.again.textContent !== label) fill(table.again, label);
    table.again.hidden = !room.hosted && !members[you]?.plays;
    table.again.disabled = !room.hosted && Boolean(members[you]?.wantsAgain);
  }

  let isShared = false;
  function followGame() {
    stage.entitle(table.isTurn ? `▶ ${t("turn", { you: true })}` : t("name"));
    // A link leads to our own page, and there is no record until the end.
    if (isShared || !source.record || !stage.goHome) return;
    isShared = true;
    const onshare = () => table.drawer.toggle(true);
    table.side.append(
      sharing({ source, marks: {}, texts: stage.texts, onshare, onside() {} }).element,
    );
  }

  signal.addEventListener("abort", () => table.close());
  room.addEventListener("change", followRoom, { signal });
  followRoom();
  stage.show(t("name"), above, table.element);
  table.open(earlier?.bookmark);
  onUpdate(source, followGame, signal);
  followGame();
  return table;
}
