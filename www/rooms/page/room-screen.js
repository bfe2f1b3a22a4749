// The screen of a room, the same for its host and its guests: the lobby, the game that is on, or
// the end of the evening.

import { wakeSound } from "../../table/sounds.js";
import { PAIRED } from "../room/stays.js";
import { keepAwake } from "./awake.js";
import { evening, standingsIn } from "./evening.js";
import { showGame } from "./game.js";
import { askToLeave } from "./leaving.js";
import { lobby } from "./lobby.js";
import { troubleLine } from "./trouble.js";

/**
 * What the parts of a room's screen work with.
 * @typedef {object} Scene
 * @property {import("./stage.js").Stage} stage
 * @property {import("../room/room.js").Room} room
 * @property {() => import("../room/messages.js").RoomView} view
 * @property {RoomScreen} screen
 * @property {AbortSignal} signal Ends with the lobby or the game that is shown.
 */

export class RoomScreen {
  /** Ends with the lobby or the game that is shown. */
  #showing = new AbortController();
  /** @type {Scene["room"]["source"] | "lobby" | "evening"} */
  #shown;
  /** @type {import("../../table/table.js").Table | undefined} */
  #table;
  #hasLeft = false;
  #fragment = "";
  #joining;
  #room;

  /**
   * @param {import("./joining.js").Joining} joining
   * @param {Scene["room"]} room It has a view.
   * @param {AbortSignal} signal Ends with this screen.
   */
  constructor(joining, room, signal) {
    this.#joining = joining;
    this.#room = room;
    this.signal = signal;
    const until = { signal };
    keepAwake(signal);
    addEventListener("click", wakeSound, until);
    addEventListener("beforeunload", (event) => this.#isNeeded && event.preventDefault(), until);
    signal.addEventListener("abort", () => this.#showing.abort());
    room.addEventListener("change", () => this.#render(), until);
    this.#render();
  }

  /** @returns {Scene} */
  get scene() {
    const room = this.#room;
    const view = () => {
      if (!room.view) throw new TypeError("The room is not known yet.");
      return room.view;
    };
    return { stage: this.#joining.stage, room, view, screen: this, signal: this.#showing.signal };
  }

  redraw() {
    this.#shown = undefined;
    this.#render();
  }

  /** Takes up the speed of the computers. */
  retime() {
    this.#room.hosted?.retime();
    if (this.#table) this.#table.pace = this.#joining.stage.pace();
  }

  /** @param {() => void} go Answers whether it asks first, and may then call this. */
  holdsBack(go) {
    if (this.#isNeeded) askToLeave(this.scene, go);
    return this.#isNeeded;
  }

  /** @param {() => void} [go] Without it, the evening's score is shown. */
  async leave(go) {
    const room = this.#room;
    const { goHome } = this.#joining.stage;
    const hasScore = room.view && standingsIn(room.view).length > 0;
    if (this.#hasLeft) return;
    this.#hasLeft = true;
    await room.leave();
    if (this.signal.aborted) return;
    this.#render();
    (go ?? (hasScore ? undefined : goHome))?.();
  }

  /** Whether others would be left waiting if this device went. */
  get #isNeeded() {
    const { hosted, visit } = this.#room;
    return hosted ? hosted.guests.wires.size > 1 : !visit.ending;
  }

  get #wanted() {
    const { source, view, visit } = this.#room;
    if (visit.ending === "closed" || (this.#hasLeft && visit.ending)) return "evening";
    // Between two games the last one stays for a moment, so that no lobby flashes up.
    const isBetweenGames = view?.match && this.#shown && this.#shown !== "lobby";
    return source ?? (isBetweenGames ? undefined : "lobby");
  }

  #render() {
    if (this.signal.aborted) return;
    const { stage } = this.#joining;
    const wanted = this.#wanted;
    this.#standAtLink();
    if (wanted === this.#shown) return;
    const earlier = this.#shown === undefined ? this.#table : undefined;
    const isFirst = !this.#shown;
    this.#showing.abort();
    this.#showing = new AbortController();
    this.#table = undefined;
    if (!wanted) return;
    this.#shown = wanted;
    const { scene } = this;
    const t = stage.texts.get;
    const trouble = () => troubleLine(this.#joining, this.#room, scene.signal);
    if (wanted === "evening") stage.show(t("evening"), ...evening(scene));
    else if (wanted === "lobby") stage.show(t("room"), trouble(), ...lobby(scene));
    else this.#table = showGame(scene, wanted, trouble(), earlier);
    if (!isFirst && !stage.main.contains(document.activeElement)) stage.startAtTop();
  }

  /** The address is the link, so the host can send what the browser shows. */
  #standAtLink() {
    const { view, stay, visit } = this.#room;
    const fragment = view?.fragment ?? "";
    if (stay.id === PAIRED || !visit.isConnected || fragment === this.#fragment) return;
    this.#fragment = fragment;
    this.#joining.stage.standAt(view?.fragment);
  }
}
